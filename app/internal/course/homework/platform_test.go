package homework_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

const (
	inPackage = "&embed=1&from=scorm"
	score     = pagetest.Score
	status    = pagetest.Status
	record    = pagetest.SuspendData
)

// walledTasks returns an edition of an assignment, with a task for each ID. Each is won by 28 and lost by 44.
func walledTasks(ids ...int) string {
	var tasks []string
	for _, id := range ids {
		tasks = append(tasks, walled+"&id="+strconv.Itoa(id))
	}
	return set(tasks...)
}

var twoTasks, threeTasks = walledTasks(1, 2), walledTasks(1, 2, 3)

// newPlatform returns ana's attempt. The test fails if a page breaks a rule there.
func newPlatform(t *testing.T, habits pagetest.Habits) *pagetest.Platform {
	t.Helper()
	platform := pagetest.NewPlatform("Ana17")
	platform.Habits = habits
	t.Cleanup(func() {
		for _, fault := range platform.Faults {
			t.Error(fault)
		}
	})
	return platform
}

func moodle(t *testing.T) *pagetest.Platform {
	t.Helper()
	return newPlatform(t, pagetest.Habits{})
}

// enter opens a package in a new tab.
func enter(browser *pagetest.Browser, packed string, platform *pagetest.Platform) *pagetest.Tab {
	browser.Site.Packed = packed + inPackage
	tab := browser.NewTab("")
	tab.Platform = platform
	tab.Reload()
	return tab
}

// launch opens a package on a device that has never seen it.
func launch(t *testing.T, packed string, platform *pagetest.Platform) *pagetest.Tab {
	t.Helper()
	return enter(pagetest.NewBrowser(t), packed, platform)
}

func leave(tab *pagetest.Tab) {
	tab.Page.Closing()
	tab.Browser.Settle()
	tab.Close()
}

// enterAgain leaves a package, and opens the same or another in that browser.
func enterAgain(tab *pagetest.Tab, packed string) *pagetest.Tab {
	leave(tab)
	return enter(tab.Browser, packed, tab.Platform)
}

// play plays a task from its start.
func play(tab *pagetest.Tab, task int, moves string) {
	if tab.Shows("tasks") {
		tab.Do("tasks")
	}
	tab.OpenTask(task)
	if tab.Shows("retry") {
		tab.Do("retry")
	}
	tab.Type(moves)
}

func win(tab *pagetest.Tab, tasks ...int) {
	for _, task := range tasks {
		play(tab, task, "28")
	}
}

func expectRecord(t *testing.T, platform *pagetest.Platform, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got := platform.Record[pairs[i]]; got != pairs[i+1] {
			t.Errorf("%s is %q, want %q", pairs[i], got, pairs[i+1])
		}
	}
}

func writes(platform *pagetest.Platform) int {
	return platform.Calls["LMSSetValue"] + platform.Calls["LMSCommit"] + platform.Calls["LMSFinish"]
}

func expectNoWrites(t *testing.T, platform *pagetest.Platform, during func()) {
	t.Helper()
	before := writes(platform)
	during()
	if count := writes(platform) - before; count > 0 {
		t.Errorf("the page has made %d writes", count)
	}
}

func expectNotToRead(t *testing.T, tab *pagetest.Tab, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(tab.Text(), text) {
			t.Errorf("the page says %q in\n%s", text, tab.Text())
		}
	}
}

func TestThePlatformNamesTheStudentAndGetsEachWin(t *testing.T) {
	platform := moodle(t)
	tab := launch(t, week3, platform)
	tab.Reads("Your ID: ana17", "nothing to hand in", "has no grade for you")
	expectRecord(t, platform, status, "incomplete", "cmi.core.exit", "suspend", score, "")
	tab.OpenTask(1)
	before := platform.Calls["LMSCommit"]
	tab.Win()
	if commits := platform.Calls["LMSCommit"] - before; commits != 1 {
		t.Errorf("one game takes %d commits", commits)
	}
	tab.Reads("Sent to the course platform: 50%")
	expectRecord(t, platform, status, "incomplete", score, "50")
	tab.Page.Closing()
	tab.Page.Closing()

	tab = launch(t, week3, platform)
	tab.ExpectTasks("won open")
	tab.Reads("has a grade of 50%")
	tab.OpenTask(2)
	tab.Reload()
	tab.Win()
	expectRecord(t, platform, status, "completed", score, "100")
	if platform.Calls["LMSFinish"] != 1 || tab.Shows("newtab") || strings.Contains(tab.Fragment(), "student") {
		t.Errorf("calls %v, address %s", platform.Calls, tab.Fragment())
	}
}

