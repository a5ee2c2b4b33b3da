package homework_test

import (
	"slices"
	"strings"
	"testing"

	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/pagetest"
)

const (
	inPackage = "&embed=1&from=scorm"
	score     = "cmi.core.score.raw"
	status    = "cmi.core.lesson_status"
)

// launch opens a package on a device that has never seen it.
func launch(t *testing.T, packed string, platform *pagetest.Platform) *pagetest.Tab {
	t.Helper()
	browser := pagetest.NewBrowser(t)
	browser.Site.Packed = packed + inPackage
	tab := browser.NewTab("")
	tab.Platform = platform
	tab.Reload()
	return tab
}

func expectRecord(t *testing.T, platform *pagetest.Platform, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got := platform.Record[pairs[i]]; got != pairs[i+1] {
			t.Errorf("%s is %q, want %q", pairs[i], got, pairs[i+1])
		}
	}
}

func TestThePlatformNamesTheStudentAndGetsEachResult(t *testing.T) {
	platform := pagetest.NewPlatform("Ana17")
	tab := launch(t, week3, platform)
	tab.Reads("Your ID: ana17", "nothing to hand in")
	expectRecord(t, platform, status, "incomplete", "cmi.core.exit", "suspend", score, "")
	tab.OpenTask(1)
	before := platform.Calls["LMSCommit"]
	tab.Win()
	if commits := platform.Calls["LMSCommit"] - before; commits != 1 {
		t.Errorf("one game takes %d commits", commits)
	}
	expectRecord(t, platform, status, "incomplete", score, "50")
	tab.Page.Closing()
	tab.Page.Closing()

	tab = launch(t, week3, platform)
	tab.ExpectTasks("won open")
	tab.OpenTask(2)
	tab.Reload()
	tab.Win()
	expectRecord(t, platform, status, "completed", score, "100")
	if platform.Calls["LMSFinish"] != 1 || tab.Shows("newtab") || strings.Contains(tab.Fragment(), "student") {
		t.Errorf("calls %v, address %s", platform.Calls, tab.Fragment())
	}
}

func TestAGradeIsNeverLowered(t *testing.T) {
	platform := pagetest.NewPlatform("ana")
	platform.Record[score], platform.Record[status] = "80.5", "passed"
	tab := launch(t, week3, platform)
	tab.OpenTask(1)
	tab.Win()
	expectRecord(t, platform, score, "80.5", status, "passed")
}

func TestAReviewOrPreviewWritesNothing(t *testing.T) {
	for _, mode := range []string{"review", "browse"} {
		platform := pagetest.NewPlatform("ana")
		platform.Record["cmi.core.lesson_mode"] = mode
		tab := launch(t, week3, platform)
		tab.Notices("your grade stays as it is")
		tab.OpenTask(1)
		tab.Win()
		tab.Page.Closing()
		if platform.Calls["LMSSetValue"]+platform.Calls["LMSCommit"] > 0 {
			t.Errorf("%s: %v", mode, platform.Calls)
		}
	}
}

func TestTheStudentIsToldWhenThePlatformCannotBeReached(t *testing.T) {
	for want, cut := range map[string]func(*pagetest.Tab, bool){
		"50":      func(tab *pagetest.Tab, down bool) { tab.Offline = down },
		"50.0000": func(tab *pagetest.Tab, down bool) { tab.Platform.Refusing = down }, // spelled anew, so that it is sent again
	} {
		tab := launch(t, week3, pagetest.NewPlatform("ana"))
		tab.OpenTask(1)
		cut(tab, true)
		tab.Win()
		tab.Notices("cannot be reached", "Hand in")
		expectRecord(t, tab.Platform, score, "")
		pagetest.Open(t, fragmentOf(tab.HandIn())).ExpectTasks("won open")
		cut(tab, false)
		tab.Page.NetworkReturned()
		tab.Notices()
		expectRecord(t, tab.Platform, score, want)
	}
}

func TestACommitThatWasLostIsMadeUpForAtTheNextEntry(t *testing.T) {
	tab := launch(t, week3, pagetest.NewPlatform("ana"))
	tab.OpenTask(1)
	tab.Win()
	tab.Platform = pagetest.NewPlatform("ana")
	tab.Reload()
	expectRecord(t, tab.Platform, score, "50")
}

func TestAPackageWithNoPlatformStillGivesALink(t *testing.T) {
	tab := launch(t, week3, nil)
	tab.Notices("cannot be reached")
	tab.Enter("Your student ID", "ana")
	tab.ExpectTasks("open open")

	puzzle := launch(t, walled, nil)
	puzzle.Notices("cannot be reached", "Copy my result")
	puzzle.Type("28")
	puzzle.Do("result")
}

func TestOnePuzzleIsGradedToo(t *testing.T) {
	tab := launch(t, walled+"&title=Friday", pagetest.NewPlatform("ana"))
	if !tab.Shows("hint") {
		t.Error("the puzzle has lost its helps")
	}
	tab.Type("44")
	expectRecord(t, tab.Platform, score, "0", status, "incomplete")
	tab.Do("retry")
	tab.Type("28")
	expectRecord(t, tab.Platform, score, "100", status, "completed")
}

func TestWorkThatDoesNotFitKeepsItsMarks(t *testing.T) {
	packed := set(slices.Repeat([]string{walled}, 20)...)
	platform := pagetest.NewPlatform("ana")
	tab := launch(t, packed, platform)
	for task := 1; task < 20; task++ {
		tab.OpenTask(task)
		tab.Type(strings.Repeat("5", 220) + "28")
	}
	if size := len(platform.Record["cmi.suspend_data"]); size > scorm.MaxSaved || size < scorm.MaxSaved-250 {
		t.Errorf("the platform keeps %d characters", size)
	}
	for range 2 { // the second device must pass the marks on to a third
		tab = launch(t, packed, platform)
		tab.Reads("19 of 20 tasks done", "done on another device", "won in 222 moves")
		tab.OpenTask(19)
		tab.Do("restart")
		tab.Type("44")
		expectRecord(t, platform, score, "95")
	}
	tab.Do("hand-in")
	tab.Reads("This link lacks task")
}

func TestAMarkWithoutMovesCountsOnlyForTheGoalThatWasMet(t *testing.T) {
	packed := set(walled+"&within=2", "seed=9")
	platform := pagetest.NewPlatform("ana")
	tab := launch(t, packed, platform)
	tab.OpenTask(1)
	tab.Win()
	key, _, _ := strings.Cut(platform.Record["cmi.suspend_data"], ":")
	for done, want := range map[string]string{
		"within2": "won open", "win+within+par+plus+2": "won open",
		"within3": "open open", "win+within+par": "open open", "win": "open open",
	} {
		platform.Record["cmi.suspend_data"] = key + ":done=" + done + ";"
		launch(t, packed, platform).ExpectTasks(want)
		if saved := platform.Record["cmi.suspend_data"]; want == "won open" && saved != key+":done=within2;" {
			t.Errorf("%s is kept as %s", done, saved)
		}
	}
}
