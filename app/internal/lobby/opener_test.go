package lobby_test

import (
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

const (
	quiet     = pagetest.Quiet
	sheltered = pagetest.Sheltered
)

func expectPosition(t *testing.T, tab *pagetest.Tab, want string) {
	t.Helper()
	if got := tab.Position(); got != want {
		t.Errorf("the board shows %s, at %s", tab.Record(), tab.Fragment())
	}
}

func TestLinkWithASeedResumesAndNewGameSparesItsSave(t *testing.T) {
	const seeded = "game=rogue&v=1&seed=7"
	tab := pagetest.Open(t, seeded)
	tab.Type("55n5")
	other := tab.Position()
	tab.Reload()
	expectPosition(t, tab, other)
	tab.Back()
	tab.Sees(seeded + "&moves=55")
	tab.Go(seeded + "&title=Another+link")
	tab.Sees(seeded)
}

func TestLinkWithoutASeedResumesTheGameLastPlayedFromIt(t *testing.T) {
	tab := pagetest.Open(t, "")
	dealt := tab.Position()
	tab.Reload()
	expectPosition(t, tab, dealt)
	tab.Type("5n5")
	last := tab.Position()
	tab.Go("size=5x5")
	expectPosition(t, tab.Browser.Open("game=robots"), last)
	tab.ExpectSaved("turn 1", "turn 1")
}

func TestLinkWithMovesOpensThereAndOffersLaterPlay(t *testing.T) {
	tab := pagetest.Open(t, quiet+"&moves=26")
	tab.Notices()
	tab.Type("38")
	for range 2 {
		tab.Reload()
		tab.Sees(quiet + "&moves=26")
		tab.Notices("to turn 4")
		tab.Do("replay", "first", "done")
	}
	tab.Do("resume")
	tab.Sees(quiet + "&moves=2638")
}

func TestThingsDroppedPickedUpAndUsedAreTheSameAfterAReload(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Larder)
	tab.Type("6g6xg2g6x2e")
	position, text := tab.Position(), tab.Text()
	tab.Reload()
	expectPosition(t, tab, position)
	if tab.Hook("turn") != "9" || tab.Text() != text {
		t.Errorf("before:\n%s\nafter:\n%s", text, tab.Text())
	}
}

func TestNewGamePressedByMistakeIsTakenBack(t *testing.T) {
	for _, fragment := range []string{quiet, "game=rogue"} {
		tab := pagetest.Open(t, fragment)
		tab.Type("5")
		before := tab.Position()
		tab.Type("nnuu")
		expectPosition(t, tab, before)
		tab.Hears("Back in the game")
		tab.Type("n5")
		tab.Do("back")
		tab.Reload()
		expectPosition(t, tab, before)
		tab.ExpectSaved("turn 1", "turn 1")
	}
}

func TestOneClickSwitchesGamesAndKeepsBoth(t *testing.T) {
	tab := pagetest.Open(t, quiet+"&moves=2")
	tab.Type("6")
	tab.Do("game-rogue", "game-rogue")
	tab.Type("5")
	dungeon := tab.Position()
	tab.Do("game-robots")
	tab.Sees(quiet + "&moves=26")
	tab.Do("game-rogue")
	expectPosition(t, tab, dungeon)
}

func TestBadLinkNamesItsCauseAndLeavesTheGameAlone(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("2")
	for fragment, cause := range map[string]string{
		"50%":                                   "% sign",
		"board=@../.../..R%2":                   "cut short",
		"game=rogue&seed=1&moves=5g":            "cut short",
		"game=chess":                            "no game “chess”",
		"seed=1&v=99":                           "newer release",
		"seed=1&v=one":                          "whole number",
		"seed=1&rules=rook":                     "“rook”",
		"size=99999x99999":                      "3 to 80",
		"size=3x3&robots=50":                    "do not fit",
		"robots=0":                              "at least one robot",
		"board=":                                "no rows",
		"board=.../.../..R":                     "no player",
		"board=@../.../...":                     "no robot",
		"board=@../.@./..R":                     "line 2, column 2: too many players",
		quiet + "&mode=versus":                  "needs two players",
		"board=" + strings.Repeat(".", 65<<10):  "64 KiB",
		"title=" + strings.Repeat("x", 257<<10): "256 KiB",
		"seed=1&moves=" + strings.Repeat("5", 20_001): "20,000",
	} {
		tab.Go(fragment)
		tab.Alerts(cause)
		tab.Do("dismiss")
		tab.Alerts()
	}
	tab.Type("6")
	tab.Sees(quiet + "&moves=26")
}

