package homework

import (
	"cmp"
	"slices"
	"strconv"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/notes"
	"robotworld/engine"
	"robotworld/engine/stable"
)

// rememberEdition notes when an edition was first seen. By that, those of two devices are put in one order.
func rememberEdition(env *environment, set assignment.Assignment) {
	book := env.library.Notes
	fields := set.Fields()
	id := set.NotePrefix() + checksum(fields.String())
	at := env.host.Device.Now().UnixMilli()
	for _, other := range book.IDs(notes.SeenEditions, set.NotePrefix()) {
		at = max(at, order(book.Get(notes.SeenEditions, other))+1) // the clock may have been set back
	}
	fields[notes.OrderField] = strconv.FormatInt(at, 10)
	book.Set(notes.SeenEditions, id, fields)
}

func order(edition engine.Fields) int64 {
	at, _ := strconv.ParseInt(edition[notes.OrderField], 10, 64) // a garbled one counts as the oldest
	return at
}

// editions returns those whose [assignment.Assignment.NotePrefix] begins with prefix, the newest first.
func editions(env *environment, prefix string) (sets []assignment.Assignment) {
	var seen []engine.Fields
	for _, id := range env.library.Notes.IDs(notes.SeenEditions, prefix) {
		seen = append(seen, env.library.Notes.Get(notes.SeenEditions, id))
	}
	stable.Sort(seen, func(a, b engine.Fields) int { return cmp.Compare(order(b), order(a)) })
	for _, note := range seen {
		if set, err := assignment.Read(note, env.games); err == nil {
			sets = append(sets, set)
		}
	}
	return sets
}

// newestEdition returns the edition to show for a hand-in link, so that an old link hides no task.
func newestEdition(env *environment, handedIn assignment.Assignment) assignment.Assignment {
	known := slices.DeleteFunc(editions(env, handedIn.NotePrefix()), func(set assignment.Assignment) bool {
		return !sharesTask(set, handedIn) // it may have only the name in common
	})
	switch {
	case len(known) == 0:
		return handedIn
	case slices.ContainsFunc(known, handedIn.HasTasksOf):
		return known[0]
	default: // nothing tells which of the two is the newer
		return withTasksOf(known[0], handedIn)
	}
}

func sharesTask(set, other assignment.Assignment) bool {
	return slices.ContainsFunc(set.Tasks, func(task assignment.Task) bool {
		_, shared := other.TaskWithID(task.ID)
		return shared
	})
}

// withTasksOf adds to a set the tasks that only another edition has, as far as there is room.
func withTasksOf(other, set assignment.Assignment) assignment.Assignment {
	set.Tasks = slices.Clone(set.Tasks)
	for _, task := range other.Tasks {
		task.Number = set.Tasks[len(set.Tasks)-1].Number + 1
		if _, has := set.TaskWithID(task.ID); !has && task.Number <= assignment.MaxTasks {
			set.Tasks = append(set.Tasks, task)
		}
	}
	return set
}
