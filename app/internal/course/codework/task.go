package codework

import (
	"cmp"
	"time"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/workshop/code"
	"robotworld/app/view"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// task is a code task, and the student's files for it.
type task struct {
	assignment.Task
	key        string
	goal       string
	newestGoal string // of the newest edition that has the task

	exercise exercises.Exercise
	problem  error                // why there is no exercise
	earlier  []exercises.Exercise // the steps that it builds on
	picture  *view.BoardPicture
	store    code.Store
}

func newTask(store code.Store, edition assignment.Assignment, set assignment.Task) *task {
	t := &task{Task: set, key: edition.Key(set), goal: set.GoalID(), store: store}
	if t.exercise, t.problem = coding.Exercise(set); t.problem != nil {
		t.exercise = exercises.Exercise{Title: set.Exercise.ID(), File: &exercises.File{}}
	}
	t.earlier = coding.EarlierSteps(set)
	if coding.IsOwn(set) {
		t.store = store.OfTask(t.key)
	}
	if boards := t.exercise.Picture; len(boards) > 0 {
		t.picture = view.PictureAround(boards[0].Game, boards[0].Squares, grid.Point{})
	}
	return t
}

// file is one of the student's files.
type file struct {
	*exercises.File
	store code.Store
}

// id is the same for all tasks that share the file.
func (f file) id() string { return f.store.Name(f.Name) }

func (f file) open() *code.File { return f.store.Open(f.File) }

// hasWork reports whether the file is more than its starting code.
func (f file) hasWork() bool { return f.open().Text() != f.Start }

// isAsIn reports whether the file is still as an answer has it.
func (f file) isAsIn(answer coding.Answer) bool {
	text, has := answer.Files[f.Name]
	return has && text == f.open().Text()
}

func (t *task) file() file { return file{t.exercise.File, t.store} }

// files returns the task's file, and then all that it may import.
func (t *task) files() []file {
	files := []file{t.file()}
	for _, imported := range t.exercise.File.WithImports()[1:] {
		files = append(files, file{imported, t.store.Shared()})
	}
	return files
}

// latest returns the files as they are now. Starting code is no answer.
func (t *task) latest() (e entry, found bool) {
	text := t.file().open().Text()
	if text == t.exercise.File.Start {
		return entry{}, false
	}
	return t.entryOf(t.store.WithImports(t.exercise.File, text)), true
}

// entryOf adds to the texts of the files when they were written, and by whom.
func (t *task) entryOf(texts map[string]string) entry {
	e := entry{key: t.key, Answer: coding.Answer{Files: texts, Written: map[string]int64{}}}
	for i, f := range t.files() {
		stored := f.open()
		if !stored.IsStored() {
			continue
		}
		version := stored.Version()
		at := version.At.UnixMilli()
		if version.Text != texts[f.Name] { // typing has gone on during the check
			at--
		}
		e.Written[f.Name] = at
		e.At = max(e.At, at)
		e.From = cmp.Or(e.From, version.From)
		e.brought = e.brought || i == 0 && version.Brought
	}
	return e
}

// bring puts an answer's files among their versions.
func (t *task) bring(answer coding.Answer) {
	for i, f := range t.files() {
		text, has := answer.Files[f.Name]
		version := code.Version{Text: text, At: writtenAt(answer, f.Name), From: answer.From, Brought: true}
		if i == 0 && answer.Passed == t.goal {
			version.Passed = t.exercise.ID
		}
		if has {
			f.store.Bring(f.File, version)
		}
	}
}

func writtenAt(answer coding.Answer, name string) time.Time {
	const latest = 1 << 46 // thousands of years from now; a forged time must leave room for later versions
	return time.UnixMilli(min(max(1, cmp.Or(answer.Written[name], answer.At)), latest))
}
