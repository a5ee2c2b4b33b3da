// Package marking turns what a class has handed in into one row of marks for
// each student. It believes nothing that a link claims: every move is replayed.
package marking

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/results"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/play"
	"robotworld/engine"
)

// Sheet is the marks of a class.
type Sheet struct {
	Name  string // of the assignment or the puzzle; may be ""
	Tasks []assignment.Task
	// Single says that one game was set, or nothing. Then there is one task, and Compared tells which it was.
	Single, Compared bool
	Rows             []Row    // in the order of the class; a worksheet's students keep their places
	Warnings         []string // about what was set, as sentences
}

// Row is one student's.
type Row struct {
	Name, Detail string
	Number       string // as in [submissions.Submission]
	ID           string // under which the work was done; "" for a link to a single game
	Marks        []Mark // one for each task; none where there is no work, and so no grade
	Grade        float64
	Copy         bool // the work is also somebody else's
	Late         bool
	Notes        []string // what the teacher should look into, as sentences
}

// Graded reports whether the row has a grade.
func (r Row) Graded() bool { return r.Marks != nil }

// Mark is the best that a student did on one task.
type Mark struct {
	assignment.Outcome
	Tried        bool
	Problem      error // why the result proves nothing
	Other        bool  // it is not the task that was set
	Hints, Undos int
	Par          int
	Replay       string       // a link's fragment; "" if there is none
	Game         *results.Row // the rest of the facts, where the sheet is Single

	moves string // the start and the moves, where they are too many to be the same by chance
}

// beats reports whether m is the one to count, out of two for one task.
func (m Mark) beats(other Mark) bool {
	rank := func(m Mark) int {
		return slices.Index([]bool{m.Done, m.Tried && m.Problem == nil && !m.Other, m.Tried, true}, true)
	}
	return rank(m) < rank(other) || rank(m) == rank(other) && m.Beats(other.Outcome)
}

// Text tells the mark in a few words.
func (m Mark) Text() string {
	switch {
	case m.Other && m.Game == nil:
		return "other task"
	case m.Problem != nil:
		return "broken"
	case !m.Tried:
		return "not tried"
	case m.Wave > 0:
		return "wave " + strconv.Itoa(m.Wave)
	case m.Status == engine.Won:
		return "won in " + strconv.Itoa(m.Turns)
	case m.Status == engine.Playing:
		return "unfinished"
	default:
		return string(m.Status)
	}
}

// examiner marks links against one sort of thing that can be set.
type examiner interface {
	// examine replays a link. The student's ID, if it is needed and the link has none, is guessed.
	// What is wrong with the link is in the work's problem; the error is only ever the pace's.
	examine(link, guessedID string, pace engine.Pace) (work, error)
	// warnings says what is doubtful about the link that was set, once the class is marked.
	warnings() []string
}

// work is the marks of one link, or the best of several under one ID.
type work struct {
	id      string
	marks   []Mark
	note    string
	problem error // why there are no marks
}

// Class marks a class against the link that was set: an assignment's, one
// game's, or none. It fails if that link cannot be read.
func Class(games play.Games, set string, class submissions.Class, pace engine.Pace) (*Sheet, error) {
	sheet := &Sheet{}
	examiner, err := newExaminer(games, strings.TrimSpace(set), class, sheet, pace)
	if err != nil {
		return nil, err
	}
	roll := newRoll(sheet, class.Source == submissions.List)
	for i, student := range class.Students {
		steady := func(_, _ int) error { return pace(i, len(class.Students)) }
		works, err := examineAll(examiner, student, steady)
		if err = cmp.Or(err, steady(0, 0)); err != nil {
			return nil, err
		}
		roll.add(student, works)
	}
	if err := roll.finish(func() error { return pace(len(class.Students), len(class.Students)) }); err != nil {
		return nil, err
	}
	sheet.Warnings = append(sheet.Warnings, examiner.warnings()...)
	return sheet, nil
}

// examineAll marks a student's links. Hand-ins come first, as they tell the ID that a game's own link lacks.
func examineAll(examiner examiner, student submissions.Submission, pace engine.Pace) (works []work, err error) {
	id := assignment.StudentID(student.Name)
	for _, handIns := range []bool{true, false} {
		for _, link := range student.Links {
			if isHandIn(link) != handIns {
				continue
			}
			w, err := examiner.examine(link, id, pace)
			if err != nil {
				return nil, err
			}
			works, id = append(works, w), cmp.Or(w.id, id)
		}
	}
	return works, nil
}

func isHandIn(link string) bool { return assignment.FindHandIns(link) != nil }
