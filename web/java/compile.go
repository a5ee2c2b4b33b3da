package java

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"robotworld/engine/exercises"
	"robotworld/web/check/source"
)

// The folders inside the one that a program is built in.
const (
	ourFolder     = "ours"
	studentFolder = "student"
	classFolder   = "classes"
)

const timeToCompile = 2 * time.Minute

var errTooSlow = errors.New("javac has not finished in two minutes")

// Program is a student's class, compiled along with the harness.
type Program struct {
	// Args start it, in the Folder that it was built in.
	Args   []string
	Folder string
	// Files are the student's, by the names that a fault gives them.
	Files map[string]source.File
	// Fault says why it cannot be started, or is nil.
	Fault *exercises.Fault
}

// Compile builds the class in a file, and what that needs. Programs that share a folder share the harness too.
func (jdk JDK) Compile(ctx context.Context, file source.File, class, shared string) (Program, error) {
	units, err := gather(file)
	if err != nil {
		return Program{}, err
	}
	folder, err := os.MkdirTemp(shared, "")
	if err != nil {
		return Program{}, err
	}
	program := Program{Folder: folder, Files: map[string]source.File{}}
	for _, u := range slices.Backward(units) {
		program.Files[u.properName()] = u.File
	}
	if err := writeSources(folder, units); err != nil {
		return Program{}, err
	}
	printed, err := jdk.build(ctx, folder, filepath.Join(shared, "java-harness"))
	main := units[0]
	switch {
	case ctx.Err() != nil:
		return Program{}, ctx.Err()
	case errors.Is(err, errTooSlow):
		return Program{}, err
	case err != nil:
		if program.Fault = readErrors(printed, units); program.Fault == nil {
			return Program{}, fmt.Errorf("%w\n%s says (%w):\n%.1000s", ErrMissing, jdk.javac, err, printed)
		}
	case !slices.Contains(main.types, class):
		advice := fmt.Sprintf("Your file needs a class called `%s`, which is not inside another class.", class)
		program.Fault = &exercises.Fault{Cause: exercises.Missing, Advice: advice}
	}
	program.Args = slices.Concat([]string{jdk.java}, quickStart, plainText, []string{
		"-Xmx512m", "-Djava.awt.headless=true", "-XX:-OmitStackTraceInFastThrow", "-cp", classFolder,
		harnessPackage + ".Main", classFolder, strings.TrimPrefix(main.pack+"."+class, "."),
	})
	return program, nil
}

// lookAlikes come with code that is copied from a slide or a web page.
var lookAlikes = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u200b", "")

// writeSources gives each file a numbered folder, and the name that javac wants.
func writeSources(folder string, units []*unit) error {
	for i, u := range units {
		own := filepath.Join(folder, studentFolder, strconv.Itoa(i))
		if err := os.MkdirAll(own, 0o700); err != nil {
			return err
		}
		text := lookAlikes.Replace(u.Text)
		if err := os.WriteFile(filepath.Join(own, u.properName()), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return os.Mkdir(filepath.Join(folder, classFolder), 0o700)
}

// build compiles the harness only if none has been kept, since that takes twice as long as a student's code.
func (jdk JDK) build(ctx context.Context, folder, kept string) (printed string, err error) {
	classes := filepath.Join(folder, classFolder)
	if copyHarness(classes, kept) == nil {
		return jdk.runJavac(ctx, folder)
	}
	if err := os.CopyFS(filepath.Join(folder, ourFolder), Sources()); err != nil {
		return "", err
	}
	printed, err = jdk.runJavac(ctx, folder, ourFolder+"/"+folderName(harnessPackage)+"/Main.java")
	if err != nil {
		return printed, err
	}
	return printed, copyHarness(kept, classes)
}

func copyHarness(to, from string) error {
	for _, name := range []string{folderName(APIPackage), folderName(harnessPackage)} {
		if err := os.CopyFS(filepath.Join(to, name), os.DirFS(filepath.Join(from, name))); err != nil {
			return err
		}
	}
	return nil
}

// runJavac compiles the student's files, and any of ours that are named.
func (jdk JDK) runJavac(ctx context.Context, folder string, ours ...string) (printed string, err error) {
	var args []string
	for _, option := range slices.Concat(quickStart, plainText) {
		args = append(args, "-J"+option)
	}
	// Joining strings in the old way takes a tenth of a second off each start.
	args = append(args, "-XDstringConcat=inline", "-g", "-nowarn", "-proc:none", "-encoding", "UTF-8", "-Xmaxerrs", "6",
		"-cp", classFolder, "-d", classFolder, "-sourcepath", ourFolder)
	own, err := fs.Glob(os.DirFS(folder), studentFolder+"/*/*")
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, timeToCompile, errTooSlow)
	defer cancel()
	javac := exec.CommandContext(ctx, jdk.javac, slices.Concat(args, ours, own)...)
	javac.Dir = folder
	javac.Env = append(javac.Environ(), Settings()...)
	javac.WaitDelay = time.Second
	output, err := javac.CombinedOutput()
	return strings.ReplaceAll(string(output), "\r\n", "\n"), cmp.Or(context.Cause(ctx), err)
}

// compileError matches a place, a message, the line and a mark under it, and any further lines of the message.
var compileError = regexp.MustCompile(`(?m)^(\w+)[/\\](\w+)[/\\].*?\.java:(\d+): error: (.*)` +
	`(?:\n.*\n\s*\^)?((?:\n  .*)*)`)

// readErrors returns nil unless the student is to blame. An error in a file of ours means that the JDK is too old.
func readErrors(printed string, units []*unit) *exercises.Fault {
	var fault *exercises.Fault
	for _, match := range compileError.FindAllStringSubmatch(printed, -1) {
		number, _ := strconv.Atoi(match[2]) // each of the student's folders has one
		if match[1] != studentFolder || number >= len(units) {
			return nil
		}
		if fault != nil {
			fault.Message += fmt.Sprintf("\n%s:%s: %s", units[number].Path, match[3], match[4])
			continue
		}
		fault = &exercises.Fault{
			Cause: exercises.Exception, File: units[number].properName(), Type: "error", Message: match[4] + match[5],
			Advice: "Java cannot compile your code. Mend the first error: the others often follow from it.",
		}
		fault.Line, _ = strconv.Atoi(match[3]) // it is digits
	}
	return fault
}
