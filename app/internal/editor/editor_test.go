package editor_test

import (
	"strings"
	"testing"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/engine/grid"
)

const sheltered = pagetest.Sheltered

func edit(t *testing.T, fragment string) *pagetest.Tab {
	t.Helper()
	tab := pagetest.Open(t, fragment)
	tab.Do("edit")
	return tab
}

// expectDraft takes the lines of the board text between slashes.
func expectDraft(t *testing.T, tab *pagetest.Tab, lines string) {
	t.Helper()
	if got := strings.ReplaceAll(tab.Field("as text").Value, "\n", "/"); got != lines+"/" {
		t.Errorf("the draft is %s, want %s", got, lines)
	}
}

func TestDraggedPlayerErasesNothingThatHePasses(t *testing.T) {
	tab := edit(t, sheltered)
	tab.Point(input.Press, 0, 0)
	tab.Point(input.Drag, 4, 0)
	expectDraft(t, tab, "5 3/.*.@R/...../.....")
}

func TestEditorPaintsByMouseAndTakesStrokesBack(t *testing.T) {
	tab := edit(t, sheltered+"&moves=5")
	tab.Choose("wall")
	tab.Point(input.Press, 0, 2)
	tab.Point(input.Drag, 3, 2)
	tab.Point(input.Leave, 0, 0)
	tab.Point(input.Drag, 4, 2)
	tab.Do("brush")
	tab.Click(2, 1)
	tab.Choose("empty")
	tab.Click(1, 0)
	expectDraft(t, tab, "5 3/...R./..@../####.")
	for _, step := range []struct{ action, draft string }{
		{"undo", "5 3/.*.R./..@../####."}, {"undo", "5 3/@*.R./...../####."}, {"undo", "5 3/@*.R./...../....."},
		{"redo", "5 3/@*.R./...../####."}, {"clear", "5 3/...../...../....."}, {"from-game", "5 3/@*.R./...../....."},
	} {
		tab.Do(step.action)
		expectDraft(t, tab, step.draft)
	}
	tab.Do("leave")
	tab.Reload()
	tab.Sees(sheltered + "&moves=5")
}

func TestEditorPaintsByKeys(t *testing.T) {
	tab := edit(t, sheltered)
	tab.Press("ArrowDown", "ArrowDown", "f", "ArrowRight", " ", "ArrowRight", "o", "ArrowLeft", "ArrowUp", "ArrowUp", "Delete")
	expectDraft(t, tab, "5 3/@...R/FFO../.....")
	tab.Hears("Column 2, row 1: empty")
	tab.Type("u")
	expectDraft(t, tab, "5 3/@*..R/FFO../.....")
}

func TestEditorResizesWithinTheLimits(t *testing.T) {
	tab := edit(t, sheltered)
	tab.Click(4, 2)
	tab.Type("u")
	tab.Fill("Height", "4")
	tab.Fill("Width", "3")
	tab.Fill("Width", "81")
	tab.Hears("3 to 80")
	tab.Fill("Width", "3.5")
	tab.Hears("whole numbers")
	expectDraft(t, tab, "3 4/@*./.../.../...")
	tab.ExpectMarked("cursor")
}

func TestEditorJudgesTheBoardAsItIsTyped(t *testing.T) {
	type typed struct{ text, verdict string }
	for fragment, steps := range map[string][]typed{
		pagetest.Quiet: {
			{"@*..r\n.....\n.....", "Par is 3"}, {"@...R\n.....\n.....", "no sure win"},
			{"@..\n...\n...", "no robot"}, {"@R", "3 to 80"}, {"@..\n...\n...", "no robot"}, {"@*R\n...\n...", "Par is 1"},
		},
		pagetest.Quiet + "&tools=edit": {{"@*R\n...\n...", "This board can be played."}},
		pagetest.Larder: {
			{"@#A\n*##\n###", "cannot reach the amulet"}, {"@ A\n*##\n###", "can reach the amulet and the exit"}, {"@@A\n*##\n###", "too many players"},
		},
	} {
		tab := edit(t, fragment)
		for _, step := range steps {
			tab.Fill("as text", step.text)
			tab.Reads(step.verdict)
			if got := tab.Field("as text").Value; got != step.text {
				t.Errorf("the text became %q", got)
			}
		}
	}
}

