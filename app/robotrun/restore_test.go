package robotrun_test

import (
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
)

func TestRestoreAfterPlayOnANewDeviceGivesTheRecordsOfBoth(t *testing.T) {
	old := pagetest.Open(t, "")
	for range 2 {
		old.Do("ways", "daily-run")
		lose(old)
		old.Browser.Sleep(24 * time.Hour)
	}
	old.Go("game=run&seed=7")
	old.Do("teleport")

	tab := pagetest.Open(t, "")
	tab.Browser.Time = old.Browser.Time.Add(time.Hour)
	tab.Do("ways", "daily-run")
	lose(tab)
	tab.Restore(old.Backup(), "3 games", "2 best scores", "2 daily results", "1 record attempt")
	tab.Restore(old.Backup(), "nothing new")
	tab.Reads("Streak: 3 days")
	expectRecords(t, tab, 3)

	tab.Do("game-robots", "ways", "start-run")
	tab.Sees(old.Record().String())
	lose(tab)
	expectRecords(t, tab, 4)
}

func TestRestoreDoesNotReviveADailyTryThatWasGivenUp(t *testing.T) {
	tab := pagetest.Open(t, "")
	tab.Do("ways", "daily-run", "teleport")
	before := tab.Backup()
	position := tab.Record().String()
	tab.Do("undo", "confirm")
	tab.Restore(before)

	other := pagetest.Open(t, "")
	other.Restore(tab.Backup())
	other.Restore(before)
	for _, each := range []*pagetest.Tab{tab, other} {
		each.Go(position)
		lose(each)
		expectRecords(t, each, 0)
	}
}
