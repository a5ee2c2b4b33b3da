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
	} {
		tab := pagetest.Open(t, way.link)
		tab.Do(way.action, "check")
		paste(tab, "Ana "+handIn("ana", 4))
		expectRows(t, tab, "Ana 80")
		tab.Reads("the assignment “Week 3”, with 5 tasks")
		tab.Do("close")
		tab.Reads(way.back)
	}
}

func TestAStudentsCopyIsNeverWhatWasSet(t *testing.T) {
	easier := coursetest.HandIn("assignment=Week+3&task1=seed%3D9", "bo", 1)
	opened := pagetest.Open(t, strings.TrimPrefix(easier, coursetest.Site))
	opened.Do("check")
	reloaded := pagetest.Open(t, strings.TrimPrefix(easier, coursetest.Site))
	reloaded.Reload()
	reloaded.Do("check")
	for _, tab := range []*pagetest.Tab{opened, reloaded, open(t, easier)} {
		tab.Reads("Give your own link")
		paste(tab, "Bo "+easier)
		tab.Alerts("Give your own link")
		expectRows(t, tab)
		tab.Fill("that you set", week3)
		tab.Do("run-check")
		expectRows(t, tab, "Bo 20")
	}
	unset := open(t, "")
	paste(unset, "Bo "+easier)
	unset.Alerts("Give your own link")
}

func TestClassIsMarkedTaskByTask(t *testing.T) {
	tab := open(t, week3+"%26weight%3D4")
	cut := handIn("cy", 5)
	paste(tab, "Ana "+handIn("ana", 5), "Bo "+handIn("bo", 2), "Cy "+cut[:len(cut)-5], "Di "+coursetest.Site+week3,
		"Flo https://video.example/watch?v=1", handIn("gus", 4), "Ivy "+puzzle+"&moves=555")
	expectRows(t, tab, "Ana 100", "Bo 25", "Cy", "Di", "Flo", "gus 50", "Ivy 12.5")
	tab.Reads("Bo bo|25||won in", "|won in 3|not tried|not tried|not tried|",
		"Cy cy|none||||||||The hand-in link is cut short: 5 characters missing",
		"Di|none||||||||The link is the one that was set", "Flo|none||||||||The link is not to a game",
		"Task 2\n4 of 4 did it\nGoal: win. Median: 3 moves.",
		"Task 5\n1 of 4 did it\nGoal: win. Weight: 4. Median: 7 moves.")
	file := download(tab, "gradebook")
	expectColumn(t, file, "Grade (out of 100)", "100", "25", "", "", "", "50", "12.5")
	expectColumn(t, file, "Task 5 (out of 4)", "4", "0", "", "", "", "0", "0")
	const replay = coursetest.Site + "game=robots&v=1&seed=0&turns=3&board=@*..R/...../.....&moves=555"
	if file := download(tab, "csv"); !strings.Contains(file, ",won in 3,"+replay+",not tried,,") {
		t.Errorf("the table is\n%s", file)
	}
	tab.Tick("Only rows with a note")
	expectRows(t, tab, "Cy", "Di", "Flo")
}

func TestLinkWithNoWorkOnWhatWasSetGetsNoGradeAndANote(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ana "+handIn("ana", 0),
		"Bo "+coursetest.HandIn(strings.Replace(week3, "Week+3", "Week+2", 1), "bo", 5),
		"Cy "+coursetest.HandIn("assignment=Week+3&task1=par%3D2", "cy", 1),
		"Di "+coursetest.HandInMoves(week3, "di", 2, "6"))
	expectRows(t, tab, "Ana", "Bo", "Cy", "Di 0")
	tab.Reads("The link has no moves in it.", "for another assignment, “Week 2”.", "no moves in any task that is set")
}

func TestHandInOfAnEarlierEditionSaysSoAndIsNoFault(t *testing.T) {
	shorter, _, _ := strings.Cut(week3, "&task5")
	tab := open(t, week3)
	paste(tab, "Ana "+coursetest.HandIn(shorter, "ana", 4), "Bo "+coursetest.HandIn(week3+"&task6=par%3D3", "bo", 6),
		"Cy "+coursetest.HandIn(strings.Replace(week3, "par%3D7", "par%3D2", 1), "cy", 5))
	expectRows(t, tab, "Ana 80", "Bo 100", "Cy 80")
	for _, row := range rows(tab) {
		notes := row.Cells[len(row.Cells)-1]
		if notes.Text != "" || !strings.Contains(notes.Detail, "earlier edition") {
			t.Errorf("the notes are %+v", notes)
		}
	}
	tab.Reads("|not in this edition|", "without the present task 5")
	lacks(t, tab.Text(), "not tried")
}

func TestMarkingWithAnOlderLinkThanTheClassHasIsWarnedOf(t *testing.T) {
	tab := open(t, strings.Replace(week3, "seed%3D9", "seed%3D10", 1))
	paste(tab, "Ana "+handIn("ana", 5), "Bo "+handIn("bo", 2))
	tab.Reads("does not have: 2 of 2 hand-ins", "mark with your newest", "There is also work on a task")
}

func TestWorkUnderOneIDIsFlaggedAndEqualShortSolutionsAreNot(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ana "+handIn("ana", 5), "Bo "+handIn("ANA ", 3), "Cy "+handIn("cy", 2), "Di "+handIn("di", 2))
	expectRows(t, tab, "Ana 100 copy", "Bo 60 copy", "Cy 40", "Di 40")
	tab.Reads("Has work under the same ID, “ana”, as Bo.", "Sharing work: 2.")
}

