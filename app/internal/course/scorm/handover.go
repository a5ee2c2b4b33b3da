package scorm

import (
	"strconv"
	"strings"
)

// The second program goes on with the first one's session. It cannot ask the platform, whose
// copy by then holds this page's own writes, and does not say how old it is.

// separator stands between the values of a session's memory. None of them has it.
const separator = "\x00"

// remembered lists what is handed over, besides the record's lines.
func (s *Session) remembered() (texts []*string, grades []*float64, numbers []*int, flags []*bool) {
	texts = []*string{&s.Student, &s.activity, &s.status, &s.Record.Stamp}
	grades = []*float64{&s.Had, &s.Sent, &s.lostGrade}
	numbers = []*int{(*int)(&s.Access), (*int)(&s.Delivery), &s.failures}
	flags = []*bool{&s.review, &s.greeted, &s.stampUnsent, &s.RecordRefused, &s.left}
	return texts, grades, numbers, flags
}

// Memory returns the session for [Resume].
func (s *Session) Memory() string {
	s.Writable() // it may have become outdated by now
	values := []string{s.Record.write(MaxRecord)}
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

// Resume goes on with the session of [Session.Memory]. Both programs are of one release, so it can be read.
func Resume(browser Browser, notes Notes, memory string) *Session {
	next := func() (value string) {
		value, memory, _ = strings.Cut(memory, separator)
		return value
	}
	s := newSession(browser, notes)
	s.Record = readRecord(next())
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
