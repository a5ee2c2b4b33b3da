// Package exercises says what a graded step of programming is, and how a
// student's program is asked for its answers. Its folders hold the courses.
//
// The checker has the engine, the cases and the right answers. The program has
// none of those: it gets questions and gives answers, as lines of JSON, and no
// answer is trusted.
package exercises

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"robotworld/engine"
)

// Course is steps that are done in order.
type Course struct {
	Title, About string
	Steps        []Exercise
}

// Exercise is one step of a course. It teaches one idea.
type Exercise struct {
	ID    string // as in a link, such as "robotwars-5"; it never changes
	Title string
	Extra bool // the course is complete without it

	// Text says what to do, in under 150 words. A blank line ends a paragraph, and `backquotes` mark code.
	Text    string
	Picture []Board
	Hints   []string // shown one at a time, and written like Text

	File   *File
	Budget Budget
	Grader Grader
}

// Budget is how many steps a program may take. A step is a call, or one round
// of a loop, so a slow machine gives the same verdict as a fast one.
type Budget struct {
	Question int // for one answer
	Check    int // for all answers together
}

// Grader judges a program. It returns a [*Failure] or a [*Fault] if the program is to blame.
type Grader interface {
	// Deal does all the work that needs no program, for the cases of a seed.
	Deal(seed string, pace engine.Pace) (Test, error)
	// Run asks about one case, and shows its boards with [Program.Show].
	Run(p *Program, c Case) error
}

// Previewer is a [Grader] that knows the right answer to a case without any program.
type Previewer interface {
	// Preview shows what is asked last, and what is right.
	Preview(c Case) ([]Board, error)
}

// Test asks a program about cases that have been dealt. A pass is told in a sentence.
// A whole class takes the same test, some at the same time, so it must change nothing that it was dealt.
type Test func(p *Program, standard Standard) (passed string, err error)

// Case names one case of an exercise, in text that fits in a link. Only the exercise's grader reads it.
// It ends in a letter or a digit, since punctuation at the end of a link is often lost.
type Case string

// Example is the case that shows what an exercise is about.
const Example Case = ""

// WorkshopSecret deals the cases that a student is checked on.
const WorkshopSecret = "workshop"

// Seed returns what an exercise's cases are dealt from. The secret cannot be worked out from it.
func Seed(secret, exerciseID string) string {
	digest := sha256.Sum256([]byte(exerciseID + " " + secret))
	return hex.EncodeToString(digest[:12])
}

// Paragraphs joins the parts of an [Exercise.Text].
func Paragraphs(texts ...string) string { return strings.Join(texts, "\n\n") }

// Attempt is a student's code, and the place where it is to run.
type Attempt struct {
	// Files holds the text of the exercise's file and its imports, by name.
	// It is empty for a program that brings its own code.
	Files   map[string]string
	Channel Channel
	Pace    engine.Pace
}

// Check grades an attempt on the cases of a secret. An error says that it could not be graded.
func (e Exercise) Check(attempt Attempt, secret string) (Verdict, error) {
	return e.grade(attempt, Workshop, func(p *Program, standard Standard) (string, error) {
		test, err := e.Grader.Deal(Seed(secret, e.ID), p.Pace) // only now, so that an error in the file is told at once
		if err != nil {
			return "", err
		}
		return test(p, standard)
	})
}

func (e Exercise) grade(attempt Attempt, standard Standard, test Test) (Verdict, error) {
	e.Budget = standard.Budget(e.Budget)
	p := e.Program(attempt)
	if err := p.load(); err != nil { // first, so that an error in the file is not laid to a case
		return newVerdict("", p.Output(), err)
	}
	passed, err := test(p, standard)
	verdict, err := newVerdict(passed, p.Output(), err)
	if verdict.Result == Passed {
		verdict.Boards = p.exhibits
	}
	return verdict, err
}

// Run plays one case, and records what the program does line by line.
func (e Exercise) Run(attempt Attempt, c Case) (Recording, error) {
	p := e.Program(attempt)
	p.records = true
	err := p.load()
	if err == nil {
		err = e.Grader.Run(p, c)
	}
	if failure := asFailure(err); failure != nil {
		failure.Case = c
		err = failure
	}
	p.recording.Verdict, err = newVerdict("This case went right.", p.Output(), err)
	return p.recording, err
}

// StartOf shows a case, and runs no code. Without a [Previewer] that is the board on which it begins,
// or none if that depends on the program.
func (e Exercise) StartOf(c Case) ([]Board, error) {
	if previewer, ok := e.Grader.(Previewer); ok && c != Example {
		return previewer.Preview(c)
	}
	p := e.Program(Attempt{Channel: noProgram{}, Pace: engine.Unpaced})
	p.records = true
	if err := e.Grader.Run(p, c); err != nil && asFailure(err) == nil {
		return nil, err
	}
	if len(p.recording.Frames) == 0 {
		return nil, nil
	}
	return []Board{p.recording.Frames[0].Board}, nil
}

// noProgram is a channel with nothing at its other end, so that a run ends at its first question.
type noProgram struct{}

func (noProgram) Exchange([]byte) ([]byte, error) { return nil, &Fault{Cause: Broken} }
