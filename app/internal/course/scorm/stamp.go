package scorm

import (
	"cmp"
	"strconv"
	"strings"

	"robotworld/app/notes"
	"robotworld/engine"
)

// EarlyStamp stands for the stamp of an attempt that was begun before there were stamps.
const EarlyStamp = "early"

// readStamp returns the stamp that the platform has, or "" if the attempt is empty.
func (s *Session) readStamp() string {
	// The location has the stamp too, for a platform that refuses the record.
	if stamp := cmp.Or(s.Record.Stamp, readRecord(s.api.get(locationElement)).Stamp); stamp != "" {
		return stamp
	}
	resumed := s.status == incomplete && s.api.word(entryElement) == "resume"
	if resumed || len(s.Record.Lines) > 0 || s.Had > 0 {
		return EarlyStamp
	}
	return ""
}

// findStamp reads the attempt's stamp, or makes one. The browser keeps a new stamp until the platform has
// taken it. So the work of a first entry that never reached the platform still counts at the second.
func (s *Session) findStamp() {
	s.Record.Stamp = s.readStamp()
	if s.Record.Stamp != "" {
		s.stampArrived()
		return
	}
	s.stampUnsent = true
	s.Record.Stamp = cmp.Or(s.notes.Get(notes.UnsentStamp, s.stampID())[stampKey], s.randomStamp())
	s.notes.Set(notes.UnsentStamp, s.stampID(), engine.Fields{stampKey: s.Record.Stamp})
}

func (s *Session) stampArrived() {
	s.stampUnsent = false
	s.notes.Set(notes.UnsentStamp, s.stampID(), nil)
}

// stampID is stored, so it must never change.
func (s *Session) stampID() string { return "work:" + s.activity + s.Student }

func (s *Session) randomStamp() string {
	const length, base = 10, 36
	var stamp strings.Builder
	for range length {
		stamp.WriteString(strconv.FormatInt(int64(s.browser.Random(base)), base))
	}
	return stamp.String()
}
