package checker_test

import (
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

func TestTheOpenAssignmentIsWhatWasSet(t *testing.T) {
	for _, way := range []struct{ link, action, back string }{
		{week3, "menu", "Week 3"}, {week3 + "&student=teacher", "menu", "Week 3"}, {week3, "assignment", "Try it"},
		{strings.TrimPrefix(handIn("bo", 1), coursetest.Site), "menu", "Week 3"},
	} {
		tab := pagetest.Open(t, way.link)
		tab.Do(way.action, "check")
		paste(tab, "Ana "+handIn("ana", 4))
		expectRows(t, tab, "Ana 80")
		if strings.Contains(tab.Text(), "Give your own link") {
			t.Errorf("from %s, the link that was set is %s", way.link, tab.Field("that you set").Value)
		}
		tab.Reads("the assignment “Week 3”, with 5 tasks")
		tab.Do("close")
		tab.Reads(way.back)
	}
}

func TestClassIsMarkedTaskByTask(t *testing.T) {
	tab := open(t, week3+"%26weight%3D4")
	cut := handIn("cy", 5)
	paste(tab, "Ana "+handIn("ana", 5), "Bo "+handIn("bo", 2), "Cy "+cut[:len(cut)-5], "Di "+coursetest.Site+week3, "Ed "+handIn("ed", 0),
		"Flo https://video.example/watch?v=1", handIn("gus", 4), "Hal "+handIn("hal", 2)+" "+puzzle+"&moves=6", "Ivy "+puzzle+"&moves=555")
	expectRows(t, tab, "Ana 100", "Bo 25", "Cy", "Di", "Ed 0", "Flo", "gus 50", "Hal 25", "Ivy 12.5")
	tab.Reads("Bo bo|25|won in", "|won in 3|not tried|not tried|not tried|", "Cy cy|none||||||The hand-in link is cut short: 5 characters missing",
		"Di|none||||||The link is the one that was set", "Flo|none||||||The link is not to a game",
		"Task 2\n5 of 6 did it\nGoal: win. Median: 3 moves.", "Task 5\n1 of 6 did it\nGoal: win. Weight: 4. Median: 7 moves.")
	if file := download(tab, "gradebook"); !strings.HasPrefix(file, "\ufeffName,Grade,Student ID,Task 1,Task 2,Task 3,Task 4,Task 5,Notes\r\nAna,100,ana,1,1,1,1,4,\r\nBo,25,bo,1,1,0,0,0,\r\nCy,,,,,,,,The") {
		t.Errorf("the file is\n%s", file)
	}
	if file := download(tab, "csv"); !strings.Contains(file, ",won in 3,https://school.example/game/#game=robots&v=1&seed=0&turns=3&board=@*..R/...../.....&moves=555,not tried,,") {
		t.Errorf("the table is\n%s", file)
	}
	tab.Tick("Only rows with a note")
	expectRows(t, tab, "Cy", "Di", "Flo")
}

func TestWorkUnderOneIDIsFlaggedAndEqualShortSolutionsAreNot(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ana "+handIn("ana", 5), "Bo "+handIn("ANA ", 3), "Cy "+handIn("cy", 2), "Di "+handIn("di", 2), "Ed "+handIn("ed", 1)+" "+handIn("ana", 5))
	expectRows(t, tab, "Ana 100 copy", "Bo 60 copy", "Cy 40", "Di 40", "Ed 100 copy")
	tab.Reads("Handed in under the same ID, “ana”, as Bo and Ed.", "links under 2 IDs", "Sharing work: 3.")
}

func TestOneStudentTwiceIsNoCopyAndANamesakeIsNotLost(t *testing.T) {
	tab := open(t, week3)
	late := coursetest.Work(week3, "ana", 3)
	delete(late.Results, 1)
	paste(tab, handIn("bo", 3), "Ana "+handIn("ana", 1), "Bo "+handIn("bo", 1), "ana "+coursetest.Site+late.Link(), "Bo "+handIn("bo2", 5))
	expectRows(t, tab, "Ana 60", "Bo 60", "Bo 100")
	tab.Reads("Another row has the same name")
}

func TestTaskThatWasNotSetEarnsNothingAndIsFlagged(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ana "+handIn("ana", 5), "Bo "+coursetest.HandIn(strings.Replace(week3, "par%3D7", "par%3D2", 1), "bo", 5),
		"Cy "+coursetest.HandIn(strings.Replace(week3, "Week+3", "Week+2", 1), "cy", 5), "Di "+handIn("di", 1))
	expectRows(t, tab, "Ana 100", "Bo 80", "Cy 40", "Di 20")
	tab.Reads("|other task|Task 5 is not the one that was set.", "for the assignment “Week 2”. Tasks 3, 4 and 5 are not the ones that were set.")
}

