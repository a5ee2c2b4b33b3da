package scorm

import (
	"strconv"
	"strings"
	"time"

	"robotworld/app/notes"
)

// The second program goes on with the first one's session, and so does a page in a frame that was reloaded.
// Neither can ask the platform, whose copy by then holds the session's own writes, and does not say how old it is.

// separator stands between the values of a session's memory. None of them has it.
const separator = "\x00"

// remembered lists what is handed over, besides the record's lines.
func (s *Session) remembered() (texts []*string, grades []*float64, numbers []*int, flags []*bool) {
	texts = []*string{&s.Student, &s.activity, &s.status, &s.Record.Stamp, &s.snapshot}
	grades = []*float64{&s.Had, &s.Sent, &s.lostGrade}
	numbers = []*int{(*int)(&s.Access), (*int)(&s.Delivery), &s.failures}
	flags = []*bool{&s.review, &s.greeted, &s.stampUnsent, &s.RecordRefused, &s.left}
	return texts, grades, numbers, flags
}

// Memory returns the session for [Resume].
func (s *Session) Memory() string {
	s.Writable() // it may have become outdated by now
	values := []string{s.Record.write(MaxRecord), strconv.FormatInt(s.usedAt.UnixMilli(), 10)}
	texts, grades, numbers, flags := s.remembered()
	for _, text := range texts {
		values = append(values, *text)
	}
	for _, grade := range grades {
		values = append(values, strconv.FormatFloat(*grade, 'f', -1, 64))
	}
	for _, number := range numbers {
		values = append(values, strconv.Itoa(*number))
	}
	for _, flag := range flags {
		values = append(values, strconv.FormatBool(*flag))
	}
	return strings.Join(values, separator)
}

// Resume goes on with the session of [Session.Memory].
func Resume(browser Browser, book *notes.Book, memory string) *Session {
	next := func() (value string) {
		value, memory, _ = strings.Cut(memory, separator)
		return value
	}
	s := newSession(browser, book)
	s.Record = readRecord(next())
	usedAt, _ := strconv.ParseInt(next(), 10, 64)
	s.usedAt = time.UnixMilli(usedAt)
	texts, grades, numbers, flags := s.remembered()
	for _, text := range texts {
		*text = next()
	}
	for _, grade := range grades {
		*grade, _ = strconv.ParseFloat(next(), 64)
	}
	for _, number := range numbers {
		*number, _ = strconv.Atoi(next())
	}
	for _, flag := range flags {
		*flag = next() == "true"
	}
	return s
}

// leaveNote keeps the session for the next page that gets the same API. A new entry gets a new API, with no note.
func (s *Session) leaveNote() {
	if s.Access != Ungraded {
		s.browser.SetPlatformNote(s.Memory())
	}
}

// orEarlier returns the session of an earlier page in this frame, if the platform's copy is still that page's.
func (s *Session) orEarlier() *Session {
	earlier := Resume(s.browser, s.notes, s.browser.PlatformNote())
	if earlier.snapshot != s.snapshot {
		s.findStamp()
		return s
	}
	earlier.left = false
	if earlier.Access == Finished {
		earlier.Access = Open
		earlier.review = true
	}
	return earlier
}
