package robotrun_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/engine/grid"
)

const (
	// sheltered is cleared by a wait of four rounds.
	sheltered = "game=run&board=@*...R/....../......"
	// beset has a robot two squares to the right, and another that stays away.
	beset = "game=run&board=......./......./..@.R../......./......./.....%23%23/.....%23R"
)

func expectHooks(t *testing.T, tab *pagetest.Tab, pairs ...string) {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if got := tab.Hook(pair[0]); got != pair[1] {
			t.Errorf("data-%s is %q, want %q", pair[0], got, pair[1])
		}
	}
}

func choices(tab *pagetest.Tab) []view.Command {
	return slices.DeleteFunc(pagetest.Parts[view.Command](tab), func(c view.Command) bool { return c.Hooks["choice"] == "" })
}

func TestAWaitIsOneMoveThatIsDrawnRoundByRound(t *testing.T) {
	tab := pagetest.Open(t, sheltered)
	tab.Do("wait-out")
	tab.Sees(sheltered + "&moves=w")
	expectHooks(t, tab, "turn", "1", "score", "10", "teleports", "2", "wave", "1", "status", "playing")
	tab.Hears("earn 1 safe teleport", "+10 for 1 wreck", "Choose: 1 ")
	tab.ExpectMarked("top-run-robot", grid.Pt(4, 0))
	tab.Browser.Wait(200 * time.Millisecond)
	tab.ExpectMarked("top-run-robot", grid.Pt(3, 0))
	tab.Browser.Wait(time.Second)
	tab.ExpectMarked("top-run-robot")
	tab.Reads("Wave 1 cleared!")
}

func TestAFatalWaitShowsItsEndingLastAndTellsTheHostItsScore(t *testing.T) {
	tab := pagetest.Open(t, "game=run&board=@....R/....../......")
	tab.Do("wait-out")
	if tab.Hook("status") != "lost" || strings.Contains(tab.Text(), "Run over") {
		t.Errorf("the run is %s, and the page says %q", tab.Hook("status"), tab.Text())
	}
	tab.Do("skip")
	tab.Reads("Run over")
	if len(tab.Results) != 1 || tab.Results[0].Score == nil || strconv.Itoa(*tab.Results[0].Score) != tab.Hook("score") {
		t.Errorf("the host was told %+v", tab.Results)
	}
}

func TestUndoDoesNotLeaveRun(t *testing.T) {
	tab := pagetest.Open(t, "seed=9&moves=5")
	tab.Do("run")
	tab.Press("u")
	expectHooks(t, tab, "game", "run")
}

func TestAWaitCanBeSkipped(t *testing.T) {
	for name, skip := range map[string]func(*pagetest.Tab){
		"button": func(tab *pagetest.Tab) { tab.Do("skip") },
		"key":    func(tab *pagetest.Tab) { tab.Press(" ") },
		"click":  func(tab *pagetest.Tab) { tab.Click(3, 2) },
		"no motion": func(tab *pagetest.Tab) {
			tab.NoMotion = true
			tab.Do("undo", "wait-out")
		},
	} {
		tab := pagetest.Open(t, sheltered)
		tab.Press("o")
		skip(tab)
		if tab.Marked("top-run-robot") != nil || tab.Shows("skip") || tab.Hook("turn") != "1" {
			t.Errorf("%s did not just skip the wait", name)
		}
		tab.Hears("wave 1 is cleared")
	}
}

func TestOnlyANumberKeyOrAButtonChooses(t *testing.T) {
	tab := pagetest.Open(t, sheltered+"&moves=w")
	offered := choices(tab)
	tab.Press("x", "ArrowDown", "4", "p")
	tab.PressKey(input.Key{Code: "Digit1", Typed: "1", Repeat: true})
	if len(offered) != 3 || tab.Hook("turn") != "1" {
		t.Fatalf("%d choices, and turn %s", len(offered), tab.Hook("turn"))
	}
	tab.Press("2")
	tab.Sees(sheltered + "&moves=wb")
	tab.Hears("wave 2 has", "New: diagonal robot.")
	tab.Do("undo", offered[2].Action)
	tab.Sees(sheltered + "&moves=wc")
}

func TestAToolHasItsOwnMarksPreviewKeysAndWords(t *testing.T) {
	tab := pagetest.Open(t, beset+"&upgrades=leap,leap")
	tab.ExpectMarked("fatal", grid.Pt(3, 1), grid.Pt(3, 2), grid.Pt(3, 3))
	tab.Press("j")
	tab.Hears("Leap: pick a marked square", "Safe: up-left, up, up-right, left, down-left, down, down-right.")
	tab.ExpectMarked("fatal", grid.Pt(4, 2))
	tab.Point(input.Hold, 0, 2)
	tab.Hears("This move is safe")
	tab.ExpectMarked("aim", grid.Pt(0, 2))
	tab.ExpectMarked("ghost-run-robot", grid.Pt(3, 2), grid.Pt(6, 6))
	tab.Click(1, 2)
	tab.Hears("2 steps away")
	tab.Press("Escape")
	tab.Hears("put the leap away")

	tab.Do("leap")
	tab.Click(0, 2)
	tab.Press("j", "ArrowUp", "j")
	tab.Sees(beset + "&upgrades=leap,leap&moves=l4l8")
	tab.Hears("no leap left")
}