func TestAPreviewLeavesNoTraceAndTheFirstRealEntryIsGraded(t *testing.T) {
	platform := moodle(t)
	platform.Preview = true
	var tab *pagetest.Tab
	expectNoWrites(t, platform, func() {
		tab = launch(t, twoTasks, platform)
		win(tab, 1)
		tab.Notices("not graded")
		platform.Preview = false
		leave(tab)
	})
	tab = enter(tab.Browser, twoTasks, platform)
	win(tab, 2)
	expectRecord(t, platform, score, "50", status, "incomplete")
}

func TestAStudentWhomAPreviewHasLockedIsGradedInAReview(t *testing.T) {
	platform := moodle(t)
	platform.Record[status] = "completed"
	tab := launch(t, twoTasks, platform)
	win(tab, 1)
	expectRecord(t, platform, score, "50", status, "completed")
	tab = enterAgain(tab, twoTasks)
	tab.Notices()
	tab.Reads("has a grade of 50%")
}

func TestOnlyARaisedScoreIsWritten(t *testing.T) {
	platform := moodle(t)
	laptop := launch(t, twoTasks, platform)
	win(launch(t, twoTasks, platform), 1, 2)
	expectNoWrites(t, platform, func() {
		play(laptop, 1, "44")
		play(laptop, 2, "5")
		laptop.Do("tasks")
	})
	expectNoWrites(t, platform, func() { play(launch(t, twoTasks, platform), 1, "44") })
	leave(laptop)
	expectRecord(t, platform, score, "100", status, "completed")
	launch(t, twoTasks, platform).ExpectTasks("won won")
}

func TestATabDoesNotWriteWhatAnotherTabHasDone(t *testing.T) {
	platform := moodle(t)
	old := launch(t, threeTasks, platform)
	win(enter(old.Browser, twoTasks, platform), 1)
	old.ExpectTasks("won open open")
	play(old, 2, "44")
	leave(old)
	expectRecord(t, platform, score, "50")
}

func TestAPageThatWasLeftAloneWritesNothing(t *testing.T) {
	for name, leaveAlone := range map[string]func(*pagetest.Tab){
		"idle": func(tab *pagetest.Tab) {
			tab.Browser.Wait(scorm.MaxIdle + time.Second)
			tab.Notices("Enter again")
		},
		"asleep": func(tab *pagetest.Tab) { tab.Browser.Sleep(scorm.MaxIdle) },
		"hidden": func(tab *pagetest.Tab) {
			tab.Hide(true)
			for range 5 {
				tab.Browser.Sleep(time.Minute)
				tab.Press("Shift")
			}
			tab.Hide(false)
		},
		"and its frame is reloaded": func(tab *pagetest.Tab) {
			tab.Browser.Sleep(time.Hour)
			tab.Page.Closing()
			tab.ReloadFrame()
		},
	} {
		t.Run(name, func(t *testing.T) {
			platform := newPlatform(t, pagetest.Habits{SendsWholeCopy: true})
			laptop := launch(t, threeTasks, platform)
			win(launch(t, threeTasks, platform), 1, 2)
			expectNoWrites(t, platform, func() {
				leaveAlone(laptop)
				win(laptop, 3)
				laptop.Notices("Enter again")
				laptop.Reads("Enter again to be graded")
				expectNotToRead(t, laptop, "Sent", "platform has")
				laptop.Do("finish-attempt")
				leave(laptop)
			})
			enter(laptop.Browser, threeTasks, platform).ExpectTasks("won won won")
			expectRecord(t, platform, score, "100", status, "completed")
		})
	}
}

