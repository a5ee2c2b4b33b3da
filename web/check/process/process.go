// Package process runs a student's program on this machine, and asks it questions by docs/protocol.md.
//
// It is no box: the program has the user's own rights. It is only held to a
// clock, kept from flooding, and ended along with all that it has started.
package process

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"robotworld/engine/exercises"
)

// The variables that tell a program where its two pipes are.
const (
	questionsVariable = "ROBOTWORLD_QUESTIONS"
	answersVariable   = "ROBOTWORLD_ANSWERS"
)

// Command says how a program is started.
type Command struct {
	Args []string // the first is the program's path
	Dir  string
	Env  []string // besides the user's own
	// Grace is added to each limit, for a program that watches the clock itself and can say where it hangs.
	Grace time.Duration
}

// process is one run of a command, under a keeper.
type process struct {
	folder             string
	questions, answers *pipe
	output             *output

	lifeline io.Closer     // the keeper ends everything when this is closed
	ended    chan struct{} // is closed when it has done so
	ending   bytes.Buffer  // how the program ended, in the keeper's words

	replies chan []byte // is closed after the last
	tooLong bool        // the replies have ended at a line that is too long
}

func start(command Command) (p *process, err error) {
	p = &process{output: newOutput(), ended: make(chan struct{}), replies: make(chan []byte)}
	if p.folder, err = os.MkdirTemp("", "robotworld-"); err != nil {
		return nil, err
	}
	if p.questions, err = newPipe(p.folder, "questions", os.O_WRONLY); err == nil {
		p.answers, err = newPipe(p.folder, "answers", os.O_RDONLY)
	}
	if err == nil {
		err = p.startKeeper(command)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(p.folder))
	}
	go p.readReplies()
	return p, nil
}

func (p *process) startKeeper(command Command) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	keeper := exec.Command(self, append([]string{keeperFlag}, command.Args...)...)
	keeper.Dir = command.Dir
	keeper.Env = append(keeper.Environ(), command.Env...)
	keeper.Env = append(keeper.Env, questionsVariable+"="+p.questions.path, answersVariable+"="+p.answers.path)
	keeper.Stdout = &p.ending
	keeper.Stderr = p.output
	keeper.SysProcAttr = detached()
	keeper.WaitDelay = time.Second // for the output, if the system has let a process get away with it
	if p.lifeline, err = keeper.StdinPipe(); err != nil {
		return err
	}
	if err := keeper.Start(); err != nil {
		return err
	}
	go func() {
		_ = keeper.Wait() // its words say more than its status
		p.questions.hangUp()
		p.answers.hangUp()
		close(p.ended)
	}()
	return nil
}

func (p *process) readReplies() {
	defer close(p.replies)
	lines := bufio.NewScanner(p.answers)
	lines.Buffer(nil, exercises.MostReplyBytes)
	for lines.Scan() {
		if line := bytes.Trim(lines.Bytes(), "\ufeff \t\r"); len(line) > 0 {
			p.replies <- bytes.Clone(line)
		}
	}
	if p.tooLong = errors.Is(lines.Err(), bufio.ErrTooLong); !p.tooLong {
		<-p.ended
	}
}

// exchange sends one line, and waits for one. Its faults have no advice yet.
func (p *process) exchange(ctx context.Context, request []byte, limit time.Duration) ([]byte, error) {
	p.output.beginQuestion()
	// A program that does not read would block this. It then shows by its silence.
	go func() { _, _ = p.questions.Write(append(request, '\n')) }()
	select {
	case reply, isOpen := <-p.replies:
		if !isOpen {
			return nil, p.whySilent()
		}
		return reply, nil
	case <-p.output.flooded:
		return nil, &exercises.Fault{Cause: exercises.TooMuchOutput}
	case <-time.After(limit):
		return nil, &exercises.Fault{Cause: exercises.OutOfTime}
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (p *process) whySilent() error {
	if p.tooLong {
		return &exercises.Fault{Cause: exercises.BadAnswer, Advice: tooLarge}
	}
	ending := strings.TrimSpace(p.ending.String())
	if reason, isOurs := strings.CutPrefix(ending, notStarted); isOurs {
		return fmt.Errorf("the program could not be started: %s", reason)
	}
	return &exercises.Fault{Cause: exercises.Broken, Advice: "Your program ended before it had answered.", Message: ending}
}

// stop returns when the program and all that it has started are gone.
func (p *process) stop() {
	_ = p.lifeline.Close() // it is closed already if the program has ended by itself
	<-p.ended
	for range p.replies { //nolint:revive // dropping them lets readReplies end
	}
	_, _ = p.questions.Close(), p.answers.Close() // nothing in them matters any more
	os.RemoveAll(p.folder)
}
