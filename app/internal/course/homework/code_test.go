package homework_test

import (
	"encoding/base64"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/codework"
	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/sandbox"
	"robotworld/app/internal/saves"
	"robotworld/app/view"
)

func TestCodeAndGamesInOneAssignment(t *testing.T) {
	tab := withPython(t).Open(set(step1+"&text=Use+sets.", walled, step2))
	tab.Enter("Your student ID", "ana17")
	tab.Reads("1. ", "Goal: pass the check, in Python · not tried yet")
	if button := pagetest.Parts[view.Command](tab); !slices.ContainsFunc(button, func(c view.Command) bool {
		return c.Hooks["task"] == "1" && c.Board != nil
	}) {
		t.Error("a code task has no picture")
	}
	tab.Do("help", "close")
	tab.OpenTask(1)
	tab.Reads("Your ID: ana17", "Use sets.", "Task 1: ")
	if handedIn(t, tab).Code != "" {
		t.Error("the starting code is handed in")
	}
	passing := wholeGame(t)
	check(tab, 3, passing)
	tab.ExpectTasks("open open won")
	tab.Reads("1 of 3 tasks done, for a grade of 33.33%")
	write(tab, broken)
	expectAnswers(t, tab, broken, "", passing)

	tab.Do("hand-in")
	tab.Reads("For task 3 the link has the code that passed.", "For task 1 your teacher’s marking tries that code too",
		"hand in the link too: only that has your games.")
	for detail, want := range map[string]string{"as it passed task 3": passing, "as it is now": broken} {
		if tab.Choose(detail); tab.Downloads["robotwars.py"] != want {
			t.Errorf("the file %s is wrong", detail)
		}
	}
	tab.Do("close", "next-task")
	expectCode(t, tab, broken)
	win(tab, 2)
	tab.Reload()
	tab.ExpectTasks("open won won")
	if tab.OpenBoxes > 1 { // the one of the page that was reloaded
		t.Errorf("%d boxes are left open", tab.OpenBoxes)
	}
}

func TestTheFileToHandInIsTheOneThatHasPassedTheFurthestStep(t *testing.T) {
	tab := withPython(t).Open(set(step2, step1) + asAna)
	furthest := signed(wholeGame(t), "step two")
	check(tab, 1, furthest)
	check(tab, 2, signed(wholeGame(t), "step one"))
	tab.Do("hand-in")
	if tab.Choose("as it passed task 1"); tab.Downloads["robotwars.py"] != furthest {
		t.Error("the file is not the one that has passed step 2")
	}
}

func TestAStepThatIsSetAloneShowsTheTextsOfTheEarlierOnes(t *testing.T) {
	tab := withPython(t).Open(set(step2) + asAna)
	tab.Reads("builds on earlier steps", "The board and the player")
	tab.Go(renamed(set(step2, step1), "B") + asAna + "&open=1")
	if inEditor(t, tab); strings.Contains(tab.Text(), "builds on") {
		t.Error("a step that is a task is shown as left out")
	}
}

func TestANewTabGetsWhatWasTypedAfterAPass(t *testing.T) {
	tab := withPython(t).Open(set(standStill, step1) + asAna + "&embed=1")
	check(tab, 1, stays)
	openTask(tab, 2)
	write(tab, broken)
	openTask(tab, 1)
	write(tab, signed(stays, "later"))
	anchors := pagetest.Parts[view.Anchor](tab)
	at := slices.IndexFunc(anchors, func(a view.Anchor) bool { return a.Action == "newtab" })
	elsewhere := pagetest.Open(t, fragmentOf(anchors[at].Address))
	expectCode(t, elsewhere, signed(stays, "later"))
	expectAnswers(t, elsewhere, stays, broken)
}

func TestCodeIsNeverAnotherIDsOrTheFreeWorkshops(t *testing.T) {
	tab := withPython(t).Open(step1)
	start := inEditor(t, tab).Code
	write(tab, signed(broken, "nobody"))
	var histories []string // of the editor, whose Undo stays within one
	for _, student := range []string{"ana", "bo"} {
		histories = append(histories, inEditor(t, tab).File)
		tab.Go(set(step1) + "&student=" + student)
		expectCode(t, tab, start)
		if earlierVersions(tab) != nil || slices.Contains(histories, inEditor(t, tab).File) {
			t.Errorf("%s is offered code", student)
		}
		write(tab, signed(broken, student))
	}
	tab.Go(step1)
	expectCode(t, tab, signed(broken, "nobody"))
	if earlierVersions(tab) != nil {
		t.Error("the free workshop offers a student's code")
	}
}

