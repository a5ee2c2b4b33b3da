package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"robotworld/engine/exercises"
	"robotworld/web/e2e/driver"
	"robotworld/web/e2e/firefox"
	"robotworld/web/e2e/host"
	"robotworld/web/e2e/webkit"
	"robotworld/web/pack/site"
)

// boxApp is the loader and the workshop's files, with a program that does nothing in place of the Go page.
var boxApp = sync.OnceValues(func() (site.App, error) {
	idle := site.App{
		Games:   gzipped("idle.wasm.gz", site.Program{Wasm: []byte("\x00asm\x01\x00\x00\x00")}),
		Runtime: []byte("fs = {}; Go = class { run() { robotworld.ready(); return new Promise(() => {}) } }"),
	}
	var err error
	if idle.Workshop, err = site.PackWorkshop(context.Background()); err != nil {
		return site.App{}, err
	}
	idle.Decoder, err = fs.ReadFile(webSources, "node_modules/xz-decompress/dist/package/xz-decompress.js")
	return idle, err
})

func boxRelease(t *testing.T, changes ...func(*site.App)) site.Release {
	t.Helper()
	if _, err := fs.Stat(webSources, "node_modules/pyodide"); err != nil {
		lacking(t, "the workshop's tests need Node.js, and the packages that build.sh installs with npm")
	}
	app, err := boxApp()
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range changes {
		change(&app)
	}
	built, err := site.Assemble(webSources, app)
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// scriptedTab is what the three browsers' drivers have in common.
type scriptedTab interface {
	Goto(address string)
	Eval(expression string) string
}

type chromiumTab struct{ *driver.Page }

func (c chromiumTab) Eval(expression string) string { return driver.Eval[string](c.Page, expression) }

func TestBoxHoldsInChromium(t *testing.T) {
	t.Parallel()
	testBox(t, chromiumTab{browser.NewPage(t)})
}

func TestBoxHoldsInFirefox(t *testing.T) {
	t.Parallel()
	path, err := firefox.Find()
	if err != nil {
		lacking(t, err.Error())
	}
	testBox(t, firefox.Launch(t, path))
}

func TestBoxHoldsInWebKit(t *testing.T) {
	t.Parallel()
	if err := webkit.Find(); err != nil {
		lacking(t, err.Error())
	}
	testBox(t, webkit.Launch(t))
}

func testBox(t *testing.T, tab scriptedTab) {
	t.Helper()
	built := boxRelease(t)
	folder := t.TempDir()
	if err := built.Write(folder); err != nil {
		t.Fatal(err)
	}
	bystander := serveFiles(t, nil)
	b := boxes{t, tab.Eval}
	for _, address := range []string{
		serveFiles(t, built.Files).URL(site.Page),
		"file://" + filepath.ToSlash(filepath.Join(folder, site.Folder, site.Page)),
		"file://" + filepath.ToSlash(filepath.Join(folder, site.WithPython)),
	} {
		t.Log(address)
		tab.Goto(address)
		b.expectRealPython()
		b.expectNoWayOut(bystander)
		b.expectNothingCarriedOver()
		b.expectStrippedWorker()
	}
	b.expectLimits()
}

// boxes runs programs in a page's boxes, as the Go page would.
type boxes struct {
	t    *testing.T
	eval func(expression string) string
}

// outcome is a reply, or why there is none.
type outcome struct {
	Output string
	Fault  exercises.Fault
	Ended  exercises.Cause
}

// runInNewBox takes requests, and gives the reply to the last.
const runInNewBox = `(async (requests) => {
	let box, reply;
	try {
		await robotworld.fetchWorkshop();
		box = await robotworld.openBox(() => {});
		for (const request of requests) reply = await box.send(new TextEncoder().encode(JSON.stringify(request)));
		return new TextDecoder().decode(reply);
	} catch (reason) {
		return JSON.stringify({ended: String(reason)});
	} finally {
		box?.close();
	}
})`

// run loads each program in turn, all in one box.
func (b boxes) run(programs ...string) (result outcome) {
	b.t.Helper()
	var requests []any
	for _, code := range programs {
		load := map[string]any{"ask": "load", "main": "mine.py", "files": map[string]string{"mine.py": code}}
		requests = append(requests, map[string]any{"questions": []any{load}, "steps": 200_000, "allSteps": 200_000})
	}
	list, err := json.Marshal(requests)
	if err == nil {
		err = json.Unmarshal([]byte(b.eval(fmt.Sprintf("%s(%s)", runInNewBox, list))), &result)
	}
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func (b boxes) expectPrinted(code, want string) {
	b.t.Helper()
	if got := b.run(code); got != (outcome{Output: want}) {
		b.t.Fatalf("%s\ngives %+v, want it to print %q", code, got, want)
	}
}

func (b boxes) program(name string) string {
	b.t.Helper()
	code, err := fs.ReadFile(webSources, "e2e/testdata/box/"+name+".py")
	if err != nil {
		b.t.Fatal(err)
	}
	return string(code)
}

func (b boxes) expectRealPython() {
	b.t.Helper()
	b.expectPrinted(b.program("library"), "Point(x=1, y=2) Way.UP 2 0.3 1/2 é 300\n")
}

func (b boxes) expectNoWayOut(bystander *host.Host) {
	b.t.Helper()
	b.expectPrinted(strings.Replace(b.program("ways_out"), "THE_HOST", bystander.URL(""), 1), "all shut\n")
	if requests := bystander.Requests(); len(requests) > 0 {
		b.t.Errorf("code has asked a host for %q", requests)
	}
}

func (b boxes) expectNothingCarriedOver() {
	b.t.Helper()
	// What it prints of chance and time is the same in every box, in every browser.
	want := outcome{Output: "False False -468864544 8fe2467d 2000-01-01\n"}
	traces := b.program("traces")
	if inNewBox, inSameBox := b.run(traces), b.run(traces, traces); inNewBox != want || inSameBox != want {
		b.t.Errorf("got %+v, and after another load %+v; want %+v", inNewBox, inSameBox, want)
	}
}

func (b boxes) expectLimits() {
	b.t.Helper()
	const hugeReply = "import json\njson.dumps = lambda _, **how: '0' * (17 << 20 if 'separators' in how else 1)"
	for _, limit := range []struct {
		want exercises.Cause
		code string
	}{
		{exercises.TooManySteps, "while True: pass"},
		{exercises.TooDeep, "def f(): f()\nf()"},
		{exercises.TooDeep, "class A:\n def __repr__(self): return repr(self)\nprint(A())"},
		{exercises.TooDeep, "a = []\nb = []\na.append(a)\nb.append(b)\na == b"}, // this ends the browser's stack
		{exercises.TooMuchOutput, "while True: print('flood' * 100)"},
		{exercises.TooMuchMemory, "huge = [0] * 70_000_000"},
		{exercises.TooMuchMemory, "lists = []\nwhile True: lists.append([0] * 10**6)"},
		{exercises.Broken, "import os\nos._exit(0)"},
		{exercises.BadAnswer, hugeReply},
		{exercises.OutOfTime, "import itertools\n-1 in itertools.repeat(0)"}, // a loop inside a built-in
		{exercises.OutOfTime, "while True: bytearray(10**8)"},
		{exercises.Broken, "import os\nos.write(3, b'.')"}, // asks for more fuel
	} {
		if got := b.run(limit.code); got.Fault.Cause != limit.want && got.Ended != limit.want {
			b.t.Errorf("%s\ngives %+v and %q, want the fault %q", limit.code, got.Fault, got.Ended, limit.want)
		}
	}
	b.expectPrinted("print(len([0] * 40_000_000))", "40000000\n")
}

// expectStrippedWorker looks at a Worker from the inside, which Python cannot.
func (b boxes) expectStrippedWorker() {
	b.t.Helper()
	strip, err := fs.ReadFile(webSources, "box/inside/strip.js")
	if err != nil {
		b.t.Fatal(err)
	}
	script, err := json.Marshal("(() => {" + strings.Replace(string(strip), "export ", "", 1) + `
		const tell = postMessage.bind(self);
		const stripped = stripGlobals();
		tell([stripped, ...["caches", "indexedDB", "navigator", "fetch", "XMLHttpRequest", "WebSocket", "Worker",
			"importScripts", "BroadcastChannel", "postMessage", "eval", "setTimeout", "performance", "crypto", "self",
		].filter(name => name in globalThis)].join(" "));
	})()`)
	if err != nil {
		b.t.Fatal(err)
	}
	const inWorker = `new Promise(resolve => {
		const worker = new Worker(URL.createObjectURL(new Blob([%s])));
		worker.onmessage = worker.onerror = event => resolve(event.data ?? event.message);
	})`
	if got := b.eval(fmt.Sprintf(inWorker, script)); got != "true" {
		b.t.Errorf("a stripped Worker says %q, want \"true\" and no globals", got)
	}
}

func TestBoxIsFetchedOnlyWhenWantedAndThenWorksOffline(t *testing.T) {
	t.Parallel()
	server := serveFiles(t, boxRelease(t).Files)
	page := browser.NewPage(t)
	page.Goto(server.URL(site.Page))
	page.Wait("navigator.serviceWorker.controller")
	isWorkshop := func(name string) bool {
		return strings.HasPrefix(name, "python-") || strings.HasPrefix(name, "workshop-")
	}
	if slices.ContainsFunc(server.Requests(), isWorkshop) {
		t.Errorf("a player has asked for %q", server.Requests())
	}

	before := server.BytesSent()
	b := boxes{t, chromiumTab{page}.Eval}
	b.expectPrinted("print(1)", "1\n")
	const stored = `caches.keys().then(([name]) => caches.open(name)).then(cache => cache.keys())
		.then(files => files.some(file => file.url.includes("/python-")))`
	page.Wait(stored)
	if sent := server.BytesSent() - before; sent > 5_500_000 {
		t.Errorf("the workshop takes %d bytes", sent)
	}

	// A new release has another script, and the same Python.
	next := boxRelease(t, func(app *site.App) {
		app.Workshop = new(*app.Workshop)
		app.Workshop.Script = gzipped("workshop-next.js.gz", app.Workshop.Script)
	})
	server.Publish(next.Files)
	page.Run("await (await navigator.serviceWorker.ready).update()")
	page.Wait("caches.keys().then(names => names.length === 1 && names[0].endsWith($0))", next.ID)
	fetched := slices.DeleteFunc(server.Requests(), func(name string) bool { return !isWorkshop(name) })
	if len(fetched) != 3 {
		t.Errorf("the browser has fetched %q, want both scripts and Python once", fetched)
	}
	server.Stop()
	page.Goto(server.URL(site.Page))
	b.expectPrinted("print(2)", "2\n")
}

func TestBoxWorksInASandboxedFrameOfAStrictHost(t *testing.T) {
	t.Parallel()
	const policy = "default-src 'self'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; " +
		"style-src 'unsafe-inline'; img-src 'self' data:; worker-src 'self' blob:"
	server := serveFiles(t, boxRelease(t).Files, host.Header(site.Page, "Content-Security-Policy", policy))
	frame := lesson(t, server, iframe(sandbox, site.Page)).Frame("iframe")
	frame.Wait("window.robotworld")
	boxes{t, func(script string) string { return driver.Eval[string](frame, script) }}.expectPrinted("print(1)", "1\n")
}

func TestBoxSaysWhyItDoesNotOpen(t *testing.T) {
	t.Parallel()
	built := boxRelease(t)
	page := browser.NewPage(t)
	page.AllowErrors("404", "Content Security Policy")
	b := boxes{t, chromiumTab{page}.Eval}
	expect := func(address string, want exercises.Cause) {
		t.Helper()
		page.Goto(address)
		if got := b.run("print(1)"); got.Ended != want {
			t.Errorf("got %+v, want the reason %q", got, want)
		}
	}
	expect(serveFiles(t, built.Files).URL(site.Standalone), "one-file")
	expect(serveFiles(t, boxRelease(t, func(app *site.App) { app.Workshop = nil }).Files).URL(site.Page), "left-out")
	noWorkers := host.Header(site.Page, "Content-Security-Policy", "worker-src 'self'")
	expect(serveFiles(t, built.Files, noWorkers).URL(site.Page), "no-start")

	// A download that has failed is tried again.
	app, _ := boxApp() // the release has been made of it
	server := serveFiles(t, built.Files)
	server.Put(app.Workshop.Python.Name, app.Workshop.Python.Packed[:1000])
	expect(server.URL(site.Page), "damaged")
	server.Publish(built.Files)
	b.expectPrinted("print(1)", "1\n")
}
