package e2e

import (
	"encoding/base64"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
)

const (
	studentField = "input[data-student]"
	// stuckRobot is won by 28, after any number of stays.
	stuckRobot = "board=R%23*.@/%23..../....."
)

var threeTasks = "assignment=Week+3&task1=" + url.QueryEscape(twoStaysWin) + "&task2=par%3D6%26robots%3D4&task3=" + url.QueryEscape(stuckRobot)

func taskButton(number int) string { return `button[data-task="` + strconv.Itoa(number) + `"]` }

func wonTask(number int) string { return taskButton(number) + "[data-task-status=won]" }

// keepDownload keeps the next download as it is, where [watchExports] would read it as text.
var keepDownload = driver.Script(`HTMLAnchorElement.prototype.click = async function () {
	const reader = new FileReader();
	reader.onload = () => { window.download = reader.result.split(",")[1]; };
	reader.readAsDataURL(await (await fetch(this.href)).blob());
};`)

// download presses a button, and needs [keepDownload].
func download(t *testing.T, page *driver.Page, action string) []byte {
	t.Helper()
	page.Run("window.download = null")
	page.Click(driver.Action(action))
	page.Wait("window.download")
	data, err := base64.StdEncoding.DecodeString(driver.Eval[string](page, "download"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAnAssignmentIsSetOfflineDoneFromADiskAndRestoredElsewhere(t *testing.T) {
	t.Parallel()
	server := serve(t)
	teacher := visit(t, server.URL("#"+twoStaysWin), keepDownload)
	waitOfflineReady(teacher)
	runCommand(teacher.Document, "assignment")
	waitStored(teacher, compiled(t).Classroom.Name)
	server.Stop()
	teacher.Click(driver.Action("add-open"))
	teacher.Click(driver.Action("add-own"))
	teacher.WaitFor(openDialog + " input:focus")
	teacher.Press("Enter")
	teacher.WaitText(".news", "Added task 2")
	teacher.Click(driver.Action("give-out"))
	homework := download(t, teacher, "one-file")

	student := openFromDisk(t, homework, "")
	student.WaitFor(studentField + ":focus")
	student.Fill(studentField, "Ana17")
	student.Press("Enter")
	student.Click(taskButton(1))
	student.WaitReady()
	playPad(student, "55")
	student.WaitFor(wonTask(1))
	student.Click(driver.Action("hand-in"))
	_, handIn, _ := strings.Cut(filledValue(student.Document, linkField), "#")
	dismissDialog(student.Document)

	runCommand(student.Document, "embed")
	student.WaitText(alertBanner, "only the games")

	elsewhere := serveFiles(t, map[string][]byte{"homework.html": homework})
	frame := lesson(t, elsewhere, iframe(sandbox, "homework.html#"+handIn)).Frame("iframe")
	frame.WaitFor(wonTask(1))
	frame.WaitText("main", "Your ID: ana17")
}

func TestNextTaskAndTheIDAreAtTheTopOfMoodlesFrame(t *testing.T) {
	t.Parallel()
	page := play(t, threeTasks+"&student=ana17&embed=1&open=1", driver.Window(714, 666))
	playPad(page, "55")
	page.WaitFor(driver.Action("next-task"))
	for _, selector := range []string{driver.Action("next-task"), ".student-id"} {
		if bottom := driver.Eval[float64](page, "document.querySelector($0).getBoundingClientRect().bottom", selector); bottom > 440 {
			t.Errorf("%s ends at %v pixels", selector, bottom)
		}
	}
}

func TestOnlyWebKitsFrameOfAnotherSiteLeadsToATab(t *testing.T) {
	t.Parallel()
	webKit := driver.Script(`Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."})`)
	game := serve(t)
	frame := iframe("", game.URL("#"+threeTasks+"&embed=1"))
	lesson(t, serveFiles(t, map[string][]byte{}), frame, webKit).Frame("iframe").WaitText("main", "a tab of its own")
	lesson(t, serveFiles(t, map[string][]byte{}), frame).Frame("iframe").WaitFor(studentField)
	lesson(t, game, frame, webKit).Frame("iframe").WaitFor(studentField)
}

func TestTheBuilderAsksBeforeItChangesWhatWasGivenOut(t *testing.T) {
	t.Parallel()
	teacher := browser.NewPage(t)
	teacher.Goto(serve(t).URL("#assignment=Wek+3&task1=seed%3D1&task2=seed%3D9"))
	teacher.WaitFor(studentField)
	runCommand(teacher.Document, "assignment")
	teacher.Click(`[data-card="1"] ` + driver.Action("remove"))
	teacher.Click(driver.Action("confirm"))
	teacher.WaitGone(`[data-card="2"]`)
	teacher.Fill(".builder input", "Week 3")
	teacher.Click(driver.Action("give-out"))
	teacher.Click(driver.Action("confirm"))
	address := filledValue(teacher.Document, linkField)
	if !strings.Contains(address, "#assignment=Week+3&") || !strings.Contains(address, "&id=Wek+3-named&") {
		t.Errorf("the link is %s", address)
	}
}

// assignmentScreens is the part of [allScreens] that a teacher and a student meet in an assignment.
func assignmentScreens() []screen {
	at := func(fragment, shows string, actions ...string) func(*player) {
		return func(p *player) {
			p.SetFragment(fragment)
			p.WaitFor(shows)
			for _, action := range actions {
				p.choose(action)
			}
		}
	}
	var twenty strings.Builder
	for task := 2; task <= 20; task++ {
		twenty.WriteString("&task" + strconv.Itoa(task) + "=seed%3D1")
	}
	winFirst := func(p *player) {
		at("assignment=A&student=s"+strconv.Itoa(p.opened)+"&embed=1&open=1&task1="+url.QueryEscape(twoStaysWin)+twenty.String(), ".task-strip")(p)
		p.walk("55", p.ClickSquare)
	}
	build := func(p *player) {
		at(threeTasks+"%26within%3D1", studentField, "assignment")(p)
		p.WaitText(".task:last-child", "Par is 2.")
	}
	const small = "board=@.*.R/...../....R"
	return []screen{
		{name: "builder", link: small, then: build},
		{name: "own boards", link: small, actions: []string{"assignment", "add-own"}, shows: openDialog},
		{name: "give out", link: small, then: at(threeTasks, studentField, "embed"), shows: openDialog},
		{name: "student's ID", link: small, then: at(threeTasks, studentField)},
		{name: "tasks", link: small, then: at(threeTasks+"&student=ana", taskButton(3), "hand-in"), shows: linkField},
		{name: "task done", link: small, then: winFirst, shows: ".ending", main: true},
	}
}
