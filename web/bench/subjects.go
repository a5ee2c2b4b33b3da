package main

import (
	"context"
	"log"
	"os"
	"slices"

	"robotworld/web/e2e/driver"
	"robotworld/web/e2e/host"
	"robotworld/web/pack/site"
)

// subject is a site to measure.
type subject struct {
	files   map[string][]byte
	settled string // a script that is true once a first visit has fetched all that it will
}

func buildGame() (subject, error) {
	app, err := site.CompileApp(context.Background())
	if err != nil {
		return subject{}, err
	}
	settled := "navigator.serviceWorker.controller?.state === 'activated'"
	if app.Decoder == nil {
		log.Print("The game is packed with gzip, as the npm packages are not installed.")
	} else {
		settled += " && caches.match('unpacked.wasm')"
	}
	release, err := site.Assemble(os.DirFS("web"), app)
	return subject{files: release.Files, settled: settled}, err
}

// buildBare is stripped of its symbols and gzipped at the highest level, but has none of the site's own tricks.
func buildBare() (subject, error) {
	app, err := site.CompileStock(context.Background(), "./web/bench/bare")
	if err != nil {
		return subject{}, err
	}
	page, err := os.ReadFile("web/bench/bare/index.html")
	files := map[string][]byte{site.Page: page, "wasm_exec.js": app.Runtime, "app.wasm": app.Games.Packed}
	return subject{files: files, settled: "true"}, err
}

// serve hosts the subject until t ends. The bare table has no loader to unpack
// its program, so the host declares that file's encoding.
func (s subject) serve(t *trial, quirks ...host.Quirk) *host.Host {
	server := host.Start(s.files, append(quirks, host.Header("/app.wasm", "Content-Encoding", "gzip"))...)
	t.Cleanup(server.Stop)
	return server
}

// open is a first visit that has come to rest.
func (b *bench) open(t *trial, s subject, address string, options ...driver.Option) *driver.Page {
	page := b.browser.NewPage(t, options...)
	page.Goto(address)
	page.WaitReady()
	page.Wait(s.settled)
	return page
}

// trial is to the driver what a test is: it owns pages and hears of failures.
type trial struct{ cleanups []func() }

func (*trial) Helper()                           {}
func (*trial) Errorf(format string, args ...any) { log.Printf(format, args...) }
func (*trial) Fatalf(format string, args ...any) { log.Panicf(format, args...) }
func (t *trial) Cleanup(cleanup func())          { t.cleanups = append(t.cleanups, cleanup) }

func (t *trial) end() {
	for _, cleanup := range slices.Backward(t.cleanups) {
		cleanup()
	}
}