func TestSlowCheckCanBeCalledOff(t *testing.T) {
	tab := pagetest.Open(t, "seed=1&size=30x30&robots=12")
	tab.Held, tab.Slow = true, true
	tab.Do("edit")
	tab.StepUntil("cancel")
	tab.Do("cancel")
	tab.Release()
	tab.Reads("called off")
}

func TestEditorOpensAndDownloadsBoardFiles(t *testing.T) {
	tab := edit(t, pagetest.Larder)
	tab.Pick("map.txt", "Caf\xe9\r\n4 3\r\n@\xa7 s\r\n\r\na*\r\n")
	expectDraft(t, tab, "4 3/@  S/    /A*  ")
	tab.ExpectMarked("spider", grid.Pt(3, 0))
	tab.Notices("'§' (1)")
	tab.Pick("map.txt", "@GA\n###\n##*")
	tab.Notices()
	for cause, content := range map[string]string{
		"no rows": "", "line 2, column 3: too many players": "@..\n..@\n...", "64 KiB": strings.Repeat("#", 65<<10), "3 to 80": "999 999\n@",
	} {
		tab.Pick("bad.txt", content)
		tab.Alerts("bad.txt", cause)
	}
	tab.Do("download-board")
	if got := tab.Downloads["rogue-board.txt"]; got != "3 3\n@GA\n###\n##*\n" {
		t.Errorf("after the refusals the file is %q", got)
	}
}

func TestEditorNamesTheGameThatAFileSeemsToBeFor(t *testing.T) {
	tab := edit(t, sheltered)
	tab.Pick("meadow.txt", "@RC\n.C.\n.A*\n")
	tab.Notices("looks like a board for Rogue One-oh-One")
}

func TestDraftSurvivesAReloadAndATrialGame(t *testing.T) {
	tab := edit(t, "board=@.P/.../..R&mode=versus")
	tab.Fill("as text", "@*..\n....\n....")
	tab.Do("play")
	tab.Alerts("no robot")
	tab.Reload()
	tab.Choose("robot")
	tab.Click(3, 0)
	tab.Do("play")
	tab.Type("5")
	tab.Sees("board=@*.R/..../....&moves=5")

	tab.Do("edit")
	tab.Choose("scrap pile")
	tab.Click(0, 2)
	tab.Reload()
	expectDraft(t, tab, "4 3/@*.R/..../*...")
	tab.ExpectSaved("Draft", "At turn 1")
}

func TestDraftsAreKeptLikeGames(t *testing.T) {
	tab := edit(t, sheltered)
	tab.Click(2, 2)
	tab.Go(pagetest.Quiet)
	tab.Do("edit")
	tab.Click(0, 0)
	tab.Pick("other.txt", "@.R\n...\n...")
	tab.Go(pagetest.Larder + "&tools=")
	tab.ExpectSaved("3 by 3", "8 by 8", "5 by 3")

	tab.OpenSaved("5 by 3")
	tab.Reload()
	expectDraft(t, tab, "5 3/.*..R/...../..@..")
	tab.OpenSaved("8 by 8")
	tab.Click(1, 0)
	tab.ExpectSaved("8 by 8", "3 by 3", "5 by 3")
}

func TestTabsThatDrawOnOneDraftKeepBoth(t *testing.T) {
	first := edit(t, sheltered)
	first.Click(2, 2)
	second := first.Browser.Open(first.Fragment())
	first.Click(3, 2)
	second.Click(4, 2)
	first.Reload()
	expectDraft(t, first, "5 3/.*..R/...../...@.")
	first.ExpectSaved("Draft", "Draft")
}

func TestHalfDrawnBoardOpensFromItsFileAndItsLink(t *testing.T) {
	tab := edit(t, sheltered)
	for _, lines := range []string{"4 3/@*../..../....", "3 3/..R/.../...", "3 3/.../.../..."} {
		tab.Pick("half.txt", strings.ReplaceAll(lines, "/", "\n"))
		tab.Alerts()
		expectDraft(t, tab, lines)
		tab.Reads("Not playable yet")
		expectDraft(t, pagetest.Open(t, "edit=1&board="+lines), lines)
	}
	pagetest.Open(t, "edit=1&board=@@./.../...").Alerts("too many players")
}
