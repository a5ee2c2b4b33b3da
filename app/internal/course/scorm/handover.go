package scorm

import (
	"strconv"

	"robotworld/engine"
)

// The second program goes on with the first one's session. It cannot ask the platform, whose
// copy by then holds this page's own writes, and does not say how old it is.

func (s *Session) texts() map[string]*string {
	return map[string]*string{
		"student": &s.Student, "activity": &s.activity, "status": &s.status, stampKey: &s.Record.Stamp,
	}
}

func (s *Session) grades() map[string]*float64 {
	return map[string]*float64{"had": &s.Had, "sent": &s.Sent, "lost": &s.lostGrade}
}

func (s *Session) numbers() map[string]*int {
	return map[string]*int{"access": (*int)(&s.Access), "delivery": (*int)(&s.Delivery), "failures": &s.failures}
}

func (s *Session) flags() map[string]*bool {
	return map[string]*bool{
		"review": &s.review, "greeted": &s.greeted, "unstamped": &s.stampUnsent,
		"refused": &s.RecordRefused, "left": &s.left,
	}
}

const recordName = "record"

// Memory returns the session for [Resume].
func (s *Session) Memory() string {
	s.Writable() // it may have become outdated by now
	fields := engine.Fields{recordName: s.Record.write(MaxRecord)}
	for name, text := range s.texts() {
		fields[name] = *text
	}
	for name, grade := range s.grades() {
		fields[name] = strconv.FormatFloat(*grade, 'f', -1, 64)
	}
	for name, number := range s.numbers() {
		fields[name] = strconv.Itoa(*number)
	}
	for name, flag := range s.flags() {
		fields[name] = strconv.FormatBool(*flag)
	}
	return fields.String()
}

// Resume goes on with the session of [Session.Memory]. Both programs are of one release, so it can be read.
func Resume(browser Browser, notes Notes, memory string) *Session {
	fields, _ := engine.ParseFields(memory)
	s := newSession(browser, notes)
	s.Record = readRecord(fields[recordName])
	for name, text := range s.texts() {
		*text = fields[name]
	}
	for name, grade := range s.grades() {
		*grade, _ = strconv.ParseFloat(fields[name], 64)
	}
	for name, number := range s.numbers() {
		*number, _ = strconv.Atoi(fields[name])
	}
	for name, flag := range s.flags() {
		*flag = fields[name] == "true"
	}
	return s
}
