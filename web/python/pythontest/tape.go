package pythontest

import (
	"bytes"
	"errors"

	"robotworld/engine/exercises"
)

// Tape is what a program was asked, and what it replied. The harness gives the same replies to the same questions.
type Tape struct {
	attempt            exercises.Attempt
	questions, replies [][]byte
}

// Record makes an attempt talk through a new tape.
func Record(attempt *exercises.Attempt) *Tape {
	tape := &Tape{attempt: *attempt}
	attempt.Channel = tape
	return tape
}

// Exchange implements [exercises.Channel].
func (t *Tape) Exchange(request []byte) ([]byte, error) {
	reply, err := t.attempt.Channel.Exchange(request)
	if err == nil {
		t.questions = append(t.questions, questionsOf(request))
		t.replies = append(t.replies, reply)
	}
	return reply, err
}

// Replay returns the attempt with the tape in place of its program.
func (t *Tape) Replay() exercises.Attempt {
	attempt := t.attempt
	attempt.Channel = &replay{tape: t}
	return attempt
}

var errNotOnTape = errors.New("the program was not asked that")

type replay struct {
	tape *Tape
	next int
}

func (r *replay) Exchange(request []byte) ([]byte, error) {
	if r.next == len(r.tape.replies) || !bytes.Equal(questionsOf(request), r.tape.questions[r.next]) {
		return nil, errNotOnTape
	}
	r.next++
	return r.tape.replies[r.next-1], nil
}

// questionsOf leaves out the budget, which comes last.
func questionsOf(request []byte) []byte {
	return request[:bytes.LastIndex(request, []byte(`,"steps":`))]
}

// Both judges an attempt by the workshop's standard and by marking's. The program
// runs a second time only if it has met a limit, or if marking asks it something else.
func (p Python) Both(marker exercises.Marker, attempt exercises.Attempt) (checked, marked exercises.Verdict) {
	p.tb.Helper()
	taped := attempt
	tape := Record(&taped)
	checked, err := marker.Check(taped)
	if err == nil {
		marked, err = marker.Mark(tape.Replay())
	}
	if checked.Result == exercises.Stopped || errors.Is(err, errNotOnTape) {
		marked, err = marker.Mark(attempt)
	}
	if err != nil {
		p.tb.Fatal(err)
	}
	return checked, marked
}
