package marking

import (
	"cmp"
	"errors"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/filing"
	"robotworld/app/internal/course/submissions"
	"robotworld/engine"
)

// linkReader finds the tasks that a student's link is for, and has the judge mark them.
type linkReader interface {
	readHandIn(text string, pace engine.Pace) work
	// readGame reads the link to one game, which names no student. ids are those of the hand-ins beside it.
	readGame(text string, ids []string, pace engine.Pace) work
	// readFiles finds the tasks that a student's programs are for.
	readFiles(student submissions.Submission, class filing.ClassFacts, pace engine.Pace) filed
	// warnings says what is doubtful about the link that was set, once the class is marked.
	warnings() []string
}

// work is the marks of one link, or the best of several that are one student's.
type work struct {
	id        string
	marks     []Mark
	links     int      // how many have given marks
	outdated  bool     // all of those are from another edition
	beyondSet bool     // one of them has work on a task that is not set
	problem   error    // of the first link that has given none
	damaged   bool     // a link is cut short or changed, and may have been a better one
	fileNotes []string // about programs that count for no task
}

func marked(id string, marks []Mark) work { return work{id: id, marks: marks, links: 1} }

func refused(id string, problem error) work {
	damaged := errors.Is(problem, assignment.ErrAltered) || errors.Is(problem, assignment.ErrCutShort)
	return work{id: id, problem: problem, damaged: damaged}
}

// counts reports whether some task that was set has been tried.
func (w work) counts() bool {
	return slices.ContainsFunc(w.marks, func(m Mark) bool { return m.Tried && !m.IsOtherTask() })
}

// lacksItsLink reports whether files are all that could be read, and a damaged link may have had the other tasks.
func (w work) lacksItsLink() bool {
	return w.damaged && w.links == 0 && slices.ContainsFunc(w.marks, func(m Mark) bool { return !m.Tried })
}

func (w work) hasSameGames(other work) bool {
	return slices.EqualFunc(w.marks, other.marks, func(a, b Mark) bool {
		return a.Game == b.Game || a.Game != nil && b.Game != nil && a.Game.String() == b.Game.String()
	})
}

// merge takes each of other's marks that is better.
func (w *work) merge(other work) {
	w.problem = cmp.Or(w.problem, other.problem)
	w.damaged = w.damaged || other.damaged
	w.beyondSet = w.beyondSet || other.beyondSet
	w.links += other.links
	w.fileNotes = slices.Concat(w.fileNotes, other.fileNotes)
	switch {
	case other.marks == nil:
	case w.marks == nil:
		w.marks = other.marks
		w.outdated = other.outdated
	default:
		w.outdated = w.outdated && other.outdated
		w.marks = slices.Clone(w.marks) // other students may share them
		for i, mark := range other.marks {
			if mark.isOfCode() || w.marks[i].isOfCode() {
				w.marks[i] = w.marks[i].withCodeOf(mark)
			} else if mark.replaces(w.marks[i]) {
				w.marks[i] = mark
			}
		}
	}
}

// addFiles adds the programs that came with the links. They have no ID, so they go with any.
func (w *work) addFiles(files filed) {
	w.fileNotes = files.notes
	for i, mark := range files.marks {
		if !mark.isOfCode() {
			continue
		}
		if w.marks == nil {
			w.marks = make([]Mark, len(files.marks))
		}
		w.marks[i] = w.marks[i].withCodeOf(mark)
	}
}

func (m Mark) replaces(other Mark) bool {
	if m.NotGiven != other.NotGiven {
		return other.NotGiven
	}
	return m.Replaces(other.Mark)
}

// readLinks marks links that came together, and returns one work for each ID in them. There is at least one.
// Unless the links are known to be one student's, each result with no ID is a work of its own.
func readLinks(reader linkReader, links []string, areOneStudents bool, pace engine.Pace) []work {
	var ids, handIns, games []string
	byID := map[string]work{}
	var apart []work
	take := func(next work) {
		if next.id == "" && next.marks != nil && !areOneStudents {
			if !slices.ContainsFunc(apart, next.hasSameGames) {
				apart = append(apart, next)
			}
			return
		}
		if next.id != "" && !slices.Contains(ids, next.id) {
			ids = append(ids, next.id)
		}
		kept := byID[next.id]
		kept.id = next.id
		kept.merge(next)
		byID[next.id] = kept
	}
	for _, text := range links {
		switch found := assignment.FindHandIns(text); {
		case found == nil:
			games = append(games, text)
		case !slices.Contains(handIns, found[0].Link) && pace(0, 0) == nil:
			handIns = append(handIns, found[0].Link)
			take(reader.readHandIn(text, pace))
		}
	}
	for _, text := range games {
		if pace(0, 0) == nil {
			take(reader.readGame(text, ids, pace))
		}
	}
	var all []work
	for _, id := range ids {
		all = append(all, byID[id])
	}
	all = append(all, apart...)
	unnamed := byID[""]
	if len(all) == 0 || len(all) > 1 && unnamed.marks != nil { // then nothing tells which ID it goes with
		return append(all, unnamed)
	}
	all[0].merge(unnamed)
	return all
}

func isHandIn(text string) bool { return assignment.FindHandIns(text) != nil }
