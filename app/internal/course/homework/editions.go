package homework

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/engine"
	"robotworld/engine/stable"
)

// A browser has a note of each edition that it has seen, with its place in the order of seeing them.
const (
	editionNotes = "edition:"
	orderField   = "order"
)

func rememberEdition(library *saves.Library, set assignment.Assignment) {
	fields := set.Fields()
	prefix := editionNotes + set.NotePrefix()
	name := fmt.Sprintf("%s%08x", prefix, crc32.ChecksumIEEE([]byte(fields.String())))
	if len(library.Note(name)) == 0 {
		fields[orderField] = strconv.Itoa(len(library.NoteNames(prefix)))
		library.SetNote(name, fields)
	}
}

// editions returns those whose [assignment.Assignment.NotePrefix] begins with prefix, the newest first.
func editions(env *environment, prefix string) (sets []assignment.Assignment) {
	var notes []engine.Fields
	for _, name := range env.library.NoteNames(editionNotes + prefix) {
		notes = append(notes, env.library.Note(name))
	}
	order := func(note engine.Fields) int {
		number, _ := strconv.Atoi(note[orderField]) // a garbled one counts as the oldest
		return number
	}
	stable.Sort(notes, func(a, b engine.Fields) int { return cmp.Compare(order(b), order(a)) })
	for _, note := range notes {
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
