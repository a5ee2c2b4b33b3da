package main

import (
	"fmt"
	"runtime"
	"strings"

	"robotworld/engine/exercises/courses"
)

const warning = "The code runs with your own rights, in no box. Check only code that you trust.\n"

func (o *options) commandName() string {
	switch {
	case o.starter == "":
		return "./build.sh check"
	case runtime.GOOS == "windows":
		return `.\check.cmd`
	default:
		return "./check"
	}
}

// overview lists the steps.
func (o *options) overview() string {
	var text strings.Builder
	for _, course := range courses.All() {
		fmt.Fprintf(&text, "%s: %s\n", nameOf(course), course.About)
		for _, step := range course.Steps {
			if step.Extra {
				step.Title += " (extra)"
			}
			fmt.Fprintf(&text, "  %-14s%-15s%s\n", step.ID, o.wording().FileName(step.File), step.Title)
		}
		text.WriteString("\n")
	}
	file := ""
	if o.starter == "" {
		file = " FILE"
	}
	const examples = "To read a step:   %[1]s -task robotwars-1\nTo check it:      %[1]s robotwars-1%[2]s\n" +
		"For the options:  %[1]s -help\n\n"
	return text.String() + fmt.Sprintf(examples, o.commandName(), file) + warning
}

func (o *options) usage() string {
	const layout = `%[1]s STEP... FILE         checks a .py or .java file, or a folder
%[1]s STEP... -- COMMAND   checks a program that speaks the protocol
%[1]s                      lists the steps

A course's name, such as robotwars, stands for all its steps but the extra ones.
The exit status is 0 if all pass, 1 if one does not, and 2 if one could not be checked.
%[2]s
`
	var text strings.Builder
	fmt.Fprintf(&text, layout, o.commandName(), warning)
	o.flags.SetOutput(&text)
	o.flags.PrintDefaults()
	return text.String()
}
