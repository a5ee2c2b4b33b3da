package python

import (
	"errors"
	"os/exec"
	"strings"
	"sync"
)

// ErrMissing says how to get Python.
var ErrMissing = errors.New("this needs Python, version 3.10 or later: get it from https://www.python.org/downloads")

// Command returns what starts the harness in this machine's Python, in a folder that holds the [Sources].
func Command() ([]string, error) {
	program, err := find()
	return []string{program, "-S", "-m", "harness"}, err
}

// Settings returns the variables that the harness needs, whatever the user's own are.
func Settings() []string { return []string{"PYTHONHASHSEED=0", "PYTHONPATH=.", "PYTHONUTF8=1"} }

// find asks each Python, since one may be too old, and on Windows may be only a link to the Store.
var find = sync.OnceValues(func() (string, error) {
	const question = "import os, sys; sys.version_info >= (3, 10) and os.write(1, os.fsencode(sys.executable))"
	names := "python3 py python python3.14 python3.13 python3.12 python3.11 python3.10"
	for name := range strings.FieldsSeq(names) {
		if path, err := exec.Command(name, "-S", "-c", question).Output(); err == nil && len(path) > 0 {
			return string(path), nil
		}
	}
	return "", ErrMissing
})