func TestAStudentWhoKeepsWorkingIsNeverSentAway(t *testing.T) {
	tab := launch(t, twoTasks, moodle(t))
	tab.OpenTask(1)
	for _, move := range "55528" {
		tab.Browser.Sleep(scorm.MaxIdle - time.Second)
		tab.Type(string(move))
	}
	tab.Notices()
	expectRecord(t, tab.Platform, score, "50")
}

func TestTheBetterDeviceMendsAGradeThatAnotherHasLowered(t *testing.T) {
	platform := moodle(t)
	laptop := launch(t, twoTasks, platform)
	phone := launch(t, twoTasks, platform)
	win(phone, 1, 2)
	win(laptop, 1)
	expectRecord(t, platform, score, "50")
	enterAgain(phone, twoTasks)
	expectRecord(t, platform, score, "100")
	launch(t, twoTasks, platform).ExpectTasks("won won")
}

func TestFinishSendsHalfAGradeWhereOnlyFinishedAttemptsCount(t *testing.T) {
	platform := newPlatform(t, pagetest.Habits{GradesAtEnd: true, GradesAtFinish: true, DropsLateScores: true})
	tab := launch(t, twoTasks, platform)
	win(tab, 1)
	tab.Offline = true
	tab.Do("finish-attempt", "confirm")
	tab.Notices("cannot be reached")
	tab.Offline = false
	tab.Do("finish-attempt")
	tab.Reads("a grade of 50%")
	if platform.Grade != "" {
		t.Errorf("the grade is %s too soon", platform.Grade)
	}
	tab.Do("confirm")
	tab.Notices()
	tab.Reads("You have finished")
	if platform.Grade != "50" || tab.Shows("finish-attempt") {
		t.Errorf("the grade is %q", platform.Grade)
	}

	expectNoWrites(t, platform, func() { win(tab, 2) })
	tab.Notices("You have finished", "Enter again")
	tab = enterAgain(tab, twoTasks)
	tab.Notices("may not have taken your grade of 100%", "Hand in")
	tab.Reads("had a grade of 50%")
	expectNotToRead(t, tab, "Sent", "nothing to hand in")
}

func TestTheScoreGoesBeforeTheEnd(t *testing.T) {
	platform := newPlatform(t, pagetest.Habits{GradesAtEnd: true, DropsLateScores: true})
	win(launch(t, twoTasks, platform), 1, 2)
	if platform.Grade != "100" {
		t.Errorf("the grade is %q", platform.Grade)
	}
}

func TestComingBackFromThePageCache(t *testing.T) {
	tab := launch(t, twoTasks, moodle(t))
	tab.Page.Closing()
	win(tab, 1)
	tab.Notices()
	expectRecord(t, tab.Platform, score, "50")

	tab = launch(t, twoTasks, newPlatform(t, pagetest.Habits{OneSession: true}))
	tab.Page.Closing()
	win(tab, 1)
	tab.Notices("Enter again")
	enterAgain(tab, twoTasks)
	expectRecord(t, tab.Platform, score, "50")
}

func TestAPlatformThatComesLateIsFound(t *testing.T) {
	for _, packed := range []string{walledTasks(1), walled} {
		for _, delay := range []time.Duration{time.Second, time.Minute} {
			platform := moodle(t)
			platform.Absent = true
			tab := launch(t, packed, platform)
			tab.Browser.Wait(delay)
			platform.Absent = false
			tab.Browser.Wait(time.Second)
			tab.Type("28")
			tab.Reads("Sent")
			expectRecord(t, platform, score, "100")
		}
	}
}

func TestOddSpellingsAreRead(t *testing.T) {
	for before, want := range map[string]string{"": "50", "75.5": "75.5", "20.25": "50", "Infinity": "50"} {
		platform := pagetest.NewPlatform("ana")
		platform.OddSpelling = true
		platform.Record[score] = before
		win(launch(t, twoTasks, platform), 1)
		expectRecord(t, platform, score, want, status, "incomplete")
	}
}

