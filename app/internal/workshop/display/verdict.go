package display

import (
	"fmt"
	"strings"

	"robotworld/app/view"
	"robotworld/engine/exercises"
)

// Headline names a result.
func Headline(result exercises.Result) string {
	switch result {
	case exercises.Passed:
		return "Passed"
	case exercises.Failed:
		return "Not right yet"
	case exercises.Crashed:
		return "Error"
	default:
		return "Stopped"
	}
}

// Explanation says what has happened, what should have, and then what Python calls it.
func Explanation(failure exercises.Failure) view.Part {
	var advice, rule, original view.Part
	if failure.Rule != "" {
		rule = Prose("rule", failure.Rule)
	}
	if fault := failure.Fault; fault != nil {
		if !strings.Contains(failure.Message, fault.Error()) {
			advice = Prose("", fault.Error())
		}
		if words := strings.Trim(fault.Type+": "+fault.Message, ": "); words != "" {
			original = Code("samp", words)
		}
	}
	return view.NewBox("explained", Prose("", failure.Message), advice, rule, original)
}

// LineIn returns the line of a file at which a program has failed, or 0.
func LineIn(file string, fault *exercises.Fault) int {
	if fault == nil || fault.File != file && fault.File != "" {
		return 0
	}
	return fault.Line
}

// Place says where a program has failed. In the file that is open, that is a button which leads to the line.
func Place(file string, fault *exercises.Fault, goTo func(line int)) view.Part {
	line := LineIn(file, fault)
	switch {
	case line > 0:
		return view.Command{
			Action: "go-to-line", Label: fmt.Sprintf("Line %d", line), Tip: "Go to this line", Class: "line",
			Run: func() { goTo(line) },
		}
	case fault != nil && fault.Line > 0:
		return view.Soft(fmt.Sprintf("in line %d of your file %s", fault.Line, fault.File))
	default:
		return nil
	}
}
