package saves_test

import (
	"net/url"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

// The eleven tasks of "Week 3" have every goal, on shared boards and own ones, in all the games.
const (
	// walled is won by 28, after any number of stays.
	walled = "board=R%23*.@/%23..../....."

	anasTasks = "won won won won won won won won won open open"
	bosTasks  = "won open open won open open open open won open open"
)

// anasGames are her best games, in the order of the tasks.
var anasGames = []string{
	"seed=9&moves=2197",
	walled + "&moves=28",
	walled + "&seed=2&moves=5528",
	"seed=vb0dsttwl7qo-9&robots=4&moves=112197",
	"seed=1825cwno60447-1&hints=1&undos=1&moves=42788",
	"game=run&" + sheltered + "&moves=555a",
	"game=run&seed=1fjm2xv2eys0c-1&moves=96798wa",
	pagetest.Larder + "&v=1&moves=6666ga6",
	pagetest.Larder + "&v=2&moves=6666ga6",
	"game=rogue&v=2&seed=3hw3bkiysxxn8-1&moves=55",
	"game=rogue&v=1&seed=qrs4c9na0d4l-1&moves=555",
}

// storedLink returns the fragment of one of cec1cc0's links.
func storedLink(t *testing.T, name string) string {
	t.Helper()
	return fragmentOf(items(t, "cec1cc0/links")[name])
}

// expectAnasWork begins at the list of tasks.
func expectAnasWork(t *testing.T, tab *pagetest.Tab) {
	t.Helper()
	tab.ExpectTasks(anasTasks)
	tab.Reads("50%")
	for i, game := range anasGames {
		tab.OpenTask(i + 1)
		expectGame(t, tab, game)
		tab.Do("tasks")
	}
}

func TestStoredResultsOfTwoStudentsStayApart(t *testing.T) {
	const untried = " open open open open open open open"
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		for _, name := range []string{"written", "given out"} {
			ana := b.Open(storedLink(t, name) + "&student=ana17")
			ana.ExpectTasks("won won open won" + untried)
			ana.OpenTask(4)
			expectGame(t, ana, anasGames[3])
			ana.OpenTask(3)
			expectGame(t, ana, walled+"&seed=2&moves=52")

			bo := b.Open(storedLink(t, name))
			bo.Choose("Go on as bo")
			bo.ExpectTasks("open open won open" + untried)
			bo.OpenTask(2)
			expectGame(t, bo, walled+"&moves=528")
		}
	})
}

// expectGivenOut checks that the builder gives out an old link, with the IDs that this link implies.
func expectGivenOut(t *testing.T, tab *pagetest.Tab, old string) {
	t.Helper()
	want, _, err := assignment.Parse(old, tab.Browser.Games)
	if err != nil {
		t.Fatal(err)
	}
	tab.Do("give-out")
	expect(t, "the link", fragmentOf(tab.Field("Link for your students").Value), want.Link(nil))
}

func TestAStoredTaskCountsWhenItIsWonFromSavedGames(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		for _, knowsAssignment := range []bool{false, true} {
			tab := b.AfterPowerCut().Open("seed=1")
			if knowsAssignment {
				tab.Go(storedLink(t, "written"))
				tab.Go("seed=1")
			}
			tab.OpenSaved("task 3: At turn 2")
			tab.Type("8")
			if tab.Shows("hand-in") != knowsAssignment {
				t.Errorf("with the assignment known: %v, the page says %s", knowsAssignment, tab.Text())
			}
			tab.Go(storedLink(t, "written") + "&student=ana17")
			tab.ExpectTasks("won won won won" + strings.Repeat(" open", 7))
		}
	})
}

func TestAStoredTryOutlivesRenamingAndRenumbering(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		renamed := "assignment=Renamed&id=Week+3-named&task1=" + url.QueryEscape(walled+"&seed=2")
		tab := b.Open(renamed + "&student=ana17")
		tab.Do("restart")
		tab.Type("2")
		tab.Do("tries")
		tab.Reads("At turn 2", "2031")
		if strings.Contains(tab.Text(), "Won") {
			t.Error("ana is offered bo's win")
		}
	})
}

func TestStoredAssignmentsOpenInTheBuilder(t *testing.T) {
	const week4 = "assignment=Week+4%3A+%C3%89coles&end=task4.26" +
		"&task1=game%3Drobots%26v%3D1%26seed%3D9%26title%3DWarm%2Bup" +
		"&task2=game%3Drobots%26v%3D1%26par%3D5%26weight%3D3%26within%3D2" +
		"&task3=game%3Drun%26v%3D1%26seed%3D281701%26reach%3D3" +
		"&task4=game%3Drogue%26v%3D2%26seed%3D775068"
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		tab := b.Open("seed=1")
		tab.Do("assignment", "drafts")
		tab.Choose("No tasks yet")
		expect(t, "the name", tab.Field("Name").Value, "No tasks yet")
		tab.Do("drafts")
		tab.Choose("Week 4")
		expectGivenOut(t, tab, week4)
	})
}

func TestStoredAssignmentLinksAreGivenOutAsBefore(t *testing.T) {
	for _, name := range []string{"written", "given out"} {
		tab := pagetest.Open(t, storedLink(t, name))
		tab.Do("assignment")
		expectGivenOut(t, tab, storedLink(t, "given out"))
	}
}

