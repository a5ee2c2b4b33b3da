// Package code keeps a student's files, their earlier versions and the steps that they have passed.
//
// A version is a note that never changes. Saving adds one, and removes only the tab's own last one.
// So two tabs need no lock, and a backup merges as a union. The newest version is the file.
package code

import (
	"encoding/base64"
	"fmt"
	"hash/crc64"
	"slices"
	"strconv"
	"strings"
	"time"

	"robotworld/app/notes"
	"robotworld/engine"
)

// Reason is why a version was set aside. The values are stored.
type Reason string

// The reasons.
const (
	Typed       Reason = ""        // typing went on from it, here or elsewhere
	BeforeOpen  Reason = "open"    // a file from the disk took its place
	BeforeStart Reason = "start"   // the starting code did
	BeforeOlder Reason = "version" // an earlier version did
	Elsewhere   Reason = "other"   // it is the file of another assignment
)

// Store is the code of the free workshop, which is nobody's, or else a part of one student's; see [Store.Of].
type Store struct {
	Notes *notes.Book
	Now   func() time.Time

	// These begin the IDs of its notes, in this order. Each may be empty.
	student, assignment, task string
}

// Version is a file's text at one time.
type Version struct {
	Text   string
	At     time.Time
	Reason Reason
	Passed string // the ID of the step that it has passed, or ""

	From    string // the student's ID under which it was first written; "" if it is the same
	Brought bool   // it was not written in this browser

	id string // of its note; "" for starting code, which is not stored
}

// ids returns those of a file's or a step's notes, the oldest first. Each is that name, a time and a digest.
func (s Store) ids(kind notes.Kind, subject string) []string {
	return s.Notes.IDs(kind, s.Name(subject)+":")
}

// read reports false for a note that is missing or garbled.
func (s Store) read(kind notes.Kind, id string) (Version, bool) {
	note := s.Notes.Get(kind, id)
	text, textErr := base64.RawURLEncoding.DecodeString(note["code"])
	at, timeErr := strconv.ParseInt(note.Get(engine.TimeKey), 10, 64)
	v := Version{
		Text: string(text), At: time.UnixMilli(at), Reason: Reason(note["reason"]), Passed: note["step"], id: id,
		From: note.Get(engine.FromKey), Brought: note[notes.BroughtField] != "",
	}
	return v, textErr == nil && timeErr == nil
}

// newest returns the last version of a file or a step that can be read.
func (s Store) newest(kind notes.Kind, subject string) (Version, bool) {
	for _, id := range slices.Backward(s.ids(kind, subject)) {
		if v, ok := s.read(kind, id); ok {
			return v, true
		}
	}
	return Version{}, false
}

func (s Store) write(kind notes.Kind, subject string, v Version) Version {
	text := base64.RawURLEncoding.EncodeToString([]byte(v.Text))
	note := engine.Fields{"code": text, "reason": string(v.Reason), "step": v.Passed}
	note.Set(engine.TimeKey, strconv.FormatInt(v.At.UnixMilli(), 10))
	if v.From != "" {
		note.Set(engine.FromKey, v.From)
	}
	if v.Brought {
		note[notes.BroughtField] = "1"
	}
	digest := crc64.Checksum([]byte(string(v.Reason)+" "+v.Text), crc64.MakeTable(crc64.ECMA))
	v.id = fmt.Sprintf("%s:%015d:%x", s.Name(subject), v.At.UnixMilli(), digest)
	s.Notes.Set(kind, v.id, note)
	return v
}

// timeAfter returns the time now. It comes after a version's even if a clock is wrong.
func (s Store) timeAfter(v Version) time.Time {
	return time.UnixMilli(max(s.Now().UnixMilli(), v.At.UnixMilli()+1))
}

// HasPassed reports whether some code has passed a step.
func (s Store) HasPassed(stepID string) bool { return len(s.ids(notes.PassedCode, stepID)) > 0 }

// Pass keeps the text that has passed a step, in place of the one that did so before.
func (s Store) Pass(stepID, text string) {
	last, hasPassed := s.newest(notes.PassedCode, stepID)
	s.write(notes.PassedCode, stepID, Version{Text: text, At: s.timeAfter(last), Passed: stepID})
	if hasPassed {
		s.Notes.Delete(notes.PassedCode, last.id)
	}
}

// Versions returns a file's versions, those that have passed some steps, and the student's file in other assignments.
// The newest is first. It leaves out a version whose text one of the others has.
func (s Store) Versions(file string, stepIDs []string) (versions []Version) {
	for _, stepID := range stepIDs {
		for _, id := range s.ids(notes.PassedCode, stepID) {
			if v, ok := s.read(notes.PassedCode, id); ok {
				versions = append(versions, v)
			}
		}
	}
	for _, v := range slices.Concat(s.stored(file), s.elsewhere(file)) {
		if !slices.ContainsFunc(versions, func(other Version) bool { return other.Text == v.Text }) {
			versions = append(versions, v)
		}
	}
	slices.SortStableFunc(versions, func(a, b Version) int { return b.At.Compare(a.At) })
	return versions
}

// stored returns a file's versions, the newest first.
func (s Store) stored(file string) (versions []Version) {
	for _, id := range slices.Backward(s.ids(notes.Code, file)) {
		if v, ok := s.read(notes.Code, id); ok {
			versions = append(versions, v)
		}
	}
	return versions
}

// Lines counts the lines of a text.
func Lines(text string) int { return strings.Count(strings.TrimRight(text, "\n"), "\n") + 1 }
