// Package e2e tests the built site in real browsers, as its users meet it.
package e2e

import (
	"context"
	"io/fs"
	"log"
	"os"
	"sync"
	"testing"

	"robotworld/web/e2e/driver"
	"robotworld/web/e2e/host"
	"robotworld/web/pack/site"
)

var (
	browser    *driver.Browser
	webSources = os.DirFS("..")
)

func TestMain(m *testing.M) {
	var err error
	if browser, err = driver.Launch(); err != nil {
		log.Fatal(err)
	}
	defer browser.Close()
	m.Run()
}

var compileApp = sync.OnceValues(func() (site.App, error) {
	// Go's test cache cannot see what the compiler reads, but it sees this.
	for _, folder := range []string{"../../app", "../../engine"} {
		justLook := func(_ string, _ fs.DirEntry, err error) error { return err }
		if err := fs.WalkDir(os.DirFS(folder), ".", justLook); err != nil {
			return site.App{}, err
		}
	}
	return site.CompileApp(context.Background())
})

var assembleApp = sync.OnceValues(func() (site.Release, error) {
	app, err := compileApp()
	if err != nil {
		return site.Release{}, err
	}
	return site.Assemble(webSources, app)
})

// compiled returns the app, compiled once for all tests.
func compiled(t *testing.T) site.App {
	t.Helper()
	app, err := compileApp()
	if err != nil {
		t.Fatal(err)
	}
	return app
}

// release returns the site as build.sh writes it.
func release(t *testing.T) site.Release {
	t.Helper()
	built, err := assembleApp()
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// serve puts the site in a sub-folder of a host of the test's own.
func serve(t *testing.T, quirks ...host.Quirk) *host.Host {
	t.Helper()
	return serveFiles(t, release(t).Files, quirks...)
}

func serveFiles(t *testing.T, files map[string][]byte, quirks ...host.Quirk) *host.Host {
	t.Helper()
	server := host.Start(files, quirks...)
	t.Cleanup(server.Stop)
	return server
}

// play opens a link's fragment as a first-time visitor, and waits until it can be played.
func play(t *testing.T, fragment string, options ...driver.Option) *driver.Page {
	t.Helper()
	return visit(t, serve(t).URL("index.html#"+fragment), options...)
}

// visit is [play] for a whole address.
func visit(t *testing.T, address string, options ...driver.Option) *driver.Page {
	t.Helper()
	page := browser.NewPage(t, options...)
	page.Goto(address)
	page.WaitReady()
	return page
}