func TestAnEntryWithoutCreditSaysSo(t *testing.T) {
	tab := launch(t, twoTasks, newPlatform(t, pagetest.Habits{NoCredit: true}))
	win(tab, 1)
	tab.Notices("without credit", "not graded")
	expectNotToRead(t, tab, "Sent")
}

func TestTheGradeArrivesWhereTheRecordIsRefused(t *testing.T) {
	platform := newPlatform(t, pagetest.Habits{RefusesRecord: true, NoObjectives: true})
	tab := launch(t, twoTasks, platform)
	win(tab, 1)
	tab.Notices("refused to save your work")
	win(enterAgain(tab, twoTasks), 2)
	expectRecord(t, platform, score, "100")
}

func TestWorkWaitsForTheNetwork(t *testing.T) {
	tab := launch(t, twoTasks, moodle(t))
	tab.Offline = true
	win(tab, 1)
	tab.Notices("cannot be reached", "Hand in")
	expectNotToRead(t, tab, "Sent")
	pagetest.Open(t, fragmentOf(tab.HandIn())).ExpectTasks("won open")
	tab.Offline = false
	tab.Page.NetworkReturned()
	tab.Notices()
	expectRecord(t, tab.Platform, score, "50")
}

func TestAFailedCommitIsSentAgainButNotTrusted(t *testing.T) {
	tab := launch(t, threeTasks, moodle(t))
	tab.Platform.Refusing = true
	win(tab, 1)
	tab.Notices("cannot be reached")
	tab.Platform.Refusing = false
	tab.Page.NetworkReturned()
	tab.Notices("may not have taken")
	expectRecord(t, tab.Platform, score, "33.3300")
	launch(t, threeTasks, tab.Platform).ExpectTasks("won open open")
	win(tab, 2)
	tab.Notices()
}

func TestAReloadedFrameDoesNotTakeALostGradeForThePlatforms(t *testing.T) {
	tab := launch(t, twoTasks, moodle(t))
	tab.Platform.Refusing = true
	win(tab, 1)
	tab.Page.Closing()
	tab.ReloadFrame()
	tab.Do("tasks")
	tab.Notices("Enter again")
	expectNotToRead(t, tab, "platform has", "platform had")
}

func TestAReloadedFrameDoesNotClaimItsOwnLostWrite(t *testing.T) {
	tab := launch(t, twoTasks, moodle(t))
	tab.Platform.Losing = true
	win(tab, 1)
	tab.Page.Closing()
	tab.Platform.Losing = false
	tab.ReloadFrame()
	tab.Do("tasks")
	expectRecord(t, tab.Platform, score, "")
	expectNotToRead(t, tab, "has a grade")
	win(tab, 2)
	expectRecord(t, tab.Platform, score, "100")
}

func TestAFrameThatComesBackAfterAnHourWritesNothing(t *testing.T) {
	platform := moodle(t)
	laptop := launch(t, threeTasks, platform)
	laptop.Page.Closing()
	win(launch(t, threeTasks, platform), 1, 2)
	laptop.Browser.Sleep(time.Hour)
	expectNoWrites(t, platform, func() {
		laptop.ReloadFrame()
		win(laptop, 3)
		laptop.Notices("Enter again")
	})
	laptop.Reload() // a new entry in the same tab
	expectRecord(t, platform, score, "100")
}

func TestFinishWithNoWinLeavesAnotherDevicesWork(t *testing.T) {
	platform := moodle(t)
	laptop := launch(t, twoTasks, platform)
	win(launch(t, twoTasks, platform), 1, 2)
	play(laptop, 1, "44")
	laptop.Do("tasks", "finish-attempt")
	laptop.Reads("with no grade")
	laptop.Do("confirm")
	expectNotToRead(t, laptop, "Sent")
	expectRecord(t, platform, score, "100")
	launch(t, twoTasks, platform).ExpectTasks("won won")
}

