package main

import (
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"robotworld/engine/exercises"
	"robotworld/web/check/report"
	"robotworld/web/check/work"
)

// servedSite is where "./build.sh serve" has the site. A link to it suits only the user of a checkout.
const servedSite = "http://127.0.0.1:8080/"

// options are what the command line asks for.
type options struct {
	steps []exercises.Exercise
	work  work.Work

	showsTask          bool
	languages          []work.Language // to look for in a folder
	starter            string          // the folder that this checker came in, or ""
	timeout            time.Duration
	style              report.Style
	gradescope, junit  string
	secret, secretFile *string // nil if not given

	flags *flag.FlagSet
	// harmless is the command line without the options that give a secret.
	harmless []string
}

func newOptions() *options {
	o := &options{languages: []work.Language{work.Python, work.Java}, flags: flag.NewFlagSet("", flag.ContinueOnError)}
	f := o.flags
	f.SetOutput(io.Discard)
	f.BoolVar(&o.showsTask, "task", false, "shows the task and the hints, and checks nothing")
	f.IntVar(&o.style.PrintedLines, "printed", 20, "shows the last `LINES` of what the code printed")
	f.StringVar(&o.style.Site, "site", "", "the `ADDRESS` of the RobotWorld site, for links")
	f.StringVar(&o.gradescope, "gradescope", "", "writes Gradescope's results.json to a `FILE`")
	f.StringVar(&o.junit, "junit", "", "writes JUnit XML to a `FILE`")
	f.StringVar(&o.starter, "starter", "", "the `FOLDER` to check if no other is named")
	f.Func("timeout", "the `SECONDS` for one answer (default 5, or 15 in Players; twice that with a secret)", o.setTimeout)
	f.Func("language", "the `NAME` of the language, python or java, for a folder or for -task", o.setLanguage)
	f.Func(secretFlag, "marks on the hidden cases of a teacher's `WORD`, as does "+secretVariable,
		func(word string) error { o.secret = &word; return nil })
	f.Func(secretFileFlag, "reads the secret from a `FILE`, or with - from standard input",
		func(path string) error { o.secretFile = &path; return nil })
	return o
}

func (o *options) setTimeout(text string) error {
	seconds, err := strconv.ParseFloat(text, 64)
	if isSane := seconds >= 0.01 && seconds <= 3600; err != nil || !isSane {
		return errors.New("it must be a number of seconds, up to 3600")
	}
	o.timeout = time.Duration(seconds * float64(time.Second))
	return nil
}

func (o *options) setLanguage(name string) error {
	language, err := work.LanguageCalled(name)
	o.languages = []work.Language{language}
	return err
}

// readOptions takes options anywhere before "--". What follows that is a command.
func readOptions(args []string) (*options, error) {
	o := newOptions()
	var command []string
	if dashes := slices.Index(args, "--"); dashes >= 0 {
		args, command = args[:dashes], args[dashes:]
	}
	var words []string
	for rest := args; len(rest) > 0; {
		if err := o.flags.Parse(rest); err != nil {
			return o, err
		}
		if rest = o.flags.Args(); len(rest) > 0 {
			words = append(words, rest[0])
			rest = rest[1:]
		}
	}
	o.harmless = slices.Concat(withoutSecret(args), command)
	if o.style.Site == "" && o.starter == "" && o.resultFiles() == nil {
		o.style.Site = servedSite
		o.style.IsServed = true
	}
	if len(words) == 0 && command == nil {
		return o, nil
	}
	words, err := o.chooseWork(words, command)
	if err != nil {
		return o, err
	}
	if o.steps, err = findSteps(words); err != nil {
		return o, err
	}
	if o.work == nil && !o.showsTask {
		return o, errors.New("name a file or a folder after the step, or a command after --")
	}
	return o, nil
}

// chooseWork returns the words that are left, which name steps.
func (o *options) chooseWork(words, command []string) ([]string, error) {
	last := len(words) - 1
	switch {
	case len(command) == 1:
		return nil, errors.New("a command must follow --")
	case command != nil:
		o.work = work.Command(command[1:])
	case last > 0 && o.isPath(words[last]):
		o.work = work.Path{Name: words[last], Languages: o.languages}
		if language, isKnown := work.LanguageOf(words[last]); isKnown {
			o.languages = []work.Language{language}
		}
		return words[:last], nil
	case o.starter != "":
		o.work = work.Path{Name: shortest(o.starter), Languages: o.languages}
	}
	return words, nil
}

// isPath tells the last word from a step. A folder may well be called "players".
func (o *options) isPath(word string) bool {
	if o.starter == "" && !o.showsTask {
		_, err := os.Stat(word)
		return err == nil || !looksLikeStep(word)
	}
	return !looksLikeStep(word)
}

// shortest returns a path as messages should show it.
func shortest(path string) string {
	here, _ := os.Getwd()          // without these two,
	whole, _ := filepath.Abs(path) // there is no shorter path
	if relative, err := filepath.Rel(here, whole); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return filepath.Clean(path)
}

func (o *options) wording() work.Language { return o.languages[0] }
