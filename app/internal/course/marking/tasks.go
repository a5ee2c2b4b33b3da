package marking

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
	"robotworld/engine/exercises/courses"
)

var (
	errUnplayed = errors.New("the link is the one that was set, with no moves in it")
	errNoMoves  = errors.New("the link has no moves in it")
	errNotOurs  = errors.New("the link is not to a game or a hand-in, or it is cut short")
	errNoTask   = errors.New("the link is to a single game that is none of the tasks; ask for the hand-in link")
)

// tasksReader is the [linkReader] for the tasks of an assignment.
type tasksReader struct {
	games play.Games
	judge *assignment.Judge
	set   assignment.Assignment
	codeTasks

	handIns   int // how many have been read
	strangers int // how many of them are for another assignment
	beyondSet int // how many have a task that is not set
}

func newTasksReader(games play.Games, set assignment.Assignment) (*tasksReader, error) {
	code, err := newCodeTasks(set.Tasks)
	return &tasksReader{games: games, judge: assignment.NewJudge(games), set: set, codeTasks: code}, err
}

// markStep takes a task's own code first, and then the file as it has passed the furthest later step.
// So a growing file counts for its earlier steps in a link, just as it does when it is handed in by itself.
func (r *tasksReader) markStep(task int, packs []coding.Answers, student string) Mark {
	own := r.markAnswers(task, packs, r.set.Key(r.set.Tasks[task]), student)
	for _, later := range slices.Backward(r.slots.LaterSteps(task)) {
		for _, answers := range packs {
			if answer := answers[r.set.Key(r.set.Tasks[later])]; answer.Passed != "" {
				return r.markAnswer(task, answer, student).withCodeOf(own)
			}
		}
	}
	return own
}

// markAddedStep takes, for a step that the student's edition lacked, the same file from the steps that it had.
func (r *tasksReader) markAddedStep(task int, packs []coding.Answers, handIn assignment.Work) (mark Mark) {
	for _, theirs := range handIn.Assignment.Tasks {
		if step, _, isStep := courses.Find(theirs.Exercise.ID()); isStep && step.File == r.cases[task].Exercise.File {
			mark = mark.withCodeOf(r.markAnswers(task, packs, handIn.Assignment.Key(theirs), handIn.Student))
		}
	}
	for i := range mark.tries {
		mark.tries[i].unasked = true
	}
	mark.NotGiven = !mark.Tried
	return mark
}

func (r *tasksReader) readHandIn(text string, pace engine.Pace) work {
	handIn, err := assignment.ReadHandIn(text, r.games)
	if err != nil {
		return refused(handIn.Student, err)
	}
	r.handIns++
	if !handIn.Assignment.IsEditionOf(r.set) {
		r.strangers++
		name := engine.Quote(handIn.Assignment.Name)
		return refused(handIn.Student, errors.New("the link is for another assignment, "+name))
	}
	notSet := r.tasksNotSet(handIn.Assignment)
	r.beyondSet += count(len(notSet) > 0)
	if len(handIn.Results)+len(handIn.Others) == 0 && handIn.Code == "" {
		return refused(handIn.Student, errNoMoves)
	}
	packs, err := coding.UnpackEach(handIn.Code)
	if err != nil {
		return refused(handIn.Student, err)
	}
	judged, err := r.judge.MarkWork(r.set, handIn, pace)
	if err != nil {
		return refused(handIn.Student, err)
	}
	w := marked(handIn.Student, make([]Mark, len(judged)))
	w.outdated = handIn.IsOtherEdition(r.set)
	w.beyondSet = slices.ContainsFunc(notSet, func(task assignment.Task) bool {
		_, tried := handIn.Results[task.Number]
		key := handIn.Assignment.Key(task)
		return tried || slices.ContainsFunc(packs, func(answers coding.Answers) bool { return answers[key].Files != nil })
	})
	for i, task := range r.set.Tasks {
		if task.IsCode() {
			w.marks[i] = r.markStep(i, packs, handIn.Student)
			if !w.marks[i].isOfCode() && !handIn.Had(r.set, task) {
				w.marks[i] = r.markAddedStep(i, packs, handIn)
			}
			continue
		}
		result, tried := handIn.ResultFor(r.set, task)
		w.marks[i] = Mark{Mark: judged[i], NotGiven: !tried && !handIn.Had(r.set, task)}
		if result.From != handIn.Student {
			w.marks[i].MovedFrom = result.From
		}
	}
	return w
}

// tasksNotSet returns the tasks of a student's edition that the teacher's lacks.
func (r *tasksReader) tasksNotSet(theirs assignment.Assignment) (tasks []assignment.Task) {
	for _, task := range theirs.Tasks {
		if _, isSet := r.set.SameTask(theirs, task); !isSet {
			tasks = append(tasks, task)
		}
	}
	return tasks
}

func (r *tasksReader) readGame(text string, ids []string, pace engine.Pace) work {
	l, err := link.Parse(text, r.games.Rules()...)
	switch {
	case assignment.IsLink(text, r.games):
		return refused("", r.whyUnplayed(text))
	case err == nil && l.Record.Seed == "":
		return refused("", errNotOurs)
	case err != nil || l.Cut() != nil:
		return refused("", cmp.Or(err, l.Cut()))
	}
	// A student's own board is dealt from an ID, so it proves which one it goes with.
	for _, id := range slices.Concat([]string{""}, ids) {
		switch marks, err := r.markGame(l.Record, id, pace); {
		case err == nil:
			return marked(id, marks)
		case !errors.Is(err, errNoTask):
			return refused(id, err)
		}
	}
	return refused("", errNoTask)
}

// whyUnplayed refuses the link to an assignment, which holds no work.
func (r *tasksReader) whyUnplayed(text string) error {
	if a, _, err := assignment.Parse(text, r.games); err == nil && a.IsEditionOf(r.set) {
		return errUnplayed
	}
	return errNoMoves
}

// markGame gives a game's mark to each task that has its board.
func (r *tasksReader) markGame(game engine.Record, id string, pace engine.Pace) ([]Mark, error) {
	marks := make([]Mark, len(r.set.Tasks))
	found := false
	for i, task := range r.set.Tasks {
		result, isTask := r.set.ResultOf(task, id, game)
		if !isTask || task.Own() && id == "" {
			continue
		}
		mark, err := r.judge.Mark(r.set, task, id, result, pace)
		switch {
		case err != nil:
			return nil, err
		case mark.Problem == nil && mark.Turns < game.Turns:
			return nil, errors.New("the link is cut short")
		case result.Moves == "":
			return nil, errUnplayed
		}
		marks[i].Mark = mark
		found = true
	}
	if !found {
		return nil, errNoTask
	}
	return marks, nil
}

func (r *tasksReader) warnings() []string {
	all := engine.Count(r.handIns, "hand-in")
	switch {
	case 2*r.strangers > r.handIns:
		const warning = "For another assignment: %d of %s. " +
			"See that the link that you set is the one that the class got."
		return []string{fmt.Sprintf(warning, r.strangers, all)}
	case 2*r.beyondSet > r.handIns:
		const warning = "With a task that the link that you set does not have: %d of %s. " +
			"If you have removed or changed none since, that link is an older one or cut short: mark with your newest."
		return []string{fmt.Sprintf(warning, r.beyondSet, all)}
	default:
		return nil
	}
}
