package marking

import (
	"errors"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/play"
	"robotworld/engine"
)

var errNoCode = errors.New("the link has no code for the step that was set")

// stepReader is the [linkReader] where one step of the workshop was set by its own link.
// That is no assignment, so a hand-in of any assignment with the step counts.
type stepReader struct {
	codeTasks
	games play.Games
	step  assignment.Task
}

func newStepReader(games play.Games, step assignment.Task) (*stepReader, error) {
	code, err := newCodeTasks([]assignment.Task{step})
	return &stepReader{codeTasks: code, games: games, step: step}, err
}

func (r *stepReader) readHandIn(text string, _ engine.Pace) work {
	handIn, err := assignment.ReadHandIn(text, r.games)
	if err != nil {
		return refused(handIn.Student, err)
	}
	packs, err := coding.UnpackEach(handIn.Code)
	if err != nil {
		return refused(handIn.Student, err)
	}
	var mark Mark
	for _, task := range handIn.Assignment.Tasks {
		if task.IsCode() && task.GoalID() == r.step.GoalID() {
			mark = mark.withCodeOf(r.markAnswers(0, packs, handIn.Assignment.Key(task), handIn.Student))
		}
	}
	if !mark.isOfCode() {
		return refused(handIn.Student, errNoCode)
	}
	return marked(handIn.Student, []Mark{mark})
}

func (*stepReader) readGame(string, []string, engine.Pace) work { return refused("", errNoCode) }

func (*stepReader) warnings() []string { return nil }
