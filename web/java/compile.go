package java

import (
	"context"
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

// Program is a student's class, compiled along with the harness.
type Program struct {
	// Args start it, in the folder that it was built in.
	Args []string
	// Files are the student's, by the names that a fault gives them.
	Files map[string]source.File
	// Fault says why it cannot be started, or is nil.
	Fault *exercises.Fault
}

// Compile builds the class in a file, and what that needs, in an empty folder.
func (jdk JDK) Compile(ctx context.Context, file source.File, class, folder string) (Program, error) {
	units, err := gather(file)
	if err != nil {
		return Program{}, err
	}
	program := Program{Files: map[string]source.File{}}
	for _, u := range slices.Backward(units) {
		program.Files[u.properName()] = u.File
	}
	if err := writeSources(folder, units); err != nil {
		return Program{}, err
	}
	printed, err := jdk.runJavac(ctx, folder)
	main := units[0]
	switch {
	case ctx.Err() != nil:
		return Program{}, ctx.Err()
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

// writeSources gives each file a numbered folder, and the name that javac wants. It lists them all for javac.
func writeSources(folder string, units []*unit) error {
	if err := os.CopyFS(filepath.Join(folder, ourFolder), Sources()); err != nil {
		return err
	}
	for i, u := range units {
		own := filepath.Join(folder, studentFolder, strconv.Itoa(i))
		if err := os.MkdirAll(own, 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(own, u.properName()), []byte(lookAlikes.Replace(u.Text)), 0o600); err != nil {
			return err
		}
	}
	return os.Mkdir(filepath.Join(folder, classFolder), 0o700)
}

func (jdk JDK) runJavac(ctx context.Context, folder string) (printed string, err error) {
	var args []string
	for _, option := range slices.Concat(quickStart, plainText) {
		args = append(args, "-J"+option)
	}
	// Joining strings in the old way takes a tenth of a second off each start.
	args = append(args, "-XDstringConcat=inline", "-g", "-nowarn", "-proc:none", "-encoding", "UTF-8", "-Xmaxerrs", "6",
		"-cp", classFolder, "-d", classFolder, "-sourcepath", ourFolder,
		ourFolder+"/"+folderName(harnessPackage)+"/Main.java")
	own, err := fs.Glob(os.DirFS(folder), studentFolder+"/*/*")
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, timeToCompile)
	defer cancel()
	javac := exec.CommandContext(ctx, jdk.javac, append(args, own...)...)
	javac.Dir = folder
	javac.WaitDelay = time.Second
	output, err := javac.CombinedOutput()
	return strings.ReplaceAll(string(output), "\r\n", "\n"), err
}

// compileError matches a place, a message, the line and a mark under it, and any further lines of the message.
var compileError = regexp.MustCompile(`(?m)^(\w+)[/\\](\w+)[/\\].*?\.java:(\d+): error: (.*)(?:\n.*\n\s*\^)?((?:\n  .*)*)`)

// readErrors returns nil unless the student is to blame. An error in a file of ours means that the JDK is too old.
func readErrors(printed string, units []*unit) *exercises.Fault {
	var fault *exercises.Fault
	for _, match := range compileError.FindAllStringSubmatch(printed, -1) {
		number, err := strconv.Atoi(match[2])
		if match[1] != studentFolder || err != nil || number >= len(units) {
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
