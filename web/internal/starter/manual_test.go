package main

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// manualsPrograms returns the first Go file of each page of the manual that has any, without its function main.
func manualsPrograms(t *testing.T) map[string]string {
	t.Helper()
	pages, err := filepath.Glob(checkout + "/docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	programs := map[string]string{}
	for _, page := range append(pages, checkout+"/README.md") {
		var source strings.Builder
		for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
			source.WriteString(block[1])
		}
		if source.Len() > 0 {
			programs[filepath.Base(page)], _, _ = strings.Cut(source.String(), "func main() {")
		}
	}
	return programs
}

// refusesTheManual pastes each example into the one exercise whose types it fits, with other names and symbols.
func (l lab) refusesTheManual(t *testing.T) {
	programs := manualsPrograms(t)
	if pages := slices.Sorted(maps.Keys(programs)); strings.Join(pages, " ") != "lab.md rogue.md tutorial.md" {
		t.Fatalf("these pages have Go examples, and each must be tried here: %v", pages)
	}
	l.save(t, "robot", changed(t, programs["tutorial.md"],
		"package main", "package robot", `"robotworld/app/robotwars"`, "", `"robotworld/app/ui"`, "",
		"var rook", "var Type", "With(rook)", "With(Type)", `"rook"`, `"tower"`, "'K'", "'T'"))
	l.save(t, "player", changed(t, programs["lab.md"],
		"package main", "package player", `"fmt"`, "", `"robotworld/engine/arena"`, "")+
		"func New() engine.Agent { return engine.AgentFunc(act) }")
	l.save(t, "rabbit", changed(t, programs["rogue.md"],
		"package main", "package rabbit", `"robotworld/app/rogue101"`, "", `"robotworld/app/ui"`, "",
		"hunter", "Mind", "rogue.Player", "rogue.Carrot", ", 6)", ", 99)"))

	passed, output := l.grade(t, "")
	if passed != "Player/1 Robot/1" || strings.Count(output, "the tutorial's rook") != 4 {
		t.Errorf("these pass: %s\n%s", passed, output)
	}
	mustSay(t, output, "may not call Toward")
}
