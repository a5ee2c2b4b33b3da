package notes_test

import (
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/notes"
	"robotworld/engine"
)

func TestEveryKindIsListedAndFoundByItsName(t *testing.T) {
	source, err := os.ReadFile("kinds.go")
	if err != nil {
		t.Fatal(err)
	}
	all := notes.All()
	for _, found := range regexp.MustCompile(`(?m)^\t\w+ += \w+\("(.*?)"`).FindAllStringSubmatch(string(source), -1) {
		prefix := found[1]
		if _, isListed := all[prefix]; !isListed {
			t.Errorf("%s is not in the list of kinds", prefix)
		}
		if _, id := notes.KindOf(prefix + "x"); id != "x" {
			t.Errorf("%s is taken for another kind", prefix)
		}
		delete(all, prefix)
	}
	if len(all) > 0 {
		t.Errorf("this test has missed %d kinds", len(all))
	}
}

func expectNote(t *testing.T, tab *pagetest.Tab, kind notes.Kind, want engine.Fields) {
	t.Helper()
	if got := tab.Page.Saves.Notes.Get(kind, "id"); !maps.Equal(got, want) {
		t.Errorf("the note is %v, want %v", got, want)
	}
}

func TestABackupBringsBackWhatWasDeletedButNotWhatWasTakenOut(t *testing.T) {
	for _, kind := range []notes.Kind{notes.Settings, notes.Keys, notes.BestGames, notes.Assignments} {
		tab := pagetest.Open(t, pagetest.Quiet)
		book := tab.Page.Saves.Notes
		note := engine.Fields{"a": "1"}
		book.Set(kind, "id", note)
		file := tab.Backup()

		book.Delete(kind, "id")
		expectNote(t, tab, kind, nil)
		tab.Restore(file, "Restored 1 ")
		expectNote(t, tab, kind, note)

		book.Set(kind, "id", nil)
		tab.Restore(file, "nothing new")
		expectNote(t, tab, kind, nil)
	}
}

func TestAChoiceCountsEvenAfterTheClockIsSetBack(t *testing.T) {
	for _, kind := range []notes.Kind{notes.Settings, notes.Keys, notes.Assignments} {
		tab := pagetest.Open(t, pagetest.Quiet)
		tab.Page.Saves.Notes.Set(kind, "id", engine.Fields{"a": "old"})
		file := tab.Backup()
		tab.Browser.Sleep(-time.Hour)
		tab.Page.Saves.Notes.Set(kind, "id", engine.Fields{"a": "new"})
		tab.Restore(file, "nothing new")
		expectNote(t, tab, kind, engine.Fields{"a": "new"})
	}
}

func TestAnyTextSurvivesABackup(t *testing.T) {
	const odd = "![end] a=b&c:%zz\n+é"
	note := engine.Fields{odd: odd, "empty": "", "long": strings.Repeat("/&", engine.MaxLinkBytes/5)}
	for _, kind := range []notes.Kind{notes.Settings, notes.Keys, notes.Assignments} {
		from := pagetest.Open(t, pagetest.Quiet)
		from.Page.Saves.Notes.Set(kind, "id", note)
		to := pagetest.Open(t, pagetest.Quiet)
		to.Restore(from.Backup())
		expectNote(t, to, kind, note)
	}
}

func TestAPlainNoteStaysForTheReleaseThatWroteIt(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Database["note:keys:id"] = "undo=Z&hint=K"
	tab := b.Open(pagetest.Quiet)
	tab.Page.Saves.Notes.Set(notes.Keys, "id", engine.Fields{"undo": "A"})
	b.Settle()
	b.Database["note:keys:id"] += "&redo=R"
	tab.Reload()
	expectNote(t, tab, notes.Keys, engine.Fields{"undo": "A", "redo": "R"})
}

// One tab separates two documents, while the other goes on with the newer one.
func TestASeparatedDocumentLosesNoLateChange(t *testing.T) {
	b := pagetest.NewBrowser(t)
	first := b.Open(pagetest.Quiet).Page.Saves.Notes
	second := b.Open(pagetest.Quiet).Page.Saves.Notes
	set := func(book *notes.Book, id, text string) {
		b.Sleep(time.Second)
		book.Set(notes.Assignments, id, engine.Fields{"text": text})
	}
	set(first, "id", "A")
	set(second, "id", "B")
	b.Settle()
	ids := second.IDs(notes.Assignments, "")
	set(first, "id", "C")
	b.Settle()
	set(first, ids[1], "D")
	b.Settle()
	var got []string
	for _, id := range second.IDs(notes.Assignments, "") {
		got = append(got, second.Get(notes.Assignments, id)["text"])
	}
	if strings.Join(got, "") != "CD" {
		t.Errorf("the documents are %s, want C and D", got)
	}
}
