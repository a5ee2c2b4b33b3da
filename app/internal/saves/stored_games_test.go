package saves_test

import (
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
)

// eachWay runs a test in a browser that has cec1cc0's database, and in one that has restored its backup.
func eachWay(t *testing.T, test func(t *testing.T, b *pagetest.Browser)) {
	t.Helper()
	t.Run("database", func(t *testing.T) {
		b := pagetest.NewBrowser(t)
		b.Database = items(t, "cec1cc0/database")
		test(t, b)
	})
	t.Run("backup", func(t *testing.T) {
		tab := pagetest.Open(t, "seed=1")
		tab.Drop("robotworld-saved-games.txt", fixture(t, "cec1cc0/backup"))
		test(t, tab.Browser.AfterPowerCut())
	})
}

func TestEveryStoredGameOpensFromSavedGames(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		missing := items(t, "cec1cc0/saved-games")
		for _, entry := range b.Open("seed=1").Saved() {
			tab := b.AfterPowerCut().Open("seed=1")
			tab.OpenSaved(entry)
			tab.Alerts()
			if tab.Hook("status") == "" { // a draft, in the editor
				continue
			}
			game := tab.Record().String()
			tab.Sees(game)
			expect(t, "the status of "+game, tab.Hook("status"), missing[game])
			delete(missing, game)
		}
		if len(missing) > 0 {
			t.Errorf("Saved games lacks %v", missing)
		}
	})
}

func TestStoredGamesResumeFromTheirLinks(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		for fragment, play := range map[string]string{
			quiet:                          "&undos=2&moves=26&redo=84",
			sheltered + "&title=Sheltered": "&moves=555",
			sheltered + "&seed=1":          "&moves=6",
			"seed=4&mode=coop&robots=2":    "&moves=55",
			"game=run&seed=12":             "&moves=72",
			pagetest.Larder:                "&moves=6666ga6",
			"game=rogue&v=1&seed=3":        "&moves=556",
			"game=rogue&v=2&seed=3":        "&undos=1&moves=55&redo=5",
		} {
			tab := b.Open(fragment)
			tab.Notices()
			expectGame(t, tab, fragment+play)
		}
	})
}

func TestStoredDraftsOpenInTheEditor(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		for size, board := range map[string]string{
			"4 by 3": "4 3\n@*..\n...R\n....\n",
			"6 by 3": "RobotWorld rules 2\n6 3\n@..T.A\n.###..\n.....*\n",
		} {
			tab := b.Open("seed=1")
			tab.OpenSaved(size)
			expect(t, "the draft", tab.Field("as text").Value, board)
		}
	})
}

func TestStoredSettingsDealTheNextGame(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		tab := b.Open("")
		tab.Do("new")
		expect(t, "the setup", tab.Record().Setup.String(), "size=9x7&walls=2")
	})
}

func TestStoredKeysStillWork(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		tab := b.Open(quiet)
		tab.Type("k") // undo
		expectGame(t, tab, quiet+"&undos=3&moves=2&redo=684")

		const hall = "game=rogue&board=A...*/...../..@../....."
		tab.Go(hall)
		tab.Type("khjl.")
		tab.Sees(hall + "&moves=84265")
	})
}

func TestStoredSwitchesStayAsTheyWere(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		tab := b.Open(quiet)
		for _, action := range []string{"symbols", "danger", "tap-twice", "ask-fatal"} {
			expectSwitch(t, tab, action, true)
		}
		expectSwitch(t, tab, "sound", false)
	})
}

func TestStoredLadderKeepsItsWinsAndItsHalfPlayedPuzzle(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		tab := b.Open("seed=1")
		expectLadder(t, tab, "3 3 4 4 5 6 7 6 8 8 9 12")
		tab.Do("puzzles")
		tab.Choose("4. ")
		expect(t, "the play of puzzle 4", tab.Record().Moves, "21")

		tab.Do("puzzles")
		tab.Choose("6. ")
		tab.Win()
		tab.Reload()
		expectLadder(t, tab, "3 3 4 4 5 5 7 6 8 8 9 12")
	})
}

