// Package codework is a student's work on code tasks: the workshop inside an assignment, and the code that is handed
// in. It is the [homework.Workshop] of the second program.
//
// The files are in a [code.Store] of the student's own. What has passed is in a ledger of notes that never change.
// An answer is made from the two when it is needed: the code that last passed its task, or else the file as it is.
package codework

import (
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/page"
	"robotworld/app/internal/workshop/code"
)

// Tool lets students do any assignment on a page.
func Tool(p *page.Page) page.Tool { return homework.Tool(p, workshops{p}) }

// Try shows an assignment as a student gets it, and keeps nothing.
func Try(p *page.Page, a assignment.Assignment) { homework.Try(p, a, workshops{p}) }

// workshops gives each student a workshop of their own.
type workshops struct{ page *page.Page }

func (workshops) Admit(at homework.Address, open func(homework.Address)) error {
	for _, t := range codeTasks(at.Assignment) {
		if _, err := coding.Exercise(t); err != nil {
			return fmt.Errorf("task %d cannot be read: %w", t.Number, err)
		}
	}
	open(at)
	return nil
}

func (s workshops) CodeOf(owner homework.Owner) homework.Code { return newWork(s.page, owner) }

func codeTasks(set assignment.Assignment) []assignment.Task {
	return slices.DeleteFunc(slices.Clone(set.Tasks), func(t assignment.Task) bool { return !t.IsCode() })
}

// work is one student's code for one assignment.
type work struct {
	page   *page.Page
	owner  homework.Owner
	ledger ledger
	packer packer
	hints  map[string]int

	tasks   []*task       // of all editions, by key: first those of the open one
	numbers map[int]*task // of the open edition

	typing bool // an edit has been recorded just now, so the next ones wait
}

func newWork(p *page.Page, owner homework.Owner) *work {
	w := &work{
		page: p, owner: owner, ledger: newLedger(owner),
		packer: packer{}, hints: map[string]int{}, numbers: map[int]*task{},
	}
	store := code.Store{Notes: owner.Notes, Now: p.Browser.Now}.Of(owner.Student, owner.Set.NotePrefix())
	for _, set := range codeTasks(owner.Set) {
		t := newTask(store, owner.Set, set)
		w.tasks = append(w.tasks, t)
		w.numbers[set.Number] = t
	}
	for _, edition := range owner.Editions {
		w.addEdition(store, edition)
	}
	for _, e := range w.ledger.entries() { // the first program may have kept them, or an edition without their task
		if t := w.taskWithKey(e.key); t != nil && e.brought {
			t.bring(e.Answer)
		}
	}
	return w
}

func (w *work) addEdition(store code.Store, edition assignment.Assignment) {
	for _, set := range codeTasks(edition) {
		t := w.taskWithKey(edition.Key(set))
		if t == nil {
			t = newTask(store, edition, set)
			w.tasks = append(w.tasks, t)
		}
		if t.newestGoal == "" {
			t.newestGoal = set.GoalID()
		}
	}
}

// taskWithKey returns nil for a task that this browser has not seen.
func (w *work) taskWithKey(key string) *task {
	if i := slices.IndexFunc(w.tasks, func(t *task) bool { return t.key == key }); i >= 0 {
		return w.tasks[i]
	}
	return nil
}

// openTasks returns those of the edition that is open.
func (w *work) openTasks() []*task { return w.tasks[:len(w.numbers)] }

func (w *work) Passed(set assignment.Task, counts func(stamp string) bool) bool {
	t, isCode := w.numbers[set.Number]
	if !isCode {
		return false
	}
	_, passed := w.ledger.newest(func(e entry) bool { return e.key == t.key && e.Passed == t.goal && counts(e.stamp) })
	return passed
}
