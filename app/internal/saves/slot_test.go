package saves_test

import (
	"errors"
	"strings"
	"testing"

	"robotworld/engine"
)

func TestSaveIsFoundOnceByTheNextVisitToItsLink(t *testing.T) {
	r := newRig(t)
	first := r.Slot("link")
	r.save(first, "game=rogue&v=1&seed=7&undos=1&moves=5&redo=6", engine.Lost)
	next := r.Slot("link")
	if entry, found := next.News(); !found || !entry.Finished() || entry.Link.Record.String() != "game=rogue&v=1&seed=7&undos=1&moves=5&redo=6" {
		t.Fatalf("found %+v", entry)
	}
	_, own := first.News()
	_, twice := next.News()
	if _, stray := r.Slot("other").News(); own || twice || stray {
		t.Errorf("it is news to its writer %t, a second time %t, to another link %t", own, twice, stray)
	}
}

func TestResumedGameMayRewriteItsOwnPast(t *testing.T) {
	r := newRig(t)
	r.save(r.tab(), "seed=7&moves=55", engine.Playing)
	r.save(r.tab(), "seed=7&moves=56", engine.Playing)
	r.expectListed("7:56")
}

func TestNewGameSparesTheOneThatItReplaces(t *testing.T) {
	r := newRig(t)
	for _, game := range []string{"seed=1&moves=5", "seed=2", "seed=3&moves=5"} {
		r.save(r.Slot("link"), game, engine.Playing)
	}
	if r.expectListed("3:5 1:5"); len(r.items) != 2 {
		t.Errorf("%d saves are kept", len(r.items))
	}
}

func TestTabsThatTakeTurnsKeepBothGamesInFewPlaces(t *testing.T) {
	r := newRig(t)
	one, two := r.tab(), r.tab()
	for turns := 1; turns <= 4; turns++ {
		r.save(one, "seed=7&moves="+strings.Repeat("4", turns), engine.Playing)
		if entry, found := two.News(); !found || len(entry.Link.Record.Moves) != turns {
			t.Fatalf("the second tab finds %+v", entry)
		}
		r.save(two, "seed=7&moves="+strings.Repeat("6", turns), engine.Playing)
	}
	if r.expectListed("7:6666 7:4444"); len(r.items) > 3 {
		t.Errorf("%d saves are kept", len(r.items))
	}
}

func TestOtherPlayIsNotWrittenOverWhenItCannotBeSpared(t *testing.T) {
	r := newRig(t)
	stale := r.tab()
	r.save(r.tab(), "seed=7&moves=444", engine.Playing)
	r.quota = r.used()
	if err := stale.Save(r.link("seed=7&moves=6"), engine.Playing); !errors.Is(err, errFull) {
		t.Errorf("got %v", err)
	}
	r.expectListed("7:444")
}

func TestUnreadableSaveIsSetAsideUntouchedWithAWarning(t *testing.T) {
	for cause, text := range map[error]string{
		engine.ErrDamaged:     engine.Seal(engine.Fields{"seed": "7", "moves": "555"})[:20],
		engine.ErrTooNew:      engine.Seal(engine.Fields{"seed": "7", "v": "2"}),
		engine.ErrLinkTooLong: strings.Repeat("x", engine.MaxLinkBytes+1),
	} {
		r := newRig(t)
		r.save(r.Slot("link"), "seed=7", engine.Playing)
		r.overwrite(text)
		if entry, _ := r.Slot("link").News(); !errors.Is(entry.Err, cause) {
			t.Errorf("got %v, want %v", entry.Err, cause)
		}
		r.save(r.Slot("link"), "seed=7&moves=6", engine.Playing)
		if warning := r.Slot("link").Warning(); !strings.Contains(warning, cause.Error()) || r.Slot("other").Warning() != "" {
			t.Errorf("the warning is %q", warning)
		}
		r.Slot("link").DismissWarning()
		if r.expectListed("7:6 ?"); !r.holds(text) || r.Slot("link").Warning() != "" {
			t.Errorf("%v: dismissing left %q", cause, r.Keys())
		}
	}
}

func TestSettingAsideSparesWhatAnotherTabSavedMeanwhile(t *testing.T) {
	r := newRig(t)
	quick := r.tab()
	r.save(quick, "seed=7&moves=5", engine.Playing)
	slow := r.Slot("link")
	entry, _ := slow.News()
	r.save(quick, "seed=7&moves=56", engine.Playing)
	if err := slow.SetAside(entry, errors.New("move 1 is refused")); err != nil {
		t.Fatal(err)
	}
	r.expectListed("7:56")
}

func TestGameTooLongToReadBackIsNotSaved(t *testing.T) {
	r := newRig(t)
	l := r.link("seed=7").WithTitle(strings.Repeat("#", engine.MaxLinkBytes/3))
	if err := r.Slot("link").Save(l, engine.Playing); !errors.Is(err, engine.ErrLinkTooLong) || len(r.items) > 0 {
		t.Errorf("got %v", err)
	}
}

// FuzzSave also seals its input, since no mutation would get past the checksum.
func FuzzSave(f *testing.F) {
	for _, text := range []string{
		"x", "sum=00000000&", "v=2&seed=1", "game=chess", "seed=7&moves=55x&at=-9&status=odd&by=:", "board=@*R/.../...&moves=5&status=won",
		"game=rogue&seed=1&at=99999999999999999999&moves=5&redo=ga",
	} {
		f.Add(text, false)
		f.Add(text, true)
	}
	f.Fuzz(func(t *testing.T, text string, sealed bool) {
		if fields, err := engine.ParseFields(text); sealed && err == nil {
			text = engine.Seal(fields)
		}
		r := newRig(t)
		r.save(r.Slot("link"), "seed=7", engine.Playing)
		r.overwrite(text)
		slot := r.Slot("link")
		entry, found := slot.News()
		if found && entry.Err == nil {
			_, _ = engine.Open(entry.Link.Record, engine.Unpaced) // it may be refused, but must not panic
		}
		r.save(slot, "seed=next", engine.Playing)
		if found && entry.Played() && (len(r.List()) != 1 || !r.holds(text)) {
			t.Fatalf("%q is lost", text)
		}
	})
}
