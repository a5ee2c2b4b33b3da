package grader

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime/debug"
)

// mostStackBytes ends endless recursion well before a turn's time is up.
const mostStackBytes = 64 << 20

// Main is a program that has only this exercise in it. By itself it prints
// how each step went. Package lab gives it a file for the result of one task.
func (e Exercise) Main() {
	report := flag.String("report", "", "the `file` for the result")
	step := flag.Int("step", 0, "the `number` of the step to report on, or 0 for the score")
	flag.Parse()
	debug.SetMaxStack(mostStackBytes)
	// What the student prints goes one way, which leaves the other to Go's own report of a crash.
	os.Stderr = os.Stdout
	log.SetOutput(os.Stdout)

	if *report == "" {
		e.printSteps()
		return
	}
	result, err := json.Marshal(e.result(*step))
	if err == nil {
		err = os.WriteFile(*report, result, 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// result is the score, or for a step only its failure.
func (e Exercise) result(step int) Score {
	if step == 0 {
		return e.Score()
	}
	if err := e.Steps[step-1].Grade(); err != nil {
		return Score{Failure: err.Error()}
	}
	return Score{}
}

func (e Exercise) printSteps() {
	for i, step := range e.Steps {
		if err := step.Grade(); err != nil {
			fmt.Printf("FAIL %d %s\n%v\n", i+1, step.Name, err)
		} else {
			fmt.Printf("PASS %d %s\n", i+1, step.Name)
		}
	}
}
