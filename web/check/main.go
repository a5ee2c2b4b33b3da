// Check grades a student's code from the command line, on the workshop's cases. See docs/command.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"robotworld/engine/exercises"
	"robotworld/web/check/process"
	"robotworld/web/check/report"
)

// The exit statuses.
const (
	allPassed   = 0
	notPassed   = 1
	notChecked  = 2
	interrupted = 130 // as shells have it
)

func main() {
	process.KeepIfAsked()
	status, err := run(os.Args[1:])
	switch {
	case errors.Is(err, context.Canceled):
		status = interrupted
	case err != nil:
		fmt.Fprintln(os.Stderr, "check:", err)
		status = notChecked
	}
	os.Exit(status)
}

func run(args []string) (status int, err error) {
	o, err := readOptions(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(o.usage())
		return allPassed, nil
	case err != nil:
		return 0, fmt.Errorf("%w\n%s -help says how it is used", err, o.commandName())
	case len(o.steps) == 0:
		fmt.Print(o.overview())
		return notChecked, nil
	case o.showsTask:
		for _, step := range o.steps {
			fmt.Println(report.Task(o.wording().Reword(step), o.wording().FileName(step.File)))
		}
		return allPassed, nil
	}
	for _, file := range o.resultFiles() {
		if err := file.clear(); err != nil {
			return 0, err
		}
	}
	secret, err := takeSecret(o)
	if err != nil {
		return 0, err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return checkAndReport(ctx, o, secret)
}

func checkAndReport(ctx context.Context, o *options, secret string) (status int, err error) {
	folder, err := os.MkdirTemp("", "robotworld-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(folder)

	c := newChecker(o.work, secret, o.timeout, folder)
	var outcomes []report.Outcome
	for _, step := range o.steps {
		outcome, err := c.check(ctx, step)
		if err != nil {
			return 0, err // with no results, since a zero would blame the student
		}
		fmt.Println(o.style.Text(outcome))
		outcomes = append(outcomes, outcome)
	}
	for _, file := range o.resultFiles() {
		if err := file.write(outcomes); err != nil {
			return 0, err
		}
	}
	return sumUp(outcomes), nil
}

// sumUp prints how several steps have gone, and returns the exit status.
func sumUp(outcomes []report.Outcome) int {
	status := allPassed
	passed := 0
	advice := ""
	for _, o := range outcomes {
		switch o.Result {
		case exercises.Passed:
			passed++
			continue
		case report.Unchecked:
			status = notChecked
		}
		status = max(status, notPassed)
		if advice == "" {
			advice = " Begin with " + o.Step.ID + "."
		}
	}
	if len(outcomes) > 1 {
		fmt.Printf("%d of %d steps passed.%s\n", passed, len(outcomes), advice)
	}
	return status
}
