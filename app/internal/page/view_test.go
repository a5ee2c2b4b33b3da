package page_test

import (
	"slices"
	"strings"
	"testing"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/link"
)

func TestToolThatIsLeftOutHasNoButton(t *testing.T) {
	buttons := map[link.Feature][]string{
		link.Undo: {"undo", "redo"}, link.Hint: {"hint", "mistake"}, link.Preview: {"danger"},
		link.New: {"new", "again", "puzzles"}, link.Settings: {"settings"}, link.Edit: {"edit"},
	}
	for _, left := range link.Features() {
		tab := pagetest.Open(t, quiet)
		offer := slices.DeleteFunc(link.Features(), func(tool link.Feature) bool { return tool == left })
		tab.Go(tab.Link("seed=3&moves=6").Offering(offer).String()) // lost, so the ending's buttons count too
		for tool, actions := range buttons {
			for _, action := range actions {
				shown := tab.Shows(action)
				tab.Do("menu")
				if shown = shown || tab.Shows(action); shown != (tool != left) {
					t.Errorf("without %s, a button %q is there: %v", left, action, shown)
				}
				tab.Do("close")
			}
		}
	}
}

func TestToolThatIsLeftOutHasNoKey(t *testing.T) {
	for _, game := range []string{"seed=3", pagetest.Larder} {
		tab := pagetest.Open(t, game+"&tools=&edit=1&moves=5&redo=5")
		tab.Type("uyhn")
		tab.PressKey(input.Key{Typed: "z", Control: true})
		tab.PressKey(input.Key{Typed: "y", Control: true})
		tab.Sees(game + "&moves=5")
		tab.ExpectMarked("hint")
		shown := tab.Text() + tab.Hook("par")
		tab.Type("?")
		tab.Reads("Tell where things are")
		for _, word := range []string{"Undo", "Hint", "New game", "Par 5"} {
			if strings.Contains(shown+tab.Text(), word) {
				t.Errorf("%s shows %q", game, word)
			}
		}
	}
}

func TestHelpListsTheKeysOfTheScreen(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("?")
	tab.Reads("How to play RobotWars", "N: New game", "Ctrl+Z Ctrl+Y", "In a replay", "scrap pile")
	tab.Type("5n") // the game's keys rest meanwhile
	tab.Press("Escape")
	tab.Sees(quiet)
	tab.Do("edit", "help")
	tab.Reads("Delete: Erase", "U: Undo")
}

func TestHeldKeyRewindsButDealsNoStreamOfGames(t *testing.T) {
	tab := pagetest.Open(t, quiet+"&moves=263")
	for _, typed := range []string{"u", "u", "n"} {
		tab.PressKey(input.Key{Typed: typed, Repeat: true})
	}
	tab.Sees(quiet + "&moves=2")
	if tab.PressKey(input.Key{Typed: "F5"}) || tab.PressKey(input.Key{Typed: "w", Control: true}) {
		t.Error("a key of the browser's was taken")
	}
}

func TestWindowsSizeDecidesWhereTheButtonsAre(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	for _, c := range []struct {
		width, height int
		layout        string
	}{{1366, 768, "wide"}, {800, 600, "wide"}, {360, 640, "tall"}, {640, 360, "short"}, {900, 1200, "tall"}} {
		tab.Resize(c.width, c.height)
		if classes := tab.Page.View().Classes; !slices.Contains(classes, c.layout) || tab.Shows("redo") != (c.width >= 720) {
			t.Errorf("%+v has the classes %v", c, classes)
		}
	}
}

func TestNeededHeightDependsOnTheBoardAndTheWidthAlone(t *testing.T) {
	tab := pagetest.Open(t, "seed=1&embed=1")
	tab.Resize(600, 100)
	small := tab.Page.View().NeededHeight
	tab.Resize(600, small)
	again := tab.Page.View().NeededHeight
	tab.Go("seed=1&embed=1&size=20x20")
	if large := tab.Page.View().NeededHeight; again != small || large <= small {
		t.Errorf("the heights are %d, %d and %d", small, again, large)
	}
}

func TestPreferencesAreKeptAndSharedByTabs(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	other := tab.Browser.Open(quiet)
	tab.Do("symbols")
	other.Do("danger")
	tab.Reload()
	if slices.Contains(tab.Page.View().Classes, "pictures") || !tab.Page.Saves.Notes.Prefers("danger") {
		t.Error("a switch is off again")
	}
}

func TestNewsOfAReleaseOutlastsTheGame(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Page.ReleaseArrived()
	tab.Do("new")
	tab.Notices("new release")
}

func TestEmbedLeavesOutTheSite(t *testing.T) {
	tab := pagetest.Open(t, quiet+"&embed=1")
	tab.Reads("Play in a new tab")
	tab.Do("menu")
	if text := tab.Text(); tab.Page.View().Tabs != nil || strings.Contains(text, "Check results") || strings.Contains(text, "Licences") {
		t.Errorf("the menu has\n%s", text)
	}
}

func TestPasteAndDropGoToTheEditorOnlyWhileItShows(t *testing.T) {
	const board = "@GA\n###\n##*"
	tab := pagetest.Open(t, pagetest.Larder)
	if tab.Page.Paste(nil, board, input.Focus{}) {
		t.Error("the game took a paste")
	}
	tab.Drop("letter.txt", "Dear Ms Ray,")
	tab.Alerts("letter.txt", "not a link")

	tab.Do("edit")
	if tab.Page.Paste(nil, board, input.Focus{Types: true}) || !tab.Page.Paste(nil, board, input.Focus{}) {
		t.Error("the editor does not leave a text field its own paste")
	}
	tab.Hears("The pasted text is on the board")
	tab.Page.Paste(pagetest.File("pasted.txt", board), "", input.Focus{Types: true})
	tab.Drop("dropped.txt", board)
	tab.Hears("dropped.txt")

	tab.Do("game-robots")
	tab.Reads("Board editor", "scrap pile")
}
