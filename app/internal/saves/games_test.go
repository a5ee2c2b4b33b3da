package saves_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
	"robotworld/engine"
)

const (
	quiet     = pagetest.Quiet
	sheltered = pagetest.Sheltered
)

// stored counts the saved games in the database, those that Saved games leaves out too.
func stored(b *pagetest.Browser) (count int) {
	for key := range b.Database {
		if strings.HasPrefix(key, "game:") {
			count++
		}
	}
	return count
}

func expectStored(t *testing.T, b *pagetest.Browser, want int) {
	t.Helper()
	if got := stored(b); got != want {
		t.Errorf("%d games are stored, want %d", got, want)
	}
}

func TestAGameIsOneSaveHoweverLongItIsPlayed(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("2684uuyu7u9")
	expectStored(t, tab.Browser, 1)
	if len(tab.Browser.Local.Items) > 0 {
		t.Errorf("the journal still has %v", tab.Browser.Local.Items)
	}
	tab.Reload()
	tab.Sees(quiet + "&moves=269")
}

func TestDealsThatWereNeverPlayedDoNotPileUp(t *testing.T) {
	tab := pagetest.Open(t, "fair=0&size=30x30&robots=1")
	tab.Type("5" + strings.Repeat("n", 30))
	expectStored(t, tab.Browser, 2)
	tab.ExpectSaved("At turn 1")
}

func TestLongGameStaysAmongManyShortOnes(t *testing.T) {
	const dungeon = "game=rogue&board=@../.../.A*"
	tab := pagetest.Open(t, dungeon+"&moves="+strings.Repeat("5", 1999))
	tab.Type("5")
	for seed := range 250 {
		tab.Go(fmt.Sprint(quiet, "&seed=", seed+1))
		tab.Type("5")
	}
	tab.Reload()
	tab.Do("saved", "older")
	tab.Choose("At turn 2000")
	tab.Sees(dungeon + "&moves=" + strings.Repeat("5", 2000))
}

func TestMoveJustBeforeACrashIsThere(t *testing.T) {
	for steps := range 6 { // however far the database has got
		tab := pagetest.Open(t, quiet)
		tab.Type("2")
		tab.Held = true
		tab.Type("63")
		for range steps {
			tab.Step()
		}
		after := tab.Browser.AfterPowerCut().Open(quiet)
		after.Sees(quiet + "&moves=263")
		after.ExpectSaved("At turn 3")

		clear(after.Browser.Local.Items)
		after.Reload()
		after.Sees(quiet + "&moves=263")
	}
}

func TestSavesOutlastMoodlesLoginAndRevisions(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.MoveSite("/pluginfile.php/31/mod_resource/content/4/robotworld.html")
	tab := b.Open(quiet)
	tab.Type("26")
	tab.Do("symbols")
	tab.Close()

	clear(b.Local.Items)
	b.MoveSite("/pluginfile.php/31/mod_resource/content/5/robotworld.html")
	tab = b.Open(quiet)
	tab.Sees(quiet + "&moves=26")
	expectSwitch(t, tab, "symbols", true)
}

func TestSitesOnOneHostListEachOthersGamesButResumeOnlyTheirOwn(t *testing.T) {
	for first, second := range map[string]string{
		"/course/1/":        "/course/2/",
		"/content/1/":       "/content/2/",
		"/mod_a/content/x/": "/mod_a/content/y/",
		"/pluginfile.php/31/mod_resource/content/4/": "/pluginfile.php/32/mod_resource/content/4/",
	} {
		b := pagetest.NewBrowser(t)
		b.MoveSite(first)
		b.Open(quiet).Type("26")
		b.MoveSite(second)
		tab := b.Open(quiet)
		tab.Sees(quiet)
		tab.ExpectSaved("At turn 2")
	}
}

func TestLatestGameResumesAfterTheClockIsSetBack(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("26")
	tab.Browser.Time = tab.Browser.Time.Add(-time.Hour)
	tab.Do("restart")
	tab.Type("8")
	tab.Browser.AfterPowerCut().Open(quiet).Sees(quiet + "&moves=8")
}

