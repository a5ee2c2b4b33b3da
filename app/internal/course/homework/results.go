package homework

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/app/notes"
	"robotworld/engine"
	"robotworld/engine/urltext"
)

// resultStore keeps one student's best result of each task.
//
// Each result is a note of its own, whose name ends in a digest of it. A note
// never changes, and is removed only for one that beats it. So neither another
// tab nor an old hand-in link can make a result worse.
type resultStore struct {
	saves   *saves.Library
	judge   *assignment.Judge
	code    Code
	set     assignment.Assignment
	student string
	stamp   string                  // of the notes that it writes; it removes no others
	counts  func(stamp string) bool // says which notes it reads

	best     map[int]entry   // by the task's number
	read     map[string]bool // the notes that have been marked
	markOnly map[int]bool    // the platform knows them as done, but had no room for the moves or the code
}

type entry struct {
	assignment.Result
	assignment.Outcome
	brought bool // it was not played in this browser
	note    string
	stamp   string // of the note
}

func (h *homework) newResultStore() resultStore {
	return resultStore{
		saves: h.env.library, judge: h.judge, code: h.code, set: h.set, student: h.student,
		stamp: h.grading.stamp(), counts: h.grading.counts,
		best: map[int]entry{}, read: map[string]bool{}, markOnly: map[int]bool{},
	}
}

// notes begins the names of the student's notes. A task's key and the digest follow.
func (s *resultStore) notes() string { return Owner{Set: s.set, Student: s.student}.NotePrefix() }

func (s *resultStore) notesOf(task assignment.Task) string { return s.notes() + s.set.Key(task) + ":" }

// write adds the note of a result for the task with a key, and returns its name.
func (s *resultStore) write(key string, e entry) string {
	e.Met = e.Done
	fields := e.Fields()
	fields[stampField] = s.stamp
	name := s.notes() + key + ":" + checksum(fields.String())
	if e.brought {
		fields[notes.BroughtField] = "1"
	}
	s.saves.Notes.Set(notes.Results, name, fields)
	return name
}

func checksum(text string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) }

// studentsOf lists those who have results for an assignment in this browser.
func studentsOf(library *saves.Library, set assignment.Assignment) []string {
	students := map[string]bool{}
	names := library.Notes.IDs(notes.Results, set.NotePrefix())
	for _, name := range append(names, library.Notes.IDs(notes.Answers, set.NotePrefix())...) {
		escaped, _, _ := strings.Cut(strings.TrimPrefix(name, set.NotePrefix()), ":")
		if student, err := urltext.Unescape(escaped); err == nil {
			students[student] = true
		}
	}
	return slices.Sorted(maps.Keys(students))
}

// readNotes marks the saved results that are new to it, and reports whether one is a best.
func (s *resultStore) readNotes(pace engine.Pace) (improved bool, err error) {
	for _, task := range s.set.Games() {
		for _, name := range s.saves.Notes.IDs(notes.Results, s.notesOf(task)) {
			fields := s.saves.Notes.Get(notes.Results, name)
			if s.read[name] || !s.counts(fields[stampField]) {
				continue
			}
			result := assignment.ReadResult(fields)
			mark, err := s.judge.Mark(s.set, task, s.student, result, pace)
			if err != nil {
				return improved, err
			}
			s.read[name] = true
			if mark.Problem == nil { // otherwise the note stays, for a release that can replay it
				saved := entry{result, mark.Outcome, fields[notes.BroughtField] != "", name, fields[stampField]}
				improved = s.keep(task, saved) || improved
			}
		}
	}
	return improved, nil
}

// bring marks a result from elsewhere, and keeps it if it is a best.
func (s *resultStore) bring(task assignment.Task, result assignment.Result, pace engine.Pace) (assignment.Mark, error) {
	mark, err := s.judge.Mark(s.set, task, s.student, result, pace)
	if err == nil && mark.Problem == nil {
		s.keep(task, entry{Result: result, Outcome: mark.Outcome, brought: true})
	}
	return mark, err
}

// keep reports whether a result is the task's new best.
func (s *resultStore) keep(task assignment.Task, next entry) bool {
	last := s.best[task.Number]
	if !next.Beats(last.Outcome) {
		if next.stamp == s.stamp && last.Beats(next.Outcome) {
			s.forget(next)
		}
		return false
	}
	if next.note == "" {
		next.stamp = s.stamp
		next.note = s.write(s.set.Key(task), next)
	}
	next.Met = false // its outcome says that now
	s.best[task.Number] = next
	s.read[next.note] = true
	if last.stamp == s.stamp {
		s.forget(last)
		delete(s.read, last.note)
	}
	return true
}

func (s *resultStore) forget(e entry) { s.saves.Notes.Delete(notes.Results, e.note) }

func (s *resultStore) done(task assignment.Task) bool {
	return s.markOnly[task.Number] || s.proves(task)
}

// proves reports whether this browser has the moves or the code that do a task.
func (s *resultStore) proves(task assignment.Task) bool {
	return s.best[task.Number].Done || s.code.Passed(task, s.counts)
}

// progress returns how many tasks are done, and the grade for that.
func (s *resultStore) progress() (done int, grade float64) {
	for _, task := range s.set.Tasks {
		if s.done(task) {
			done++
		}
	}
	return done, assignment.Grade(s.set.Tasks, assignment.FullGrade, func(i int) bool { return s.done(s.set.Tasks[i]) })
}

func (s *resultStore) all() map[int]assignment.Result {
	results := map[int]assignment.Result{}
	for number, best := range s.best {
		results[number] = best.Result
	}
	return results
}
