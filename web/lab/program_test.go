//go:build unix

package lab

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestOnlyAProgramThatNeverStartsIsRefusedBeforeItsSteps(t *testing.T) {
	for script, want := range map[string]struct {
		patience time.Duration
		starts   bool
	}{
		"exec sleep 600": {time.Millisecond, false},
		"exit 0":         {time.Hour, true},
		"exit 2":         {time.Hour, true}, // each step then tells of the crash
	} {
		program := Program{file: filepath.Join(t.TempDir(), "rabbit")}
		if err := os.WriteFile(program.file, []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := program.checkStart(t.Context(), want.patience); (err == nil) != want.starts {
			t.Errorf("%s: %v", script, err)
		}
	}
}