func TestGoalsAndHelpsAreThoseThatWereSet(t *testing.T) {
	const set = "assignment=A&task1=seed%3D9%26within%3D0&task2=seed%3D3%26within%3D0&task3=game%3Drun%26seed%3D5%26reach%3D9"
	tab := open(t, set)
	work := coursetest.Work("assignment=A&task1=seed%3D9%26tools%3Dhint&task2=seed%3D3", "al", 2)
	work.Results[1] = assignment.Result{Moves: work.Results[1].Moves, Hints: 2}
	work.Results[2] = assignment.Result{Moves: "499933"}
	paste(tab, "Al "+coursetest.Site+work.Link()+" "+coursetest.Site+"game=run&v=1&seed=5&moves=5")
	expectRows(t, tab, "Al 33.33")
	tab.Reads("|won in 4 2 hints|won in 6 too long: par is 5|wave 1|Task 1 was done with a help that you did not offer.")
}

func TestWithNoLinkTheCommonestAssignmentCounts(t *testing.T) {
	tab := open(t, "")
	paste(tab, "Bo "+coursetest.HandIn("assignment=Easy&task1=par%3D2", "bo", 1), "Ana "+handIn("ana", 5), "Cy "+handIn("cy", 1))
	expectRows(t, tab, "Bo 0", "Ana 100", "Cy 20")
	tab.Reads("You gave no link", "“Week 3”")
}

func TestEachResultLeadsToItsReplay(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ana & Al "+handIn("ana", 5))
	_, fragment, _ := strings.Cut(rows(tab)[0].Cells[5].Address, "#")
	replay := tab.Browser.Open(fragment)
	replay.Reads("Ana & Al, task 4", "Turn 6 of 6")
	if replay.Hook("status") != "won" {
		t.Errorf("the replay shows %s", replay.Position())
	}

	tab.Go(fragment) // as in a frame that can open no tab
	tab.Do("check")
	expectRows(t, tab, "Ana & Al 100")
	if strings.Contains(tab.Fragment(), "replay=") {
		t.Errorf("the address is still %s, so its link leads nowhere", tab.Fragment())
	}
}

func TestMarksGoWhenWhatTheyAreOfChanges(t *testing.T) {
	for name, change := range map[string]func(*pagetest.Tab){
		"the list":     func(tab *pagetest.Tab) { tab.Fill("students", "Bo") },
		"the link":     func(tab *pagetest.Tab) { tab.Fill("that you set", "seed=1") },
		"a file":       func(tab *pagetest.Tab) { tab.Drop("list.txt", "Bo "+puzzle) },
		"another game": func(tab *pagetest.Tab) { tab.Go("seed=2"); tab.Do("check") },
	} {
		tab := open(t, week3)
		paste(tab, "Ana "+handIn("ana", 5))
		change(tab)
		if len(rows(tab)) > 0 || tab.Shows("gradebook") || strings.Contains(tab.Text(), "student checked") {
			t.Errorf("after %s has changed, the page says\n%s", name, tab.Text())
		}
	}
}

func TestLongCheckShowsProgressAndCanBeCalledOff(t *testing.T) {
	for _, stop := range []func(*pagetest.Tab){
		func(tab *pagetest.Tab) { tab.Do("cancel") },
		func(tab *pagetest.Tab) { tab.Press("Escape") },
		func(tab *pagetest.Tab) { tab.Do("close", "check") },
	} {
		tab := open(t, puzzle)
		tab.Held, tab.Slow = true, true
		paste(tab, strings.Repeat("Ada "+puzzle+"&moves=555\n", 300))
		for more := true; more && !strings.Contains(tab.Text(), "Replaying…"); {
			more = tab.Step()
		}
		if progress := pagetest.Parts[view.Progress](tab); len(progress) != 1 || progress[0].Total < 300 {
			t.Fatalf("the progress is %+v", progress)
		}
		stop(tab)
		tab.Release()
		tab.Reads("called off")
		expectRows(t, tab)
	}
}

func TestVeryLongListShowsAPageOfRowsAtATime(t *testing.T) {
	tab := open(t, puzzle)
	paste(tab, strings.Repeat(puzzle+"&moves=555\n", 4001))
	if shown := len(rows(tab)); shown != 4000 {
		t.Errorf("%d rows show", shown)
	}
	tab.Do("next-rows")
	expectRows(t, tab, "Line 4001 100")
	if lines := strings.Count(download(tab, "gradebook"), "\n"); lines != 1+4001 {
		t.Errorf("the download has %d lines", lines)
	}
}

func TestEachWayOutLeadsToAGame(t *testing.T) {
	for action, game := range map[string]string{"close": "robots", "game-robots": "robots", "game-rogue": "rogue", "run": "run"} {
		tab := open(t, week3)
		tab.Type("5") // plays no move behind the screen
		tab.Do(action)
		if tab.Hook("game") != game || tab.Hook("turn") != "0" {
			t.Errorf("%s leads to %s", action, tab.Position())
		}
	}
}