func TestCountOfUndosAtItsLimitStillOpens(t *testing.T) {
	tab := pagetest.Open(t, quiet+"&undos=2147483647")
	tab.Type("26u")
	tab.Reload()
	tab.Sees(quiet + "&moves=2")
	tab.Notices()
	tab.Do("share")
	pagetest.Open(t, fragmentOf(tab.Clipboard)).Sees(quiet + "&moves=2")
}

func blockDatabase(b *pagetest.Browser) {
	b.ReadError = saves.ErrBlocked
	b.WriteError = saves.ErrBlocked
}

func TestEitherStoreAloneIsEnough(t *testing.T) {
	for name, fault := range map[string]func(*pagetest.Browser){
		"no localStorage": func(b *pagetest.Browser) { b.Local.Error = saves.ErrFull },
		"no database":     blockDatabase,
		"a full database": func(b *pagetest.Browser) { b.WriteError = saves.ErrFull },
	} {
		t.Run(name, func(t *testing.T) {
			b := pagetest.NewBrowser(t)
			fault(b)
			tab := b.Open(quiet)
			tab.Type("263")
			tab.Notices()
			tab.Reload()
			tab.Sees(quiet + "&moves=263")
			if copies := stored(b) + len(b.Local.Items); copies != 1 {
				t.Errorf("there are %d copies", copies)
			}
		})
	}
}

func TestWithNoStorageTheGamePlaysAndSaysSoOnce(t *testing.T) {
	b := pagetest.NewBrowser(t)
	blockDatabase(b)
	b.Local.Error = saves.ErrFull
	tab := b.Open(quiet)
	tab.Notices("cannot save", "allows no storage")
	tab.Do("dismiss")
	tab.Type("26n")
	tab.Notices()
	tab.Do("undo") // what was played is still at hand while the page is open
	tab.Sees(quiet + "&moves=26")
}

func TestFullStorageDropsNothingAndSaysWhatIsAtRisk(t *testing.T) {
	tab := pagetest.Open(t, sheltered)
	b := tab.Browser
	tab.Type("555")
	tab.Go(quiet)
	tab.Type("2")
	b.WriteError = saves.ErrFull
	b.Local.Error = saves.ErrFull
	tab.Type("63")
	tab.Notices("cannot save", "full", "will go when this page closes")
	b.AfterPowerCut().Open(quiet).ExpectSaved("At turn 1", "Won at turn 3")

	tab.Do("make-room")
	b.WriteError = nil
	tab.Choose("Delete RobotWars, Won")
	tab.Notices()
	b.AfterPowerCut().Open(quiet).ExpectSaved("At turn 3")
}

func TestPagePlaysWhileTheDatabaseDoesNotAnswer(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Open(quiet).Type("26")
	b.Hung = true
	tab := b.Open(quiet)
	b.Wait(4 * time.Second)
	tab.Type("8")
	tab.Sees(quiet + "&moves=8")
	b.Hung = false
	b.Wait(time.Second)
	tab.ExpectSaved("At turn 1", "At turn 2")
}

func TestUnreadableSaveIsSetAsideWithAMessageOnEveryReload(t *testing.T) {
	illegal := pagetest.Open(t, "seed=1").Link(quiet + "&moves=x").Fields()
	for cause, damage := range map[string]func(string) string{
		"cut short":     func(save string) string { return save[:len(save)-1] },
		"garbled":       func(save string) string { return "\x01{%zz[\n" + save },
		"256 KiB":       func(save string) string { return save + strings.Repeat("5", 300_000) },
		"newer release": func(save string) string { return strings.Replace(save, "v=1", "v=99", 1) },
		"move 1":        func(string) string { return engine.Seal(illegal) },
	} {
		t.Run(cause, func(t *testing.T) {
			tab := pagetest.Open(t, quiet)
			tab.Type("26")
			var damaged string
			for key, save := range tab.Browser.Database {
				damaged = damage(save)
				tab.Browser.Database[key] = damaged
			}
			for _, moves := range []string{"", "5"} {
				tab.Reload()
				tab.Notices(cause, "set aside")
				tab.Sees(quiet + "&moves=" + moves)
				tab.Type("5")
			}
			tab.Do("dismiss")
			tab.Reload()
			tab.Notices()
			if !slices.Contains(slices.Collect(maps.Values(tab.Browser.Database)), damaged) {
				t.Error("the save is not kept as it was")
			}
		})
	}
}
