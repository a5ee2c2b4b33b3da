package builder

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/saves"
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

// draftStore keeps each draft as a note: the assignment's keys, and the time of its last change.
// None goes unless the teacher deletes it.
type draftStore struct {
	saves *saves.Library
	games play.Games
	now   func() time.Time
}

func (s draftStore) find(id string) (draft, bool) {
	d := draft{id: id, stored: s.saves.Note(entrance.DraftNotes + id)}
	d.Assignment, d.problem = assignment.Read(d.stored, s.games)
	if errors.Is(d.problem, assignment.ErrNoTasks) {
		d.problem = nil
	}
	return d, len(d.stored) > 0
}

// all returns the drafts, the last changed first.
func (s draftStore) all() (drafts []draft) {
	for _, name := range s.saves.NoteNames(entrance.DraftNotes) {
		d, _ := s.find(strings.TrimPrefix(name, entrance.DraftNotes))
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
		if id := strconv.FormatInt(at, 36); len(s.saves.Note(entrance.DraftNotes+id)) == 0 {
			return id
		}
	}
}

// save stores a draft. If another tab has changed it meanwhile, both are kept, and forked says so.
func (s draftStore) save(d *draft) (forked bool) {
	theirs := s.saves.Note(entrance.DraftNotes + d.id)
	forked = len(theirs) > 0 && !maps.Equal(theirs, d.stored)
	if forked {
		d.id = s.newID()
	}
	d.stored = d.Fields()
	d.stored.Set(engine.TimeKey, strconv.FormatInt(s.now().UnixMilli(), 10))
	s.saves.SetNote(entrance.DraftNotes+d.id, d.stored)
	return forked
}

// remove deletes a draft, and returns the function that brings it back.
func (s draftStore) remove(d draft) (undo func()) {
	s.saves.SetNote(entrance.DraftNotes+d.id, nil)
	return func() { s.saves.SetNote(entrance.DraftNotes+d.id, d.stored) }
}
