package code_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/workshop/code"
	"robotworld/engine"
)

// writer is one tab, with the file open.
type writer struct {
	*pagetest.Tab
	store code.Store
	file  *code.File
	typed string // what it has last typed, while that is in its editor
}

func (w *writer) reload() {
	w.Release()
	w.Reload()
	w.store = code.Store{Notes: w.Page.Saves.Notes, Now: w.Page.Browser.Now}
	w.file = w.store.Open(game)
	w.typed = ""
}

func (w *writer) restoreFrom(t *testing.T, other *writer) {
	t.Helper()
	backup, err := other.Page.Saves.Backup(engine.Unpaced)
	if err == nil {
		_, err = w.Page.Saves.Restore(backup, engine.Unpaced)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// The law: a text stays until the tab that has typed it types on from it.
func TestNoHistoryOfTabsAndBackupsLosesCode(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 1))
		home := pagetest.NewBrowser(t)
		school := pagetest.NewBrowser(t)
		var writers []*writer
		for _, browser := range []*pagetest.Browser{home, home, school} {
			w := &writer{Tab: browser.NewTab(pagetest.Quiet)}
			w.reload()
			writers = append(writers, w)
		}

		kept := map[string]bool{}
		for i := range 40 {
			w := writers[random.IntN(len(writers))]
			text := fmt.Sprint("text ", i)
			switch random.IntN(9) {
			case 0, 1, 2:
				if w.file.Text() == w.typed {
					delete(kept, w.typed)
				}
				typeAll(t, w.file, text)
				w.typed = text
				kept[text] = true
			case 3:
				w.file.Replace(text, code.BeforeOpen)
				kept[text] = true
			case 4:
				w.Held = !w.Held
			case 5:
				w.file.CatchUp()
			case 6:
				w.restoreFrom(t, writers[random.IntN(len(writers))])
			case 7:
				w.reload()
			default:
				w.Browser.Sleep(time.Duration(random.IntN(20)-5) * time.Minute)
			}
			w.Browser.Settle()
		}
		expectUnion(t, writers, kept)
	}
}

// expectUnion has the two browsers swap backups. Then all tabs have the same file, and every text.
func expectUnion(t *testing.T, writers []*writer, kept map[string]bool) {
	t.Helper()
	for _, w := range slices.Concat(writers, writers) {
		w.reload()
	}
	writers[0].restoreFrom(t, writers[2])
	writers[2].restoreFrom(t, writers[0])
	for _, w := range writers {
		w.reload()
		versions := w.store.Versions(game.Name, nil)
		for text := range kept {
			if !slices.ContainsFunc(versions, func(v code.Version) bool { return v.Text == text }) {
				t.Fatalf("%q is lost", text)
			}
		}
		if w.file.Text() != writers[0].file.Text() {
			t.Fatalf("one tab has %q, and another %q", w.file.Text(), writers[0].file.Text())
		}
	}
}
