// Package destination says where a starter of any language goes: into an empty folder, and onto students' machines.
package destination

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// Machine is a system and a processor, as Go names them.
type Machine struct{ System, Processor string }

// Machines are those that every starter works on, sorted by system.
var Machines = []Machine{
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"linux", "amd64"}, {"linux", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// Env returns the variables that make Go build for the machine.
func (m Machine) Env() []string { return []string{"GOOS=" + m.System, "GOARCH=" + m.Processor} }

// CheckEmpty refuses a folder that may hold somebody's work. Hidden files, such
// as those of a new Git repository, do not count: a starter writes none.
func CheckEmpty(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil && !os.IsNotExist(err) {
		return err
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return fmt.Errorf("%s is not empty, so nothing was written; name a new folder", folder)
	}
	return nil
}
