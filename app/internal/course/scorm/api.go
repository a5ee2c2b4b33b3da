package scorm

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// Browser is what a session needs of the browser.
type Browser interface {
	// CallPlatform calls a method of the platform's API, such as LMSCommit. The
	// answer is "" if there is no platform, or the call throws.
	CallPlatform(method string, arguments ...string) string
	// PlatformNote returns what was last left on the platform's API. It outlasts a page, but not the API.
	PlatformNote() string
	SetPlatformNote(text string)
	// Online reports whether there may be a network.
	Online() bool
	// Hidden reports whether the page is in a tab that nobody can see.
	Hidden() bool
	Now() time.Time
	// Random returns one of 0 to n-1.
	Random(n int) int
}

// Elements of SCORM 1.2.
const (
	studentElement  = "cmi.core.student_id"
	modeElement     = "cmi.core.lesson_mode"
	creditElement   = "cmi.core.credit"
	entryElement    = "cmi.core.entry"
	scoreElement    = "cmi.core.score.raw"
	statusElement   = "cmi.core.lesson_status"
	locationElement = "cmi.core.lesson_location"
	exitElement     = "cmi.core.exit"
	timeElement     = "cmi.core.session_time"
	recordElement   = "cmi.suspend_data"
)

// Values of a status.
const (
	incomplete = "incomplete"
	completed  = "completed"
	passed     = "passed"
	failed     = "failed"
)

// NoGrade stands for a grade that is not there. It is less than any grade.
const NoGrade = -1

// api is the platform's five methods.
type api struct{ browser Browser }

func (a api) initialize() bool { return a.succeeds("LMSInitialize", "") }
func (a api) commit() bool     { return a.succeeds("LMSCommit", "") }
func (a api) finish() bool     { return a.succeeds("LMSFinish", "") }

func (a api) get(element string) string      { return a.browser.CallPlatform("LMSGetValue", element) }
func (a api) set(element, value string) bool { return a.succeeds("LMSSetValue", element, value) }

func (a api) succeeds(method string, arguments ...string) bool {
	return plain(a.browser.CallPlatform(method, arguments...)) == "true"
}

// word gets an element whose values are fixed words.
func (a api) word(element string) string { return plain(a.get(element)) }

// plain gives a word its standard spelling. Some platforms answer "Normal".
func plain(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

// grade gets the score, which some platforms write as "75,5", and as "NaN" if there is none.
func (a api) grade() float64 {
	grade, err := strconv.ParseFloat(strings.Replace(a.word(scoreElement), ",", ".", 1), 64)
	if err != nil || math.IsNaN(grade) || math.IsInf(grade, 0) {
		return NoGrade
	}
	return max(grade, NoGrade)
}

// snapshot spells what tells one copy of the platform's data from another.
func (a api) snapshot() string {
	return a.get(studentElement) + " " + a.get(scoreElement) + " " + a.get(recordElement)
}

// hasEnded reports whether a status is that of an attempt that is over.
func hasEnded(status string) bool { return status == completed || status == passed || status == failed }

// hasBegun reports whether a status is that of an attempt that is under way or over.
func hasBegun(status string) bool { return status == incomplete || hasEnded(status) }
