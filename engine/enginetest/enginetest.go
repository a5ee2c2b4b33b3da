// Package enginetest holds the tests that every game must pass: pictures of
// its rules, golden records of its links, and the engine's laws.
package enginetest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"robotworld/engine"
	"robotworld/engine/grid"
)

var fill = flag.Bool("fill", false, "write the missing results of picture, golden and pinned files")

// Open opens a link and fails the test if it is refused.
func Open(tb testing.TB, game engine.Game, link string) *engine.Session {
	tb.Helper()
	session, err := open(game, link)
	if err != nil {
		tb.Fatalf("opening %s: %v", link, err)
	}
	return session
}

func open(game engine.Game, link string) (*engine.Session, error) {
	record, err := readRecord(game, link)
	if err != nil {
		return nil, err
	}
	return engine.Open(record, engine.Unpaced)
}

func readRecord(game engine.Game, link string) (engine.Record, error) {
	fields, err := engine.ParseLink(link)
	if err != nil {
		return engine.Record{}, err
	}
	return engine.ReadRecord(fields, game)
}

// Picture draws the top symbol of each square that the player knows.
func Picture(rules engine.Rules, world engine.World) string {
	symbols := map[string]rune{"": grid.Empty}
	for _, kind := range rules.Kinds() {
		symbols[kind.Name] = kind.Symbol
	}
	board := grid.Map(world.Board(), func(_ grid.Point, square engine.Square) rune {
		return symbols[square.Top()]
	})
	var picture strings.Builder
	for y := range board.Height() {
		fmt.Fprintf(&picture, "|%s|\n", string(board.Row(y)))
	}
	return picture.String()
}

// caseFile is a txtar file whose parts are a test's input and expected results.
type caseFile struct {
	*txtar.Archive
	t    *testing.T
	path string
}

func eachFile(t *testing.T, pattern string, test func(*testing.T, caseFile)) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s (%v)", pattern, err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			test(t, caseFile{archive, t, path})
		})
	}
}

func (f caseFile) part(name string) (text string, ok bool) {
	for _, file := range f.Files {
		if file.Name == name {
			return string(file.Data), true
		}
	}
	return "", false
}

// expect compares got with the named part. The -fill flag adds a part that is
// missing but never changes one, so it cannot bless a broken link.
func (f caseFile) expect(name, got string) {
	f.t.Helper()
	want, ok := f.part(name)
	if !ok && *fill {
		f.Files = append(f.Files, txtar.File{Name: name, Data: []byte(got)})
		if err := os.WriteFile(f.path, txtar.Format(f.Archive), 0o600); err != nil {
			f.t.Fatal(err)
		}
	} else if got != want {
		f.t.Errorf("%s, part %q:\ngot\n%swant\n%s", f.path, name, got, want)
	}
}
