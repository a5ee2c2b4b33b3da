package code_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/workshop/code"
	"robotworld/engine/exercises"
)

var game = &exercises.File{Name: "game.py", Start: "start"}

func newStore(t *testing.T) (code.Store, *pagetest.Browser) {
	t.Helper()
	tab := pagetest.Open(t, pagetest.Quiet)
	return code.Store{Notes: tab.Page.Saves.Notes, Now: tab.Page.Browser.Now}, tab.Browser
}

func typeAll(t *testing.T, file *code.File, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if err := file.Type(text); err != nil {
			t.Fatal(err)
		}
	}
}

func expectVersions(t *testing.T, store code.Store, want ...string) {
	t.Helper()
	var got []string
	for _, version := range store.Versions(game.Name, []string{"game-1"}) {
		got = append(got, version.Text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the versions are %.20q, want %.20q", got, want)
	}
}

func TestTypingLeavesAVersionOnlyNowAndThen(t *testing.T) {
	store, browser := newStore(t)
	file := store.Open(game)
	long := strings.Repeat("x", 300)
	typeAll(t, file, "a", "ab", "abc")
	browser.Sleep(time.Hour)
	typeAll(t, file, "abcd", long, strings.ToUpper(long), "", "e")
	typeAll(t, store.Open(game), "after a reload")
	expectVersions(t, store, "after a reload", "e", strings.ToUpper(long), long, "abc")
}

func TestAClockThatIsSetBackLosesNothing(t *testing.T) {
	store, browser := newStore(t)
	typeAll(t, store.Open(game), "first")
	store.Pass("game-1", "passed first")
	browser.Sleep(-time.Hour)
	typeAll(t, store.Open(game), "second")
	store.Pass("game-1", "passed second")
	if got := store.Open(game).Text(); got != "second" {
		t.Errorf("the file has %q", got)
	}
	expectVersions(t, store, "passed second", "second", "first")
}

func TestImportsComeFromTheStoredFiles(t *testing.T) {
	store, _ := newStore(t)
	typeAll(t, store.Open(game), "mine")
	tools := &exercises.File{Name: "tools.py", Start: "given", Imports: []*exercises.File{game}}
	got := store.WithImports(&exercises.File{Name: "player.py", Imports: []*exercises.File{tools}}, "now")
	if want := map[string]string{"player.py": "now", "tools.py": "given", "game.py": "mine"}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
