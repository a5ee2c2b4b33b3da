package main

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"robotworld/web/internal/starter/destination"
)

var thisMachine = destination.Machine{System: runtime.GOOS, Processor: runtime.GOARCH}

// written returns a starter with only this machine's checker, since building the others is slow.
// It gives Go no flags, as -trimpath would have every package compiled again.
func written(t *testing.T, language string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "my lab")
	s := starter{
		Language: language, Site: "https://example.org/a%20b/#x",
		checkout: "../../..", machines: []destination.Machine{thisMachine}, progress: t.Logf,
	}
	if err := s.write(folder); err != nil {
		t.Fatal(err)
	}
	if err := s.write(folder); err == nil {
		t.Error("a folder with work in it was written to")
	}
	// A zip file may lose the right to run.
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return os.Chmod(path, 0o644)
	})
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func check(t *testing.T, folder, line string, status int, words string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "sh", append([]string{folder + "/check"}, strings.Fields(line)...)...)
	command.Dir = t.TempDir()
	printed, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != status || !strings.Contains(string(printed), words) {
		t.Errorf("check %s: %v, want status %d and %q:\n%s", line, err, status, words, printed)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("there is no %s (%v)", pattern, err)
	}
	return paths
}

func TestThePythonStarterFailsUntilItsFileIsRight(t *testing.T) {
	folder := written(t, "python")
	check(t, folder, "-task robotwars-2", 0, "Hint 1. Keep the function in `__init__`")
	check(t, folder, "robotwars-1", 1, "https://example.org/a%20b/#workshop=robotwars-1&case=")
	answer := read(t, "../../../engine/exercises/game/testdata/sets.py")
	if err := os.WriteFile(filepath.Join(folder, "robotwars.py"), answer, 0o600); err != nil {
		t.Fatal(err)
	}
	check(t, folder, "robotwars-1", 0, "passed")

	checker := read(t, filepath.Join(folder, checkerFolder, checkerName(thisMachine)))
	answers := append(glob(t, "../../../engine/exercises/*/testdata/*.py"), glob(t, "../../check/testdata/java/*")...)
	for _, path := range answers {
		if bytes.Contains(checker, read(t, path)) {
			t.Errorf("the checker holds %s", path)
		}
	}
}

func TestTheJavaStarterSpeaksJava(t *testing.T) {
	folder := written(t, "java")
	check(t, folder, "", 2, "MyRabbit.java")
	check(t, folder, "-task creatures-1", 0, "`new Step(dx, dy)`")
	check(t, folder, "creatures-1", 1, "`decide` returned `Step(1, 1)`")
	if script := read(t, filepath.Join(folder, "check.cmd")); !bytes.Contains(script, []byte("a%%20b/\" %*\r\n")) {
		t.Errorf("check.cmd:\n%s", script)
	}
}