func TestBadLinkOnLoadLeavesAPlayablePage(t *testing.T) {
	for _, c := range []struct{ fragment, cause, game string }{
		{"50%", "% sign", "robots"},
		{"game=rogue&embed=1&board=%23%23%2", "cut short", "rogue"},
		{"game=rogue&moves=" + strings.Repeat("5", 300_000), "256 KiB", "rogue"},
	} {
		tab := pagetest.Open(t, c.fragment)
		tab.Alerts(c.cause)
		tab.Type("5")
		if tab.Hook("game") != c.game || tab.Hook("turn") != "1" || tab.Page.View().Embedded != strings.Contains(c.fragment, "embed") {
			t.Errorf("the page fell back on %s", tab.Match().Link())
		}
		tab.Do("again")
		tab.Reload()
		tab.Alerts()
	}
}

func TestRefusedMoveIsNamedAndTheGameOpensUpToThere(t *testing.T) {
	tab := pagetest.Open(t, sheltered+"&moves=2885")
	tab.Alerts("move 3 is refused")
	tab.Choose("up to move 2")
	tab.Reload()
	tab.Alerts()
	tab.Sees(sheltered + "&moves=28")
	tab.Go(sheltered + "&moves=8")
	tab.Choose("at its start")
	tab.Sees(sheltered)
}

func TestLinkThatLostItsLastMovesSaysSo(t *testing.T) {
	tab := pagetest.Open(t, quiet+"&turns=4&moves=26")
	tab.Notices("cut short: it was made with 4 moves and has only 2")
	tab.Sees(quiet + "&moves=26")
}

func expectWidth(t *testing.T, tab *pagetest.Tab, want int) {
	t.Helper()
	if got := tab.Page.View().Scene.Squares.Width(); got != want {
		t.Errorf("the board is %d wide, want %d", got, want)
	}
}

func chooseWidth(tab *pagetest.Tab, width string) {
	tab.Do("settings")
	tab.Fill("Width", width)
	tab.Do("deal")
}

func TestSettingsAreRememberedWithOneClickBackToClassic(t *testing.T) {
	tab := pagetest.Open(t, "")
	chooseWidth(tab, "9")
	tab.Type("5")
	own := tab.Position()
	expectPosition(t, tab.Browser.Open(""), own)

	tab.Do("puzzles", "puzzle", "settings")
	if got := tab.Field("Width").Value; got != "9" {
		t.Errorf("after a puzzle the settings have the width %s", got)
	}
	tab.Do("close", "new")
	expectWidth(t, tab, 9)

	tab.Do("classic")
	expectWidth(t, tab, 12)
	other := tab.Browser.Open("")
	expectWidth(t, other, 12)
	if other.Shows("classic") {
		t.Error("the way back is offered on the classic board")
	}
}

func TestSettingsChangeNoLinkThatSaysMoreNorAnotherSite(t *testing.T) {
	tab := pagetest.Open(t, "")
	chooseWidth(tab, "9")
	for _, fragment := range []string{"seed=1", "embed=1", "title=Week+3", "tools=new", "robots=2"} {
		expectWidth(t, tab.Browser.Open(fragment), 12)
	}
	chooseWidth(tab.Browser.Open("embed=1"), "7")
	expectWidth(t, tab.Browser.Open(""), 9)
	tab.Browser.MoveSite("/other/")
	expectWidth(t, tab.Browser.Open(""), 12)
}

func TestPlainAddressStaysWithAClassicGameThatThePlayerWentBackTo(t *testing.T) {
	tab := pagetest.Open(t, "")
	tab.Type("5")
	classic := tab.Position()
	chooseWidth(tab, "9")
	tab.Do("undo")
	tab.Reload()
	expectPosition(t, tab, classic)
	tab.Do("new")
	expectWidth(t, tab, 9)
}

func TestLinkWhoseEndIsInDoubtSaysWhatWasRead(t *testing.T) {
	tab := pagetest.Open(t, "seed=9.")
	tab.Notices("The seed was read as “9.”")
	tab.Choose("Open seed “9”")
	tab.Sees("seed=9")
	tab.Go(sheltered + ".")
	tab.Notices("last row")
	tab.Do("repair", "share")
	tab.Sees(sheltered)

	tab.Type("5")
	tab.Go("game=robots&v=1&end=seed.6&seed=123")
	tab.Notices("cut short")
	for pasted, want := range map[string]string{"end=seed.6&seed=12": "cut short", "seed=7!": "was read as"} {
		tab.Do("saved")
		tab.Fill("paste a link", pasted)
		tab.Do("open")
		tab.Notices(want)
	}
}

func TestTabThatAFrameOpenedSaysHowTheResultGetsBack(t *testing.T) {
	frame := pagetest.Open(t, sheltered+"&embed=1")
	frame.Type("55")
	_, fragment, _ := strings.Cut(pagetest.Parts[view.Anchor](frame)[0].Address, "#")
	tab := pagetest.Open(t, fragment)
	tab.Notices("Copy my result")
	tab.Type("5")
	tab.Do("result")
	if l := tab.Link(tab.Clipboard); l.Record.Moves != "555" || l.From() != "" {
		t.Errorf("the result is %s", l)
	}
}
