// Package editions remembers each edition of an assignment that a teacher has had in this browser.
// So an old link can be told from one that was changed on another computer.
package editions

import (
	"fmt"
	"hash/crc64"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"time"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/app/notes"
	"robotworld/app/play"
	"robotworld/engine"
)

// Edition is an assignment as one link has it.
type Edition struct {
	assignment.Assignment
	GivenHere bool  // if not, it came from elsewhere
	at        int64 // when it was last given out, or else first seen, in milliseconds
}

// History is the editions of one assignment, the newest first.
type History []Edition

// Has reports whether a is one of the editions.
func (h History) Has(a assignment.Assignment) bool { return h.index(a) >= 0 }

func (h History) index(a assignment.Assignment) int {
	return slices.IndexFunc(h, func(e Edition) bool { return maps.Equal(e.Fields(), a.Fields()) })
}

// GivenAfter returns the edition that was last given out here, if that is known to be newer than a.
func (h History) GivenAfter(a assignment.Assignment) (newer Edition, found bool) {
	last := slices.IndexFunc(h, func(e Edition) bool { return e.GivenHere })
	if last < 0 || h.index(a) <= last {
		return Edition{}, false
	}
	return h[last], true
}

// Store keeps each edition as a note.
type Store struct {
	Saves *saves.Library
	Games play.Games
	Now   func() time.Time
}

func idPrefix(a assignment.Assignment) string { return url.QueryEscape(a.ID) + ":" }

// History returns the editions that have the ID of a.
func (s Store) History(a assignment.Assignment) (h History) {
	for _, id := range s.Saves.Notes.IDs(notes.Editions, idPrefix(a)) {
		note := s.Saves.Notes.Get(notes.Editions, id)
		if read, err := assignment.Read(note, s.Games); err == nil {
			at, _ := strconv.ParseInt(note.Get(engine.TimeKey), 10, 64) // without a time it counts as the oldest
			h = append(h, Edition{Assignment: read, GivenHere: note.Has(engine.DraftKey), at: at})
		}
	}
	slices.SortStableFunc(h, func(e, f Edition) int { return time.UnixMilli(f.at).Compare(time.UnixMilli(e.at)) })
	return h
}

// AddGiven notes that a has just been given out from a draft.
func (s Store) AddGiven(a assignment.Assignment, draftID string) {
	note := a.Fields()
	note.Set(engine.DraftKey, draftID)
	s.add(a, note)
}

// AddSeen notes an edition that came from elsewhere. One that is known already keeps its place.
func (s Store) AddSeen(a assignment.Assignment) {
	if len(a.Tasks) > 0 && !s.History(a).Has(a) {
		s.add(a, a.Fields())
	}
}

func (s Store) add(a assignment.Assignment, note engine.Fields) {
	at := s.Now().UnixMilli()
	if h := s.History(a); len(h) > 0 {
		at = max(at, h[0].at+1) // the clock may have been set back
	}
	note.Set(engine.TimeKey, strconv.FormatInt(at, 10))
	sum := crc64.Checksum([]byte(a.Link(nil)), crc64.MakeTable(crc64.ECMA))
	s.Saves.Notes.Set(notes.Editions, fmt.Sprintf("%s%x", idPrefix(a), sum), note)
}
