package docs

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// released has programs that were written for a release. They must go on working as they are.
const released = "./testdata/cec1cc0/"

func goFilesIn(t *testing.T, folder string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("%s has no Go files (%v)", folder, err)
	}
	return paths
}

func sameTexts(t *testing.T, paths, others []string) bool {
	t.Helper()
	return slices.EqualFunc(paths, others, func(path, other string) bool { return read(t, path) == read(t, other) })
}

// withReleased returns the files of a released example, and today's too if they differ. Compiling is slow.
func withReleased(t *testing.T, today []string, example string) [][]string {
	t.Helper()
	old := goFilesIn(t, released+example)
	if sameTexts(t, old, today) {
		return [][]string{old}
	}
	return [][]string{old, today}
}

func TestReleasedProgramsPrintTheSame(t *testing.T) {
	for _, program := range []string{"agent", "names"} {
		got := run(t, goCommand(t, "run", released+program))
		if want := read(t, released+program+"/output.txt"); got != want {
			t.Errorf("%s prints:\n%s\nwant:\n%s", program, got, want)
		}
	}
}

func TestReleasedPagesCompileForTheBrowser(t *testing.T) {
	// With the build's own -trimpath, the packages that they import are compiled only once.
	build := goCommand(t, "build -trimpath", released+"rook", released+"fox", released+"starter")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	run(t, build)
}

var gradedStep = regexp.MustCompile(`--- (PASS|FAIL): Test(\w+/\d+)_`)

// grade runs a lab's tests, and returns its steps in the form "Rabbit/1".
func grade(t *testing.T, files ...string) (passed, failed []string) {
	t.Helper()
	output, _ := goCommand(t, "test -v -vet=off", files...).CombinedOutput() // a step that fails is no error here
	for _, step := range gradedStep.FindAllStringSubmatch(string(output), -1) {
		if step[1] == "PASS" {
			passed = append(passed, step[2])
		} else {
			failed = append(failed, step[2])
		}
	}
	if len(passed) == 0 {
		t.Fatalf("no step passes:\n%s", output)
	}
	return passed, failed
}

func TestTheReleasedLabIsGradedAsBefore(t *testing.T) {
	const steps = 17
	passed, failed := grade(t, released+"starter")
	if strings.Join(passed, " ") != "Rabbit/1 Player/1 Robot/1" || len(passed)+len(failed) != steps {
		t.Errorf("the starter passes %v, and fails %v", passed, failed)
	}

	answered := t.TempDir()
	for _, path := range append(goFilesIn(t, released+"answers"), released+"starter/lab_test.go") {
		copied := filepath.Join(answered, filepath.Base(path))
		if err := os.WriteFile(copied, []byte(read(t, path)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if passed, failed = grade(t, goFilesIn(t, answered)...); len(passed) != steps {
		t.Errorf("the model answers pass %v, and fail %v", passed, failed)
	}
}

// An old lab has its own go.mod. If the project asked for a newer library than that, Go would refuse to run there.
func TestTheReleasedLabNeedsNoChangeToItsModule(t *testing.T) {
	checkout, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":  read(t, released+"starter/go.mod.txt") + "replace robotworld => " + strconv.Quote(checkout),
		"go.sum":  read(t, released+"starter/go.sum.txt"),
		"main.go": read(t, released+"starter/main.go"),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	list := goCommand(t, "list -deps .")
	list.Dir = folder
	run(t, list)
}
