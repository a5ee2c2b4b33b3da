package lab

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"robotworld/web/lab/grader"
)

const (
	// startPatience is for setting the package's variables, which the grader cannot time.
	startPatience = 30 * time.Second
	// programPatience is for a whole step.
	programPatience = 5 * time.Minute
)

// crashLines of Go's report are enough to reach the student's own line.
const crashLines = 19

// Program is one exercise of the lab in the working directory, compiled by itself.
type Program struct {
	Steps []string // their names

	file string
}

// Compile builds an exercise, such as "rabbit", into the folder scratch. It refuses code that breaks the lab's rules.
func Compile(ctx context.Context, exercise, scratch string) (Program, error) {
	const fields = "-json=ImportPath,Dir,Export,GoFiles,Module"
	packages, err := runGo(ctx, "list", "-deps", "-export", fields, "./"+exercise)
	if err != nil {
		return Program{}, fmt.Errorf("the folder %s does not compile:\n%w", exercise, err)
	}
	if err := checkRules(exercise, packages); err != nil {
		return Program{}, err
	}
	program := Program{file: filepath.Join(scratch, exercise+".exe")} // Windows needs the ending
	_, err = runGo(ctx, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program.file, "./graders/"+exercise)
	if err != nil {
		const advice = `keep the line "package %s", and the names that the file came with:` + "\n%w"
		return Program{}, fmt.Errorf(advice, exercise, err)
	}
	if err := program.checkStart(ctx, startPatience); err != nil {
		return Program{}, err
	}
	for _, known := range grader.Naive() {
		if known.Name != exercise {
			continue
		}
		for _, step := range known.Steps {
			program.Steps = append(program.Steps, step.Name)
		}
	}
	return program, nil
}

// checkStart refuses a program that never reaches its main function. To wait for that in every step would outlast
// "go test", which would then grade no other exercise, and leave the program running.
func (p Program) checkStart(ctx context.Context, patience time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := exec.CommandContext(ctx, p.file, "-help").Run(); err != nil && ctx.Err() != nil {
		return fmt.Errorf("your code had not started after %v; look for an endless loop in init, "+
			"or in what sets a variable outside your functions", patience)
	}
	return nil
}

// Grade returns nil if a step is passed, and otherwise what went wrong. Steps count from 1.
func (p Program) Grade(ctx context.Context, step int) error {
	if result := p.run(ctx, step); result.Failure != "" {
		return errors.New(result.Failure)
	}
	return nil
}

// run starts [grader.Exercise.Main] afresh, so that no loop or variable lasts into the next step. Step 0 is the score.
func (p Program) run(ctx context.Context, step int) (result grader.Score) {
	ctx, cancel := context.WithTimeout(ctx, programPatience)
	defer cancel()
	report := p.file + ".json"
	defer os.RemoveAll(report)

	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, p.file, "-step", strconv.Itoa(step), "-report", report)
	command.Stdout, command.Stderr = os.Stdout, &complaints
	ending := command.Run()
	if ending != nil && ctx.Err() != nil {
		return grader.Score{Failure: fmt.Sprintf("Your code was not done after %v, and was stopped.", programPatience)}
	}
	written, err := os.ReadFile(report)
	if err != nil || json.Unmarshal(written, &result) != nil {
		lines := strings.SplitAfter(complaints.String(), "\n")
		return grader.Score{Failure: fmt.Sprintf(
			"Your code ended the whole program (%v). Look for a function that keeps calling itself, or for os.Exit.\n%s",
			cmp.Or(ending, errors.New("exit status 0")), strings.Join(lines[:min(len(lines), crashLines)], ""))}
	}
	fmt.Print(&complaints) // println writes there
	return result
}

// runGo returns what the go command prints, or its complaints as the error.
func runGo(ctx context.Context, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil && complaints.Len() > 0 {
		return nil, errors.New(strings.TrimSpace(complaints.String()))
	}
	return output, err
}

// folders are the [answers] in the working directory.
type folders struct{}

func (folders) preparePage(context.Context) error { return nil } // the starter carries all that the page needs

func (folders) scores(ctx context.Context) (scores []grader.Score) {
	for _, exercise := range grader.Naive() {
		scores = append(scores, scoreOf(ctx, exercise.Name))
	}
	return scores
}

func scoreOf(ctx context.Context, exercise string) grader.Score {
	scratch, err := os.MkdirTemp("", "robotworld-")
	if err != nil {
		return grader.Score{Failure: err.Error()}
	}
	defer os.RemoveAll(scratch)
	program, err := Compile(ctx, exercise, scratch)
	if err != nil {
		return grader.Score{Failure: "Mend this first: " + err.Error()}
	}
	return program.run(ctx, 0)
}
