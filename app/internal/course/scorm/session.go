// Package scorm packs a page as a SCORM 1.2 package, and talks to the course platform that plays it.
//
// A platform answers from a copy that it made at launch, and the last write wins. So a page cannot
// learn what another device has sent since. One law keeps grades safe: a page never writes less than it
// read at launch or has sent, and says that the platform has a grade only if it read it there.
package scorm

import (
	"fmt"
	"time"

	"robotworld/app/notes"
)

// MaxIdle is how long a page may go unused before its copy is too old to write from.
const MaxIdle = 5 * time.Minute

// Access says whether a session may write, or why not.
type Access int

// The kinds of access. Only Open ever changes.
const (
	Open     Access = iota
	Ungraded        // a preview, or an entry without credit
	Outdated        // the student may have worked on another device since the copy was made
	Finished        // the student has ended the attempt
)

// Session is one entry of a student into the package.
type Session struct {
	Student string // as the platform spells it
	Record  Record // as it was read, with what has been sent since. An ungraded entry has no stamp.
	Access  Access

	Had      float64 // the grade that was read at launch, or [NoGrade]
	Sent     float64 // the last that was sent, or [NoGrade]
	Delivery Delivery
	// RecordRefused says that the platform would not keep the last record.
	RecordRefused bool

	browser  Browser
	api      api
	notes    *notes.Book
	activity string
	snapshot string // of the platform's copy, as this session last saw it

	status      string
	review      bool // the attempt had ended before this entry
	greeted     bool // there is no need to say that the attempt goes on
	stampUnsent bool
	failures    int     // of commits
	lostGrade   float64 // the last that failed, or [NoGrade]

	began, usedAt time.Time
	left          bool // LMSFinish has been called
}

func newSession(browser Browser, book *notes.Book) *Session {
	now := browser.Now()
	return &Session{
		Sent: NoGrade, lostGrade: NoGrade,
		browser: browser, api: api{browser}, notes: book, began: now, usedAt: now,
	}
}

// Begin opens a session, or returns nil if no platform answers. activity names the assignment in the notes.
func Begin(browser Browser, book *notes.Book, activity string) *Session {
	s := newSession(browser, book)
	isNew := s.api.initialize()
	s.Student = s.api.get(studentElement)
	if !isNew && s.Student == "" {
		return nil
	}
	s.activity = activity
	s.Had = s.api.grade()
	s.Record = readRecord(s.api.get(recordElement))
	s.status = s.api.word(statusElement)

	mode := s.api.word(modeElement)
	s.review = mode == "review" || hasEnded(s.status)
	s.greeted = mode == "review"
	// Moodle calls every review "no-credit", and takes a better grade all the same.
	if mode == "browse" || mode != "review" && s.api.word(creditElement) == "no-credit" {
		s.Access = Ungraded
		s.Record.Stamp = ""
		return s
	}
	s.snapshot = s.api.snapshot()
	s = s.orEarlier()
	if !isNew { // an earlier page has not left in good order, so its copy cannot be trusted
		s.Access = Outdated
	}
	s.leaveNote()
	return s
}

// Writable reports whether the session may still write.
func (s *Session) Writable() bool {
	now := s.browser.Now()
	// The steady clock stops while a computer sleeps, and the wall clock can be set back.
	idle := max(now.Sub(s.usedAt), now.Round(0).Sub(s.usedAt.Round(0)))
	if s.Access == Open && idle >= MaxIdle {
		s.Access = Outdated
	}
	return s.Access == Open
}

// Use notes that the student is at work on this page.
func (s *Session) Use() {
	if !s.Writable() || s.browser.Hidden() {
		return
	}
	s.usedAt = s.browser.Now()
	if s.left {
		s.comeBack()
	}
}

// comeBack goes on after the browser's Back button has brought the page back as it was.
func (s *Session) comeBack() {
	s.left = !s.api.initialize()
	s.began = s.browser.Now()
	s.snapshot = s.api.snapshot()
	// Some platforms make a new copy now, which may show another device's work.
	if s.left || s.api.grade() > s.Grade() {
		s.Access = Outdated
	}
}

// Leave ends the session as the page closes. The attempt goes on.
func (s *Session) Leave() {
	// After LMSFinish, a page that is loaded into the same frame would go on with this copy.
	copyHasLostGrade := s.lostGrade != NoGrade && s.lostGrade >= s.Sent
	// LMSFinish is a write: some platforms send their whole copy, and Moodle turns "not attempted" into "completed".
	if !s.left && s.Writable() && hasBegun(s.status) && !copyHasLostGrade {
		s.end()
	}
	s.leaveNote()
}

func (s *Session) end() bool {
	if !s.review || s.Sent != NoGrade {
		seconds := max(0, int(s.browser.Now().Sub(s.began).Seconds()))
		s.api.set(timeElement, fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60))
	}
	s.left = true
	return s.api.finish()
}
