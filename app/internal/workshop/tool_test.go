package workshop_test

import (
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/engine/exercises/courses"
)

func TestOneClickOpensTheListAndLeaveReturnsToTheGame(t *testing.T) {
	for _, width := range []int{360, 1366} {
		tab := pagetest.Open(t, pagetest.Quiet)
		tab.Resize(width, 700)
		tab.Press("5")
		tab.Do("workshop")
		tab.Reads("Build RobotWars", "0 of 5 steps passed", "Begin")
		if !tab.Classroom || tab.Fragment() != "workshop=" {
			t.Errorf("the address is %q, and the second program runs: %v", tab.Fragment(), tab.Classroom)
		}
		tab.Do("go-on", "leave")
		tab.Sees(pagetest.Quiet + "&moves=5")
	}
}

func TestTheButtonIsOnEveryScreenOfTheSite(t *testing.T) {
	for _, at := range []struct{ link, action string }{
		{"game=rogue&seed=1", ""}, {"seed=1", "edit"}, {"seed=1", "check"}, {"seed=1", "assignment"},
		{"assignment=Week&task1=seed%3D9&student=ann", ""}, {"workshop=robotwars-2", ""},
	} {
		tab := pagetest.Open(t, at.link)
		if at.action != "" {
			tab.Do(at.action)
		}
		tab.Do("workshop")
		tab.Reads("0 of 5 steps passed")
	}
}

func TestEveryStepOpensFromItsLinkAndRunsNothing(t *testing.T) {
	s := openStep(t, "")
	for _, course := range courses.All() {
		for _, step := range course.Steps {
			s.Go("workshop=" + step.ID)
			s.Reads(step.Title, "Python is ready")
			s.expectCode(step.File.Start)
			s.expectVerdict("")
		}
	}
	if s.Boxes != 1 {
		t.Errorf("%d boxes were opened, want only the one that is kept ready", s.Boxes)
	}
}

func TestBackReturnsToTheLastStep(t *testing.T) {
	s := openStep(t, "RobotWars-1.")
	s.Choose("Portals")
	s.Back()
	s.Reads("1. The board")
}

func TestAnUnknownStepOrCaseIsTold(t *testing.T) {
	s := openStep(t, "robotwars-99")
	s.Alerts("no step “robotwars-99”")
	s.Reads("Build RobotWars")
	s.Go("workshop=robotwars-1&case=nonsense")
	s.Alerts("The case in this link cannot be opened")
	s.Reads("1. The board")
}

func TestAFailedFetchNamesTheWorkshopAndCanBeTriedAgain(t *testing.T) {
	for _, second := range []bool{false, true} {
		tab := pagetest.Open(t, "seed=1")
		if second {
			tab.Do("check", "close")
		}
		tab.Offline = true
		tab.Go("workshop=robotwars-1")
		tab.Alerts("The workshop cannot be opened: there is no network")
		tab.Offline = false
		tab.Do("fetch-again")
		tab.Reads("1. The board")
	}
}

func TestCodeCanBeTypedAndCheckedBeforePythonHasArrived(t *testing.T) {
	s := openStep(t, "")
	s.FetchTime = time.Second
	s.Do("go-on")
	s.Reads("Fetching Python… 50%")
	s.write(modelAnswer(t))
	s.Do("check-code", "cancel", "check-code")
	s.Reads("Waiting for Python")
	s.Browser.Wait(time.Second)
	s.expectVerdict("passed")
	if s.Boxes != 1 || s.OpenBoxes != 0 {
		t.Errorf("%d boxes were opened and %d are open, want 1 and 0", s.Boxes, s.OpenBoxes)
	}
}

func TestPythonThatDoesNotArriveIsNoVerdict(t *testing.T) {
	s := openStep(t, "")
	s.Offline = true
	s.Do("go-on", "check-code")
	s.Alerts("could not be run: there is no network")
	s.expectVerdict("")
	s.Offline = false
	s.Do("check-code")
	s.Alerts()
	s.expectVerdict("failed")
}

func TestHintsComeOneAtATime(t *testing.T) {
	s := openStep(t, "robotwars-2")
	s.Do("hint")
	s.Reads("Keep the function in __init__ with", "Hint 2 of 3")
	s.Do("hint", "hint", "hint")
	s.Reads("No more hints")
}
