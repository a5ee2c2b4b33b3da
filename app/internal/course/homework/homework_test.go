package homework_test

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
	"robotworld/app/view"
)

const (
	week3 = "assignment=Week+3&task1=seed%3D9&task2=par%3D6%26robots%3D4"
	asAna = "&student=ana17"
	// walled has par 2, is won by 28 or more slowly by 528, and is lost by 44.
	walled = "board=R%23*.@/%23..../....."
)

func set(tasks ...string) string {
	pairs := []string{"assignment=A"}
	for i, task := range tasks {
		pairs = append(pairs, "task"+strconv.Itoa(i+1)+"="+url.QueryEscape(task))
	}
	return strings.Join(pairs, "&")
}

func fragmentOf(address string) string {
	_, fragment, _ := strings.Cut(address, "#")
	return fragment
}

func TestFromTheQuestionForAnIDToHandingIn(t *testing.T) {
	tab := pagetest.Open(t, week3)
	tab.Enter("Your student ID", "  ")
	tab.Reads("Type your ID first.")
	tab.Enter("Your student ID", " ANA17 ")
	tab.Reads("Week 3", "Your ID: ana17", "0 of 2 tasks done")
	tab.Reads("2. RobotWars, a personal board with par 6: Goal: win · not tried yet")
	tab.OpenTask(1)
	tab.Sees("seed=9")
	for _, action := range []string{"hint", "new", "edit", "settings"} {
		if tab.Shows(action) || tab.Hook("par") != "" {
			t.Errorf("a task offers %s, or its par", action)
		}
	}
	tab.Win()
	tab.ExpectTasks("won open")
	tab.Reads("Task done!", "1 of 2 tasks done, for a grade of 50%")
	tab.Do(tab.Ending()[0])
	tab.Sees("robots=4&seed=vb0dsttwl7qo-9")
	tab.Win()
	tab.Do(tab.Ending()[0])
	if !strings.HasPrefix(tab.Clipboard, "https://school.example/game/#handin=") {
		t.Fatalf("copied %q", tab.Clipboard)
	}

	elsewhere := pagetest.Open(t, fragmentOf(tab.Clipboard)+".")
	elsewhere.Reads("Your ID: ana17", "grade of 100%")
	elsewhere.OpenTask(2)
	if elsewhere.Position() != tab.Position() || elsewhere.HandIn() != tab.Clipboard {
		t.Errorf("another device shows %s", elsewhere.Record())
	}
}

func TestTheBestResultStays(t *testing.T) {
	tab := pagetest.Open(t, set(walled+"&within=0", "seed=9")+asAna)
	tab.OpenTask(1)
	tab.Type("528")
	tab.Reads("Too many moves", "win in 2 moves at most")
	tab.ExpectTasks("open open")
	early := tab.HandIn()
	tab.Do(tab.Ending()[0])
	tab.Type("28")
	best := tab.HandIn()
	tab.Do("retry")
	tab.Type("44")
	tab.Reads("Your earlier result still counts.")
	tab.Reload()
	tab.ExpectTasks("won open")
	tab.Go(fragmentOf(early))
	tab.Notices("Your better result of task 1 stays.")
	tab.ExpectTasks("won open")
	if tab.HandIn() != best || best == early {
		t.Error("the link has not got the best result")
	}
}

func TestAReloadAndBackKeepThePlace(t *testing.T) {
	tab := pagetest.Open(t, set("seed=9", walled)+asAna)
	tab.OpenTask(2)
	tab.Type("52")
	tab.Reload()
	tab.Sees(walled + "&moves=52")
	elsewhere := pagetest.Open(t, fragmentOf(tab.HandIn()))
	elsewhere.OpenTask(2)
	elsewhere.Sees(walled + "&moves=52")
	tab.Back()
	tab.Reads("Your ID: ana17", "tried, but not done")
}

func TestTwoStudentsShareAComputer(t *testing.T) {
	browser := pagetest.NewBrowser(t)
	ana := browser.Open(week3 + asAna)
	ana.OpenTask(1)
	ana.Win()
	bo := browser.Open(week3)
	if bo.Field("Your student ID").Value != "" {
		t.Error("the last ID is filled in")
	}
	bo.Enter("Your student ID", "bo")
	bo.ExpectTasks("open open")
	bo.OpenTask(1)
	bo.Sees("seed=9")
	if bo.Shows("best") {
		t.Error("bo is offered ana's win")
	}
	again := browser.Open(week3)
	again.Choose("Go on as ana17")
	again.ExpectTasks("won open")
	browser.Open(strings.Replace(week3, "Week+3", "Week+4", 1) + asAna).ExpectTasks("open open")
}

func TestAMistypedIDKeepsWhatWasPlayedHereOnSharedBoards(t *testing.T) {
	tab := pagetest.Open(t, week3+"&student=ana71")
	for task := range 2 {
		tab.OpenTask(task + 1)
		tab.Win()
	}
	friend := pagetest.Open(t, fragmentOf(tab.HandIn()))
	tab.Do("tasks", "change-id")
	tab.Tick("was me, mistyped")
	tab.Enter("Your student ID", "ana17")
	tab.ExpectTasks("won open")

	friend.Reload()
	friend.Do("change-id")
	if len(pagetest.Parts[view.Check](friend)) > 0 {
		t.Error("work from a link can be taken under another ID")
	}
}

