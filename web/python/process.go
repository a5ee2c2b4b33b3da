package python

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"

	"robotworld/engine/exercises"
)

// Process is this machine's Python with the harness in it. It is an [exercises.Channel].
// It serves many checks, for tests and benchmarks. It is no box: the code runs with the user's own rights.
type Process struct {
	command *exec.Cmd
	folder  string
	input   io.WriteCloser
	replies *bufio.Scanner
}

// Start starts a process. Close it after use.
func Start() (*Process, error) {
	args, err := Command()
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "robotworld-")
	if err != nil {
		return nil, err
	}
	p := &Process{command: exec.Command(args[0], args[1:]...), folder: folder}
	if err := p.start(); err != nil {
		return nil, errors.Join(fmt.Errorf("starting Python: %w", err), os.RemoveAll(folder))
	}
	return p, nil
}

func (p *Process) start() (err error) {
	if err := os.CopyFS(p.folder, Sources); err != nil {
		return err
	}
	p.command.Dir = p.folder
	p.command.Env = append(os.Environ(), Settings()...)
	p.command.Stderr = os.Stderr
	if p.input, err = p.command.StdinPipe(); err != nil {
		return err
	}
	output, err := p.command.StdoutPipe()
	if err != nil {
		return err
	}
	p.replies = bufio.NewScanner(output)
	p.replies.Buffer(nil, exercises.MostReplyBytes)
	return p.command.Start()
}

// Exchange implements [exercises.Channel].
func (p *Process) Exchange(request []byte) ([]byte, error) {
	if _, err := fmt.Fprintf(p.input, "%s\n", request); err != nil || !p.replies.Scan() {
		return nil, &exercises.Fault{Cause: exercises.Broken}
	}
	return []byte(p.replies.Text()), nil
}

// Close ends the process.
func (p *Process) Close() {
	_ = p.command.Process.Kill() // it may have ended by itself
	_ = p.command.Wait()
	os.RemoveAll(p.folder)
}
