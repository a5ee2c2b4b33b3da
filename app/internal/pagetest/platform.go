package pagetest

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"time"

	"robotworld/app/internal/course/scorm"
)

// Elements of SCORM 1.2 that tests look at.
const (
	Score       = "cmi.core.score.raw"
	Status      = "cmi.core.lesson_status"
	SuspendData = "cmi.suspend_data"
)

// Platform is one student's attempt on a course platform. Without habits, it does as Moodle does:
//
//   - Each entry gets a copy of the record. A commit sends what has changed in that, and the last write wins.
//   - Once the attempt has ended, an entry is a review. Reviews and previews have no credit, but may write.
//   - LMSFinish turns "not attempted" into "completed".
//   - With no network a commit answers "true" and is lost, and the same value is not sent again.
type Platform struct {
	Habits
	Student string
	Record  map[string]string // what has been committed
	Grade   string            // in the teacher's gradebook
	Calls   map[string]int    // by method
	Faults  []string          // the writes that a package must never make

	Preview  bool // the next entries are previews
	Absent   bool // the API is not there yet
	Refusing bool // each commit fails, and says so
	Losing   bool // each commit is lost, though the browser seems to be online
	Closing  bool // the page is closing, so the browser refuses to wait for the network
}

// Habits are the ways in which other platforms differ.
type Habits struct {
	GradesAtEnd     bool // the gradebook hears only of an attempt that has ended, as in Open edX
	GradesAtFinish  bool // the gradebook hears only of LMSFinish, as in Brightspace's older player
	DropsLateScores bool // a score is dropped once the attempt has ended, as in Chamilo
	SendsWholeCopy  bool // and not only what has changed
	OneSession      bool // LMSInitialize fails after LMSFinish
	OddSpelling     bool // "Normal", "75,5" and "NaN"
	NoCredit        bool
	RefusesRecord   bool // it has no cmi.suspend_data
	NoObjectives    bool
}

// NewPlatform returns the attempt of a student who has not begun.
func NewPlatform(student string) *Platform {
	p := &Platform{Student: student, Calls: map[string]int{}}
	p.Clear()
	return p
}

// Clear deletes the attempt, as a teacher can.
func (p *Platform) Clear() {
	p.Record = map[string]string{Status: "not attempted"}
	p.Grade = ""
}

// Ended reports whether the attempt is over.
func (p *Platform) Ended() bool {
	status := p.Record[Status]
	return status == "completed" || status == "passed" || status == "failed"
}

// Objectives returns the teacher's report: the ID and the status of each objective.
func (p *Platform) Objectives() (lines []string) {
	for i := range objectiveCount(p.Record) {
		lines = append(lines, p.Record[objective(i, "id")]+" "+p.Record[objective(i, "status")])
	}
	return lines
}

func objective(index int, part string) string {
	return fmt.Sprintf("cmi.objectives.%d.%s", index, part)
}

func objectiveCount(values map[string]string) (count int) {
	for values[objective(count, "id")] != "" {
		count++
	}
	return count
}

// Number reads a score. It is -1 if there is none.
func Number(score string) float64 {
	number, err := strconv.ParseFloat(score, 64)
	if err != nil {
		return -1
	}
	return number
}

// entry is the API that one launch of the package gets.
type entry struct {
	platform       *Platform
	facts          map[string]string // the elements that can only be read
	values, sent   map[string]string
	open, finished bool
	finishedAt     time.Time
	stale          bool // it was opened again long after it had finished
	writes         int
	note           string
}

// PlatformCopy returns the record as this tab's entry has it, and how many calls have written to it or from it.
func (w *window) PlatformCopy() (values map[string]string, writes int) {
	return maps.Clone(w.entry.values), w.entry.writes
}