func TestMovedCodeSaysWhoseItWas(t *testing.T) {
	mistyped := func(tab *pagetest.Tab, id string) {
		tab.Do("change-id")
		tab.Tick("mistyped")
		tab.Enter("Your student ID", id)
	}
	tab := withPython(t).Open(set(standStill, step1) + "&student=anna")
	check(tab, 1, stays)
	openTask(tab, 2)
	write(tab, broken)
	mistyped(tab, "ana")
	tab.ExpectTasks("won open")
	tab.OpenTask(2)
	write(tab, signed(broken, "ana"))
	for task := 1; task <= 2; task++ {
		if from := answerTo(t, tab, task).From; from != "anna" {
			t.Errorf("task %d is from %q", task, from)
		}
	}
	link := tab.HandIn()
	tab.Do("hand-in")
	tab.Reads("Task 2 was written as", "anna")

	friend := withPython(t).Open(fragmentOf(link))
	friend.Do("change-id")
	if strings.Contains(friend.Text(), "mistyped") {
		t.Error("a friend's link is one click from one's own")
	}
}

func TestNextWeekOffersTheFileAndLeavesThisWeekAlone(t *testing.T) {
	thisWeek := set(step1, step2) + asAna
	tab := withPython(t).Open(thisWeek)
	tab.OpenTask(1)
	write(tab, signed(broken, "week 1"))

	elsewhere := withPython(t).Open(renamed(set("workshop=robotwars-3"), "B") + asAna)
	elsewhere.Do("tasks", "restore")
	elsewhere.Enter("Your hand-in link", tab.HandIn())
	elsewhere.OpenTask(1)
	expectCode(t, elsewhere, signed(broken, "week 1"))
	elsewhere.Notices("from another assignment")
	write(elsewhere, signed(broken, "week 2"))

	elsewhere.Go(renamed(set("workshop=players-1"), "C") + asAna)
	write(elsewhere, "from robotwars import Game\n")
	elsewhere.Reads("robotwars.py is your own file")
	if got := answerTo(t, elsewhere, 1).Files["robotwars.py"]; got != signed(broken, "week 2") {
		t.Errorf("the import is %q", got)
	}
	elsewhere.PickAll("Open robotwars.py", pagetest.File("mine.py", "X = 1\n"))
	if got := answerTo(t, elsewhere, 1).Files["robotwars.py"]; got != "X = 1\n" {
		t.Errorf("the import is %q", got)
	}
	elsewhere.Go(thisWeek)
	expectAnswers(t, elsewhere, signed(broken, "week 1"), signed(broken, "week 1"))
}

func TestAnUnchangedCopyFollowsTheAssignmentThatItCameFrom(t *testing.T) {
	week := func(name string) string { return renamed(set(step1), name) + asAna }
	tab := withPython(t).Open(week("A"))
	write(tab, signed(broken, "begun"))
	tab.Go(week("B"))
	expectCode(t, tab, signed(broken, "begun"))
	tab.Go(week("A"))
	write(tab, signed(broken, "finished"))
	tab.Go(week("C"))
	write(tab, signed(broken, "later"))

	tab.Go(week("B"))
	expectCode(t, tab, signed(broken, "finished"))
	write(tab, signed(broken, "changed"))
	tab.Go(week("A"))
	write(tab, signed(broken, "once more"))
	tab.Go(week("B"))
	expectCode(t, tab, signed(broken, "changed"))
}

