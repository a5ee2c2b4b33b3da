package e2e

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"

	"robotworld/app/classroom/coursetest"
	"robotworld/web/e2e/driver"
)

// platformPage plays a package with scorm-again, in a frame of Moodle's size. It
// lists in faults what that runtime refuses, and what it allows but a real platform would not forgive.
const platformPage = `<!doctype html><title>Course</title><script src="scorm12.js"></script>
<body style="margin: 0"><script>
	const faults = [];
	function enter(cmi, late) {
		const runtime = window.runtime = new Scorm12API({logLevel: 5});
		runtime.loadFromJSON({cmi});
		window.calls = [];
		const API = {};
		if (late) window.answer = () => { window.API = API; };
		else window.API = API;
		for (const method of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
			API[method] = (...args) => {
				const [element, value] = args, {lesson_mode, score} = runtime.cmi.core;
				const fault = text => faults.push(method + " " + element + ": " + text);
				if (args.some(argument => typeof argument !== "string")) fault("not text");
				if (calls.includes("LMSFinish")) fault("after the end");
				if (method === "LMSSetValue" && lesson_mode === "browse") fault("in " + lesson_mode + " mode");
				const longest = element === "cmi.suspend_data" ? 4096 : 255;
				if (method === "LMSSetValue" && value.length > longest) fault("too long");
				if (element === "cmi.core.score.raw" && Number(value) < Number(score.raw)) fault("lowered");
				calls.push(method);
				const answer = runtime[method](...args);
				if (runtime.LMSGetLastError() !== "0") fault("error " + runtime.LMSGetLastError());
				return answer;
			};
		}
		const frame = '<iframe title="Package" src="package/index.html" width="714" height="666"></iframe>';
		document.body.insertAdjacentHTML("beforeend", frame);
	}
</script>`

// course is a course platform with a package in it.
type course struct {
	*driver.Page
	t    *testing.T
	game *driver.Document
}

// packagePage returns the page that a SCORM package plays.
func packagePage(t *testing.T, scorm []byte) []byte {
	t.Helper()
	files, err := zip.NewReader(bytes.NewReader(scorm), int64(len(scorm)))
	if err != nil {
		t.Fatal(err)
	}
	page, err := fs.ReadFile(files, "index.html")
	if err != nil {
		t.Fatal(err)
	}
	return page
}

// upload unpacks a package onto a platform, which a student opens on a device that has never seen it.
func upload(t *testing.T, scorm []byte) func(record string) course {
	t.Helper()
	runtime, err := os.ReadFile("../node_modules/scorm-again/dist/scorm12.js")
	if err != nil {
		lacking(t, `the SCORM tests need scorm-again: install Node.js, then run "npm ci" in web/`)
	}
	server := serveFiles(t, map[string][]byte{
		"course.html":        []byte(platformPage),
		"scorm12.js":         runtime,
		"package/index.html": packagePage(t, scorm),
	})
	return func(record string) course {
		c := course{Page: browser.NewPage(t), t: t}
		c.Goto(server.URL("course.html"))
		c.Run("enter(JSON.parse($0), $1)", record, record == lateNewcomer)
		c.game = c.Frame("iframe")
		return c
	}
}

func (c course) waitScore(score string) { c.Wait("runtime.cmi.core.score.raw === $0", score) }

// leave closes the package, and returns the record that the next entry begins with.
func (c course) leave(wantStatus string) string {
	c.t.Helper()
	c.Run("document.querySelector('iframe').src = 'about:blank'")
	c.Wait("calls.at(-1) === 'LMSFinish'")
	for _, fault := range driver.Eval[[]string](c, "faults") {
		c.t.Error(fault)
	}
	if status := driver.Eval[string](c, "runtime.cmi.core.lesson_status"); status != wantStatus {
		c.t.Errorf("the status is %q, want %q", status, wantStatus)
	}
	return driver.Eval[string](c, `(({suspend_data, core: {student_id, lesson_status, score, exit}}) => JSON.stringify({
		suspend_data: exit === "suspend" ? suspend_data : "",
		core: {student_id, lesson_status, score, lesson_mode: lesson_status === "incomplete" ? "normal" : "review"},
	}))(JSON.parse(JSON.stringify(runtime.cmi)))`)
}

