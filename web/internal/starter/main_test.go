package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	_ "robotworld/web/lab" // so that Go's test cache sees a change in the grader
)

// run runs a command as a student would, and returns all that it printed.
func run(t *testing.T, folder string, command ...string) (output string, err error) {
	t.Helper()
	process := exec.CommandContext(t.Context(), command[0], command[1:]...)
	process.Dir = folder
	printed, err := process.CombinedOutput()
	return string(printed), err
}

// newLab writes the lab from another working directory, to a relative path with spaces in it.
func newLab(t *testing.T) (folder string) {
	t.Helper()
	script, err := filepath.Abs("../../../build.sh")
	if err != nil {
		t.Fatal(err)
	}
	home := t.TempDir()
	if output, err := run(t, home, script, "starter", "my course/the lab"); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return filepath.Join(home, "my course", "the lab")
}

var gradedStep = regexp.MustCompile(`--- (PASS|FAIL): Test(\w+/\d+)_`)

// grade runs the lab's tests, and returns the steps as "Rabbit/1".
func grade(t *testing.T, folder string) (passed, failed []string, output string) {
	t.Helper()
	output, _ = run(t, folder, "go", "test", "-v", "./...") // the steps say how it went
	for _, step := range gradedStep.FindAllStringSubmatch(output, -1) {
		if step[1] == "PASS" {
			passed = append(passed, step[2])
		} else {
			failed = append(failed, step[2])
		}
	}
	return passed, failed, output
}

func TestTheLabFromNaiveCodeToModelAnswers(t *testing.T) {
	folder := newLab(t)
	passed, failed, output := grade(t, folder)
	if !slices.Equal(passed, []string{"Rabbit/1", "Player/1", "Robot/1"}) || strings.Count(output, "Tip: ") != len(failed) {
		t.Fatalf("the naive code must pass the first steps, and get a tip for each other:\n%s", output)
	}
	steps := len(passed) + len(failed)

	scores, err := run(t, folder, "go", "run", ".")
	rows := regexp.MustCompile(`(?m)^\w+ .* (\d+) +(\d+) +\d+$`).FindAllStringSubmatch(scores, -1)
	if err != nil || len(rows) != 3 || !strings.Contains(scores, "/#game=robots&v=1&seed=") {
		t.Fatalf("%v\n%s", err, scores)
	}
	for _, row := range rows {
		if row[1] != row[2] {
			t.Errorf("the starter's code does not score as the naive rival does: %s", row[0])
		}
	}

	for _, name := range []string{"rabbit.go", "player.go", "robot.go"} {
		answer, err := os.ReadFile(filepath.Join("testdata", "answers", name))
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), answer, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	passed, _, output = grade(t, folder)
	if len(passed) != steps {
		t.Errorf("the model answers must pass all %d steps:\n%s", steps, output)
	}
}

func TestWorkIsNeverOverwritten(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, ".git"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := write("../../..", folder); err != nil {
		t.Fatalf("a new repository is refused: %v", err)
	}
	work := filepath.Join(folder, "go.mod")
	if err := os.WriteFile(work, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := write("../../..", folder); err == nil || !strings.Contains(err.Error(), "is not empty") {
		t.Errorf("got %v", err)
	}
	if kept, _ := os.ReadFile(work); string(kept) != "mine" {
		t.Errorf("the work became %q", kept)
	}
}
