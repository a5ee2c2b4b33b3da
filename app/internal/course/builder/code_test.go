package builder_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

// hunter catches the player wherever no wall is in the way.
const hunter = `class Spider:
    def decide(self, view):  # my secret way
        dx, dy = (b - a for a, b in zip(view.position, view.player))
        return (dx // abs(dx), 0) if dx else (0, dy // abs(dy))
`

const openHunt = "workshop=own&write=spider&goal=par&walls=0&boards=2"

// typeCode types into the editor of the starting code, which is the first, or into that of the answer.
func typeCode(tab *pagetest.Tab, editor int, code string) {
	var editors []view.Element
	for _, element := range pagetest.Parts[view.Element](tab) {
		if element.Tag == "code-editor" {
			editors = append(editors, element)
		}
	}
	editors[editor].OnEdit(code)
	tab.Browser.Settle()
}

func draftOf(t *testing.T, tab *pagetest.Tab) assignment.Assignment {
	t.Helper()
	return parse(t, tab, fragmentOf(tab.Fragment()))
}

func TestACourseIsAddedInOnePressAndOnlyOnce(t *testing.T) {
	tab := build(t)
	paste(tab, "https://a.example/#workshop=RobotWars-2&case=7.")
	tab.Reads("It builds on 1 step that you have not set.")
	tab.Do("add-open", "add-course")
	tab.Reads("Added 4 steps of Build RobotWars.", "Build RobotWars, step 5:", "16.67% of the grade")
	tab.Do("add-course")
	tab.Reads("set already")
	paste(tab, "#workshop=robotwars-3")
	tab.Reads("The assignment has it already, as task 4.")
	tab.Enter("A link to a game", "#workshop=robotwars-99")
	tab.Reads("The workshop has no step")
	tab.Enter("A link to a game", "#workshop=")
	tab.Reads("open a step")
	tab.Do("close", "add-steps")
	tab.Choose("6. ")
	tab.Do("confirm")
	expectTasks(t, tab, "^workshop=robotwars-1", "-2", "seed=9", "-3", "-4", "-5", "-6")

	tab.Choose("Players")
	tab.Choose("Creatures")
	tab.Reads("Nothing was added: Creatures needs 13 tasks, and there is room for 5")
}

func TestTheStepThatTheTeacherCameFromIsOnOffer(t *testing.T) {
	tab := pagetest.Open(t, "workshop=players-2")
	tab.Do("assignment", "add-open")
	expectTasks(t, tab, "^workshop=players-2")
	if text := tab.Text(); strings.Contains(text, "Helps") || strings.Contains(text, "What counts") {
		t.Errorf("a card of code reads %s", text)
	}
	tab.Do("leave")
	tab.Reads("2. Avoid fatal moves")
}

func TestTheWeightOfDesignGoesWithTheLastCode(t *testing.T) {
	tab := build(t)
	paste(tab, "workshop=robotwars-1")
	tab.Do("add-open")
	tab.Fill("Design weight", "6")
	tab.Reads("design are 75% of the grade", "12.5% of the grade")
	tab.Do("remove")
	if a := draftOf(t, tab); a.Design != 0 || strings.Contains(tab.Text(), "Design weight") {
		t.Errorf("design still weighs %d", a.Design)
	}
	tab.Reads("100% of the grade", "design has no weight")
	tab.Do("bring-back", "copy-assignment")
	if a := parse(t, tab, fragmentOf(givenOut(tab))); a.Design != 6 {
		t.Errorf("design weighs %d", a.Design)
	}
}

func TestATeachersAnswerIsCheckedAndKeptButNeverGivenOut(t *testing.T) {
	tab := build(t)
	tab.Do("add-exercise", "write-spider")
	tab.Tick("Catch him by a shortest way")
	tab.Fill("How many", "4")
	typeCode(tab, 0, "class Spider:\r\n    def decide(self, view):\n        return (0, 0)  # 100% & more\n")
	tab.Drop("spider.py", hunter)
	tab.Do("check-code")
	tab.Reads("Not right yet, on the students’ boards")
	tab.Fill("Walls", "0")
	tab.Reads("before your last change")
	tab.Do("check-code")
	tab.Reads("Passed, in both places", "4 of 4 boards", "8 of 8 boards")
	tab.Do("done", "copy-assignment")

	given := fragmentOf(givenOut(tab))
	if strings.Contains(given+tab.Fragment(), "secret") {
		t.Error("the answer is in", given)
	}
	tab.Go(given + "&student=ana")
	shown := fmt.Sprint(pagetest.Parts[view.Element](tab))
	if strings.Contains(shown, "secret") || !strings.Contains(shown, "100%") {
		t.Error("a student on this computer gets", shown)
	}
	tab = tab.Browser.Open("seed=1")
	tab.Do("assignment", "change-exercise")
	tab.Reads("This exercise has been given out.")
	if !strings.Contains(fmt.Sprint(pagetest.Parts[view.Element](tab)), "my secret way") {
		t.Error("the answer is lost")
	}
}

func TestStartingCodeThatPassesIsNotGivenOutUnasked(t *testing.T) {
	tab := build(t)
	paste(tab, openHunt+"&start="+url.QueryEscape(hunter))
	if tab.Boxes > 0 {
		t.Error("a link has run code")
	}
	tab.Do("give-out")
	tab.Reads("The starting code of task 1 passes already.")
	tab.Do("close", "change-exercise")
	typeCode(tab, 0, "class Spider\n")
	tab.Do("done")
	tab.Reads("The starting code cannot be loaded: see its line 1.")
	expectTasks(t, tab, "write=spider")
}

func TestAnExerciseThatNobodyCanPassIsNotGivenOut(t *testing.T) {
	tab := build(t)
	tab.Do("add-exercise", "write-player")
	tab.Fill("Robots", "1")
	tab.Fill("Scrap", "0")
	tab.Do("done", "give-out")
	tab.Reads("Task 1 cannot be set: these settings give no board")
}

func TestBoardsOfAnExerciseComeFromTheEditor(t *testing.T) {
	tab := build(t)
	tab.Do("add-exercise", "write-rabbit")
	tab.Fill("Boards needed", "9")
	tab.Do("add-drawn", "draw")
	tab.Fill("The board as text", "@ S\nR C\n  C")
	tab.Do("add-board")
	tab.Alerts("only walls")
	tab.Fill("The board as text", "@ C \nR C \n  C ")
	tab.Do("add-board")
	tab.Reads("On 1 board, your rabbit must eat 3 carrots")
	tab.Do("edit-board")
	tab.Fill("The board as text", "@ C \nR # \n  C ")
	tab.Do("add-board")
	tab.Reads("On board 1 no sure way was found to eat 3 carrots")
	tab.Fill("Carrots to eat", "2")
	tab.Do("remove-board", "bring-back", "done")
	expectTasks(t, tab, `^board1=[^&]*%23[^&]*&file=\w+&n=2&workshop=own&write=rabbit`)
}

func TestANewExerciseNeverTakesTheResultsOfARemovedOne(t *testing.T) {
	tab := build(t)
	tab.Do("add-exercise", "write-spider", "done")
	first := parse(t, tab, fragmentOf(givenOut(tab)))
	tab.Do("remove", "confirm", "add-exercise", "write-spider", "done")
	paste(tab, first.Tasks[0].String())
	if a := draftOf(t, tab); a.Tasks[0].ID == first.Tasks[0].ID || a.Tasks[1].ID != first.Tasks[0].ID {
		t.Errorf("%v has become %v", first.Tasks, a.Tasks)
	}
}
