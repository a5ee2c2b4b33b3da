package saves_test

import (
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
)

// withEarlierWork returns a tab on a game with one move, in a browser that has a won game and a switch from before.
func withEarlierWork(t *testing.T) *pagetest.Tab {
	t.Helper()
	tab := pagetest.Open(t, sheltered)
	tab.Type("555")
	tab.Do("symbols")
	tab.Go(quiet)
	tab.Reload()
	tab.Type("2")
	return tab
}

func expectEarlierWork(t *testing.T, b *pagetest.Browser, lastGame string) {
	t.Helper()
	tab := b.AfterPowerCut().Open(quiet)
	tab.ExpectSaved(lastGame, "Won at turn 3")
	expectSwitch(t, tab, "symbols", true)
}

func TestDeletedDatabaseIsWrittenAgain(t *testing.T) {
	tab := withEarlierWork(t)
	tab.Browser.DeleteDatabase(true)
	clear(tab.Browser.Local.Items)
	expectEarlierWork(t, tab.Browser, "At turn 1")

	tab.Browser.DeleteDatabase(false)
	tab.Type("6")
	clear(tab.Browser.Local.Items)
	expectEarlierWork(t, tab.Browser, "At turn 2")
}

func TestDatabaseThatFirstRefusesToOpenIsWrittenAgain(t *testing.T) {
	tab := withEarlierWork(t)
	b := tab.Browser
	tab.Held = true
	b.ReadError = saves.ErrBlocked
	b.DeleteDatabase(true)
	tab.Step() // it hears of that
	tab.Step() // and cannot read
	b.ReadError = nil
	tab.Release()
	clear(b.Local.Items)
	expectEarlierWork(t, b, "At turn 1")
}

func TestJournalHasEverythingWhileTheDatabaseStaysShut(t *testing.T) {
	tab := withEarlierWork(t)
	b := tab.Browser
	b.ReadError = saves.ErrBlocked
	b.WriteError = saves.ErrBlocked
	b.DeleteDatabase(true)
	expectEarlierWork(t, b, "At turn 1")

	clear(b.Local.Items)
	tab.Type("6")
	expectEarlierWork(t, b, "At turn 2")
}

func TestPageSaysWhenItCannotWriteAgain(t *testing.T) {
	for _, refusal := range []error{saves.ErrBlocked, saves.ErrClosed, saves.ErrFull} {
		tab := withEarlierWork(t)
		b := tab.Browser
		b.WriteError = refusal
		b.Local.Error = saves.ErrFull
		b.DeleteDatabase(true)
		tab.Notices("cannot save", "closed its storage", "Download all")
		pagetest.Open(t, quiet).Restore(tab.Backup(), "2 games")

		b.WriteError = nil
		tab.Type("6")
		expectEarlierWork(t, b, "At turn 2")
		if tab.Page.CannotSave() {
			t.Error("the page still says that it cannot save")
		}
	}
}

func TestFrozenTabDoesNotWriteAgainWhatAnotherHasDeleted(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("26")
	frozen := tab.Browser.Open(sheltered)
	frozen.Held = true
	tab.Browser.DeleteDatabase(true)
	tab.Do("saved", "delete")
	frozen.Release()
	tab.Browser.AfterPowerCut().Open(sheltered).ExpectSaved()
}

func TestATabDoesNotRemoveWhatItHasNeverSeen(t *testing.T) {
	tab := withEarlierWork(t)
	b := tab.Browser
	b.WriteError = saves.ErrFull
	b.Local.Error = saves.ErrFull
	b.DeleteDatabase(false)
	late := b.Open("seed=3") // it finds nothing stored
	tab.Type("6")

	b.WriteError = nil
	b.Local.Error = nil
	tab.Type("2")
	late.Do("sound")
	expectEarlierWork(t, b, "At turn 3")
}

func TestATabFinishesADeletionThatWasRefusedToAnother(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("26")
	b := tab.Browser
	other := b.Open(sheltered)
	b.WriteError = saves.ErrFull
	tab.Do("saved", "delete")
	tab.Close()
	b.WriteError = nil
	other.Do("sound")
	b.AfterPowerCut().Open(sheltered).ExpectSaved()
}

func TestATabThatHadNothingToWriteAgainStillMindsTheNextDeletion(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	b := tab.Browser
	b.DeleteDatabase(true)
	other := b.Open(sheltered)
	other.Type("555")
	other.Close()
	b.DeleteDatabase(false)
	tab.Hide(false)
	clear(b.Local.Items)
	b.AfterPowerCut().Open(quiet).ExpectSaved("Won at turn 3")
}

func TestATabWhoseDatabaseIsClosedAgainTellsTheOthers(t *testing.T) {
	first := pagetest.Open(t, quiet)
	first.Type("2")
	b := first.Browser
	b.WriteError = saves.ErrFull
	b.DeleteDatabase(true)
	b.WriteError = nil
	second := b.Open(sheltered)
	second.Type("555")
	b.DeleteDatabase(false)
	first.Hide(false)
	clear(b.Local.Items)
	second.Page.Closing()
	b.AfterPowerCut().Open(quiet).ExpectSaved("Won at turn 3", "At turn 1")
}
