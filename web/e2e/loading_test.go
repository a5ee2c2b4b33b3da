package e2e

import (
	"bytes"
	"net/http"
	"slices"
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
	"robotworld/web/e2e/host"
	"robotworld/web/pack/site"
)

// quietBoard lets the player stay for several turns before the robot arrives.
const quietBoard = "board=@......../........./........R"

const (
	splashAlert = ".splash [role=alert]"
	tryAgain    = ".splash button"
)

// recordProgress keeps every value of the progress bar in window.progress.
const recordProgress = `window.progress = [];
	const {get, set} = Object.getOwnPropertyDescriptor(HTMLProgressElement.prototype, "value");
	Object.defineProperty(HTMLProgressElement.prototype, "value", {get, set(value) { if (this.closest(".splash")) progress.push(value); set.call(this, value); }});`

// stayOneTurn proves that a game on [quietBoard] answers.
func stayOneTurn(game *driver.Document) {
	game.WaitReady()
	turn := game.Turn()
	game.ClickSquare(0, 0)
	game.WaitTurn(turn + 1)
}

// pausingHalfway sends half of the program, and the rest once resume is closed.
func pausingHalfway(program site.Program, resume <-chan struct{}) host.Quirk {
	packed := program.Packed
	return host.Handling(program.Name, func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		_, _ = w.Write(packed[:len(packed)/2])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-resume:
			_, _ = w.Write(packed[len(packed)/2:])
		case <-r.Context().Done():
		}
	})
}

func expectSteadyProgress(t *testing.T, game driver.Scope, leastSteps int) {
	t.Helper()
	steps := driver.Eval[[]float64](game, "progress")
	if len(steps) < leastSteps || !slices.IsSorted(steps) || steps[len(steps)-1] != 1 {
		t.Errorf("the progress bar went %v, want it to rise in steps to exactly 1", steps)
	}
}

func TestProgressBarFollowsTheDownload(t *testing.T) {
	t.Parallel()
	resume := make(chan struct{})
	server := serve(t, pausingHalfway(compiled(t).Games, resume))
	page := browser.NewPage(t, driver.Script(recordProgress))
	page.Goto(server.URL("#" + quietBoard))

	page.Wait("Math.abs(document.querySelector('.splash progress').value - 0.5) < 0.01")
	if !page.Shows(".splash progress") || page.Count("[role=grid], [role=alert], [role=status]") > 0 {
		t.Error("halfway, the page should show the bar and none of the game's hooks")
	}
	close(resume)
	stayOneTurn(page.Document)
	expectSteadyProgress(t, page, 2)
}

func TestStuckDownloadOffersAnotherTryAndStillFinishes(t *testing.T) {
	t.Parallel()
	const hurryLongTimers = `const real = setTimeout; window.setTimeout = (f, ms) => real(f, ms >= 10000 ? 200 : ms)`
	resume := make(chan struct{})
	page := browser.NewPage(t, driver.Script(hurryLongTimers))
	page.Goto(serve(t, pausingHalfway(compiled(t).Games, resume)).URL("#" + quietBoard))

	page.WaitText(splashAlert, "stuck")
	page.WaitFor(tryAgain)
	close(resume)
	stayOneTurn(page.Document)
}

func TestFailedDownloadCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	app := compiled(t).Games
	garbled := func(at int) []byte {
		content := bytes.Clone(app.Packed)
		content[at] ^= 0xff
		return content
	}
	const lastPart = 1000 // of the initial memory, which arrives after the code is compiled
	for name, content := range map[string][]byte{
		"missing":              nil,
		"empty":                {},
		"cut short":            app.Packed[:len(app.Packed)/2],
		"garbled":              garbled(len(app.Packed) / 2),
		"garbled near its end": garbled(len(app.Packed) - lastPart),
		"a page in its place":  []byte("<h1>Please log in</h1>"),
		"unpacked and cut off": app.Wasm[:len(app.Wasm)/2],
		"cut near its end":     app.Wasm[:len(app.Wasm)-lastPart],
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := serveFiles(t, map[string][]byte{site.Page: release(t).Files[site.Page]}, host.Header(app.Name, "Cache-Control", "max-age=3600"))
			page := browser.NewPage(t)
			if content != nil {
				server.Put(app.Name, content)
			}
			page.AllowErrors("404")
			page.Goto(server.URL("#" + quietBoard))
			page.WaitText(splashAlert, "could not be downloaded")

			server.Publish(release(t).Files)
			page.Leave(func() { page.Click(tryAgain) })
			stayOneTurn(page.Document)
		})
	}
}

func TestFailureStaysWhileTheRestOfTheProgramArrives(t *testing.T) {
	t.Parallel()
	const noMemory = `const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = (module, imports) =>
			imports?.gojs ? Promise.reject(new RangeError("no memory")) : instantiate(module, imports)`
	page := browser.NewPage(t, driver.Script(noMemory))
	page.AllowErrors("no memory")
	page.Goto(serve(t, host.Throttled(10_000_000)).URL(""))
	page.Wait("performance.getEntriesByType('resource').some(file => file.name.endsWith($0))", compiled(t).Games.Name)
	page.WaitText(splashAlert, "stopped")
}

func TestPageUnpacksTheProgramWhereAHostAllowsNoWorker(t *testing.T) {
	t.Parallel()
	server := serve(t, host.Header(site.Page, "Content-Security-Policy", "worker-src 'self'"))
	page := browser.NewPage(t)
	page.AllowErrors("Content Security Policy")
	page.Goto(server.URL(site.Page + "#" + quietBoard))
	stayOneTurn(page.Document)
}

func TestBrowserThatCannotRunTheGameIsToldWhy(t *testing.T) {
	t.Parallel()
	for feature, without := range map[string]driver.Option{
		"WebAssembly":         driver.Script("delete window.WebAssembly"),
		"DecompressionStream": driver.Script("delete window.DecompressionStream"),
		"JavaScript":          driver.NoJavaScript(),
	} {
		t.Run(feature, func(t *testing.T) {
			t.Parallel()
			page := browser.NewPage(t, without)
			page.Goto(serve(t).URL(""))
			page.WaitFor(splashAlert)
			if message := page.Text(splashAlert); !strings.Contains(message, feature) || page.Shows("progress") {
				t.Errorf("the page says %q, want it to name %s in place of the progress bar", message, feature)
			}
		})
	}
}

func TestFailureScreenIsAccessible(t *testing.T) {
	t.Parallel()
	page := browser.NewPage(t, driver.Script("delete window.WebAssembly"), driver.Phone(320, 400))
	page.Goto(serve(t).URL(""))
	page.Locate(tryAgain)
	for _, theme := range []string{"light", "dark"} {
		page.Set(driver.Theme(theme))
		audit(t, page)
	}
}

func TestFirstVisitFetchesTheProgramOnceAndNoSpareCopy(t *testing.T) {
	t.Parallel()
	server := serve(t, host.NoCaching())
	page := visit(t, server.URL(""))
	waitOfflineReady(page)

	large := func(names []string) []string {
		return slices.DeleteFunc(names, func(name string) bool { return len(release(t).Files[name]) < 250_000 })
	}
	want := []string{compiled(t).Games.Name}
	if got := large(server.Requests()); !slices.Equal(got, want) {
		t.Errorf("the large files fetched were %v, want %v", got, want)
	}
	const cachedNames = `(await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url.split("/").pop())`
	if got := large(driver.Eval[[]string](page, cachedNames)); !slices.Equal(got, want) {
		t.Errorf("the large files cached are %v, want %v", got, want)
	}
}