func TestEachStudentKeepsTheirOwnBoards(t *testing.T) {
	boards := items(t, "cec1cc0/own-boards")
	assignment := boards["assignment"]
	delete(boards, "assignment")
	for studentAndTask, board := range boards {
		expectGame(t, pagetest.Open(t, assignment+"&"+studentAndTask), board)
	}
}

func TestStoredHandInLinksRestoreTheWork(t *testing.T) {
	ana := pagetest.Open(t, storedLink(t, "hand-in of ana17"))
	expectAnasWork(t, ana)
	expectAnasWork(t, pagetest.Open(t, fragmentOf(ana.HandIn())))

	bo := pagetest.Open(t, storedLink(t, "written")+"&student=bo")
	bo.Do("restore")
	bo.Enter("Your hand-in link", items(t, "cec1cc0/links")["hand-in of bo"])
	bo.ExpectTasks(bosTasks)
}

func TestStoredHandInLinksGetTheSameGrades(t *testing.T) {
	links := items(t, "cec1cc0/links")
	for _, name := range []string{"written", "given out"} {
		tab := pagetest.Open(t, sheltered)
		tab.Do("check")
		tab.Fill("that you set", links[name])
		tab.Fill("students", "Ana "+links["hand-in of ana17"]+"\nBo "+links["hand-in of bo"])
		tab.Do("run-check")
		var grades []string
		for _, class := range pagetest.Parts[*view.Roster](tab) {
			for i := range class.Len {
				hooks := class.Row(i).Hooks
				grades = append(grades, hooks["student"]+" "+hooks["grade"])
			}
		}
		expect(t, "the class", strings.Join(grades, ", "), "ana17 50, bo 20")
	}
}

// storedPackage returns a package's link, and the platform that has a student's work in it.
// The platform's grade is taken out, so that the page must work it out again.
func storedPackage(t *testing.T, name string) (string, *pagetest.Platform) {
	t.Helper()
	record := items(t, "cec1cc0/"+name)
	platform := pagetest.NewPlatform(record["cmi.core.student_id"])
	platform.Record = record
	delete(record, "cmi.core.student_id")
	delete(record, "cmi.core.lesson_mode")
	fragment := platform.Record["package"]
	delete(platform.Record, "package")
	delete(platform.Record, pagetest.Score)
	return fragment, platform
}

// launch opens a package on a device that has never seen it.
func launch(t *testing.T, fragment string, platform *pagetest.Platform) *pagetest.Tab {
	t.Helper()
	b := pagetest.NewBrowser(t)
	b.Site.Packed = fragment
	tab := b.NewTab("")
	tab.Platform = platform
	tab.Reload()
	return tab
}

func TestMovesThatAPlatformKeptComeBack(t *testing.T) {
	fragment, platform := storedPackage(t, "scorm-moves")
	expectAnasWork(t, launch(t, fragment, platform))
	expect(t, "the grade", platform.Record[pagetest.Score], "50")
}

// Nothing that cec1cc0 stored has a stamp. Its notes count in an attempt that it began, and in no other.
func TestStoredResultsMendOnlyAnAttemptOfTheirTime(t *testing.T) {
	eachWay(t, func(t *testing.T, b *pagetest.Browser) {
		fragment, begun := storedPackage(t, "scorm-moves")
		b.Site.Packed = fragment
		enter := func(platform *pagetest.Platform) *pagetest.Tab {
			tab := b.NewTab("")
			tab.Platform = platform
			tab.Reload()
			return tab
		}
		empty := pagetest.NewPlatform("ana17")
		enter(empty).Notices("outside this attempt")
		expect(t, "the grade", empty.Record[pagetest.Score], "")

		delete(begun.Record, pagetest.SuspendData) // each commit of a game was lost
		enter(begun).Reads("3 of 11 tasks done")
		launch(t, fragment, begun).Reads("3 of 11 tasks done", "has a grade")
	})
}

func TestPuzzleThatAPlatformKeptIsStillWon(t *testing.T) {
	fragment, platform := storedPackage(t, "scorm-puzzle")
	expectGame(t, launch(t, fragment, platform), walled+"&moves=28")
	expect(t, "the grade", platform.Record[pagetest.Score], "100")
}

// Four wins were too long for the platform, so it has only a mark for each: one of every goal.
func TestMarksThatAPlatformKeptStillCount(t *testing.T) {
	fragment, platform := storedPackage(t, "scorm-marks")
	tab := launch(t, fragment, platform)
	tab.ExpectTasks("won won won won open")
	expect(t, "the grade", platform.Record[pagetest.Score], "80")
	tab.OpenTask(5)
	tab.Win()
	expect(t, "the grade", platform.Record[pagetest.Score], "100")
	launch(t, fragment, platform).ExpectTasks("won won won won won")
}

func TestMarkThatAPlatformKeptIsNotForAHarderGoal(t *testing.T) {
	fragment, platform := storedPackage(t, "scorm-marks")
	harder := strings.NewReplacer("within%3D2", "within%3D1", "reach%3D2", "reach%3D3").Replace(fragment)
	launch(t, harder, platform).ExpectTasks("won won open open open")
}
