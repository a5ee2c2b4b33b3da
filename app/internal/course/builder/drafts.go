package builder

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/app/notes"
	"robotworld/app/play"
	"robotworld/engine"
)

// draft is an assignment that the teacher has worked on in this browser.
type draft struct {
	assignment.Assignment
	id      string
	stored  engine.Fields // its note as this tab last saw it; empty before the first change
	problem error         // why it cannot be read
}

// isOlderThanIDs reports whether the draft was last saved by a release without IDs.
func (d draft) isOlderThanIDs() bool { return len(d.stored) > 0 && !d.stored.Has(engine.IDKey) }

// draftStore keeps each draft as a note: the assignment's keys, and the time of its last change.
// None goes unless the teacher deletes it.
type draftStore struct {
	saves *saves.Library
	games play.Games
	now   func() time.Time
}

func (s draftStore) find(id string) (draft, bool) {
	d := draft{id: id, stored: s.saves.Notes.Get(notes.Assignments, id)}
	d.Assignment, d.problem = assignment.Read(d.stored, s.games)
	if errors.Is(d.problem, assignment.ErrNoTasks) {
		d.problem = nil
	}
	return d, len(d.stored) > 0
}

// all returns the drafts, the last changed first.
func (s draftStore) all() (drafts []draft) {
	for _, id := range s.saves.Notes.IDs(notes.Assignments, "") {
		d, _ := s.find(id)
		drafts = append(drafts, d)
	}
	slices.SortStableFunc(drafts, func(a, b draft) int { return b.changedAt().Compare(a.changedAt()) })
	return drafts
}

func (d draft) changedAt() time.Time {
	at, _ := strconv.ParseInt(d.stored.Get(engine.TimeKey), 10, 64) // without a time it counts as the oldest
	return time.UnixMilli(at)
}

func (s draftStore) newID() string {
	for at := s.now().UnixMilli(); ; at++ {
		if id := strconv.FormatInt(at, 36); len(s.saves.Notes.Get(notes.Assignments, id)) == 0 {
			return id
		}
	}
}

// save stores a draft. If another tab has changed it meanwhile, both are kept, and forked says so.
func (s draftStore) save(d *draft) (forked bool) {
	theirs := s.saves.Notes.Get(notes.Assignments, d.id)
	forked = len(theirs) > 0 && !maps.Equal(theirs, d.stored)
	if forked {
		given := s.given(d.id)
		d.id = s.newID()
		s.setGiven(d.id, given)
	}
	d.stored = d.Fields()
	d.stored.Set(engine.TimeKey, strconv.FormatInt(s.now().UnixMilli(), 10))
	s.saves.Notes.Set(notes.Assignments, d.id, d.stored)
	return forked
}

// given returns a draft as it was last given out, in any tab. It has no tasks if it never was.
func (s draftStore) given(id string) assignment.Assignment {
	given, _ := assignment.Read(s.saves.Notes.Get(notes.GivenOut, id), s.games) // it fails only for lack of tasks
	return given
}

func (s draftStore) setGiven(id string, a assignment.Assignment) {
	if len(a.Tasks) > 0 {
		s.saves.Notes.Set(notes.GivenOut, id, a.Fields())
	}
}

// freeName numbers a name that another draft has, so that the teacher can tell them apart.
func (s draftStore) freeName(wanted string) string {
	drafts := s.all()
	name := wanted
	for n := 2; slices.ContainsFunc(drafts, func(d draft) bool { return d.Name == name }); n++ {
		name = fmt.Sprintf("%s (%d)", wanted, n)
	}
	return name
}

// remove deletes a draft, and returns the function that brings it back.
func (s draftStore) remove(d draft) (undo func()) {
	given := s.given(d.id)
	s.saves.Notes.Delete(notes.Assignments, d.id)
	s.saves.Notes.Delete(notes.GivenOut, d.id)
	return func() {
		s.saves.Notes.Set(notes.Assignments, d.id, d.stored)
		s.setGiven(d.id, given)
	}
}
