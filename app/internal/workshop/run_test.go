package workshop_test

import (
	"fmt"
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

func TestAPassIsRememberedAndLeadsOnWithTheSameFile(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.write(modelAnswer(t))
	s.PressKey(input.Key{Code: "Enter", Typed: "Enter", Control: true, Focus: input.Focus{Types: true}})
	s.expectVerdict("passed")
	s.Do("next-step")
	s.Reads("2. Portals")
	s.expectCode(modelAnswer(t))
	s.expectVerdict("")
	s.Reload()
	s.Do("workshop")
	s.Reads("1 of 5 steps passed", "Go on with step 2")
}

func TestOnlyAWholeGameInvitesToPlay(t *testing.T) {
	s := openStep(t, "robotwars-4")
	s.write(modelAnswer(t))
	s.Do("check-code")
	if s.Shows("play-finished") {
		t.Error("a game that cannot end is called finished")
	}
	s.Do("next-step", "check-code", "play-finished")
	s.Reads("Your own game")
}

func TestAStepOpensAtItsTaskAndNotAtOldHints(t *testing.T) {
	s := openStep(t, "robotwars-1")
	scrolling := func() (found []string) {
		for _, e := range pagetest.Parts[view.Element](s.Tab) {
			if e.Tag == "in-sight" || e.Tag == "back-to-top" {
				found = append(found, e.Tag+" "+e.Attributes["subject"])
			}
		}
		return found
	}
	s.Do("hint", "workshop")
	s.Choose("The board and the player")
	s.Reads("Hint 2 of")
	if got := scrolling(); !slices.Equal(got, []string{"back-to-top robotwars-1"}) {
		t.Errorf("on coming back, these scroll the task: %q", got)
	}
	s.Do("hint")
	if got := scrolling(); !slices.Equal(got, []string{"in-sight ", "back-to-top robotwars-1"}) {
		t.Errorf("after a new hint, these scroll the task: %q", got)
	}
}

func TestAnErrorMarksItsLineUntilTheCodeChanges(t *testing.T) {
	s := openStep(t, "robotwars-1")
	text, line := changed(t, "self.turn = 0", `print("<b>hi"); self.turn = zero`)
	s.write(text)
	s.Do("check-code", "go-to-line")
	s.expectVerdict("error")
	s.Reads("NameError: name 'zero' is not defined")
	if e := s.editor(); e.Marks.Error != line || e.Jump.Line != line || s.verdict()["line"] != strconv.Itoa(line) {
		t.Errorf("the lines are %v, %v and %v, want %d", e.Marks, e.Jump, s.verdict(), line)
	}
	if s.output() != "<b>hi\n" {
		t.Errorf("the output is %q", s.output())
	}
	s.write("\n" + text)
	s.Reads("Before your last change: error")
	if s.editor().Marks.Error != 0 || s.verdict()["stale"] == "" {
		t.Error("the verdict passes for that of the edited code")
	}
}

func TestAVerdictIsOfTheCodeThatWasChecked(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.write(modelAnswer(t))
	s.Held = true
	s.Do("check-code")
	s.expectVerdict("")
	s.write("oops")
	s.Release()
	s.Reads("Before your last change: passed")
	if s.Shows("next-step") {
		t.Error("the edited code leads to the next step")
	}
	s.goBackTo("Passed: The board")
	s.expectCode(modelAnswer(t))
}

func TestCheckWaitsForAFileThatIsBeingRead(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.Held = true
	s.Pick("mine.py", modelAnswer(t))
	s.Do("check-code")
	s.Release()
	s.expectVerdict("passed")
}

func TestEachRunHasItsOwnBoxAndLeavesNoneOpen(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.Do("check-code", "watch-code")
	for _, end := range []string{"cancel", "start-again", "workshop"} {
		s.Held = true
		s.Do("check-code")
		s.Step()
		s.Step()
		s.Do(end)
		s.Release()
		s.expectVerdict("")
	}
	if s.Boxes != 5 || s.OpenBoxes != 0 {
		t.Errorf("%d boxes were opened and %d are open, want 5 and 0", s.Boxes, s.OpenBoxes)
	}
}

func TestTheFailingCaseOutlastsEditsAndHasALink(t *testing.T) {
	s := openStep(t, "robotwars-1")
	text, _ := changed(t, "0 <= x < self.width", "x < self.width")
	s.write(text)
	s.Do("check-code")
	s.expectVerdict("failed")
	s.Reads("What went wrong", "Before")
	address := s.Fragment()

	s.write("def (")
	s.Do("check-code")
	s.write(modelAnswer(t))
	s.Do("watch-case", "last")
	s.Reads("The failing case", "This case went right")

	other := student{pagetest.Open(t, address), t}
	other.Reads("The failing case", "Watch it")
	other.expectVerdict("")
	if !strings.Contains(address, "&case=") || other.Fragment() != address || len(other.History) != 1 {
		t.Errorf("the link %q has become %q", address, other.History)
	}
}

func TestALinkOpensACaseThatFailsBeforeAnyMove(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.write("class Game:\n    def __init__(self, rows):\n        raise ValueError")
	s.Do("check-code", "watch-case")
	for _, link := range []string{s.Fragment(), s.Fragment() + ").", strings.ReplaceAll(s.Fragment(), "%2E", ".")} {
		other := student{pagetest.Open(t, link), t}
		other.Reads("The failing case")
	}
}

// A student who writes Java has no code on the page, so the link alone must say what was asked.
func TestALinkShowsTheMoveThatFailedAndWhatIsRight(t *testing.T) {
	const twoGames = "R*@.+-1,0%3B@*..R/.....+0,0+0,0+0,0"
	s := student{pagetest.Open(t, "workshop=robotwars-5&case="+twoGames), t}
	s.Reads("The failing case", "Before move(0, 0)", "Right: won")
}

func TestWatchPlaysAndStepsBothWays(t *testing.T) {
	s := openStep(t, "robotwars-1")
	text, line := changed(t, `if self.state != "playing":`, "print(dx, dy)\n        if False:")
	s.write(text)
	s.Do("watch-code")
	s.ExpectMarked("player", grid.Pt(1, 1))
	s.Browser.Wait(1200 * time.Millisecond)
	s.ExpectMarked("player", grid.Pt(2, 1))
	s.Do("playback")
	s.Browser.Wait(2 * time.Second)
	s.ExpectMarked("player", grid.Pt(2, 1))

	s.Do("next-line")
	s.Reads(fmt.Sprintf("Line %d, in move", line), "self.players\n[(2, 1)]")
	before := s.output()
	s.Press("ArrowDown")
	if s.editor().Marks.Current != line+1 || s.output() != before+"1 1\n" {
		t.Errorf("after the print the marks are %v and the output is %q", s.editor().Marks, s.output())
	}
	s.Press("ArrowUp")
	if s.editor().Marks.Current != line || s.output() != before {
		t.Errorf("a line back, the marks are %v and the output is %q", s.editor().Marks, s.output())
	}
	s.PressKey(input.Key{Code: "ArrowDown", Typed: "ArrowDown", Focus: input.Focus{Types: true}})
	if s.editor().Marks.Current != line {
		t.Error("a key in the editor has moved the stepper")
	}

	s.write(text + "\n")
	s.Reads("This ran before your last change")
	if s.editor().Marks.Current != 0 {
		t.Error("an old run marks a line of the new code")
	}
	s.Do("run-again")
	s.Reads("An example")
}

func TestWatchShowsABoardByRowsAndAfterTheShortVariables(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.write("board = [list('....'), list('.@..')]\nx = 1\n1 / 0")
	s.Do("watch-code", "last", "previous-line")
	s.Reads("x\n1\nboard\n[['.', '.', '.', '.'],\n ['.', '@', '.', '.']]")
}

func TestWatchingBrokenCodeEndsAtItsLine(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.write("x = 1\ndef (")
	s.Do("watch-code")
	s.Browser.Wait(time.Second)
	s.Reads("Line 2", "SyntaxError")
	s.expectVerdict("")
}
