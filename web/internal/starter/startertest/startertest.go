// Package startertest writes the Go starter for tests.
package startertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Write writes the lab from another working directory, to a relative path with spaces in it, and then moves it.
func Write(t *testing.T, checkout string) (folder string) {
	t.Helper()
	script, err := filepath.Abs(filepath.Join(checkout, "build.sh"))
	if err != nil {
		t.Fatal(err)
	}
	home := t.TempDir()
	MustRun(t, home, script, "starter", "my course/the lab")
	folder = filepath.Join(home, "moved here")
	if err := os.Rename(filepath.Join(home, "my course", "the lab"), folder); err != nil {
		t.Fatal(err)
	}
	return folder
}

// BorrowCompiled makes a lab use the checkout's packages in place of the same ones in its library.
// Go would compile those again in each new folder, which is slow.
func BorrowCompiled(t *testing.T, checkout, folder string) {
	t.Helper()
	checkout, err := filepath.Abs(checkout)
	if err != nil {
		t.Fatal(err)
	}
	MustRun(t, folder, "go", "mod", "edit", "-replace=robotworld="+checkout,
		"-dropreplace=github.com/evanw/esbuild", "-dropreplace=golang.org/x/sys")
	sums, err := os.ReadFile(filepath.Join(checkout, "go.sum"))
	if err != nil {
		t.Fatal(err)
	}
	Save(t, folder, "go.sum", string(sums))
}

// Answer returns the model answer to an exercise, such as "robot".
func Answer(t *testing.T, checkout, exercise string) string {
	t.Helper()
	source, err := os.ReadFile(filepath.Join(checkout, "web/internal/starter/testdata/answers", exercise, exercise+".go"))
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

// Save writes a file into a lab.
func Save(t *testing.T, folder, name, text string) {
	t.Helper()
	file := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// Run runs a command as a student would, and returns all that it printed.
func Run(t *testing.T, folder string, command ...string) (output string, err error) {
	t.Helper()
	process := exec.CommandContext(t.Context(), command[0], command[1:]...)
	process.Dir = folder
	printed, err := process.CombinedOutput()
	return string(printed), err
}

// MustRun is [Run] for a command that has to succeed.
func MustRun(t *testing.T, folder string, command ...string) string {
	t.Helper()
	output, err := Run(t, folder, command...)
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
	return output
}
