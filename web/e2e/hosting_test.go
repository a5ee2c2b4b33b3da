package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"robotworld/web/e2e/driver"
	"robotworld/web/e2e/host"
	"robotworld/web/pack/site"
)

const (
	embedded = "#embed=1&" + quietBoard
	sandbox  = `sandbox="allow-scripts"`
)

func iframe(attributes, address string) string {
	return fmt.Sprintf(`<iframe %s title="Game" width="480" height="500" src="%s"></iframe>`, attributes, html.EscapeString(address))
}

// lesson opens a page of server's that has these frames, and enough below them to scroll.
func lesson(t *testing.T, server *host.Host, frames string, options ...driver.Option) *driver.Page {
	t.Helper()
	server.Put("lesson.html", []byte(`<!doctype html><title>Lesson</title>`+frames+`<p style="height: 300vh">`))
	page := browser.NewPage(t, options...)
	page.Goto(server.URL("lesson.html"))
	return page
}

func TestPlaysInAFrame(t *testing.T) {
	t.Parallel()
	for name, place := range map[string]struct {
		elsewhere        bool
		attributes, file string
	}{
		"on the same origin":         {file: site.Page},
		"on another origin":          {file: site.Page, elsewhere: true},
		"sandboxed without CORS":     {file: site.Page, elsewhere: true, attributes: sandbox},
		"sandboxed as a single file": {file: site.Standalone, elsewhere: true, attributes: sandbox},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			gameHost := serve(t)
			courseHost := gameHost
			if place.elsewhere {
				courseHost = serveFiles(t, nil)
			}
			page := lesson(t, courseHost, iframe(place.attributes, gameHost.URL(place.file+embedded)))
			game := page.Frame("iframe")
			game.WaitReady()
			if focus := driver.Eval[string](page, "document.activeElement.tagName"); focus != "BODY" {
				t.Errorf("loading moved the focus to the %s", focus)
			}

			stayOneTurn(game)
			game.Run("window.scrollers = []; addEventListener('keydown', event => scrollers.push(event), true)")
			page.Press("ArrowDown", "Space")
			game.WaitTurn(3)
			// A scroll by key is animated, so ask too whether one may be under way.
			if driver.Eval[int](page, "scrollY") != 0 || !driver.Eval[bool](game, "scrollers.every(event => event.defaultPrevented)") {
				t.Error("the keys scroll the host page")
			}
		})
	}
}

func TestSandboxedFrameShowsProgressAndFetchesOnlyScripts(t *testing.T) {
	t.Parallel()
	server := serve(t)
	game := lesson(t, server, iframe(sandbox, site.Page+embedded), driver.Script(recordProgress)).Frame("iframe")
	game.WaitReady()
	expectSteadyProgress(t, game, 2)
	if requests := server.Requests(); slices.Contains(requests, compiled(t).Games.Name) || slices.Contains(requests, site.Standalone) {
		t.Errorf("the frame fetched a second copy of the program: %v", requests)
	}
}

func TestSandboxedFrameSaysWhenAScriptIsMissing(t *testing.T) {
	t.Parallel()
	server := serveFiles(t, map[string][]byte{site.Page: release(t).Files[site.Page]})
	page := lesson(t, server, iframe(sandbox, site.Page+embedded))
	page.AllowErrors("404")
	game := page.Frame("iframe")
	game.WaitText(splashAlert, "could not be downloaded")

	server.Publish(release(t).Files)
	game.Click(tryAgain)
	stayOneTurn(game)
}

func TestTwoGamesOnOnePageKeepSeparateSaves(t *testing.T) {
	t.Parallel()
	page := lesson(t, serve(t), iframe(`id="one"`, site.Page+embedded+"&seed=1")+iframe(`id="two"`, site.Page+embedded+"&seed=2"))
	one, two := page.Frame("#one"), page.Frame("#two")
	two.WaitReady()
	stayOneTurn(one)
	stayOneTurn(two)
	stayOneTurn(two)

	page.Reload()
	page.Frame("#one").WaitTurn(1)
	page.Frame("#two").WaitTurn(2)
}

func TestDownloadStaysSmallWhateverTheHostCallsIt(t *testing.T) {
	t.Parallel()
	withGzip := nextRelease(t)
	for name, c := range map[string]struct {
		release                site.Release
		program, header, value string
	}{
		"text":            {release(t), compiled(t).Games.Name, "Content-Type", "text/plain; charset=utf-8"},
		"an octet stream": {withGzip, nextGames, "Content-Type", "application/octet-stream"},
		"gzip-encoded":    {withGzip, nextGames, "Content-Encoding", "gzip"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := serveFiles(t, c.release.Files, host.Header(c.program, c.header, c.value), host.NoCaching())
			page := visit(t, server.URL("#"+quietBoard), driver.Script(recordProgress))
			stayOneTurn(page.Document)
			expectSteadyProgress(t, page, 1) // on loopback it may come in one piece
			waitOfflineReady(page)
			if rest := server.BytesSent() - len(c.release.Files[c.program]); rest > 400_000 {
				t.Errorf("a first visit cost %d bytes besides the program, want under 400 kB", rest)
			}
		})
	}
}

func TestProgramCarriesNoHeavyLibrary(t *testing.T) {
	t.Parallel()
	for _, library := range []string{"net/http", "net/url", "encoding/json", "regexp", "crypto/aes", "html"} {
		if bytes.Contains(compiled(t).Games.Wasm, []byte("\x00"+library+".")) { // as a function's name begins
			t.Errorf("the program links %s, which adds many kB to the download", library)
		}
	}
}

func TestPlaysFromTheDisk(t *testing.T) {
	t.Parallel()
	dist := t.TempDir()
	if err := release(t).Write(dist); err != nil {
		t.Fatal(err)
	}
	for file, standalone := range map[string]bool{site.Standalone: true, site.Folder + "/" + site.Page: false} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			address := url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(dist, file))}
			page := visit(t, address.String()+"#"+quietBoard)
			stayOneTurn(page.Document)
			if got := driver.Eval[bool](page, "robotworld.standalone"); got != standalone {
				t.Errorf("robotworld.standalone is %v, want %v", got, standalone)
			}
		})
	}
}

func TestZipPlaysUnderAnotherServer(t *testing.T) {
	t.Parallel()
	content, err := release(t).Zip()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	if err := os.CopyFS(filepath.Join(root, "far", "away"), archive); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(root)))
	t.Cleanup(server.Close)

	stayOneTurn(visit(t, server.URL+"/far/away/index.html#"+quietBoard).Document)
}
