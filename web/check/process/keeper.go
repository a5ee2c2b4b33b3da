package process

import (
	"fmt"
	"io"
	"os"
	"os/exec"
)

// A keeper is a second copy of this program, which starts the student's. When that ends, or the keeper's own
// standard input does, it ends all that is left. So nothing stays behind even if the checker is killed.
const (
	keeperFlag = "--keep-program"
	notStarted = "!" // begins the keeper's words if there has been no program to keep
)

// KeepIfAsked must be the first thing that main calls. In a keeper it does not return.
func KeepIfAsked() {
	if len(os.Args) < 3 || os.Args[1] != keeperFlag {
		return
	}
	if err := keep(os.Args[2:]); err != nil {
		fmt.Print(notStarted, err)
	}
	os.Exit(0)
}

func keep(args []string) error {
	if err := adoptDescendants(); err != nil {
		return err
	}
	program := exec.Command(args[0], args[1:]...)
	program.Stdout = os.Stderr
	program.Stderr = os.Stderr
	program.SysProcAttr = ownGroup()
	if err := program.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	go func() {
		_ = program.Wait() // its state says it all
		close(exited)
	}()
	calledOff := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // any end will do
		close(calledOff)
	}()
	select {
	case <-exited:
		endDescendants(program.Process.Pid)
		fmt.Print(program.ProcessState)
	case <-calledOff:
		endDescendants(program.Process.Pid)
		if program.Process.Kill() == nil {
			<-exited // Windows removes no folder that a program is still in
		}
	}
	return nil
}