func TestALinkRunsNothingAndLeavesNewerCode(t *testing.T) {
	tab := withPython(t).Open(set(standStill, standStill) + asAna)
	check(tab, 1, stays)
	expectAnswers(t, tab, stays, "")

	other := pagetest.NewBrowser(t)
	other.StartPython = func() pagetest.Interpreter { panic("code has run") }
	other.Sleep(time.Hour)
	elsewhere := other.Open(set(standStill, standStill) + asAna + "&open=1")
	write(elsewhere, broken)
	elsewhere.Go(fragmentOf(tab.HandIn()) + "&open=1")
	elsewhere.Notices("Your newer player_", "stays")
	elsewhere.ExpectTasks("won open")
	expectCode(t, elsewhere, broken)
	expectAnswers(t, elsewhere, stays, "")
	if !slices.Contains(earlierVersions(elsewhere), stays) {
		t.Error("the link's code is not among the earlier versions")
	}
}

func TestAPassDoesNotSurviveAnEditOfTheExercise(t *testing.T) {
	platform := moodle(t)
	tab := enter(withPython(t), set(standStill+"&id=x", walled), platform)
	check(tab, 1, stays)
	expectRecord(t, platform, score, "50")
	edited := set(strings.Replace(standStill, "n=1", "n=2", 1)+"&id=x", walled)
	for _, device := range []*pagetest.Tab{enterAgain(tab, edited), launch(t, edited, platform)} {
		device.ExpectTasks("open open")
		device.Reads("changed since you passed it")
		expectAnswers(t, device, stays)
	}
}

// codeOfAnotherEdition returns a hand-in link of an edition with only a game, and the edition that had code.
func codeOfAnotherEdition(t *testing.T) (link, withCode string) {
	t.Helper()
	withCode = set(walled, standStill+"&id=x") + asAna
	tab := withPython(t).Open(withCode)
	check(tab, 2, stays)
	tab.Close()
	tab = tab.Browser.Open(set(walled) + asAna)
	if !tab.Classroom {
		t.Error("the first program has kept an assignment that this browser has code for")
	}
	return tab.HandIn(), withCode
}

func TestCodeOfAnotherEditionIsPassedOnByEveryCopy(t *testing.T) {
	link, withCode := codeOfAnotherEdition(t)
	for _, offline := range []bool{false, true} {
		tab := withPython(t).NewTab(set(walled) + asAna)
		tab.Offline = offline
		tab.Reload()
		tab.Do("tasks", "restore")
		tab.Enter("Your hand-in link", link)
		if tab.Classroom == offline {
			t.Errorf("offline: %v, but the second program runs: %v", offline, tab.Classroom)
		}
		win(tab, 1)
		last := withPython(t).Open(fragmentOf(tab.HandIn()))
		last.Go(withCode)
		last.ExpectTasks("won won")
		last.OpenTask(2)
		expectCode(t, last, stays)
	}
}

func TestEveryWayInChangesOverByItself(t *testing.T) {
	mixed := set(walled, step1) + asAna
	pasted := withPython(t).Open("seed=1")
	pasted.Do("saved")
	pasted.Fill("Or paste a link", "See https://school.example/game/#"+mixed)
	pasted.Do("open")
	pasted.OpenTask(2)
	write(pasted, broken)
	play(pasted, 1, "5")

	resumed := pasted.Browser.Open("seed=2")
	resumed.OpenSaved("ID ana17")
	resumed.Sees(walled + "&moves=5")
	if !resumed.Classroom {
		t.Error("a saved task has stayed in the first program")
	}
	expectAnswers(t, resumed, "", broken)
}

func TestAPastedHandInWithCodeOpensFromAMail(t *testing.T) {
	home := withPython(t).Open(set(step1) + asAna)
	write(home, broken)
	tab := withPython(t).Open("seed=1")
	tab.Do("saved")
	tab.Fill("Or paste a link", "Tom & Ana wrote:\n> <"+home.HandIn()+">.")
	tab.Do("open")
	expectCode(t, tab, broken)
}

func TestACopyWithoutPythonKeepsTheCodeAndPlaysTheGames(t *testing.T) {
	home := withPython(t).Open(set(walled, standStill) + asAna)
	check(home, 2, stays)
	for _, gamesOnly := range []bool{false, true} {
		browser := pagetest.NewBrowser(t)
		browser.NoPython = true
		tab := browser.NewTab(fragmentOf(home.HandIn()))
		tab.Offline = gamesOnly
		tab.Reload()
		tab.OpenTask(2)
		tab.Alerts(sandbox.PythonCopy)
		win(tab, 1)
		expectAnswers(t, tab, "", stays)
	}
}

