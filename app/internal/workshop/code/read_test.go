package code_test

import (
	"strings"
	"testing"

	"robotworld/app/internal/workshop/code"
	"robotworld/engine/exercises"
)

func TestFilesAreReadAsTheyWereMeant(t *testing.T) {
	const want = "\t“é”\u00a0\n"
	for _, data := range []string{
		want, "\ufeff\t“é”\u00a0\r\n", "\t\x93\xe9\x94\xa0\r", "\xff\xfe\t\x00\x1c\x20\xe9\x00\x1d\x20\xa0\x00\n\x00",
	} {
		if got, err := code.Read("a.py", data); got != want {
			t.Errorf("%q is read as %q (%v)", data, got, err)
		}
	}
}

func TestOtherFilesAreRefusedWithTheCause(t *testing.T) {
	for _, file := range []struct{ name, data, cause string }{
		{"a.pyc", "\xcb\x0d\x0d\x0a\x00\x00", "not plain text"},
		{"a.py", "x\x00=\x001\x00", "UTF-8"},
		{"a.py", `{\rtf1\ansi x = 1}`, "rich text"},
		{"a.ipynb", `{"cells": []}`, "notebook"},
		{"a.txt", "RobotWorld saved games, format 1.", "backup"},
		{"a.py", strings.Repeat("x = 1\n", exercises.MostBytes), "limit of 150 kB"},
		{"a.py", " \n", "empty"},
	} {
		if _, err := code.Read(file.name, file.data); err == nil || !strings.Contains(err.Error(), file.cause) {
			t.Errorf("%.20q: got %v, want %q", file.data, err, file.cause)
		}
	}
}
