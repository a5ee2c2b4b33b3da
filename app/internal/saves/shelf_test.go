package saves_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"robotworld/app/internal/saves"
	"robotworld/engine"
)

func TestListHasEachPlayedGameOnceNewestFirst(t *testing.T) {
	r := newRig(t)
	r.add("seed=a&moves=5", engine.Playing)
	r.add("seed=b&moves=5", engine.Won)
	r.add("seed=unplayed", engine.Playing)
	r.add("seed=a&moves=56", engine.Playing)
	r.add("seed=b&moves=6", engine.Lost)
	r.expectListed("b:6 a:56 b:5")
}

func TestShelfGivesUpFinishedGamesFirstAndWhatWasSetAsideLast(t *testing.T) {
	r := newRig(t)
	r.add("seed=damaged&moves=5", engine.Playing)
	r.overwrite("seed=damaged")
	r.add("seed=old&moves=5", engine.Playing)
	r.add("seed=unplayed", engine.Playing)
	r.add("seed=lost&moves=5", engine.Lost)
	r.add("seed=won&moves=5", engine.Won)
	for n := len(r.items); n < saves.MaxGames; n++ {
		r.add(fmt.Sprintf("seed=%d&moves=5", n), engine.Playing)
	}
	for _, next := range []string{"seed=lost", "seed=won", "seed=unplayed", "seed=old", "seed=5&"} {
		had := r.holds(next)
		r.add("moves=5&seed=after-"+next[5:], engine.Playing)
		if !had || r.holds(next) || len(r.items) != saves.MaxGames {
			t.Fatalf("%s was not the next to go, and %d are kept", next, len(r.items))
		}
	}
	if !r.holds("seed=damaged") {
		t.Error("the damaged save is gone")
	}
}

func TestShelfStaysWithinItsBytesAndOffOtherKeys(t *testing.T) {
	r := newRig(t)
	foreign := map[string]string{"theme": "dark", "robotworld": "sum=0", "game:1": strings.Repeat("x", 2*saves.MaxBytes)}
	maps.Copy(r.items, foreign)
	others := r.used()
	for game := range 12 {
		slot := r.Slot(fmt.Sprint(game))
		for length := 0; length <= 120_000; length += 20_000 {
			r.save(slot, fmt.Sprintf("seed=%d&moves=%s", game, strings.Repeat("5", length)), engine.Playing)
			if r.used()-others > saves.MaxBytes {
				t.Fatalf("the saves take %d bytes", r.used()-others)
			}
		}
	}
	if got := len(r.List()); got != 8 {
		t.Errorf("%d games are kept, and 8 fit", got)
	}
	maps.DeleteFunc(r.items, func(key, _ string) bool { return strings.HasPrefix(key, "robotworld:") })
	if !maps.Equal(r.items, foreign) {
		t.Errorf("the other keys are now %v", r.Keys())
	}
}

func TestBloatedSaveDoesNotPushOutTheOthers(t *testing.T) {
	r := newRig(t)
	r.add("seed=bloated", engine.Playing)
	r.overwrite(strings.Repeat("x", 2*saves.MaxBytes))
	r.add("seed=a&moves=5", engine.Won)
	r.add("seed=b&moves=5", engine.Playing)
	r.expectListed("b:5 a:5 ?")
}

func TestFullStorageCostsOnlyTheFinishedGamesThatMakeRoom(t *testing.T) {
	r := newRig(t)
	r.add("seed=a&moves=5", engine.Playing)
	r.add("seed=b&moves=55555555", engine.Won)
	r.add("seed=c&moves=5", engine.Won)
	r.quota = r.used()
	r.add("seed=d&moves=5", engine.Playing)
	r.expectListed("d:5 c:5 a:5")

	for _, r.blocked = range []bool{false, true} {
		if err := r.Slot("e").Save(r.link("seed=e&moves="+strings.Repeat("5", 1000)), engine.Playing); !errors.Is(err, errFull) {
			t.Errorf("got %v", err)
		}
		r.expectListed("d:5 c:5 a:5")
	}
}

func TestNotes(t *testing.T) {
	r, note := newRig(t), engine.Fields{"board": "@ #\nR%"}
	if err := r.SetNote("draft", note); err != nil || !maps.Equal(r.Note("draft"), note) {
		t.Errorf("got %v, %v", r.Note("draft"), err)
	}
	r.overwrite("a=1&%")
	for _, name := range []string{"draft", "missing"} {
		if got := r.Note(name); got == nil || len(got) > 0 {
			t.Errorf("%s reads as %#v, want fields that are empty and can be set", name, got)
		}
	}
	if err := r.SetNote("draft", nil); err != nil || len(r.items) > 0 {
		t.Errorf("an empty note leaves %v, %v", r.items, err)
	}
}
