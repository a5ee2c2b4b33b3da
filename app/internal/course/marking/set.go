package marking

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/play"
	"robotworld/engine"
)

// ErrNeedsOwnLink refuses to mark against the copy of an assignment that a hand-in has.
var ErrNeedsOwnLink = errors.New("give your own link to the assignment, as the link that you set. " +
	"A student’s hand-in has only that student’s copy, which may be old or changed")

var errNeedsSet = errors.New("give the link that you set, so that it is known what these programs are to do")

// IsStudentsCopy reports whether a link that is given as what was set is a hand-in.
func IsStudentsCopy(set string) bool { return isHandIn(submissions.OneLink(set)) }

// Describe tells in a few words what a link that was set seems to be, without dealing anything.
func Describe(games play.Games, set string) string {
	const unknown = "an assignment or one puzzle"
	if IsStudentsCopy(set) {
		return unknown
	}
	text := submissions.OneLink(set)
	if a, _, err := assignment.Parse(text, games); err == nil {
		return "the assignment " + engine.Quote(a.Name) + ", with " + engine.Count(len(a.Tasks), "task")
	}
	if step, isStep := loneStep(games, set); isStep {
		return "the step " + step.Name(games)
	}
	if task, err := assignment.ParseTask(1, text, games); err == nil && !task.Own() {
		return task.Name(games)
	}
	return unknown
}

// readSet reads the link that was set. It returns the empty sheet for it, and the reader of the students' links.
func readSet(games play.Games, set string, class submissions.Class, pace engine.Pace) (*Sheet, linkReader, error) {
	if IsStudentsCopy(set) || set == "" && slices.ContainsFunc(class.Students, hasHandIn) {
		return nil, nil, ErrNeedsOwnLink
	}
	if set == "" && slices.ContainsFunc(class.Students, hasPrograms) && !slices.ContainsFunc(class.Students, hasLinks) {
		return nil, nil, errNeedsSet
	}
	if step, isStep := loneStep(games, set); isStep {
		reader, err := newStepReader(games, step)
		sheet := &Sheet{ID: stepID(step), Name: step.Name(games), Tasks: []assignment.Task{step}}
		sheet.codeTasks = reader.codeTasks
		return sheet, reader, err
	}
	if text := submissions.OneLink(set); assignment.IsLink(text, games) {
		a, _, err := assignment.Parse(text, games)
		if err != nil {
			return nil, nil, err
		}
		sheet := &Sheet{ID: assignmentID(a), Name: a.Name, Tasks: a.Tasks, Design: a.Design}
		reader, err := newTasksReader(games, a)
		sheet.codeTasks = reader.codeTasks
		return sheet, reader, cmp.Or(err, dealEach(a, pace))
	}
	puzzle, err := newPuzzleReader(games, set, pace)
	if err != nil {
		return nil, nil, err
	}
	sheet := &Sheet{ID: digest("any game"), Tasks: []assignment.Task{puzzle.task}, Single: true, AnyGame: set == ""}
	if !sheet.AnyGame {
		sheet.ID = digest("puzzle", puzzle.start.Record().Start().String())
		sheet.Name = puzzle.set.Title()
	}
	return sheet, puzzle, nil
}

func assignmentID(a assignment.Assignment) string { return digest("assignment", a.ID) }

func stepID(step assignment.Task) string { return digest("step", step.GoalID()) }

// loneStep reads a link to one step of the workshop.
func loneStep(games play.Games, set string) (step assignment.Task, isStep bool) {
	text := cmp.Or(submissions.OneLink(set), set) // which finds no fragment that names no game
	step, err := assignment.ParseTask(1, text, games)
	return step, err == nil && step.IsCode() && !assignment.IsLink(text, games) && !isHandIn(text)
}

// CodeID returns the [Sheet.ID] of a link that was set, if that has code to run. Otherwise it returns "".
func CodeID(games play.Games, set string) string {
	if step, isStep := loneStep(games, set); isStep {
		return stepID(step)
	}
	if a, _, err := assignment.Parse(submissions.OneLink(set), games); err == nil && a.HasCode() {
		return assignmentID(a)
	}
	return ""
}

func hasPrograms(s submissions.Submission) bool { return s.Programs != nil }

func hasLinks(s submissions.Submission) bool { return s.Links != nil }

func hasHandIn(s submissions.Submission) bool { return slices.ContainsFunc(s.Links, isHandIn) }

// dealEach refuses an assignment with a task that gives no board, which would fail the whole class.
func dealEach(a assignment.Assignment, pace engine.Pace) error {
	for _, task := range a.Tasks {
		if task.IsCode() {
			continue
		}
		if _, err := engine.Open(a.StartAt(task, "", 1).Link.Record, pace); err != nil {
			return fmt.Errorf("task %d: %w", task.Number, err)
		}
	}
	return nil
}
