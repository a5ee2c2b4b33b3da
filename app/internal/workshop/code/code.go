// Package code keeps a student's files, their earlier versions and the steps that they have passed.
//
// A version is a note that never changes. Saving adds one, and removes only the tab's own last one.
// So two tabs need no lock, and a backup merges as a union. The newest version is the file.
package code

import (
	"fmt"
	"hash/crc64"
	"slices"
	"strconv"
	"strings"
	"time"

	"robotworld/engine"
)

// MostBytes is the longest file. With every byte escaped, it still fits in a note.
const MostBytes = 80_000

// ErrTooLong refuses a text past [MostBytes].
var ErrTooLong = fmt.Errorf("it is longer than the limit of %d kB, which is about 2,000 lines", MostBytes/1000)

// The names of the notes begin with these. Then come the file or the step, the time and a digest.
const (
	versionPrefix = "code:"
	passPrefix    = "passed:"
)

// Reason is why a version was set aside. The values are stored.
type Reason string

// The reasons.
const (
	Typed       Reason = ""        // typing went on from it, here or elsewhere
	BeforeOpen  Reason = "open"    // a file from the disk took its place
	BeforeStart Reason = "start"   // the starting code did
	BeforeOlder Reason = "version" // an earlier version did
)

// Notes is where versions are kept.
type Notes interface {
	Note(name string) engine.Fields
	NoteNames(prefix string) []string
	SetNote(name string, fields engine.Fields)
}

// Store is all of a student's code.
type Store struct {
	Notes Notes
	Now   func() time.Time
}

// Version is a file's text at one time.
type Version struct {
	Text   string
	At     time.Time
	Reason Reason
	Passed string // the ID of the step that it has passed, or ""

	name string // of its note; "" for starting code, which is not stored
}

// names returns those of a file's or a step's notes, the oldest first.
func (s Store) names(prefix, subject string) []string {
	return s.Notes.NoteNames(prefix + subject + ":")
}

func (s Store) read(name string) Version {
	note := s.Notes.Note(name)
	at, _ := strconv.ParseInt(note.Get(engine.TimeKey), 10, 64) // without a time it counts as the oldest
	return Version{
		Text: note["code"], At: time.UnixMilli(at), Reason: Reason(note["reason"]), Passed: note["step"], name: name,
	}
}

func (s Store) write(prefix, subject string, v Version) Version {
	note := engine.Fields{"code": v.Text, "reason": string(v.Reason), "step": v.Passed}
	note.Set(engine.TimeKey, strconv.FormatInt(v.At.UnixMilli(), 10))
	digest := crc64.Checksum([]byte(string(v.Reason)+" "+v.Text), crc64.MakeTable(crc64.ECMA))
	v.name = fmt.Sprintf("%s%s:%015d:%x", prefix, subject, v.At.UnixMilli(), digest)
	s.Notes.SetNote(v.name, note)
	return v
}

func (s Store) remove(name string) { s.Notes.SetNote(name, nil) }

// after returns a time that is later than that of all these notes, even if a clock is wrong.
func (s Store) after(names []string) time.Time {
	now := s.Now().UnixMilli()
	if len(names) > 0 {
		now = max(now, s.read(names[len(names)-1]).At.UnixMilli()+1)
	}
	return time.UnixMilli(now)
}

// HasPassed reports whether some code has passed a step.
func (s Store) HasPassed(stepID string) bool { return len(s.names(passPrefix, stepID)) > 0 }

// Pass keeps the text that has passed a step, in place of the one that did so before.
func (s Store) Pass(stepID, text string) {
	earlier := s.names(passPrefix, stepID)
	s.write(passPrefix, stepID, Version{Text: text, At: s.after(earlier), Passed: stepID})
	if len(earlier) > 0 {
		s.remove(earlier[len(earlier)-1])
	}
}

// Versions returns a file's versions and those that have passed some steps, the newest first.
// It leaves out a version whose text one of the others has.
func (s Store) Versions(file string, stepIDs []string) (versions []Version) {
	for _, id := range stepIDs {
		for _, name := range s.names(passPrefix, id) {
			versions = append(versions, s.read(name))
		}
	}
	for _, name := range slices.Backward(s.names(versionPrefix, file)) {
		v := s.read(name)
		if !slices.ContainsFunc(versions, func(other Version) bool { return other.Text == v.Text }) {
			versions = append(versions, v)
		}
	}
	slices.SortStableFunc(versions, func(a, b Version) int { return b.At.Compare(a.At) })
	return versions
}

// Lines counts the lines of a text.
func Lines(text string) int { return strings.Count(strings.TrimRight(text, "\n"), "\n") + 1 }
