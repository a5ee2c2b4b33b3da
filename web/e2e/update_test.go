package e2e

import (
	"bytes"
	"compress/gzip"
	"maps"
	"sync"
	"testing"

	"robotworld/web/e2e/driver"
	"robotworld/web/pack/site"
)

// checkForUpdate does at once what a browser does a little after each visit,
// and gives the state that the new worker ends in.
const checkForUpdate = `(async () => {
	const registration = await navigator.serviceWorker.ready;
	await registration.update();
	const worker = registration.installing ?? registration.waiting ?? registration.active;
	while (!["activated", "redundant"].includes(worker.state)) await new Promise(changed => worker.onstatechange = changed);
	return worker.state;
})()`

// gzipped is a program as a machine without Node.js packs it, but sooner.
func gzipped(name string, program site.Program) site.Program {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // the level is valid
	_, _ = packer.Write(program.Wasm)                         // a buffer takes everything
	_ = packer.Close()
	return site.Program{Name: name, Wasm: program.Wasm, Packed: packed.Bytes()}
}

// The files of the programs of [nextRelease].
const (
	nextGames     = "robotworld-next.wasm.gz"
	nextClassroom = "classroom-next.wasm.gz"
)

var assembleNext = sync.OnceValues(func() (site.Release, error) {
	app, err := compileApp()
	if err != nil {
		return site.Release{}, err
	}
	app.Games = gzipped(nextGames, app.Games)
	app.Classroom = new(gzipped(nextClassroom, *app.Classroom))
	app.Decoder = nil
	return site.Assemble(webSources, app)
})

// nextRelease has another page and other program files, without a second compilation.
func nextRelease(t *testing.T) site.Release {
	t.Helper()
	next, err := assembleNext()
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func expectRelease(t *testing.T, page *driver.Page, want site.Release) {
	t.Helper()
	if !driver.Eval[bool](page, "[...document.scripts].some(script => script.text.includes($0))", want.ID) {
		t.Errorf("the page is not of release %s", want.ID)
	}
}

func TestNewReleaseArrivesBehindAGameInPlay(t *testing.T) {
	t.Parallel()
	next := nextRelease(t)
	server := serve(t)
	page := visit(t, server.URL("#"+quietBoard), driver.Script("addEventListener('robotworld-update', () => window.told = true)"))
	waitOfflineReady(page)
	stayOneTurn(page.Document)
	if driver.Eval[bool](page, "'told' in window") {
		t.Error("the first release was announced as an update")
	}

	server.Publish(next.Files)
	page.Run("await " + checkForUpdate)
	page.Wait("window.told")
	stayOneTurn(page.Document)
	expectRelease(t, page, release(t))

	server.Stop()
	page.Reload()
	page.WaitTurn(2)
	expectRelease(t, page, next)
	page.Wait("(await caches.keys()).length === 1")
}

func TestReturnVisitFetchesANewReleaseUnasked(t *testing.T) {
	t.Parallel()
	next := nextRelease(t)
	server := serve(t)
	page := visit(t, server.URL(""))
	waitOfflineReady(page)

	server.Publish(next.Files)
	page.Reload()
	page.Wait("(await caches.keys()).every(name => name.endsWith($0))", next.ID)
	page.Reload()
	page.WaitReady()
	expectRelease(t, page, next)
}

func TestHalfUploadedReleaseIsNotTaken(t *testing.T) {
	t.Parallel()
	next := nextRelease(t)
	for name, stale := range map[string]map[string][]byte{
		"the page is still the old one": {site.Page: release(t).Files[site.Page]},
		"the program is cut short":      {nextGames: next.Files[nextGames][:1000]},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := serve(t)
			page := visit(t, server.URL("#"+quietBoard))
			waitOfflineReady(page)

			files := maps.Clone(next.Files)
			maps.Copy(files, stale)
			server.Publish(files)
			if state := driver.Eval[string](page, checkForUpdate); state != "redundant" {
				t.Errorf("the new worker is %s, want it refused", state)
			}
			server.Stop()
			page.Reload()
			stayOneTurn(page.Document)
			expectRelease(t, page, release(t))
		})
	}
}
