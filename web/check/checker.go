package main

import (
	"cmp"
	"context"
	"errors"
	"time"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/web/check/process"
	"robotworld/web/check/report"
	"robotworld/web/check/source"
	"robotworld/web/check/work"
)

// checker grades one student's work, step after step.
type checker struct {
	work    work.Work
	secret  string        // or "" for the workshop's own cases
	timeout time.Duration // for one answer, or 0 for the usual one
	folder  string        // to build in
	// programs are kept, since the steps of a course share a file, and compiling it is slow.
	programs map[*exercises.File]work.Program
}

func newChecker(w work.Work, secret string, timeout time.Duration, folder string) *checker {
	return &checker{w, secret, timeout, folder, map[*exercises.File]work.Program{}}
}

// check returns an error only if the student is not to blame.
func (c *checker) check(ctx context.Context, step exercises.Exercise) (report.Outcome, error) {
	began := time.Now()
	outcome := report.Outcome{Step: step}
	program, err := c.program(ctx, step.File)
	if _, isUnusable := errors.AsType[source.Error](err); isUnusable {
		outcome.Result = report.Unchecked
		outcome.Message = "Nothing was run: " + err.Error()
		return outcome, nil
	}
	if err != nil {
		return outcome, err
	}
	if program.Fault != nil {
		outcome.Verdict = exercises.Verdict{Result: exercises.Crashed, Failure: *program.Fault.Failure()}
	} else if outcome, err = c.grade(ctx, step, program); err != nil {
		return outcome, err
	}
	outcome.Message = program.Translate(outcome.Message)
	outcome.Rule = program.Translate(outcome.Rule)
	if fault := outcome.Fault; fault != nil {
		outcome.File = program.Files[fault.File]
		if !outcome.IsSecret {
			outcome.File.Path = cmp.Or(outcome.File.Path, fault.File) // a command's files are not known
		}
	}
	outcome.Time = time.Since(began)
	return outcome, nil
}

func (c *checker) program(ctx context.Context, file *exercises.File) (work.Program, error) {
	if program, isReady := c.programs[file]; isReady {
		return program, nil
	}
	program, err := c.work.Prepare(ctx, file, c.folder)
	if err == nil {
		c.programs[file] = program
	}
	return program, err
}

func (c *checker) grade(ctx context.Context, step exercises.Exercise, program work.Program) (report.Outcome, error) {
	channel := process.NewChannel(ctx, program.Command, c.limit(step))
	pace := engine.Pace(func(int, int) error { return ctx.Err() })
	attempt := exercises.Attempt{Files: program.Texts, Channel: channel, Pace: pace}
	outcome := report.Outcome{Step: step}
	var err error
	if c.secret == "" {
		outcome.Verdict, err = step.Check(attempt, exercises.WorkshopSecret)
	} else {
		outcome.Verdict, err = step.Mark(attempt, c.secret)
		outcome.IsSecret = channel.HasSeenCase()
	}
	channel.Close()
	if !outcome.IsSecret {
		outcome.Output = channel.Printed()
	}
	if !channel.HasSeenCase() {
		outcome.Rule = program.StartRule
	}
	return outcome, err
}

// limit returns the time for one answer. Marking is kinder than the workshop here too.
func (c *checker) limit(step exercises.Exercise) time.Duration {
	const perMillionSteps = 5 * time.Second
	usual := perMillionSteps * time.Duration(max(1, step.Budget.Question/1_000_000))
	if c.secret != "" {
		usual *= 2
	}
	return cmp.Or(c.timeout, usual)
}
