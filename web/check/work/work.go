// Package work makes a program that can be started out of what a student has: a file, a folder or a command.
package work

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"robotworld/engine/exercises"
	"robotworld/web/check/process"
	"robotworld/web/check/source"
)

// Program is a student's code for one file of a course.
type Program struct {
	Command process.Command
	// Files are the student's, by the names that a fault gives them.
	Files map[string]source.File
	// Texts are what "load" sends to a program that does not bring its own code.
	Texts map[string]string
	// Fault says why it cannot be started, or is nil.
	Fault *exercises.Fault
	// StartRule is for a program that fails before its first case, or is "".
	StartRule string
	// Translate puts the code in the checker's messages into the program's language.
	Translate func(text string) string
}

// Work is what a student has written. If that is to blame for an error, the error is a [source.Error].
type Work interface {
	// Prepare may keep files in a folder, which lasts as long as the programs, and which they all share.
	Prepare(ctx context.Context, file *exercises.File, folder string) (Program, error)
}

// Language is one that the checker has a harness for.
type Language interface {
	// Reword returns a step with its text and hints for a student of this language.
	Reword(step exercises.Exercise) exercises.Exercise
	// FileName says what a course's file is called in this language.
	FileName(file *exercises.File) string

	ending() string
	// locate finds the path of a course's file in a folder.
	locate(folder string, file *exercises.File) (string, error)
	prepare(ctx context.Context, own source.File, file *exercises.File, folder string) (Program, error)
}

// The languages.
var (
	Python Language = pythonLanguage{}
	Java   Language = javaLanguage{}
)

// LanguageCalled returns a language by the name that a user gives it.
func LanguageCalled(name string) (Language, error) {
	switch name {
	case "python":
		return Python, nil
	case "java":
		return Java, nil
	default:
		return nil, errors.New("the language must be python or java")
	}
}

// Path is a file or a folder.
type Path struct {
	Name string
	// Languages are those to look for in a folder. A file's is told by its ending.
	Languages []Language
}

// Prepare implements [Work].
func (p Path) Prepare(ctx context.Context, file *exercises.File, folder string) (Program, error) {
	path := p.Name
	info, err := os.Stat(path)
	if errors.Is(err, os.ErrNotExist) {
		return Program{}, source.Errorf("there is no file or folder %s", path)
	}
	if err == nil && info.IsDir() {
		if path, err = p.locate(file); err != nil {
			return Program{}, err
		}
	}
	language, isKnown := LanguageOf(path)
	if !isKnown {
		return Program{}, source.Errorf("%s is no .py or .java file; for another language, give a command after --", path)
	}
	own, err := source.Read(path)
	if err != nil {
		return Program{}, err
	}
	return language.prepare(ctx, own, file, folder)
}

// LanguageOf tells a file's language by its ending.
func LanguageOf(path string) (Language, bool) {
	for _, language := range []Language{Python, Java} {
		if source.HasEnding(path, language.ending()) {
			return language, true
		}
	}
	return nil, false
}

func (p Path) locate(file *exercises.File) (string, error) {
	var paths []string
	var problems []string
	for _, language := range p.Languages {
		path, err := language.locate(p.Name, file)
		if err == nil {
			paths = append(paths, path)
		} else {
			problems = append(problems, err.Error())
		}
	}
	switch len(paths) {
	case 0:
		return "", source.Error(strings.Join(slices.Compact(problems), ", and "))
	case 1:
		return paths[0], nil
	default:
		return "", source.Errorf("there is both %s and %s; name one, or choose with -language", paths[0], paths[1])
	}
}

// Command is a program in any language, which speaks the protocol itself.
type Command []string

// Prepare implements [Work].
func (c Command) Prepare(context.Context, *exercises.File, string) (Program, error) {
	path, err := exec.LookPath(c[0])
	if err == nil || errors.Is(err, exec.ErrDot) { // the user has named it, and on Windows needs no ".\"
		path, err = filepath.Abs(path)
	}
	if notRun, isNotRun := errors.AsType[*exec.Error](err); isNotRun {
		return Program{}, errors.New("the command " + c[0] + " cannot be started: " + notRun.Err.Error())
	}
	const rule = "A command reads from the pipe that `ROBOTWORLD_QUESTIONS` names, and replies to the one that " +
		"`ROBOTWORLD_ANSWERS` names. It must flush each line. See docs/protocol.md in RobotWorld."
	command := process.Command{Args: append([]string{path}, c[1:]...)}
	return Program{Command: command, StartRule: rule, Translate: unchanged}, err
}

func unchanged(text string) string { return text }
