package builder

import (
	"cmp"
	"fmt"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/own"
	"robotworld/engine/grid"
)

// summary is what a card shows of a task's board or exercise.
type summary struct {
	name    string // for a task that has no title
	about   string // in sentences
	picture *view.BoardPicture
	earlier []exercises.Exercise // the steps that it builds on
}

// summaries makes each task's summary, and keeps those that are slow to make.
type summaries struct {
	games    play.Games
	courses  []exercises.Course
	pictures assignment.Pictures
	ofCode   map[string]summary // by checkKey
}

func (all summaries) of(t assignment.Task) summary {
	t.Link = t.Link.WithTitle("")
	if !t.IsCode() {
		s := summary{name: t.Name(all.games), about: engine.Sentence(t.Name(all.games)), picture: all.pictures.Of(t)}
		if t.Own() {
			s.about += " The picture is an example."
		}
		return s
	}
	s, known := all.ofCode[checkKey(t)]
	if !known {
		s = all.summarise(t)
		all.ofCode[checkKey(t)] = s
	}
	return s
}

func (all summaries) summarise(t assignment.Task) summary {
	if coding.IsOwn(t) {
		plan, err := own.Read(coding.OwnKeys(t))
		if err != nil { // its check says what is wrong
			return summary{name: plan.Title(), about: plan.Title() + "."}
		}
		return summary{plan.Title(), plan.Title() + ". " + plan.Demand(), smallPicture(plan.Pictures()), nil}
	}
	for _, course := range all.courses {
		for i, step := range course.Steps {
			if step.ID == t.Exercise.ID() {
				about := fmt.Sprintf("%s, step %d: %s.", course.Title, i+1, step.Title)
				return summary{step.Title, about, smallPicture(step.Picture), coding.EarlierSteps(t)}
			}
		}
	}
	return summary{name: t.Name(all.games)}
}

// about says what a task is, and whether it builds on steps that the draft lacks.
func (all summaries) about(t assignment.Task, draft assignment.Assignment) string {
	s := all.of(t)
	lacking := coding.NotSet(draft, s.earlier)
	if len(lacking) == 0 {
		return s.about
	}
	return s.about + " It builds on " + engine.Count(len(lacking), "step") +
		" that you have not set. Students go on from their own earlier file, or else must do that work too."
}

func (all summaries) name(t assignment.Task) string {
	return cmp.Or(t.Link.Title(), all.of(t).name)
}

// smallPicture shows the first of some boards.
func smallPicture(boards []exercises.Board) *view.BoardPicture {
	if len(boards) == 0 {
		return nil
	}
	squares := boards[0].Squares
	return view.PictureAround(boards[0].Game, squares, grid.Pt(squares.Width()/2, squares.Height()/2))
}
