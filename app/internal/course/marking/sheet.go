// Package marking turns what a class has handed in into one row of marks for
// each student. It finds the task that each link is for, and [assignment.Judge]
// marks it. Nothing that a link claims is believed: every move is replayed,
// and all code is run again, by the sheet's [Job]s.
package marking

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coderun"
	"robotworld/app/internal/course/filing"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/play"
	"robotworld/engine"
)

// Sheet is the marks of a class.
type Sheet struct {
	ID       string // of the assignment or the puzzle, the same in every edition
	Name     string // may be ""
	Tasks    []assignment.Task
	Design   int                // as in [assignment.Assignment]
	Single   bool               // no assignment was set, so the one task is a puzzle and has [Sheet.Facts]
	AnyGame  bool               // not even a puzzle was set, so each game is its own task
	Rows     []StudentRow       // in the order of the class
	Warnings []string           // about what was set, as sentences
	Alike    map[int][]Likeness // by row, the closest first
	// Jobs run the code of the rows that are [StudentRow.Waiting].
	Jobs []*Job

	codeTasks
}

// StudentRow is all that a sheet says of one student.
type StudentRow struct {
	Submission submissions.Submission // the first that went into the row, less its links
	Name       string                 // what the row is called; never ""
	ID         string                 // under which the work was done; "" for none, and under blind marking
	Keys       Keys

	Marks   []Mark // one for each task; none where no link could be replayed
	HasWork bool   // on a task that was set, and all could be judged; otherwise the row earns no grade, not even 0
	Waiting bool   // its code has not been run, so it has no marks yet and is not shown
	Copy    bool   // the work is also somebody else's

	Notes   []string // what the teacher should look into, as sentences
	Remarks []string // what is good to know, and nobody's fault
}

// Mark is how a student did on one task, with what the hand-in says of it.
type Mark struct {
	assignment.Mark
	MovedFrom string        // the student's ID under which it was played, if that was another
	NotGiven  bool          // the student's edition did not have the task as it is now
	Code      *coderun.Code // nil for a game, and where no code was handed in

	tries []try  // all the code that was handed in for the task, the newest first
	doubt string // a note on why the task's file is not known; "" for none
}

// Text tells the mark in a few words.
func (m Mark) Text() string {
	switch {
	case m.NotGiven:
		return "not in this edition"
	case m.Code != nil:
		return m.Code.Text()
	case m.doubt != "":
		return "in doubt"
	default:
		return m.Mark.Text()
	}
}

// HasCode reports whether some task is done by writing code.
func (s *Sheet) HasCode() bool { return slices.ContainsFunc(s.Tasks, assignment.Task.IsCode) }

// ExerciseTitle names the exercise of the code task with an index.
func (s *Sheet) ExerciseTitle(task int) string { return s.cases[task].Exercise.Title }

// GoalOf says what the task with an index asks for.
func (s *Sheet) GoalOf(task int) string {
	switch set := s.Tasks[task]; {
	case !set.IsCode():
		return "Goal: " + set.Goal.Words(0).Summary + "."
	case s.ExerciseTitle(task) == set.Link.Title():
		return "Code."
	default:
		return "Code: " + s.ExerciseTitle(task) + "."
	}
}

// Earned returns the grade that marks earn, out of a maximum.
func (s *Sheet) Earned(marks []Mark, maximum float64) float64 {
	return assignment.Grade(s.Tasks, maximum, func(i int) bool { return marks[i].Done })
}

// Class marks a class against the link that was set: an assignment's, one
// game's, or none. It fails if that link cannot be read, or is not the teacher's own.
func Class(games play.Games, set string, class submissions.Class, pace engine.Pace) (*Sheet, error) {
	sheet, reader, err := readSet(games, strings.TrimSpace(set), class, pace)
	if errors.Is(err, ErrNeedsOwnLink) || errors.Is(err, errNeedsSet) {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("the link that you set cannot be read: %w", err)
	}
	var calledOff error // a reader takes it for a student's problem, so it is kept here
	total := len(class.Students)
	roll := newRoll(sheet, class)
	facts := filing.FactsOf(class)
	for i, student := range class.Students {
		progress := func(_, _ int) error {
			calledOff = cmp.Or(calledOff, pace(i, total))
			return calledOff
		}
		marked := readLinks(reader, student.Links, roll.keepsStudentsApart(), progress)
		files := reader.readFiles(student, facts, progress)
		if err := progress(0, 0); err != nil {
			return nil, err
		}
		for i := range marked {
			marked[i].addFiles(files)
		}
		roll.add(student, marked)
	}
	if err := roll.finish(func() error { return pace(total, total) }); err != nil {
		return nil, err
	}
	sheet.Warnings = append(sheet.Warnings, reader.warnings()...)
	if err := roll.flagAlike(func(_, _ int) error { return pace(total, total) }); err != nil {
		return nil, err
	}
	return sheet, nil
}
