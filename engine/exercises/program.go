package exercises

import (
	"encoding/json"
	"errors"
	"strings"
)

// Channel carries lines to a program and back. It returns a [*Fault] if the program has died or timed out.
// It may then give a reply too, with the answers that came before.
type Channel interface {
	Exchange(request []byte) (reply []byte, err error)
}

// MostReplyBytes is the longest line that a [Channel] passes on.
const MostReplyBytes = 16 << 20

// mostOutput is how many bytes of what a program prints are kept.
const mostOutput = 100_000

// Program is a student's code that can be asked questions. The first question loads it.
type Program struct {
	attempt   Attempt
	main      string
	budget    Budget
	stepsUsed int
	renewed   bool // the program has yet to be told that it has all its steps again
	loaded    bool
	asked     int
	output    strings.Builder
	exhibits  []Board

	records   bool
	recording Recording
}

// Program returns an attempt's code, ready to be asked.
func (e Exercise) Program(attempt Attempt) *Program {
	return &Program{attempt: attempt, main: e.File.Name, budget: e.Budget}
}

// request is one line to a program. Each question is an object whose "ask" names its kind.
type request struct {
	Questions any  `json:"questions"`
	Steps     int  `json:"steps"`             // for each question
	AllSteps  int  `json:"allSteps"`          // for all of them
	Renewed   bool `json:"renewed,omitempty"` // the count of all steps begins anew
	Record    bool `json:"record,omitempty"`
}

// reply is one line back. A fault ends the answers early.
type reply[A any] struct {
	Answers []A      `json:"answers"`
	Fault   *Fault   `json:"fault"`
	Steps   int      `json:"steps"`
	Output  string   `json:"output"`
	Moments []Moment `json:"moments"`
}

type loadQuestion struct {
	Ask   string            `json:"ask"`
	Main  string            `json:"main"`
	Files map[string]string `json:"files,omitempty"`
}

// Ask sends questions in one batch, and returns the answers in the same order.
// With a [*Fault] it returns those that came before the question that caused it.
func Ask[A, Q any](p *Program, questions []Q) ([]A, error) {
	if err := p.load(); err != nil || len(questions) == 0 {
		return nil, err
	}
	return exchange[A](p, questions)
}

// load runs the student's file, unless that has been done.
func (p *Program) load() error {
	if p.loaded {
		return nil
	}
	_, err := exchange[any](p, []loadQuestion{{Ask: "load", Main: p.main, Files: p.attempt.Files}})
	p.loaded = err == nil
	return err
}

// Reload makes the program forget all that it has done, as if it had just been started.
func (p *Program) Reload() { p.loaded = false }

// RenewBudget gives the program all its steps again, for work that is no part of the grade.
func (p *Program) RenewBudget() {
	p.stepsUsed = 0
	p.renewed = true
}

// Pace is for a grader to call in long work of its own.
func (p *Program) Pace(done, total int) error { return p.attempt.Pace(done, total) }

// Exhibit adds a board to the verdict, if that is a pass.
func (p *Program) Exhibit(board Board) { p.exhibits = append(p.exhibits, board) }

// Output returns what the program has printed.
func (p *Program) Output() string { return p.output.String() }

// ForgetOutput drops what has been printed so far, so that only the case that is shown prints.
func (p *Program) ForgetOutput() { p.output.Reset() }

func exchange[A, Q any](p *Program, questions []Q) ([]A, error) {
	stepsLeft := max(0, p.budget.Check-p.stepsUsed)
	line, err := json.Marshal(request{questions, p.budget.Question, stepsLeft, p.renewed, p.recordsLines()})
	p.renewed = false
	if err != nil {
		return nil, err
	}
	line, err = p.attempt.Channel.Exchange(line)
	var r reply[A]
	if err != nil {
		if json.Unmarshal(line, &r) != nil || len(r.Answers) >= len(questions) {
			return nil, err
		}
		return r.Answers, err
	}
	if err := json.Unmarshal(line, &r); err != nil {
		return nil, &Fault{Cause: Broken, Message: err.Error()}
	}
	if err := r.check(len(questions)); err != nil {
		return nil, &Fault{Cause: Broken, Message: err.Error()}
	}

	p.record(r.Moments)
	p.print(r.Output)
	p.stepsUsed += min(max(0, r.Steps), stepsLeft)
	p.asked += len(r.Answers)
	if r.Fault == nil {
		return r.Answers, nil
	}
	p.asked++
	return r.Answers, r.Fault
}

// check says what is wrong with the shape of a reply.
func (r reply[A]) check(questions int) error {
	if r.Fault == nil {
		if len(r.Answers) != questions {
			return errors.New("there must be one answer for each question")
		}
		return nil
	}
	if _, known := usualAdvice[r.Fault.Cause]; !known || r.Fault.Cause == OutOfTime {
		return errors.New("the fault has no cause that a program can report")
	}
	if len(r.Answers) >= questions {
		return errors.New("a fault must take the place of an answer")
	}
	return nil
}

func (p *Program) print(text string) {
	room := mostOutput - p.output.Len()
	if len(text) > room {
		text = strings.ToValidUTF8(text[:room], "")
	}
	p.output.WriteString(text)
}
