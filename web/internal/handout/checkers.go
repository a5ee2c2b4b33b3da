package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// checkerFolder is where the two scripts look.
const checkerFolder = "checker"

// system is an operating system and a processor, by Go's names.
type system struct{ os, arch string }

var allSystems = []system{
	{"windows", "amd64"}, {"windows", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"linux", "amd64"}, {"linux", "arm64"},
}

func (s system) fileName() string {
	if s.os == "windows" {
		return s.os + "-" + s.arch + ".exe"
	}
	return s.os + "-" + s.arch
}

func (s starter) writeCheckers(folder string) error {
	for _, target := range s.systems {
		s.progress("building the checker for %s on %s", target.os, target.arch)
		program := filepath.Join(folder, checkerFolder, target.fileName())
		build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "./web/check")
		build.Dir = s.checkout
		// The last two keep to what the oldest processors have.
		build.Env = append(os.Environ(), "GOOS="+target.os, "GOARCH="+target.arch, "GOAMD64=v1", "GOARM64=v8.0")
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
