package builder

import (
	"cmp"
	"fmt"
	"strconv"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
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

func (b *Builder) summaryOf(t assignment.Task) summary {
	t.Link = t.Link.WithTitle("")
	if !t.IsCode() {
		s := summary{name: t.Name(b.games), about: engine.Sentence(t.Name(b.games)), picture: b.pictures.Of(t)}
		if t.Own() {
			s.about += " The picture is an example."
		}
		return s
	}
	s, known := b.summaries[checkKey(t)]
	if !known {
		s = b.summarise(t)
		b.summaries[checkKey(t)] = s
	}
	return s
}

func (b *Builder) summarise(t assignment.Task) summary {
	if coding.IsOwn(t) {
		plan, err := own.Read(coding.OwnKeys(t))
		if err != nil { // its check says what is wrong
			return summary{name: plan.Title(), about: plan.Title() + "."}
		}
		return summary{plan.Title(), plan.Title() + ". " + plan.Demand(), smallPicture(plan.Pictures()), nil}
	}
	for _, course := range b.courses {
		for i, step := range course.Steps {
			if step.ID == t.Exercise.ID() {
				about := fmt.Sprintf("%s, step %d: %s.", course.Title, i+1, step.Title)
				return summary{step.Title, about, smallPicture(step.Picture), coding.EarlierSteps(t)}
			}
		}
	}
	return summary{name: t.Name(b.games)}
}

// aboutTask says what a task is, and whether it builds on steps that the draft lacks.
func (b *Builder) aboutTask(t assignment.Task) string {
	s := b.summaryOf(t)
	lacking := coding.NotSet(b.draft.Assignment, s.earlier)
	if len(lacking) == 0 {
		return s.about
	}
	return s.about + " It builds on " + engine.Count(len(lacking), "step") +
		" that you have not set. Students go on from their own earlier file, or else must do that work too."
}

// smallPicture shows the first of some boards.
func smallPicture(boards []exercises.Board) *view.BoardPicture {
	if len(boards) == 0 {
		return nil
	}
	squares := boards[0].Squares
	return view.PictureAround(boards[0].Game, squares, grid.Pt(squares.Width()/2, squares.Height()/2))
}

func (b *Builder) nameOf(t assignment.Task) string {
	return cmp.Or(t.Link.Title(), b.summaryOf(t).name)
}

// editButton is nil for a step of a course.
func (c card) editButton() view.Part {
	if !coding.IsOwn(*c.task) {
		return nil
	}
	edit := func() { c.builder.editExercise(c.task.ID, func(*exerciseScreen) {}) }
	return view.Command{Action: "change-exercise", Label: "Change", Icon: "settings", Run: edit}
}

// designPart sets the weight of the points for design. It is nil while no task has code.
func (b *Builder) designPart() view.Part {
	if !b.draft.HasCode() {
		return nil
	}
	weight := b.numberField("Design weight", b.draft.Design, 0, assignment.MaxDesign, func(value int) {
		b.draft.Design = value
		b.changed("")
	})
	about := "Give it a weight if you will read each student’s code, and give points for its design."
	if b.draft.Design > 0 {
		about = "Your points for design are " + b.shareOf(b.draft.Design) + ". You give them in Check results, " +
			"and a row has no grade without them. A SCORM package grades the tasks alone."
	}
	return view.Box{Class: "task design", Label: "Design", Parts: []view.Part{weight, view.Soft(about)}}
}

// shareOf says how much of the grade a weight is.
func (b *Builder) shareOf(weight int) string {
	total := b.draft.Design
	for _, t := range b.draft.Tasks {
		total += t.Weight
	}
	hundredths := (2*10_000*weight + total) / (2 * total)
	return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + "% of the grade"
}
