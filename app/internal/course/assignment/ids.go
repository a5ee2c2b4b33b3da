package assignment

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/urltext"
)

// Results and own boards go by IDs, which stay through every edit.
//
// A link may leave them out. Then an assignment's ID is made from its name, and
// a task's from its board. These usual IDs hold all that results went by in the
// first links, which had no IDs. So nothing in this file may ever change.
const (
	nameIDEnd = "-named" // follows the name in an assignment's usual ID
	longestID = 255      // of an assignment, a task or a student, as in SCORM
)

// NewID returns an ID that no other assignment or task has. random gives a number below n.
func NewID(random func(n int) int) string {
	const signs = "bcdfghjkmnpqrstvwxz23456789" // no vowels, so no words
	id := make([]byte, 8)
	for i := range id {
		id[i] = signs[random(len(signs))]
	}
	return string(id)
}

// readID drops what a mail, or a sentence around the link, may have added to an ID.
func readID(fields engine.Fields) (string, error) {
	id := trimID(fields.Get(engine.IDKey))
	return id, checkLength(engine.IDKey, id, longestID)
}

func trimID(id string) string { return strings.TrimRight(tidy(id), ` .,;:!?)]>"'”’`) }

// WithIDs returns a with the usual ID wherever it has none.
func (a Assignment) WithIDs() Assignment {
	a.ID = a.id()
	a.Tasks = slices.Clone(a.Tasks)
	for i, task := range a.Tasks {
		a.Tasks[i].ID = a.idOf(task)
	}
	return a
}

func (a Assignment) id() string { return cmp.Or(a.ID, a.usualID()) }

func (a Assignment) usualID() string { return a.Name + nameIDEnd }

func (a Assignment) idOf(task Task) string {
	if task.ID != "" {
		return task.ID
	}
	for twins := a.twinsBefore(task); ; twins++ {
		id := task.usualID(twins)
		if _, taken := a.TaskWithID(id); !taken {
			return id
		}
	}
}

// twinsBefore counts the earlier tasks with the same board or settings, which are tasks of their own.
func (a Assignment) twinsBefore(task Task) (twins int) {
	for _, other := range a.Tasks {
		if other.Number < task.Number && other.boards() == task.boards() {
			twins++
		}
	}
	return twins
}

func (t Task) usualID(twins int) string { return t.usualIDStart() + strconv.Itoa(twins) }

func (t Task) usualIDStart() string { return digest(t.boards()) + "-" }

// TaskWithID returns the task with an ID.
func (a Assignment) TaskWithID(id string) (Task, bool) {
	return a.find(func(t Task) bool { return t.ID == id })
}

// TaskWithKey returns the task with a [Assignment.Key].
func (a Assignment) TaskWithKey(key string) (Task, bool) {
	return a.find(func(t Task) bool { return a.Key(t) == key })
}

// SameTask returns the task of a that is a task of another edition, with the same board.
// It makes only two keys, so a large class is marked quickly.
func (a Assignment) SameTask(edition Assignment, task Task) (Task, bool) {
	id := edition.idOf(task)
	same, found := a.find(func(t Task) bool { return a.idOf(t) == id })
	return same, found && a.Key(same) == edition.Key(task)
}

func (a Assignment) checkIDsDiffer() error {
	for _, task := range a.Tasks {
		if first, _ := a.TaskWithID(task.ID); first.Number != task.Number {
			const twice = "tasks %d and %d have the same id, %s; each needs its own"
			return fmt.Errorf(twice, first.Number, task.Number, engine.Quote(task.ID))
		}
	}
	return nil
}

// owner is the name in a usual ID. Any other ID gets a space before it, which no name has.
func (a Assignment) owner() (owner string, isName bool) {
	if name, isName := strings.CutSuffix(a.id(), nameIDEnd); isName {
		return name, true
	}
	return " " + a.ID, false
}

// NotePrefix begins the IDs of the notes in which a browser keeps results, for every edition of a.
func (a Assignment) NotePrefix() string {
	owner, _ := a.owner()
	return urltext.Escape(owner) + ":"
}

// Key is the name under which the results of a task of a are stored, and from which own boards are dealt.
// It changes with the task's board, par or settings, so a result never counts for another board.
// No other edit of the assignment changes it.
func (a Assignment) Key(task Task) string {
	id := a.idOf(task)
	owner, isName := a.owner()
	twins, isUsual := strings.CutPrefix(id, task.usualIDStart())
	switch {
	case !isName || !isUsual:
		return digest(owner, task.boards(), engine.IDKey.String(), id)
	case task.Own():
		return digest(owner, task.boards(), twins)
	default:
		return digest(task.boards(), twins)
	}
}

func digest(parts ...string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(strings.Join(parts, "\n"))) // a hash never fails to write
	return strconv.FormatUint(hash.Sum64(), 36)
}

// IsEditionOf reports whether a and other are one assignment, however much it has been edited.
func (a Assignment) IsEditionOf(other Assignment) bool { return a.id() == other.id() }

// HasTasksOf reports whether a and other ask for the same work: the same tasks, boards and goals.
// Their order, weights and wording may differ.
func (a Assignment) HasTasksOf(other Assignment) bool {
	differs := func(task Task) bool {
		same, found := other.SameTask(a, task)
		return !found || same.GoalID() != task.GoalID()
	}
	return len(a.Tasks) == len(other.Tasks) && !slices.ContainsFunc(a.Tasks, differs)
}
