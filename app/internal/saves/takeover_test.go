package saves_test

import (
	"maps"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
)

// oldBrowser returns a browser in which the first release has left a fixture.
func oldBrowser(t *testing.T, name string) *pagetest.Browser {
	t.Helper()
	b := pagetest.NewBrowser(t)
	addToLocal(t, b, "21d4d56/"+name)
	return b
}

// expectEverything checks all that the fixture "everything" has.
func expectEverything(t *testing.T, b *pagetest.Browser) {
	t.Helper()
	tab := b.Open(quiet)
	tab.Sees(quiet + "&moves=263")
	tab.ExpectSaved("4 by 3", "At turn 3", "At turn 1", "Roadblock: Won at turn 6", "Week 3: Won at turn 3")
	expectSwitch(t, tab, "symbols", true)
	expectLadder(t, tab, "- - - - - 6 - - - - - -")
	tab.OpenSaved("cannot be opened")
	expect(t, "what was set aside", tab.Downloads["robotworld-set-aside.txt"], "garbled")
	tab.Go(pagetest.Larder)
	tab.Notices("set aside")
	tab.Go(sheltered + "&edit=1")
	expect(t, "the draft", tab.Field("as text").Value, "4 3\n@*..\n....\n....\n")
}

func TestAllThatTheFirstReleaseSavedIsTakenOverAndLeftAsItIs(t *testing.T) {
	b := oldBrowser(t, "everything")
	b.Local.Items["theme"] = "dark"
	before := maps.Clone(b.Local.Items)
	expectEverything(t, b)
	if !maps.Equal(before, b.Local.Items) {
		t.Errorf("localStorage went from %v to %v", before, b.Local.Items)
	}
	clear(b.Local.Items)
	expectEverything(t, b.AfterPowerCut())
}

func TestTakeoverCanBeInterruptedAtAnyPoint(t *testing.T) {
	for _, journalError := range []error{nil, saves.ErrFull} {
		done := false
		for steps := 0; !done; steps++ {
			b := oldBrowser(t, "everything")
			b.Local.Error = journalError
			tab := b.NewTab(quiet)
			tab.Held = true
			tab.Reload()
			for range steps {
				done = !tab.Step()
			}
			expectEverything(t, b.AfterPowerCut())
		}
	}
}

func TestOldTabThatIsStillOpenLosesNothing(t *testing.T) {
	b := oldBrowser(t, "open-tab-1")
	tab := b.Open(quiet)
	tab.Sees(quiet + "&moves=2")

	addToLocal(t, b, "21d4d56/open-tab-2")
	tab.Hide(false)
	tab.Sees(quiet + "&moves=26")
	expectStored(t, b, 1)

	tab.Type("3")
	addToLocal(t, b, "21d4d56/open-tab-3")
	b.Wait(time.Second)
	tab.Hide(false)
	tab.Notices("another tab")
	tab.ExpectSaved("4 by 3", "At turn 3", "At turn 4")
}

func TestOldTabAddsToTheLadderButWorsensNoResult(t *testing.T) {
	b := oldBrowser(t, "ladder-1")
	tab := b.Open("seed=1")
	expectLadder(t, tab, "- - - - - 8 - - - - - -")
	tab.Do("puzzles")
	tab.Choose("6. ")
	tab.Win()

	addToLocal(t, b, "21d4d56/ladder-2") // which has won puzzle 6 in 7
	tab.Hide(false)
	expectLadder(t, tab, "3 - - - - 5 - - - - - -")
}

func TestWhatIsDeletedIsNotTakenOverAgain(t *testing.T) {
	tab := oldBrowser(t, "open-tab-1").Open(sheltered)
	tab.Do("saved", "delete", "delete")
	tab.Reload()
	tab.ExpectSaved()
}

func TestOldSaveOfAnEarlierMoodleRevisionIsResumed(t *testing.T) {
	b := oldBrowser(t, "moodle")
	b.MoveSite("/pluginfile.php/31/mod_resource/content/6/")
	tab := b.Open(quiet)
	tab.Type("3")
	tab.Sees(quiet + "&moves=263")
	expectStored(t, b, 1)
}
