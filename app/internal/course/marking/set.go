package marking

import (
	"fmt"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/play"
	"robotworld/engine"
)

// Describe tells in a few words what a link that was set seems to be, without dealing anything.
func Describe(games play.Games, set string) string {
	text := submissions.OneLink(set)
	if a, _, err := assignment.Parse(text, games); err == nil {
		return "the assignment " + engine.Quote(a.Name) + ", with " + engine.Count(len(a.Tasks), "task")
	}
	if task, err := assignment.ParseTask(1, text, games); err == nil && !task.Own() {
		return task.Name(games)
	}
	return "an assignment or one puzzle"
}

// readSet reads the link that was set. It returns the empty sheet for it, and the reader of the students' links.
func readSet(games play.Games, set string, class submissions.Class, pace engine.Pace) (*Sheet, linkReader, error) {
	a, warnings, err := findAssignment(games, set, class)
	if err != nil {
		return nil, nil, err
	}
	if a.Tasks != nil {
		sheet := &Sheet{Name: a.Name, Tasks: a.Tasks, Warnings: warnings}
		return sheet, newTasksReader(games, a), dealEach(a, pace)
	}
	puzzle, err := newPuzzleReader(games, set, pace)
	if err != nil {
		return nil, nil, err
	}
	sheet := &Sheet{Name: puzzle.set.Title(), Tasks: []assignment.Task{puzzle.task}, Single: true, AnyGame: set == ""}
	return sheet, puzzle, nil
}

// findAssignment returns the assignment that was set, or that must have been. It has no tasks if there is none.
func findAssignment(games play.Games, set string, class submissions.Class) (assignment.Assignment, []string, error) {
	const advice = " Give your own link to be sure of its tasks, goals and weights."
	switch text := submissions.OneLink(set); {
	case set == "":
		const guess = "You gave no link, so the class is marked against the assignment that most of it handed in, "
		a := commonest(games, class)
		return a, []string{guess + engine.Quote(a.Name) + "." + advice}, nil
	case isHandIn(text):
		work, err := assignment.ReadHandIn(text, games)
		return work.Assignment, []string{"The link that you set is a student’s hand-in." + advice}, err
	case assignment.IsLink(text, games):
		a, _, err := assignment.Parse(text, games)
		return a, nil, err
	default:
		return assignment.Assignment{}, nil, nil
	}
}

// dealEach refuses an assignment with a task that gives no board, which would fail the whole class.
func dealEach(a assignment.Assignment, pace engine.Pace) error {
	for _, task := range a.Tasks {
		if _, err := engine.Open(a.StartAt(task, "", 1).Link.Record, pace); err != nil {
			return fmt.Errorf("task %d: %w", task.Number, err)
		}
	}
	return nil
}

// commonest returns the assignment that most of the first hand-ins are for. It has no tasks if there is none.
func commonest(games play.Games, class submissions.Class) (best assignment.Assignment) {
	const sample = 50
	votes := map[string]int{}
	var most, read int
	for _, student := range class.Students {
		for _, text := range student.Links {
			work, err := assignment.ReadHandIn(text, games)
			if err != nil {
				continue
			}
			name := work.Assignment.Link(nil)
			votes[name]++
			if votes[name] > most {
				best = work.Assignment
				most = votes[name]
			}
			read++
			if read == sample {
				return best
			}
		}
	}
	return best
}
