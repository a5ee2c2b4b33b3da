package editor_test

import (
	"slices"
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/engine"
)

const (
	drawing = "5 3/@*..R/...../#####"
	another = "3 3\n@.R\n...\n..O\n"
)

// draw returns a tab whose editor shows the drawing.
func draw(t *testing.T) *pagetest.Tab {
	t.Helper()
	tab := edit(t, sheltered)
	tab.Choose("wall")
	for x := range 5 {
		tab.Click(x, 2)
	}
	expectDraft(t, tab, drawing)
	return tab
}

// savedBoards returns the drafts that would outlast a power cut.
func savedBoards(tab *pagetest.Tab) (boards []string) {
	all, _ := tab.Browser.AfterPowerCut().Open("").Page.Saves.List(engine.Unpaced)
	for _, save := range all {
		if save.IsDraft() {
			boards = append(boards, save.Link.Board())
		}
	}
	return boards
}

func expectKept(t *testing.T, tab *pagetest.Tab, board string) {
	t.Helper()
	if boards := savedBoards(tab); !slices.Contains(boards, board) {
		t.Errorf("%s is not among the drafts %q", board, boards)
	}
}

// typeKeys types text at the end of the text area, key by key. "\b" is Backspace.
func typeKeys(tab *pagetest.Tab, keys string) {
	for _, key := range keys {
		field := tab.Field("as text")
		if key == '\b' {
			field.OnInput(field.Value[:len(field.Value)-1])
		} else {
			field.OnInput(field.Value + string(key))
		}
	}
	tab.Browser.Settle()
}

func TestUndoStopsAtTheDraftAsItWasOpened(t *testing.T) {
	for name, reopen := range map[string]func(*pagetest.Tab){
		"reload":      (*pagetest.Tab).Reload,
		"Edit":        func(tab *pagetest.Tab) { tab.Do("leave", "edit") },
		"Saved games": func(tab *pagetest.Tab) { tab.Go(pagetest.Quiet); tab.OpenSaved("Draft") },
	} {
		t.Run(name, func(t *testing.T) {
			tab := draw(t)
			reopen(tab)
			tab.Click(2, 1)
			tab.Type("uuu")
			expectDraft(t, tab, drawing)
			expectKept(t, tab, drawing)
		})
	}
}

// accidents are the ways to lose a drawing without meaning to.
var accidents = map[string]func(*pagetest.Tab){
	"paste in the text": func(tab *pagetest.Tab) { tab.Fill("as text", another) },
	"select all, type":  func(tab *pagetest.Tab) { tab.Fill("as text", ""); typeKeys(tab, another) },
	"drop":              func(tab *pagetest.Tab) { tab.Drop("map.txt", another) },
	"another game's":    func(tab *pagetest.Tab) { tab.Drop("rogue-board.txt", "@A*\n###\n###") },
	"shrink":            func(tab *pagetest.Tab) { tab.Fill("Width", "4"); tab.Fill("Width", "3") },
	"clear":             func(tab *pagetest.Tab) { tab.Do("clear") },
	"from the game":     func(tab *pagetest.Tab) { tab.Do("from-game") },
	"change the game":   func(tab *pagetest.Tab) { tab.Do("game-rogue") },
	"link":              func(tab *pagetest.Tab) { tab.Go("edit=1&board=@../.../..R") },
	"unplayable link":   func(tab *pagetest.Tab) { tab.Go("edit=1&board=.../.../..R") },
	"hold Backspace": func(tab *pagetest.Tab) {
		typeKeys(tab, strings.Repeat("\b", len(tab.Field("as text").Value))+another)
	},
	"another tab clears": func(tab *pagetest.Tab) { tab.Browser.Open(tab.Fragment()).Do("clear") },
}

func TestNoAccidentReplacesADrawingForGood(t *testing.T) {
	for name, accident := range accidents {
		for _, reloads := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				tab := draw(t)
				if reloads {
					tab.Reload()
				}
				accident(tab)
				if name != "another tab clears" {
					tab.Click(1, 1)
				}
				tab.Reload()
				expectKept(t, tab, drawing)
			})
		}
	}
}