func TestMovedWorkIsNoted(t *testing.T) {
	moved := func(student, from string) string {
		work := coursetest.Work(week3, student, 1)
		work.Results[1] = assignment.Result{Moves: work.Results[1].Moves, From: from}
		return coursetest.Site + work.Link()
	}
	tab := open(t, week3)
	paste(tab, "Ana "+handIn("ana", 2), "Bo "+moved("bo", "ana"), "Cy "+moved("cy", "cyy"))
	expectRows(t, tab, "Ana 40 copy", "Bo 20 copy", "Cy 20")
	tab.Reads("Task 1 was played under another ID, “ana”, and then moved", "another ID, “cyy”,")
}

// onlyTask hands in a win of one task.
func onlyTask(student string, number int) string {
	work := coursetest.Work(week3, student, number)
	work.Results = map[int]assignment.Result{number: work.Results[number]}
	return coursetest.Site + work.Link()
}

func TestLinesMergeOnlyWhereLabelAndIDAgree(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ana "+onlyTask("ana", 1), "Bo "+onlyTask("bo", 1), "ANA "+onlyTask("ana", 2), "Bo "+onlyTask("bo2", 2),
		onlyTask("cy", 1), onlyTask("cy", 2), "Di "+puzzle+"&moves=555", "Di "+puzzle+"&moves=6",
		"Ed "+onlyTask("ed", 1)+" "+onlyTask("flo", 2))
	expectRows(t, tab, "Ana 40", "Bo 20", "Bo 20", "cy 40", "Di 20", "Di 0", "Ed 20", "Ed 20")
	var ids []string
	for _, row := range rows(tab) {
		ids = append(ids, row.Hooks["student"])
	}
	if got := strings.Join(ids, ","); got != "ana,bo,bo2,cy,,,ed,flo" {
		t.Errorf("the hooks are %s", got)
	}
	tab.Tick("Only rows with a note")
	expectRows(t, tab, "Ana 40", "cy 40")
	tab.Reads("Merged from 2 links")
}

func TestWorkUnderTwoIDsIsNeverMixed(t *testing.T) {
	tab := open(t, week3)
	mixed := onlyTask("bo", 1) + " " + onlyTask("cy", 3) + " " + puzzle + "&moves=555"
	tab.Pick("all.zip", coursetest.MoodleZip(
		coursetest.Student{Name: "Ana", Text: onlyTask("ana", 1) + " " + onlyTask("ana", 2)},
		coursetest.Student{Name: "Bo", Text: mixed}))
	tab.Do("run-check")
	expectRows(t, tab, "Ana 40", "Bo 20")
	tab.Reads("Merged from 2 links", "They are not merged")
}

func TestANameIsNotTakenForAnID(t *testing.T) {
	tab := open(t, week3)
	paste(tab, handIn("ana", 3))
	ownBoard := rows(tab)[0].Cells[5].Address
	paste(tab, "ana "+ownBoard, "Ana "+handIn("ana", 1)+" "+ownBoard)
	expectRows(t, tab, "ana", "Ana 40")
}

func TestGoalsAndHelpsAreThoseThatWereSet(t *testing.T) {
	const set = "assignment=A&task1=seed%3D9%26within%3D0&task2=seed%3D3%26within%3D0" +
		"&task3=game%3Drun%26seed%3D5%26reach%3D9"
	tab := open(t, set)
	work := coursetest.Work("assignment=A&task1=seed%3D9%26tools%3Dhint&task2=seed%3D3", "al", 2)
	work.Results[1] = assignment.Result{Moves: work.Results[1].Moves, Hints: 2}
	work.Results[2] = assignment.Result{Moves: "499933"}
	links := coursetest.Site + work.Link() + " " + coursetest.Site + "game=run&v=1&seed=5&moves=5"
	checkOne(tab, "all.zip", coursetest.MoodleZip(coursetest.Student{Name: "Al", Text: links}))
	expectRows(t, tab, "Al 33.33")
	tab.Reads("|won in 4 2 hints|won in 6 too long: par is 5|wave 1|")
	tab.Reads("Task 1 was done with a help that you did not offer.")
}

func TestEachResultLeadsToItsReplay(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ana & Al "+handIn("ana", 5))
	_, fragment, _ := strings.Cut(rows(tab)[0].Cells[6].Address, "#")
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
	ways := map[string]string{"close": "robots", "game-robots": "robots", "game-rogue": "rogue", "run": "run"}
	for action, game := range ways {
		tab := open(t, week3)
		tab.Type("5") // plays no move behind the screen
		tab.Do(action)
		if tab.Hook("game") != game || tab.Hook("turn") != "0" {
			t.Errorf("%s leads to %s", action, tab.Position())
		}
	}
}

func TestStudentsCopyIsNotMarkedAgainstByWayOfTheBuilder(t *testing.T) {
	shorter, _, _ := strings.Cut(week3, "&task3")
	_, fragment, _ := strings.Cut(coursetest.HandIn(shorter, "ana", 2), "#")
	tab := pagetest.Open(t, fragment)
	tab.Do("assignment")
	tab.Do("check")
	paste(tab, "Ana "+coursetest.HandIn(shorter, "ana", 2), "Bo "+handIn("bo", 2))
	if len(rows(tab)) > 0 {
		t.Errorf("marked against the student's copy\n%s", tab.Text())
	}
}
