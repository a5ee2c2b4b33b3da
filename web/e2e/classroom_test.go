package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"robotworld/web/e2e/driver"
	"robotworld/web/e2e/host"
	"robotworld/web/pack/site"
)

// documentedPolicy allows no more than the manual asks of a host.
const documentedPolicy = "default-src 'self'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; " +
	"style-src 'unsafe-inline'; img-src 'self' data:; worker-src 'self' blob:"

// watchForBlank sets window.blank if the window ever shows neither a game nor a tool.
const watchForBlank = `new MutationObserver(() => {
	const inSight = document.querySelector(".splash, .old-page") ?? document.body.firstElementChild;
	if (!inSight.querySelector(".toolbar")) window.blank = true;
}).observe(document.body, {childList: true, subtree: true})`

// openChecker opens one of the tools that only the classroom program has.
func openChecker(game *driver.Document) {
	runCommand(game, "check")
	game.WaitFor(pastedLinks)
}

func waitStored(page *driver.Page, file string) { page.Wait("caches.match($0)", file) }

// openFromDisk opens the text of a page as a file.
func openFromDisk(t *testing.T, html []byte, fragment string, options ...driver.Option) *driver.Page {
	t.Helper()
	file := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(file, html, 0o600); err != nil {
		t.Fatal(err)
	}
	page := browser.NewPage(t, options...)
	page.Goto("file://" + filepath.ToSlash(file) + fragment)
	return page
}

func TestOneClickChangesOverToTheToolsAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	for name, place := range map[string]struct {
		attributes string
		quirks     []host.Quirk
	}{
		"in a sandboxed frame, which has no storage": {attributes: sandbox},
		"on a strict host that mislabels the program": {quirks: []host.Quirk{
			host.Header(site.Page, "Content-Security-Policy", documentedPolicy),
			host.Header(compiled(t).Classroom.Name, "Content-Type", "text/plain"),
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page := lesson(t, serve(t, place.quirks...), iframe(place.attributes, site.Page+"#"+quietBoard))
			game := page.Frame("iframe")
			stayOneTurn(game)
			game.Run(watchForBlank)

			openChecker(game)
			game.Wait("document.activeElement.closest('main')")
			if !driver.Eval[bool](game, "robotworld.handover !== null && !window.blank") || game.Count("main") != 1 {
				t.Error("the second program did not take the first one's place in one step")
			}
			game.Click(driver.Action("close"))
			game.WaitTurn(1)
			page.Press("Space")
			game.WaitTurn(2)
		})
	}
}

func TestToolsWorkOfflineOnceOpenedAndAfterAnUpdate(t *testing.T) {
	t.Parallel()
	var down atomic.Bool
	unreliable := host.Handling("", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
		next.ServeHTTP(w, r)
	})
	server := serve(t, host.NoCaching(), unreliable)
	page := visit(t, server.URL("#"+quietBoard), watchExports)
	page.AllowErrors("net::ERR_")
	waitOfflineReady(page)
	stayOneTurn(page.Document)

	down.Store(true)
	runCommand(page.Document, "check")
	page.WaitText("body", "there is no network")
	down.Store(false)
	page.Reload()
	page.WaitTurn(1)
	openChecker(page.Document)
	waitStored(page, compiled(t).Classroom.Name)

	server.Publish(nextRelease(t).Files)
	page.Run("await " + checkForUpdate)
	server.Stop()
	page.Goto(server.URL("#" + quietBoard))
	page.WaitReady()
	expectRelease(t, page, nextRelease(t))
	page.Click(driver.Action("menu"))
	page.Click("a[download]")
	html := downloaded(page.Document, site.Standalone)
	openChecker(page.Document)

	copied := openFromDisk(t, []byte(html), "#"+quietBoard)
	copied.WaitReady()
	openChecker(copied.Document)
}

func TestOldTabIsToldToReloadForTheTools(t *testing.T) {
	t.Parallel()
	server := serve(t)
	page := visit(t, server.URL("#"+quietBoard))
	page.AllowErrors("404")
	waitOfflineReady(page)
	stayOneTurn(page.Document)

	server.Publish(nextRelease(t).Files)
	runCommand(page.Document, "check")
	page.WaitText("body", "newer release")
	if slices.Contains(server.Requests(), nextClassroom) {
		t.Error("the update fetched the tools for somebody who never had them")
	}
	page.Reload()
	page.WaitTurn(1)
	expectRelease(t, page, nextRelease(t))
	openChecker(page.Document)
}

func TestFetchOfTheToolsCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	const fetchTools = "robotworld.fetchClassroom(done => window.done = done).then(() => 'fetched', reason => reason)"
	tools := *compiled(t).Classroom
	garbled := bytes.Clone(tools.Packed)
	garbled[len(garbled)/2] ^= 0xff
	var tries atomic.Int32
	server := serve(t, host.Handling(tools.Name, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		switch tries.Add(1) {
		case 1:
			_, _ = w.Write(garbled)
		case 2:
			pausingHalfway(tools, nil)(next).ServeHTTP(w, r)
		default:
			next.ServeHTTP(w, r)
		}
	}), host.NoCaching())
	page := visit(t, server.URL("#"+quietBoard))
	waitOfflineReady(page)
	if got := driver.Eval[string](page, fetchTools); got != "damaged" {
		t.Errorf("a garbled program is %q", got)
	}

	page.Run("window.done = 0; window.stuck = " + fetchTools)
	page.Wait("done === 50")
	got := driver.Eval[[]string](page, "Promise.all([stuck, "+fetchTools+"])")
	if !slices.Equal(got, []string{"fetched", "fetched"}) {
		t.Errorf("a stuck try and the next one end as %q", got)
	}
}

// twentyTasks is the longest assignment, each task with a board of 20x20 squares.
func twentyTasks() string {
	board := "board=@" + strings.Repeat(strings.Repeat(".", 20)+"/", 20)[1:20*21-2] + "R"
	parts := []string{"assignment=Week+3"}
	for task := 1; task <= 20; task++ {
		parts = append(parts, fmt.Sprintf("task%d=%s", task, url.QueryEscape(board)))
	}
	return strings.Join(parts, "&")
}

func TestWhatIsGivenOutHoldsOnlyTheGamesAndIsSmall(t *testing.T) {
	t.Parallel()
	const limit = 2 << 20 // Moodle's usual limit for an upload
	app := compiled(t)
	withoutWorker := driver.Script("delete Navigator.prototype.serviceWorker")
	for name, open := range map[string]func(t *testing.T) *driver.Page{
		"from the one-file copy": func(t *testing.T) *driver.Page {
			return openFromDisk(t, release(t).Files[site.Standalone], "#"+twentyTasks(), keepDownload)
		},
		"from a site with no offline copy": func(t *testing.T) *driver.Page {
			page := browser.NewPage(t, keepDownload, withoutWorker)
			page.Goto(serve(t).URL("#" + twentyTasks()))
			return page
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			teacher := open(t)
			teacher.WaitFor(studentField)
			runCommand(teacher.Document, "embed")
			teacher.WaitText(openDialog, "Task 20:") // each warning moves the buttons
			file := download(t, teacher, "one-file")
			scorm := download(t, teacher, "scorm")
			for _, page := range [][]byte{file, packagePage(t, scorm)} {
				if !carries(page, app.Games) || carries(page, *app.Classroom) {
					t.Error("a page does not hold just the games' program")
				}
			}
			if app.Decoder == nil {
				lacking(t, `packing with xz needs Node.js, and "npm ci" in web/`)
			}
			if len(file) >= limit || len(scorm) >= limit {
				t.Errorf("the file has %d bytes and the package %d, want both under %d", len(file), len(scorm), limit)
			}
		})
	}
}

func TestTheCopyWithPythonGivesOutWhatItsDialogSays(t *testing.T) {
	t.Parallel()
	app := compiled(t)
	needWorkshop(t)
	const withCode = "#assignment=W&task1=workshop%3Drobotwars-1"
	teacher := openFromDisk(t, release(t).Files[site.WithPython], withCode, keepDownload)
	teacher.WaitFor(studentField)
	runCommand(teacher.Document, "embed")
	file := download(t, teacher, "one-file")
	if !carries(file, *app.Classroom) || !carries(file, app.Workshop.Python) || carries(file, app.Games) {
		t.Error("the file does not hold the second program and Python in place of the first")
	}
	_, size, _ := strings.Cut(teacher.Text(driver.Action("one-file")), "(")
	var said float64
	if _, err := fmt.Sscanf(size, "%f MB", &said); err != nil || math.Abs(said-float64(len(file))/1e6) > 0.1 {
		t.Errorf("the file has %d bytes, and its button says %q", len(file), size)
	}
}

func carries(page []byte, program site.Program) bool {
	return bytes.Contains(page, []byte(base64.StdEncoding.EncodeToString(program.Packed)))
}