func TestWorkThatNeverArrivedIsSentAtTheNextEntry(t *testing.T) {
	platform := moodle(t)
	tab := launch(t, twoTasks, platform)
	platform.Losing = true
	win(tab, 1)
	leave(tab)
	platform.Losing = false
	enter(tab.Browser, twoTasks, platform)
	expectRecord(t, platform, score, "50")

	platform = moodle(t)
	platform.Refusing = true // so not even the stamp arrives
	tab = launch(t, twoTasks, platform)
	win(tab, 1)
	leave(tab)
	platform.Refusing = false
	enter(tab.Browser, twoTasks, platform)
	expectRecord(t, platform, score, "50")
}

func TestWorkFromOutsideTheAttemptIsOnlyOfferedAsALink(t *testing.T) {
	for name, winElsewhere := range map[string]func(*pagetest.Browser, *pagetest.Platform){
		"in a preview": func(browser *pagetest.Browser, platform *pagetest.Platform) {
			platform.Preview = true
			win(enter(browser, twoTasks, platform), 1, 2)
			platform.Preview = false
		},
		"in a first entry that was silently lost": func(b *pagetest.Browser, p *pagetest.Platform) {
			p.Losing = true
			win(enter(b, twoTasks, p), 1, 2)
			p.Losing = false
		},
		"in the file": func(browser *pagetest.Browser, _ *pagetest.Platform) {
			win(browser.Open(twoTasks+asAna+"&embed=1"), 1, 2)
		},
		"in an attempt that was cleared": func(browser *pagetest.Browser, platform *pagetest.Platform) {
			win(enter(browser, twoTasks, platform), 1, 2)
			platform.Clear()
		},
	} {
		t.Run(name, func(t *testing.T) {
			platform := moodle(t)
			browser := pagetest.NewBrowser(t)
			winElsewhere(browser, platform)
			tab := enter(browser, twoTasks, platform)
			tab.Notices("outside this attempt")
			tab.Do("other-work")
			pagetest.Open(t, fragmentOf(tab.Field("Paste this link").Value)).ExpectTasks("won won")
			tab = enterAgain(tab, twoTasks)
			tab.OpenTask(1)
			tab.Sees(walled)
			tab.ExpectTasks("open open")
			expectRecord(t, platform, score, "", status, "incomplete")

			platform.Losing = true
			play(tab, 1, "5528") // a longer win than the other, which must not push it out
			leave(tab)
			browser.Open(twoTasks + asAna).ExpectTasks("won won")
			platform.Losing = false
			enter(browser, twoTasks, platform)
			expectRecord(t, platform, score, "50")
		})
	}
}

func TestThePageSaysWhatThePlatformHas(t *testing.T) {
	platform := moodle(t)
	tab := launch(t, threeTasks, platform)
	win(tab, 1, 2)
	tab = enterAgain(tab, walledTasks(1, 2, 3, 4))
	tab.Reads("2 of 4 tasks done", "has a grade of 66.67%")
	expectNotToRead(t, tab, "50")
	win(tab, 3, 4)
	tab = enterAgain(tab, walledTasks(1, 2, 3, 4))
	tab.Notices()
	tab.Reads("has a grade of 100%", "nothing to hand in")
}

func TestTheReportHasEachTaskThroughEveryEdition(t *testing.T) {
	platform := moodle(t)
	win(launch(t, set(walled+"&id=1&title=Élan, "+strings.Repeat("x", 99), walled+"&id=2"), platform), 2)
	win(launch(t, walledTasks(2, 3, 4), platform), 3)
	var got []string
	for _, line := range platform.Objectives() {
		id, result, _ := strings.Cut(line, " ")
		got = append(got, id[:len("Task-1")]+" "+result)
	}
	want := []string{"Task-1 incomplete", "Task-1 passed", "Task-2 incomplete", "Task-3 passed"}
	if !slices.Equal(got, want) {
		t.Errorf("the report has %q", platform.Objectives())
	}
}

func TestTheLinesOfOtherEditionsStay(t *testing.T) {
	platform := moodle(t)
	win(launch(t, threeTasks, platform), 1, 2)
	win(launch(t, walledTasks(3, 4, 5), platform), 1) // which gives less than the platform has
	expectRecord(t, platform, score, "66.67")
	launch(t, threeTasks, platform).Reads("3 of 3 tasks done", "won in 2 moves")
	expectRecord(t, platform, score, "100")
}

