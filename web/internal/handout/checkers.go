package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"robotworld/web/internal/starter/destination"
)

// checkerFolder is where the two scripts look.
const checkerFolder = "checker"

func checkerName(m destination.Machine) string {
	if m.System == "windows" {
		return m.System + "-" + m.Processor + ".exe"
	}
	return m.System + "-" + m.Processor
}

func (s starter) writeCheckers(folder string) error {
	for _, machine := range s.machines {
		s.progress("building the checker for %s on %s", machine.System, machine.Processor)
		program := filepath.Join(folder, checkerFolder, checkerName(machine))
		output := []string{"-buildvcs=false", "-ldflags=-s -w", "-o", program, "./web/check"}
		build := exec.Command("go", slices.Concat([]string{"build"}, s.goFlags, output)...)
		build.Dir = s.checkout
		oldestProcessors := []string{"GOAMD64=v1", "GOARM64=v8.0"}
		build.Env = slices.Concat(os.Environ(), machine.Env(), oldestProcessors)
		if printed, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("the checker could not be built: %w\n%s", err, printed)
		}
	}
	return nil
}

// writeNotices gives the licences of all that is in the checker.
func (s starter) writeNotices(folder string) error {
	licence, err := os.ReadFile(filepath.Join(s.checkout, "LICENSE"))
	if err != nil {
		return err
	}
	const others = "\nThe checker also holds parts of Go and of golang.org/x/sys.\n" +
		"Copyright The Go Authors. BSD licence: https://go.dev/LICENSE\n"
	return os.WriteFile(filepath.Join(folder, checkerFolder, "notices.txt"), append(licence, others...), 0o644)
}
