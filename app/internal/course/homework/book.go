package homework

import (
	"fmt"
	"hash/crc32"
	"maps"
	"net/url"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/engine"
)

// book keeps one student's best result of each task.
//
// Each result is a note of its own, whose name ends in a digest of it. A note
// never changes, and is removed only for one that beats it. So neither another
// tab nor an old hand-in link can make a result worse.
type book struct {
	saves   *saves.Library
	judge   *assignment.Judge
	set     assignment.Assignment
	student string

	best     map[int]entry   // by the task's number
	read     map[string]bool // the notes that have been marked
	markOnly map[int]bool    // the platform knows them as done, but had no room for the moves
}

type entry struct {
	assignment.Result
	assignment.Outcome
	brought bool // it was not played in this browser
	note    string
}

func newBook(library *saves.Library, judge *assignment.Judge, set assignment.Assignment, student string) book {
	return book{library, judge, set, student, map[int]entry{}, map[string]bool{}, map[int]bool{}}
}

// notesOf begins the names of an assignment's notes. The student, the task and the digest follow.
func notesOf(set assignment.Assignment) string { return "work:" + url.QueryEscape(set.Name) + ":" }

func (b *book) notesOf(task assignment.Task) string {
	return notesOf(b.set) + url.QueryEscape(b.student) + ":" + b.set.Key(task) + ":"
}

// studentsOf lists those who have results for an assignment in this browser.
func studentsOf(library *saves.Library, set assignment.Assignment) []string {
	students := map[string]bool{}
	for _, name := range library.NoteNames(notesOf(set)) {
		escaped, _, _ := strings.Cut(strings.TrimPrefix(name, notesOf(set)), ":")
		if student, err := url.QueryUnescape(escaped); err == nil {
			students[student] = true
		}
	}
	return slices.Sorted(maps.Keys(students))
}

// readNotes marks the saved results that are new to it, and reports whether one is a best.
func (b *book) readNotes(pace engine.Pace) (improved bool, err error) {
	for _, task := range b.set.Tasks {
		for _, name := range b.saves.NoteNames(b.notesOf(task)) {
			if b.read[name] {
				continue
			}
			fields := b.saves.Note(name)
			result := assignment.ReadResult(fields)
			mark, err := b.judge.Mark(b.set, task, b.student, result, pace)
			if err != nil {
				return improved, err
			}
			b.read[name] = true
			if mark.Problem == nil { // otherwise the note stays, for a release that can replay it
				improved = b.keep(task, entry{result, mark.Outcome, fields["brought"] != "", name}) || improved
			}
		}
	}
	return improved, nil
}

// bring marks a result from elsewhere, and keeps it if it is a best.
func (b *book) bring(task assignment.Task, result assignment.Result, pace engine.Pace) (assignment.Mark, error) {
	mark, err := b.judge.Mark(b.set, task, b.student, result, pace)
	if err == nil && mark.Problem == nil {
		b.keep(task, entry{Result: result, Outcome: mark.Outcome, brought: true})
	}
	return mark, err
}

// keep reports whether a result is the task's new best.
func (b *book) keep(task assignment.Task, next entry) bool {
	last := b.best[task.Number]
	if !next.Beats(last.Outcome) {
		if next.note != "" && last.Beats(next.Outcome) {
			b.saves.SetNote(next.note, nil)
		}
		return false
	}
	if next.note == "" {
		fields := next.Fields()
		next.note = fmt.Sprintf("%s%08x", b.notesOf(task), crc32.ChecksumIEEE([]byte(fields.String())))
		if next.brought {
			fields["brought"] = "1"
		}
		b.saves.SetNote(next.note, fields)
	}
	b.best[task.Number], b.read[next.note] = next, true
	if last.note != "" {
		b.saves.SetNote(last.note, nil)
		delete(b.read, last.note)
	}
	return true
}

func (b *book) done(task assignment.Task) bool {
	return b.best[task.Number].Done || b.markOnly[task.Number]
}

// progress returns how many tasks are done, and the grade for that.
func (b *book) progress() (done int, grade float64) {
	for _, task := range b.set.Tasks {
		if b.done(task) {
			done++
		}
	}
	return done, assignment.Grade(b.set.Tasks, assignment.FullGrade, func(i int) bool { return b.done(b.set.Tasks[i]) })
}

func (b *book) results() map[int]assignment.Result {
	results := map[int]assignment.Result{}
	for number, best := range b.best {
		results[number] = best.Result
	}
	return results
}