func (p *Platform) enter() *entry {
	if p == nil {
		return nil
	}
	mode := "normal"
	if p.Preview {
		mode = "browse"
	} else if p.Ended() {
		mode = "review"
	}
	facts := map[string]string{
		"cmi.core.student_id": p.Student, "cmi.core.lesson_mode": mode, "cmi.core.credit": "credit",
	}
	if p.NoCredit || mode != "normal" {
		facts["cmi.core.credit"] = "no-credit"
	}
	if p.Record["cmi.core.exit"] == "suspend" {
		facts["cmi.core.entry"] = "resume"
	}
	if p.OddSpelling {
		facts["cmi.core.lesson_mode"] = strings.ToUpper(mode[:1]) + mode[1:]
	}
	return &entry{platform: p, facts: facts, values: maps.Clone(p.Record), sent: maps.Clone(p.Record)}
}

func (p pretend) Online() bool { return !p.Offline }

func (p pretend) PlatformNote() string        { return p.entry.note }
func (p pretend) SetPlatformNote(text string) { p.entry.note = text }

func (p pretend) CallPlatform(method string, arguments ...string) string {
	e := p.entry
	if e == nil || e.platform.Absent {
		return ""
	}
	e.platform.Calls[method]++
	if method == "LMSFinish" {
		e.finishedAt = p.Browser.Time
	}
	switch {
	case method == "LMSInitialize":
		return strconv.FormatBool(e.initialize(p.Browser.Time))
	case method == "LMSGetValue":
		return e.get(arguments[0])
	case !e.open:
		e.fault("%s outside a session", method)
		return "false"
	case e.stale:
		e.fault("%s from a copy that was left long ago", method)
		return "false"
	case method == "LMSSetValue":
		return strconv.FormatBool(e.set(arguments[0], arguments[1]))
	default:
		return strconv.FormatBool(e.commit(method == "LMSFinish", p.Offline))
	}
}

func (e *entry) fault(format string, values ...any) {
	e.platform.Faults = append(e.platform.Faults, fmt.Sprintf(format, values...))
}

func (e *entry) initialize(now time.Time) bool {
	if e.open || e.finished && e.platform.OneSession {
		return false
	}
	e.open = true
	e.stale = e.finished && now.Sub(e.finishedAt) >= scorm.MaxIdle
	return true
}

func (e *entry) get(element string) string {
	switch {
	case !e.open:
		return ""
	case element == "cmi.objectives._count":
		return strconv.Itoa(objectiveCount(e.values))
	case element == Score && e.platform.OddSpelling && e.values[Score] == "":
		return "NaN"
	case element == Score && e.platform.OddSpelling:
		return strings.ReplaceAll(e.values[Score], ".", ",")
	default:
		return e.facts[element] + e.values[element]
	}
}

func (e *entry) set(element, value string) bool {
	e.writes++
	longest := 255
	if element == SuspendData {
		longest = 4096
	}
	switch {
	case len(value) > longest:
		e.fault("%s has %d characters", element, len(value))
		return false
	case element == Score && (Number(value) <= 0 || Number(value) < Number(e.values[Score])):
		e.fault("the score goes from %q to %q", e.values[Score], value)
	case element == "cmi.core.score.min", // the standard lets a platform lack it
		element == SuspendData && e.platform.RefusesRecord,
		strings.HasPrefix(element, "cmi.objectives.") && e.platform.NoObjectives:
		return false
	}
	e.values[element] = value
	return true
}

func (e *entry) commit(finishes, offline bool) bool {
	p := e.platform
	e.writes++
	if finishes {
		e.open = false
		e.finished = true
		if e.values[Status] == "not attempted" {
			e.values[Status] = "completed"
		}
	}
	changes := maps.Clone(e.values)
	if !p.SendsWholeCopy {
		maps.DeleteFunc(changes, func(element, value string) bool { return e.sent[element] == value })
	}
	e.sent = maps.Clone(e.values)
	if !p.Refusing && !p.Losing && !p.Closing && !offline {
		p.store(changes, finishes)
	}
	return !p.Refusing
}

func (p *Platform) store(changes map[string]string, finishes bool) {
	if status, changed := changes[Status]; changed { // the worst order: the status comes first
		p.Record[Status] = status
	}
	if p.DropsLateScores && p.Ended() {
		delete(changes, Score)
	}
	maps.Copy(p.Record, changes)
	if (finishes || !p.GradesAtFinish) && (p.Ended() || !p.GradesAtEnd) {
		p.Grade = p.Record[Score]
	}
}
