package scorm

import (
	"errors"
	"fmt"
	"strconv"
	"time"
)

// MaxSaved is the most characters that every platform keeps for a student.
const MaxSaved = 4096

// ErrUnreachable says that the platform has not got what it was sent, or is not there.
var ErrUnreachable = errors.New("the course platform cannot be reached")

const (
	studentElement = "cmi.core.student_id"
	scoreElement   = "cmi.core.score.raw"
	statusElement  = "cmi.core.lesson_status"
	savedElement   = "cmi.suspend_data"
)

// Browser is what a session needs of the browser.
type Browser interface {
	// CallPlatform calls a method of the platform's API, such as LMSCommit. The
	// answer is "" if there is no platform, or the call throws.
	CallPlatform(method string, arguments ...string) string
	// Online reports whether there may be a network.
	Online() bool
	Now() time.Time
}

// Session is one visit of a student to the platform.
type Session struct {
	Student string // as the platform spells it
	Saved   string // what the last report has left there, on any device
	// Records is false in a review or a preview. Platforms would take a grade there too, so none is sent.
	Records bool

	browser  Browser
	began    time.Time
	failures int
	finished bool
}

// Begin opens the session. It is nil if no platform answers.
func Begin(browser Browser) *Session {
	s := &Session{browser: browser, began: browser.Now()}
	// A platform refuses a second greeting, as after the change to the second program, but then it names the student.
	if browser.CallPlatform("LMSInitialize", "") != "true" && s.get(studentElement) == "" {
		return nil
	}
	mode := s.get("cmi.core.lesson_mode")
	s.Student = s.get(studentElement)
	s.Saved = s.get(savedElement)
	s.Records = mode == "normal" || mode == ""
	if s.Records && browser.Online() {
		s.keepOpen()
		s.commit() // if this fails, the first report tries again and tells
	}
	return s
}

// keepOpen makes sure that the next visit goes on from this one, and is not a review.
func (s *Session) keepOpen() {
	if status := s.get(statusElement); status != "completed" && status != "passed" {
		s.set(statusElement, "incomplete")
	}
	s.set("cmi.core.exit", "suspend")
}

// Grade returns the grade that the platform has, or 0.
func (s *Session) Grade() float64 {
	grade, _ := strconv.ParseFloat(s.get(scoreElement), 64) // it is empty at first
	return grade
}

// Report sends a grade from 0 to 100, unless the platform has a better one, and
// a text of up to [MaxSaved] characters to keep. It waits for the network.
func (s *Session) Report(grade float64, saved string) error {
	if !s.Records {
		return nil
	}
	// With no network a platform says "true", loses the value and never sends it again.
	if s.finished || !s.browser.Online() {
		return ErrUnreachable
	}
	grade = max(grade, s.Grade())
	// A platform need not know every element, and one that it refuses must not hold back the grade.
	s.keepOpen()
	s.set("cmi.core.score.min", "0")
	s.set("cmi.core.score.max", "100")
	s.set(savedElement, saved)
	if grade >= 100 {
		s.set(statusElement, "completed")
	}
	if !s.set(scoreElement, s.spell(grade)) || !s.commit() {
		s.failures++
		return ErrUnreachable
	}
	s.Saved = saved
	return nil
}

// spell writes a grade. A platform sends on only what has changed, so after a failure it is spelled differently.
func (s *Session) spell(grade float64) string {
	if s.failures == 0 {
		return strconv.FormatFloat(grade, 'f', -1, 64)
	}
	return strconv.FormatFloat(grade, 'f', 3+s.failures%2, 64)
}

// Finish ends the session, as the page closes.
func (s *Session) Finish() {
	if s.finished {
		return
	}
	s.finished = true
	if s.Records {
		seconds := max(0, int(s.browser.Now().Sub(s.began).Seconds()))
		s.set("cmi.core.session_time", fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60))
	}
	s.browser.CallPlatform("LMSFinish", "")
}

func (s *Session) get(element string) string { return s.browser.CallPlatform("LMSGetValue", element) }

func (s *Session) set(element, value string) bool {
	return s.browser.CallPlatform("LMSSetValue", element, value) == "true"
}

func (s *Session) commit() bool { return s.browser.CallPlatform("LMSCommit", "") == "true" }
