// Package marking turns what a class has handed in into one row of marks for
// each student. It finds the task that each link is for, and [assignment.Judge]
// marks it. Nothing that a link claims is believed: every move is replayed.
package marking

import (
	"cmp"
	"fmt"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/play"
	"robotworld/engine"
)

// Sheet is the marks of a class.
type Sheet struct {
	Name     string // of the assignment or the puzzle; may be ""
	Tasks    []assignment.Task
	Single   bool         // no assignment was set, so the one task is a puzzle and has [Sheet.Facts]
	AnyGame  bool         // not even a puzzle was set, so each game is its own task
	Rows     []StudentRow // in the order of the class; a worksheet's students keep their places
	Warnings []string     // about what was set, as sentences
}

// StudentRow is all that a sheet says of one student.
type StudentRow struct {
	Name, Detail string
	Number       string            // as in [submissions.Submission]
	ID           string            // under which the work was done; "" for a link to a single game
	Marks        []assignment.Mark // one for each task; none where there is no work, and so no grade
	Grade        float64
	Copy         bool // the work is also somebody else's
	Late         bool
	Notes        []string // what the teacher should look into, as sentences
}

// Graded reports whether the row has a grade.
func (r StudentRow) Graded() bool { return r.Marks != nil }

// linkReader finds the tasks that a student's link is for, and has the judge mark them.
type linkReader interface {
	readHandIn(text string, pace engine.Pace) markedLink
	// readGame reads the link to one game. That has no student's ID, so it is given a guess.
	readGame(text, guessedID string, pace engine.Pace) markedLink
	// warnings says what is doubtful about the link that was set, once the class is marked.
	warnings() []string
}

// markedLink is the marks of one link, or the best of several under one ID.
type markedLink struct {
	id      string
	marks   []assignment.Mark
	note    string
	problem error // why there are no marks
}

// Class marks a class against the link that was set: an assignment's, one
// game's, or none. It fails if that link cannot be read.
func Class(games play.Games, set string, class submissions.Class, pace engine.Pace) (*Sheet, error) {
	sheet, reader, err := readSet(games, strings.TrimSpace(set), class, pace)
	if err != nil {
		return nil, fmt.Errorf("the link that you set cannot be read: %w", err)
	}
	var calledOff error // a reader takes it for a student's problem, so it is kept here
	total := len(class.Students)
	roll := newRoll(sheet, class.Source == submissions.List)
	for i, student := range class.Students {
		progress := func(_, _ int) error {
			calledOff = cmp.Or(calledOff, pace(i, total))
			return calledOff
		}
		marked := readLinks(reader, student, progress)
		if err := progress(0, 0); err != nil {
			return nil, err
		}
		roll.add(student, marked)
	}
	if err := roll.finish(func() error { return pace(total, total) }); err != nil {
		return nil, err
	}
	sheet.Warnings = append(sheet.Warnings, reader.warnings()...)
	return sheet, nil
}

// readLinks marks a student's links. Hand-ins come first, as they tell the ID that a game's own link lacks.
func readLinks(reader linkReader, student submissions.Submission, pace engine.Pace) (all []markedLink) {
	id := assignment.StudentID(student.Name)
	for _, text := range student.Links {
		if isHandIn(text) && pace(0, 0) == nil {
			marked := reader.readHandIn(text, pace)
			all = append(all, marked)
			id = cmp.Or(marked.id, id)
		}
	}
	for _, text := range student.Links {
		if !isHandIn(text) && pace(0, 0) == nil {
			all = append(all, reader.readGame(text, id, pace))
		}
	}
	return all
}

func isHandIn(text string) bool { return assignment.FindHandIns(text) != nil }