func TestAnotherAssignmentInThePageIsNotGraded(t *testing.T) {
	tab := launch(t, twoTasks, moodle(t))
	expectNoWrites(t, tab.Platform, func() {
		tab.Go(walledTasks(7))
		tab.Enter("Your student ID", "ana17")
		tab.Type("28")
		tab.Reads("Task done!")
	})
}

func TestTheSecondProgramGoesOnWithTheSession(t *testing.T) {
	for idle, want := range map[time.Duration]string{0: "100", time.Hour: "50"} {
		platform := moodle(t)
		tab := pagetest.NewBrowser(t).NewTab(twoTasks)
		tab.Platform = platform
		tab.Reload()
		win(tab, 1)
		tab.Browser.Sleep(idle)
		tab.Do("embed", "close", "tasks")
		if !tab.Classroom {
			t.Fatal("the first program still runs")
		}
		expectNotToRead(t, tab, "platform has")
		win(tab, 2)
		expectRecord(t, platform, score, want)
	}
}

func TestAPackageWithNoPlatformStillGivesALink(t *testing.T) {
	tab := launch(t, week3, nil)
	tab.Browser.Wait(5 * time.Second)
	tab.Notices("cannot be reached")
	tab.Enter("Your student ID", "ana")
	tab.ExpectTasks("open open")

	puzzle := launch(t, walled, nil)
	puzzle.Browser.Wait(time.Second)
	pagetest.Parts[view.Progress](puzzle)[0].Cancel.Run()
	puzzle.Notices("cannot be reached", "Copy my result")
	puzzle.Type("28")
	puzzle.Do("result")
}

func TestOnePuzzleIsGradedToo(t *testing.T) {
	tab := launch(t, walled+"&title=Friday", moodle(t))
	if !tab.Shows("hint") {
		t.Error("the puzzle has lost its helps")
	}
	tab.Type("44")
	expectRecord(t, tab.Platform, score, "", status, "incomplete")
	tab.Do("retry")
	tab.Type("28")
	expectRecord(t, tab.Platform, score, "100", status, "completed")
	if !slices.Contains(tab.Ending(), "finish-attempt") {
		t.Errorf("the ending has %q", tab.Ending())
	}
}

func TestWorkThatDoesNotFitKeepsItsMarks(t *testing.T) {
	packed := set(slices.Repeat([]string{walled}, 20)...)
	platform := moodle(t)
	tab := launch(t, packed, platform)
	for task := 1; task < 19; task++ {
		play(tab, task, strings.Repeat("5", 220)+"28")
	}
	if size := len(platform.Record[record]); size < scorm.MaxRecord-250 {
		t.Errorf("the platform keeps %d characters", size)
	}
	win(launch(t, packed, platform), 19) // the second device must pass the marks on to a third
	tab = launch(t, packed, platform)
	tab.Reads("19 of 20 tasks done", "done on another device", "won in 222 moves")
	tab.Do("hand-in")
	tab.Reads("This link lacks task")
}

func TestAMarkWithoutMovesCountsOnlyForTheGoalThatWasMet(t *testing.T) {
	packed := set(walled+"&within=2", walled)
	first := moodle(t)
	win(launch(t, packed, first), 1)
	upToTheMark, _, _ := strings.Cut(first.Record[record], "done=")
	for done, want := range map[string]string{
		"within2": "won open", "win+within+par+plus+2": "won open",
		"within3": "open open", "win+within+par": "open open", "win": "open open",
	} {
		platform := moodle(t)
		platform.Record = maps.Clone(first.Record)
		platform.Record[record] = upToTheMark + "done=" + done + ";"
		tab := launch(t, packed, platform)
		tab.ExpectTasks(want)
		win(tab, 2)
		if marks := strings.Count(platform.Record[record], "done="); marks != 2 {
			t.Errorf("with %s the record becomes %s", done, platform.Record[record])
		}
	}
}