func TestEachOfTwoPastesKeepsTheBoardBefore(t *testing.T) {
	tab := draw(t)
	tab.Field("as text").OnInput(another)
	tab.Field("as text").OnInput("@R.\n###\n###")
	tab.Do("undo", "undo")
	expectDraft(t, tab, drawing)
	expectKept(t, tab, "3 3/@.R/.../..O")
}

func TestHeldUndoKeepsTheDrawing(t *testing.T) {
	tab := draw(t)
	for x := range 5 {
		tab.Click(x, 1)
	}
	tab.Type(strings.Repeat("u", 12))
	expectKept(t, tab, "5 3/@*..R/#####/#####")
}

func TestSmallEditsMakeNoFurtherDrafts(t *testing.T) {
	tab := draw(t)
	tab.Do("undo", "undo", "redo")
	tab.Fill("Height", "4")
	tab.Fill("Height", "3")
	typeKeys(tab, "\b\b\b*O")
	if boards := savedBoards(tab); !slices.Equal(boards, []string{"5 3/@*..R/...../###*O"}) {
		t.Errorf("the drafts are %q", boards)
	}
}

func TestComplaintsGoWithTheirCause(t *testing.T) {
	tab := edit(t, sheltered)
	tab.Press("Delete")
	tab.Do("play")
	tab.Alerts("no player")
	tab.Click(0, 1)
	tab.Alerts()

	tab.Pick("odd.txt", "@?R\n...\n...")
	tab.Notices("'?'")
	tab.Do("undo")
	tab.Notices()
	tab.Hears("Pick a piece")

	tab.Fill("Width", "99999999999999999999")
	tab.Hears("3 to 80")
	tab.Do("clear")
	tab.Hears("Pick a piece")
}

func TestVerdictIsAboutTheGameThatPlayOpens(t *testing.T) {
	edit(t, "board=@.P/.../..R&mode=versus").Reads("A versus game has no par")
}

func TestDownloadedBoardOpensAsItWasWhereverFilesAreOpened(t *testing.T) {
	for fragment, lines := range map[string]string{
		sheltered:               "3 3/@@R/.../..*",
		"game=run&seed=1":       "3 3/@.R/.../..*",
		pagetest.Larder:         "3 3/  R/   /  *",
		"game=rogue&seed=1&v=2": "RobotWorld rules 2/3 3/@:_/ = /  *",
	} {
		tab := edit(t, fragment)
		tab.Fill("as text", strings.ReplaceAll(lines, "/", "\n"))
		tab.Do("download-board")
		game := tab.Link(fragment).Record.Game.Name()
		name := game + "-board.txt"
		for _, first := range [][]string{nil, {"saved"}, {"edit"}, {"edit", "saved"}} {
			other := pagetest.Open(t, pagetest.Quiet)
			other.Do(first...)
			other.Drop(name, tab.Downloads[name])
			other.Alerts()
			if undo, _ := other.Button("undo"); !undo.Disabled && game != "robots" {
				t.Errorf("Undo leads from %s to the game under it", name)
			}
			other.Reload()
			expectDraft(t, other, lines)
			if got := other.Page.Screens.Subject().Rules.Game.Name(); got != game {
				t.Errorf("%s has opened in the editor of %s", name, got)
			}
		}
	}
}

func TestEditorOpensDownloadedGamesAndBackups(t *testing.T) {
	tab := pagetest.Open(t, sheltered)
	tab.Type("5")
	tab.Do("saved", "download", "download-all")

	other := draw(t)
	other.Drop("all.txt", tab.Downloads["robotworld-saved-games.txt"])
	other.Reads("Restored 1 game")
	other.Do("close")
	expectDraft(t, other, drawing)
	other.Pick("game.txt", strings.ReplaceAll(tab.Downloads["robotworld-robots.txt"], " ", "\u00a0")) // as mail may
	other.Sees(sheltered + "&moves=5")
	expectKept(t, other, drawing)
}
