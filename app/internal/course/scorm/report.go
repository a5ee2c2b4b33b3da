package scorm

import (
	"slices"
	"strconv"
)

const fullGrade = 100

// Work is what the record and this browser prove together.
type Work struct {
	Grade float64 // from 0 to 100
	Tasks []Task  // all that the assignment has now
	Code  Packer
}

// Packer has the student's code.
type Packer interface {
	// PackFor returns the [Record.Code] for a record whose marks are up to date.
	PackFor(record Record) string
}

// Task is one task with its best result, if it has one.
type Task struct {
	Line
	Name string // for the teacher's report
}

// Done reports whether the task's goal is met.
func (t Task) Done() bool { return t.Mark != "" }

// Delivery says what has become of the work that the platform lacked.
type Delivery int

// The kinds of delivery.
const (
	NothingNew Delivery = iota // it lacked none
	Accepted                   // it has answered that it takes the grade
	Doubtful                   // it has answered so, but in this case platforms are known to drop a grade
	Unsent
)

// Grade returns the least grade that may be written: the better of the one that was read and the one that was sent.
func (s *Session) Grade() float64 { return max(s.Had, s.Sent) }

// raises reports whether work has earned more than that. A zero is never written: another device may have done better.
func (s *Session) raises(work Work) bool { return work.Grade > max(s.Grade(), 0) }

// isNews reports whether work proves more than the platform knows.
func (s *Session) isNews(work Work) bool {
	return s.raises(work) || slices.ContainsFunc(work.Tasks, s.Record.lacks)
}

// Report sends work that proves more than the platform knows. The first report of an entry also keeps the attempt open.
func (s *Session) Report(work Work) {
	completes := work.Grade >= fullGrade && !hasEnded(s.status)
	switch {
	case s.Access == Ungraded:
	case s.isNews(work) || completes:
		s.send(work, completes)
	case s.stampUnsent || !s.greeted:
		s.greet(work)
	}
	s.leaveNote()
}

// Finish ends the attempt with the grade so far, and reports whether it could.
func (s *Session) Finish(work Work) bool {
	if !s.Writable() {
		return false
	}
	defer s.leaveNote()
	s.send(work, true)
	if s.Delivery == Unsent {
		return false
	}
	s.Access = Finished
	if !s.end() && s.Sent != NoGrade {
		s.Delivery = Doubtful
	}
	return true
}

// canReach reports whether a write would arrive. With no network a platform says "true", and loses the value.
func (s *Session) canReach() bool { return s.Writable() && !s.left && s.browser.Online() }

// greet stamps the attempt and keeps it open, and leaves the grade alone.
func (s *Session) greet(work Work) {
	if !s.Writable() {
		return
	}
	s.Delivery = Unsent
	if !s.canReach() {
		return
	}
	if s.stampUnsent {
		s.setRecord(s.Record)
	}
	if s.commitOpen(work) {
		s.Delivery = NothingNew
	}
}

// send writes what is new of the grade and the record, and then ends the attempt if it is asked to.
func (s *Session) send(work Work, ends bool) {
	before := s.Delivery
	s.Delivery = Unsent
	if !s.canReach() {
		return
	}
	grade := s.Grade()
	isHigher := s.raises(work)
	if isHigher {
		grade = work.Grade
	}
	gradeTaken := !isHigher || s.setGrade(grade)
	record := s.Record
	if s.isNews(work) || s.stampUnsent {
		record = record.with(work.Tasks)
		record.Code = work.Code.PackFor(record)
		s.setRecord(record)
	}
	if !s.commitOpen(work) || !gradeTaken {
		s.lostGrade = grade
		return
	}
	// The grade has gone first, since some platforms drop one that comes after the end.
	if ends && !hasEnded(s.status) && !s.commitCompleted() {
		return
	}
	s.Record = record
	s.Sent = grade
	// Moodle compares scores as numbers, so it never sends a lost one again.
	inDoubt := isHigher && (s.review || grade == s.lostGrade) || !isHigher && before == Doubtful
	s.Delivery = Accepted
	if inDoubt {
		s.Delivery = Doubtful
	}
}

// A platform sends on only what has changed. So after each failure, the next two spell their values differently.

func (s *Session) setGrade(grade float64) bool {
	decimals := -1 // as few as are needed
	if s.failures > 0 {
		decimals = 3 + s.failures%2
	}
	// A platform need not know the range, and that must not hold back the grade.
	s.api.set("cmi.core.score.min", "0")
	s.api.set("cmi.core.score.max", strconv.Itoa(fullGrade))
	return s.api.set(scoreElement, strconv.FormatFloat(grade, 'f', decimals, 64))
}

func (s *Session) setRecord(record Record) {
	var padding string
	if s.failures%2 == 1 {
		padding = lineEnd
	}
	s.RecordRefused = !s.api.set(recordElement, record.write(usableRoom)+padding)
	if s.stampUnsent {
		s.api.set(locationElement, Record{Stamp: record.Stamp}.write(MaxRecord)+padding)
	}
}

// commitOpen commits what has been set, so that the next entry goes on from this one.
func (s *Session) commitOpen(work Work) bool {
	s.setObjectives(work.Tasks)
	if !hasBegun(s.status) && s.api.set(statusElement, incomplete) {
		s.status = incomplete
	}
	s.api.set(exitElement, "suspend")
	if !s.commit() {
		return false
	}
	s.greeted = true
	s.stampArrived()
	return true
}

func (s *Session) commitCompleted() bool {
	if !s.api.set(statusElement, completed) || !s.commit() {
		s.status = "" // so the next try opens the attempt again, and its end is a change that is sent
		return false
	}
	s.status = completed
	return true
}

func (s *Session) commit() bool {
	s.snapshot = s.api.snapshot()
	if s.api.commit() {
		return true
	}
	s.failures++
	return false
}