func TestTabsNeverLowerEachOthersResults(t *testing.T) {
	browser := pagetest.NewBrowser(t)
	first, second := browser.Open(set(walled)+asAna), browser.Open(set(walled)+asAna)
	second.Held = true
	first.Type("28")
	best := first.HandIn()
	first.Close()
	second.Type("528")
	second.Release()
	if second.HandIn() != best || browser.Open(set(walled)+asAna).HandIn() != best {
		t.Error("the slower win has taken the place of the best")
	}
}

func TestWorkOutlivesAChangeOfTheAssignment(t *testing.T) {
	tab := pagetest.Open(t, set("par=4", walled)+asAna)
	tab.OpenTask(1)
	tab.Win()
	tab.Go(set("seed=9", walled, "par=4&weight=2&title=Moved") + asAna)
	tab.ExpectTasks("open open won")
	tab.Reads("grade of 50%", "weight 2")
}

func TestWithNoStorageTheAddressKeepsTheWork(t *testing.T) {
	browser := pagetest.NewBrowser(t)
	browser.Local.Error, browser.ReadError, browser.WriteError = saves.ErrBlocked, saves.ErrBlocked, saves.ErrBlocked
	tab := browser.Open(set(walled, "seed=9") + asAna + "&embed=1")
	tab.OpenTask(1)
	tab.Type("28")
	tab.OpenTask(2)
	tab.Type("2")
	tab.Reload()
	tab.Sees("seed=9&moves=2")
	tab.ExpectTasks("won open")
	if !tab.Page.View().Embedded {
		t.Error("the frame has lost its embed key")
	}
}

func TestOtherGamesAsTasks(t *testing.T) {
	tab := pagetest.Open(t, set("game=run&reach=2&"+pagetest.Sheltered, pagetest.Larder)+asAna)
	tab.OpenTask(1)
	tab.Type("555")
	tab.Browser.Wait(2 * time.Second)
	tab.ExpectTasks("open open")
	tab.Type("1")
	tab.Hears("Task 1 is done.")
	tab.Do("next-task")
	tab.Type("6666g6")
	tab.ExpectTasks("won won")
	tab.Do("run")
	if !tab.Shows("new") || tab.Hook("turn") != "0" || tab.Shows("hand-in") {
		t.Errorf("leaving for a run opens %s", tab.Fragment())
	}
}

func TestAllowedHelpDoesNotCallATaskPractice(t *testing.T) {
	tab := pagetest.Open(t, set("game=run&seed=1")+asAna)
	tab.Type("5u")
	if tab.Record().Undos != 1 || strings.Contains(tab.Text(), "Practice") {
		t.Errorf("after %d undos the page says: %s", tab.Record().Undos, tab.Text())
	}
}

func TestANarrowWindowShowsTheNearestTasks(t *testing.T) {
	tab := pagetest.Open(t, set(slices.Repeat([]string{walled}, 9)...)+asAna+"&open=8")
	tab.Type("28")
	tab.Resize(360, 640)
	tab.ExpectTasks("open open open won open")
}

func TestRefusals(t *testing.T) {
	tab := pagetest.Open(t, set("seed=9", "par=4&mode=versus")+asAna+"&open=2")
	tab.Alerts("This task cannot be opened", "no par")
	tab.ExpectTasks("open open")
	handIn := fragmentOf(tab.HandIn())
	pagetest.Open(t, handIn[:len(handIn)-5]).Alerts("cut short: 5 characters missing")
	pagetest.Open(t, "assignment=A&task1=par%3D99").Alerts("task 1 cannot be read")
	pagetest.Open(t, set("seed=9")+".").Notices("The seed of task 1 was read as “9.”")
	pagetest.Open(t, "seed=9&draft=1").Sees("seed=9")
	pagetest.Open(t, "seed=9&title="+handIn).Sees("seed=9")
}

func TestTheSearchForABoardCanBeCalledOff(t *testing.T) {
	tab := pagetest.Open(t, set("seed=9", "par=20")+asAna)
	tab.Held, tab.Slow = true, true
	tab.OpenTask(2)
	tab.StepUntil("cancel")
	tab.Do("cancel")
	tab.Release()
	tab.ExpectTasks("open open")
}

func TestAPastedLinkRestoresTheWork(t *testing.T) {
	home := pagetest.Open(t, week3+asAna)
	home.OpenTask(1)
	home.Win()
	link := home.HandIn()

	frame := pagetest.Open(t, week3+"&embed=1")
	frame.Do("restore")
	frame.Enter("Your hand-in link", link)
	frame.ExpectTasks("won open")

	other := pagetest.Open(t, week3+"&student=bo")
	other.Do("restore")
	other.Enter("Your hand-in link", link)
	other.Reads("This is the work of “ana17”")

	plain := pagetest.Open(t, "")
	plain.Do("saved")
	plain.Fill("Or paste a link", link)
	plain.Do("open")
	plain.ExpectTasks("won open")
}
