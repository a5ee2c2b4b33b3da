package homework_test

import (
	"slices"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
	"robotworld/app/view"
)

func handedIn(t *testing.T, tab *pagetest.Tab) assignment.Work {
	t.Helper()
	work, err := assignment.ReadHandIn(tab.HandIn(), tab.Browser.Games)
	if err != nil {
		t.Fatal(err)
	}
	return work
}

func TestTheSendersIDIsInViewAndCanBeChanged(t *testing.T) {
	classmate := pagetest.Open(t, anasTab(t, walled).Fragment())
	classmate.Resize(320, 400)
	classmate.Reads("Your ID: ana17")
	classmate.Do("change-id")
	classmate.Enter("Your student ID", "bo")
	classmate.Type("28")
	classmate.Reads("Your ID: bo", "Task done!")
}

func TestMovedWorkSaysWhoseItWas(t *testing.T) {
	tab := anasTab(t, walled, pagetest.Sheltered, "seed=9")
	tab.Type("28")
	tab.OpenTask(2)
	tab.Type("55")
	tab.Do("change-id")
	tab.Tick("was me, mistyped")
	tab.Enter("Your student ID", "bo")
	tab.OpenTask(2)
	tab.Type("5")
	tab.OpenTask(3)
	tab.Win()
	tab.Do("hand-in")
	tab.Reads("Task 1 was played as “ana17”.")

	phone := pagetest.Open(t, fragmentOf(tab.Clipboard))
	phone.Reload()
	phone.ExpectTasks("won won won")
	for number, want := range map[int]string{1: "ana17", 2: "ana17", 3: ""} {
		if got := handedIn(t, phone).Results[number].From; got != want {
			t.Errorf("task %d is from %q, want %q", number, got, want)
		}
	}
}

func TestAnOlderHandInHidesNoTask(t *testing.T) {
	tab := anasTab(t, walled)
	tab.Type("28")
	older := fragmentOf(tab.HandIn())
	added := set(pagetest.Sheltered, walled) + asAna + "&open=1"
	tab.Go(added)
	tab.Type("555")
	tab.Go(older)
	tab.ExpectTasks("won won")

	onlySawTheNew := pagetest.Open(t, added)
	onlySawTheNew.Go(older)
	onlySawTheNew.ExpectTasks("won open")
}

func TestAFrameThatForgetsLeadsToATabOfItsOwn(t *testing.T) {
	for _, keys := range []string{"", asAna, asAna + "&open=1"} {
		browser := pagetest.NewBrowser(t)
		browser.Site.Forgetful = true
		frame := browser.Open(week3 + "&embed=1" + keys)
		frame.Reads("in a tab of its own")
		frame.ExpectTasks("")
		if frame.Match() != nil || frame.Shows("begin") {
			t.Errorf("with %q, work can be done in the frame", keys)
		}
		own := pagetest.Open(t, fragmentOf(pagetest.Parts[view.Anchor](frame)[0].Address))
		if keys == "" {
			own.Enter("Your student ID", "ana17")
		}
		own.ExpectTasks("open open")
	}
}

func TestTheAddressHasTheWinBeforeTheDatabaseAnswers(t *testing.T) {
	for _, answers := range []bool{false, true} {
		tab := anasTab(t, walled, "seed=9")
		tab.Type("2")
		tab.Browser.Local.Error = saves.ErrFull
		tab.Browser.WriteError = saves.ErrFull
		tab.Held = !answers
		tab.Type("8")
		tab.Held = false
		tab.Reload()
		tab.ExpectTasks("won open")
		tab.Do("tasks", "change-id")
		tab.Reload()
		tab.ExpectTasks("won open")
	}
}

func TestTooManyMovesLooksLikeAMiss(t *testing.T) {
	tab := anasTab(t, walled+"&within=0")
	tab.Reads("Task 1 · Goal: win in 2 moves at most")
	tab.Type("528")
	tab.Hears("But you need to win in 2 moves at most.")
	looksLost := func(p view.Panel) bool { return p.Class == "ending lost" }
	if !slices.ContainsFunc(pagetest.Parts[view.Panel](tab), looksLost) {
		t.Error("the ending does not look like a loss")
	}
}

func TestTheNextStepIsOverTheBoardInMoodlesFrame(t *testing.T) {
	tab := anasTab(t, walled, "seed=9")
	tab.Resize(714, 666)
	for _, step := range [][2]string{{"44", "retry"}, {"28", "next-task"}} {
		tab.Type(step[0])
		row, _ := tab.Page.View().UnderTabs.(view.Box)
		button, _ := row.Parts[len(row.Parts)-1].(view.Command)
		if button.Action != step[1] {
			t.Fatalf("after %s the row has %q", step[0], button.Action)
		}
		tab.Do(button.Action)
	}
	tab.Sees("seed=9")
}

func TestInstructionsAndPicturesShow(t *testing.T) {
	tab := pagetest.Open(t, set(walled+"&text=<b>Hide</b>", "par=4")+"&text=By+Friday"+asAna)
	tab.Reads("By Friday", "<b>Hide</b>")
	for _, button := range pagetest.Parts[view.Command](tab) {
		if button.Hooks["task"] != "" && button.Board == nil {
			t.Errorf("%s has no picture", button.Label)
		}
	}
	tab.OpenTask(1)
	tab.Reads("By Friday", "<b>Hide</b>")
	tab.Resize(360, 640)
	tab.Do("instructions")
	tab.Reads("By Friday", "<b>Hide</b>")
	tab.Do("close")
	tab.OpenTask(2)
	if strings.Contains(tab.Text(), "Hide") {
		t.Error("task 2 shows the instructions of task 1")
	}
}

func TestTheListTellsOfWinsThatThisEditionDoesNotCount(t *testing.T) {
	tab := anasTab(t, walled, "seed=9")
	tab.Type("28")
	tab.Go(strings.Replace(tab.Fragment(), "task1=", "task1=seed%3D5&x=", 1))
	tab.Do("tasks")
	tab.Reads("You have also done 1 task that this edition does not have.")
}