func TestStoredBestGamesAreListedAndReplay(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		for action, games := range map[string][]string{
			"best-run": {
				"game=run&v=1&seed=daily-2031-05-04&moves=5555",
				"game=run&v=1&seed=5&moves=555",
				"game=run&v=1&seed=daily-2031-05-03&moves=555",
			},
			"best-dungeon": {"game=rogue&v=2&seed=daily-2031-05-04&moves=88886555555"},
		} {
			for place, game := range games {
				tab := b.Open("seed=1")
				tab.Do("ways", action+"s")
				best := buttons(tab, action)
				if len(best) != len(games) {
					t.Fatalf("%d games are among the best, want %d", len(best), len(games))
				}
				tab.Choose(best[place].Label)
				expectGame(t, tab, game)
				if score := tab.Hook("score"); !strings.Contains(best[place].Label, " "+score+" ") {
					t.Errorf("%q lacks the score, %s", best[place].Label, score)
				}
			}
		}
	})
}

func TestStoredDailyGamesGoOnAndKeepTheirStreaks(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		tab := b.Open("seed=1")
		tab.Do("ways")
		tab.Reads("Streak: 2 days", "Streak: 1 day")
		tab.Do("daily")
		expectGame(t, tab, "seed=daily-2031-05-05-2&moves=77")

		tab.Do("ways", "daily-run")
		expectGame(t, tab, "game=run&seed=daily-2031-05-05&moves=t")
		stayUntilCaught(t, tab)
		tab.Reads("Streak: 3 days") // so it was still the first try
	})
}

func TestStoredRunInPlayResumesAndCanSetARecord(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		tab := b.Open("seed=1")
		tab.Do("run")
		expectGame(t, tab, "game=run&seed=12&moves=72")
		b.Wait(time.Second)
		tab.Type("1") // an upgrade
		stayUntilCaught(t, tab)
		tab.Do("best-runs")
		if best := buttons(tab, "best-run"); len(best) != 4 {
			t.Errorf("%d runs are among the best, want 4", len(best))
		}
	})
}

func stayUntilCaught(t *testing.T, tab *pagetest.Tab) {
	t.Helper()
	tab.Do("ask-fatal") // it was left on
	if tab.Shows("close") {
		tab.Do("close")
	}
	for range 20 {
		if tab.Hook("status") == "lost" {
			return
		}
		tab.Type("5")
	}
	t.Fatalf("no robot has caught the player:\n%s", tab.Text())
}

func TestStoredEmbedDialogKeepsItsChoices(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		b.Site.Address = "http://127.0.0.1:42305/game/" // where the choices were made
		tab := b.Open(sheltered)
		tab.Do("embed")
		expect(t, "the title", tab.Field("Title").Value, "Friday’s puzzle")
		address, fragment, _ := strings.Cut(tab.Field("Link").Value, "#")
		expect(t, "the address", address, "https://other.example/robots/")
		if !strings.Contains(fragment, "&tools=undo,preview,new,settings,edit&") {
			t.Errorf("%s does not withhold hints alone", fragment)
		}
	})
}

func TestDownloadedGameOpens(t *testing.T) {
	tab := pagetest.Open(t, "seed=1")
	tab.Drop("game.txt", fixture(t, "cec1cc0/game"))
	expectGame(t, tab, quiet+"&undos=2&moves=26&redo=84")
}

func TestGameThatWasLeftInTheJournalResumes(t *testing.T) {
	b := pagetest.NewBrowser(t)
	addToLocal(t, b, "cec1cc0/journal")
	expectGame(t, b.Open(quiet), quiet+"&moves=263")
}

func TestWhatWasTakenOverIsNotTakenOverAgain(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Database = items(t, "cec1cc0/taken-over")
	addToLocal(t, b, "21d4d56/everything")
	tab := b.Open(quiet)
	tab.ExpectSaved("4 by 3", "turn 3", "turn 1", "Roadblock")
	expectSwitch(t, tab, "symbols", false)
	expectLadder(t, tab, "- - - - - 6 - - - - - -")
}