func TestAFatalUseIsAskedAboutLikeAFatalStep(t *testing.T) {
	tab := pagetest.Open(t, beset+"&upgrades=leap")
	tab.Do("ask-fatal", "close")
	tab.Press("j", "d")
	tab.Do("confirm")
	tab.Hears("you leapt onto a robot")
}

func TestAToolForOnesOwnSquareShowsItsEffectAtOnce(t *testing.T) {
	tab := pagetest.Open(t, beset+"&upgrades=zap")
	tab.Do("zap")
	tab.Hears("wrecks 1 robot for 10 points")
	tab.ExpectMarked("wrecked", grid.Pt(4, 2))
	tab.Press(" ")
	tab.Reads("+10")
	expectHooks(t, tab, "score", "10")
}

func TestAGadgetTellsHowLongItLasts(t *testing.T) {
	tab := pagetest.Open(t, beset+"&upgrades=frost")
	tab.Type("f5")
	tab.Hears("Frost: 2 more turns.")
	tab.Type("t")
	tab.Hears("Your frost is here.", "1 safe teleport")
}

func TestWithoutPreviewNothingGivesDangerAway(t *testing.T) {
	tab := pagetest.Open(t, beset+"&upgrades=leap&tools=")
	tab.Press("j")
	tab.ExpectMarked("fatal")
	if status := tab.Page.View().Status; status != "Leap: pick a marked square or a direction." {
		t.Errorf("the message is %q", status)
	}
}

func TestAGambleShowsItsOdds(t *testing.T) {
	tab := pagetest.Open(t, "game=run&board=@..../...../..R../...../.....")
	tab.Reads("Teleport: 1 safe")
	tab.Do("teleport")
	tab.Reads("Gamble: 69% safe") // 7 of the 23 empty squares are next to the robot
}

func TestAChainIsCheeredButNotAfterUndo(t *testing.T) {
	tab := pagetest.Open(t, "game=run&board=..R..../@*R..../..R..../.....%23%23/.....%23R")
	tab.Type("5")
	tab.Reads("Chain of 3! +60")
	tab.Type("5u")
	if slices.ContainsFunc(pagetest.Parts[view.Text](tab), func(text view.Text) bool { return text.Text == "Chain of 3! +60" }) {
		t.Error("going back to a turn cheers it again")
	}
}

func TestRunStartsOrResumesFromAnyScreen(t *testing.T) {
	b := pagetest.NewBrowser(t)
	tab := b.Open("game=run&seed=5")
	tab.Type("5")
	for _, elsewhere := range []string{"", "game=rogue", "seed=3&edit=1", "game=run&seed=5&edit=1"} {
		tab = b.Open(elsewhere)
		tab.Do("run")
		tab.Sees("game=run&seed=5&moves=5")
	}
	lose(tab)
	tab.Do("run")
	expectHooks(t, tab, "game", "run", "turn", "0", "status", "playing")
}

func TestCheckResultsGivesTheScore(t *testing.T) {
	tab := pagetest.Open(t, sheltered)
	tab.Do("check")
	tab.Fill("Your students", "Ada https://school.example/#"+sheltered+"&moves=w")
	tab.Do("run-check")
	tab.Reads("Ada|0||run|unfinished, 10 points|1|")
}

func TestADrawnFirstWaveIsPracticeAndCanBeEmbedded(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=5")
	start := tab.Position()
	tab.Do("edit", "embed")
	preview := pagetest.Parts[view.Preview](tab)[0].Address
	framed := pagetest.Open(t, preview[strings.Index(preview, "#")+1:])
	if framed.Position() != start || framed.Shows("run") || !framed.Shows("teleport") {
		t.Errorf("%s shows\n%s", preview, framed.Text())
	}
	expectHooks(t, framed, "practice", "true")
}

func TestAHintToTeleportPointsAtTheButtonAndAtNoSquare(t *testing.T) {
	tab := pagetest.Open(t, "game=run&board=@R...../RR...../.......")
	tab.Type("hh")
	tab.Hears("Teleport")
	tab.ExpectMarked("hint")
	if teleport, _ := tab.Button("teleport"); !teleport.Primary || tab.Record().Hints != 1 {
		t.Errorf("the button stands out: %t, after %d hints", teleport.Primary, tab.Record().Hints)
	}
}
