package process

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"robotworld/engine/exercises"
)

const (
	// timeToStart is what a program has for "load", besides the time for an answer.
	timeToStart = 10 * time.Second
	// answersInAll is how many times the limit for one answer a whole check may take.
	answersInAll = 20

	tooLarge = "Your code gave an answer that is far too large."
)

// Channel is an [exercises.Channel] to a command. Each "load" starts that anew, so a program has nothing to forget.
// The questions of a batch go one by one, so that a hang or a death is laid to the right case.
type Channel struct {
	ctx     context.Context
	command Command
	limit   time.Duration // for one answer
	used    time.Duration

	running     *process // or nil
	printed     string
	hasSeenCase bool
}

// NewChannel returns a channel that starts nothing yet. Close it after use.
func NewChannel(ctx context.Context, command Command, limit time.Duration) *Channel {
	return &Channel{ctx: ctx, command: command, limit: limit}
}

type request struct {
	Questions    []json.RawMessage `json:"questions"`
	Steps        int               `json:"steps"`
	AllSteps     int               `json:"allSteps"`
	Milliseconds int64             `json:"milliseconds"`
}

type reply struct {
	Answers []json.RawMessage `json:"answers"`
	Fault   *exercises.Fault  `json:"fault"`
	Steps   int               `json:"steps"`
	Output  string            `json:"output,omitempty"`
}

// Exchange implements [exercises.Channel].
func (c *Channel) Exchange(line []byte) ([]byte, error) {
	var batch request
	if err := json.Unmarshal(line, &batch); err != nil {
		return nil, err
	}
	all := reply{Answers: []json.RawMessage{}}
	size := 0
	var err error
	for i := 0; i < len(batch.Questions) && all.Fault == nil && err == nil; i++ {
		var one reply
		stepsLeft := batch.AllSteps - all.Steps
		one, err = c.ask(request{Questions: batch.Questions[i : i+1], Steps: batch.Steps, AllSteps: stepsLeft})
		for _, answer := range one.Answers {
			if size += len(answer); size > exercises.MostReplyBytes {
				one = reply{Fault: &exercises.Fault{Cause: exercises.BadAnswer, Advice: tooLarge}}
			}
		}
		all.Answers = append(all.Answers, one.Answers...)
		all.Fault = one.Fault
		all.Steps += one.Steps
	}
	if err != nil {
		c.Close()
	}
	line, writeErr := json.Marshal(all)
	return line, cmp.Or(err, writeErr)
}

// ask sends a request of one question. After an error the program cannot go on.
func (c *Channel) ask(r request) (reply, error) {
	limit, err := c.prepare(r.Questions[0])
	if err != nil {
		return reply{}, err
	}
	r.Milliseconds = limit.Milliseconds()
	line, err := json.Marshal(r)
	if err != nil {
		return reply{}, err
	}
	began := time.Now()
	line, err = c.running.exchange(c.ctx, line, limit+c.command.Grace)
	c.used += time.Since(began)
	var got reply
	if err == nil {
		got, err = readReply(line)
		_, _ = c.running.output.Write([]byte(got.Output)) // which never fails
	}
	if fault, isFault := errors.AsType[*exercises.Fault](err); isFault {
		c.explain(fault, limit)
		return reply{}, fault
	}
	return got, err
}

// prepare makes the program ready for a question, and returns the time that it has for it.
func (c *Channel) prepare(question json.RawMessage) (limit time.Duration, err error) {
	var kind struct{ Ask string }
	if err := json.Unmarshal(question, &kind); err != nil {
		return 0, err
	}
	switch {
	case kind.Ask == "load":
		c.Close()
		c.running, err = start(c.command)
		return c.limit + timeToStart, err
	case c.running == nil:
		return 0, &exercises.Fault{Cause: exercises.Broken}
	case c.used > answersInAll*c.limit+timeToStart:
		const advice = "Your code gives answers, but took more than %.0f seconds over them. Look for work that it does twice."
		seconds := answersInAll * c.limit.Seconds()
		return 0, &exercises.Fault{Cause: exercises.OutOfTime, Advice: fmt.Sprintf(advice, seconds)}
	}
	c.hasSeenCase = true
	return c.limit, nil
}

func readReply(line []byte) (got reply, err error) {
	err = json.Unmarshal(line, &got)
	if got.Fault != nil && got.Fault.Cause == exercises.OutOfTime {
		return got, got.Fault
	}
	if err != nil || got.Fault == nil && len(got.Answers) != 1 || got.Fault != nil && len(got.Answers) != 0 {
		const advice = "Your program sent a line that is no reply. That is a JSON object, with one of `answers` " +
			"for each question, or a `fault` in its place."
		return reply{}, &exercises.Fault{Cause: exercises.Broken, Advice: advice, Message: fmt.Sprintf("%.200s", line)}
	}
	return got, nil
}

// explain adds what only the channel knows.
func (c *Channel) explain(fault *exercises.Fault, limit time.Duration) {
	switch {
	case fault.Cause != exercises.OutOfTime:
	case c.running.output.isMuch():
		fault.Cause = exercises.TooMuchOutput
	default:
		const advice = "Your code gave no answer in %g seconds, and was stopped. Look for a loop that never ends."
		fault.Advice = fmt.Sprintf(advice, limit.Seconds())
	}
}

// Close ends the program, and all that it has started.
func (c *Channel) Close() {
	if c.running != nil {
		c.running.stop()
		c.printed = c.running.output.String()
		c.running = nil
	}
}

// Printed returns the end of what the program printed in its last run. Call [Channel.Close] first.
func (c *Channel) Printed() string { return c.printed }

// HasSeenCase reports whether the program was asked anything but to load. What it says after that may give a case away.
func (c *Channel) HasSeenCase() bool { return c.hasSeenCase }