func (c course) play(task int, moves string) {
	c.game.Click(taskButton(task))
	c.game.WaitFor(taskButton(task) + "[aria-pressed=true]")
	c.game.WaitReady()
	pressPad(c.Page, moves)
	c.game.WaitTurn(len(moves))
}

// longWin returns a hand-in link whose win of the last task is too long for a platform to keep.
func longWin() string {
	_, fragment, _ := strings.Cut(coursetest.HandInMoves(threeTasks, "ana17", 3, strings.Repeat("5", 4100)+"28"), "#")
	return fragment
}

const (
	newcomer     = `{"core": {"student_id": "Ana17"}}`
	lateNewcomer = `{"core": {"student_id": "bo"}}` // whose platform has no API until the test calls answer()
)

func TestAPackageIsGradedResumedAndReviewed(t *testing.T) {
	t.Parallel()
	teacher := browser.NewPage(t, keepDownload)
	teacher.Goto(serve(t).URL("#" + threeTasks))
	teacher.WaitFor(studentField)
	runCommand(teacher.Document, "embed")
	enter := upload(t, download(t, teacher, "scorm"))

	first := enter(newcomer)
	first.game.Click(driver.Action("restore"))
	first.game.Fill(openDialog+" input", longWin())
	first.Press("Enter")
	first.waitScore("33.33")
	first.Set(offline(true))
	first.play(1, "55")
	first.game.WaitText(noticeBanner, "cannot be reached")
	first.Set(offline(false))
	first.waitScore("66.67")

	second := enter(first.leave("incomplete"))
	second.game.WaitFor(wonTask(1))
	second.game.WaitFor(wonTask(3))
	second.play(2, "112197") // the board that ana17 has everywhere
	second.waitScore("100")
	second.Wait("runtime.cmi.objectives.childArray.map(task => task.status).join() === 'passed,passed,passed'")

	review := enter(second.leave("completed"))
	review.game.WaitText(".platform", "has a grade of 100%")
	review.play(3, "44")
	review.game.WaitStatus("lost")
	review.leave("completed")
}

func TestAPackageFindsALatePlatformStopsAfterSleepAndFinishes(t *testing.T) {
	t.Parallel()
	teacher := browser.NewPage(t, keepDownload)
	teacher.Goto(serve(t).URL("#" + threeTasks))
	teacher.WaitFor(studentField)
	runCommand(teacher.Document, "embed")
	student := upload(t, download(t, teacher, "scorm"))(lateNewcomer)
	student.game.WaitFor(driver.Action("cancel"))
	student.Run("answer()")
	student.game.WaitText(".platform", "has no grade")

	// Only the wall clock goes on while a laptop sleeps.
	student.game.Run(`{
		const getTime = Date.prototype.getTime;
		Date.prototype.getTime = function () { return getTime.call(this) + 3600e3; };
	}`)
	student.game.WaitText(noticeBanner, "Enter again")
	student.Run("calls.length = 0")
	student.play(1, "55")
	student.game.WaitFor(wonTask(1))
	student.Run("document.querySelector('iframe').remove()")
	if calls := driver.Eval[[]string](student, "calls"); len(calls) > 0 {
		t.Errorf("the page has called %v", calls)
	}

	student.Run("enter({core: {student_id: 'bo'}, suspend_data: runtime.cmi.suspend_data})")
	student.game = student.Frame("iframe")
	student.waitScore("33.33")
	student.game.Click(driver.Action("finish-attempt"))
	student.game.Click(driver.Action("confirm"))
	student.game.WaitText(".platform", "You have finished")
	student.leave("completed")
}

func TestAnOpenPuzzleIsAPackageToo(t *testing.T) {
	t.Parallel()
	teacher := play(t, twoStaysWin, keepDownload)
	runCommand(teacher.Document, "embed")
	student := upload(t, download(t, teacher, "scorm"))(newcomer)
	student.play(1, "55")
	student.waitScore("100")
	student.leave("completed")
}

func offline(down bool) driver.Option {
	return func(p *driver.Page) {
		state := network.OverrideNetworkStateParams{Offline: down, DownloadThroughput: -1, UploadThroughput: -1}
		driver.Call(p, network.OverrideNetworkState, state)
	}
}