func TestCodeTasksThatCannotBeReadAreRefused(t *testing.T) {
	pagetest.Open(t, set(walled, "workshop=robotwars-99")).Alerts("task 2", "robotwars-99")
	pagetest.Open(t, set("workshop=own&write=dragon")).Alerts("task 1", "dragon")
}

func TestATrialKeepsNoCode(t *testing.T) {
	tab := withPython(t).Open(step1)
	a, _, _ := assignment.Parse(set(standStill), tab.Browser.Games)
	stored := len(tab.Browser.Database)
	codework.Try(tab.Page, a)
	tab.Browser.Settle()
	tab.Enter("Your student ID", "ana")
	check(tab, 1, stays)
	tab.ExpectTasks("won")
	tab.Reads("Not kept after the trial")
	tab.Do("end-trial")
	tab.Browser.Wait(5 * time.Second)
	if len(tab.Browser.Database) != stored {
		t.Error("the trial has stored something")
	}
}

// noise returns a comment that cannot be packed.
func noise(seed byte, length int) string {
	data := make([]byte, length*3/4)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(data)
	return "# " + base64.StdEncoding.EncodeToString(data) + "\n"
}

func TestALongHandInOpensAndOnePastTheLimitIsRefused(t *testing.T) {
	tab := withPython(t).Open(set(slices.Repeat([]string{standStill}, 11)...) + asAna)
	for task := 1; task <= 11; task++ {
		openTask(tab, task)
		write(tab, noise(byte(task), 149_000))
		if task == 2 {
			expectCode(t, pagetest.Open(t, fragmentOf(tab.HandIn())+"&open=2"), noise(2, 149_000))
		}
	}
	tab.Do("hand-in")
	tab.Reads("limit of 2 MiB")
	if !tab.Shows("download-file") || tab.Shows("copy") {
		t.Error("the dialog should offer the files, and no link")
	}
}

func TestWithNoStorageTheAddressKeepsTheCode(t *testing.T) {
	browser := withPython(t)
	browser.Local.Error = saves.ErrBlocked
	browser.WriteError = saves.ErrBlocked
	tab := browser.Open(set(standStill) + asAna)
	check(tab, 1, stays)
	write(tab, broken)
	tab.Reload()
	tab.ExpectTasks("won")
	expectCode(t, tab, broken)
	expectAnswers(t, tab, stays)
}

func TestThePlatformCarriesTheCodeThatFits(t *testing.T) {
	platform := moodle(t)
	packed := set(standStill, standStill)
	tab := enter(withPython(t), packed, platform)
	check(tab, 1, stays)
	tab.Reads("Sent to the course platform: 50%")
	tab.Notices()
	check(tab, 2, stays+noise(1, 5000))
	expectRecord(t, platform, score, "100")
	tab.Notices("no room for all of your code", "Hand in")

	elsewhere := launch(t, packed, platform)
	elsewhere.ExpectTasks("won won")
	elsewhere.Reads("no room for all of your code")
	expectAnswers(t, elsewhere, stays, "")
	elsewhere.Do("hand-in")
	elsewhere.Reads("This link lacks task 2")
}

func TestTheOneFileThatFitsKeepsItsPass(t *testing.T) {
	platform := moodle(t)
	tasks := set(step2, step1, step1) + "&design=1"
	tab := enter(withPython(t), tasks, platform)
	check(tab, 2, wholeGame(t)+noise(1, 1800))
	check(tab, 3, wholeGame(t)+noise(2, 1800))
	elsewhere := launch(t, tasks, platform)
	elsewhere.Do("hand-in")
	elsewhere.Reads("This link lacks task 2.", "For task 3 the link has the code that passed.", "your code’s design")
}

func TestWhereEveryPassDoesNotFitTheNewestFileDoes(t *testing.T) {
	platform := moodle(t)
	tab := enter(withPython(t), set(step1, step2), platform)
	var last string
	for task := 1; task <= 2; task++ {
		last = wholeGame(t) + noise(byte(task), 1800) + "# " + strconv.Itoa(task)
		check(tab, task, last)
	}
	elsewhere := launch(t, set(step1, step2), platform)
	elsewhere.ExpectTasks("won won")
	elsewhere.OpenTask(1)
	expectCode(t, elsewhere, last)
}
