package e2e

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"

	"robotworld/web/e2e/driver"
	"robotworld/web/e2e/host"
	"robotworld/web/pack/site"
)

const plainPage = `<!doctype html><title>Notes</title><h1>Notes</h1>`

func waitOfflineReady(page *driver.Page) {
	page.Wait("navigator.serviceWorker.controller?.state === 'activated'")
}

func TestPlaysWithTheServerStopped(t *testing.T) {
	t.Parallel()
	for name, quirks := range map[string][]host.Quirk{
		"a plain host":                     nil,
		"a host that redirects index.html": {host.RedirectingIndex()},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := serve(t, append(quirks, host.NoCaching())...)
			page := visit(t, server.URL("#"+quietBoard))
			waitOfflineReady(page)
			server.Stop()

			page.Reload()
			stayOneTurn(page.Document)
			for _, address := range []string{"index.html", "?from=mail", "index.html?from=mail"} {
				page.Goto(server.URL(address + "#" + quietBoard))
				stayOneTurn(page.Document)
			}
		})
	}
}

func TestOfflineCopyComesBackAfterItsCacheIsEmptied(t *testing.T) {
	t.Parallel()
	server := serve(t, host.NoCaching())
	page := visit(t, server.URL("#"+quietBoard))
	waitOfflineReady(page)
	page.Run("for (const name of await caches.keys()) await caches.delete(name)")

	page.Reload()
	page.Wait("await caches.match('index.html') && await caches.match('manifest.json') && caches.match($0)", compiled(t).Games.Name)
	server.Stop()
	page.Reload()
	stayOneTurn(page.Document)
}

func TestReturnVisitDoesNotUnpackTheProgramAgain(t *testing.T) {
	t.Parallel()
	if compiled(t).Decoder == nil {
		lacking(t, "packing with xz needs Node.js, and \"npm ci\" in web/")
	}
	const unpacked = "caches.match('unpacked.wasm')"
	page := visit(t, serve(t).URL("#"+quietBoard))
	waitOfflineReady(page)
	page.Wait(unpacked)

	page.Run("await (await caches.open((await caches.keys())[0])).put('unpacked.wasm', new Response('damaged'))")
	page.Reload()
	page.Leave(func() { page.Click(tryAgain) })
	stayOneTurn(page.Document)
	page.Wait(unpacked)

	page.Set(driver.Script(`Object.defineProperty(window, "xz-decompress", {set() {}})`))
	page.Reload()
	stayOneTurn(page.Document)
}

func TestOtherCachesAreLeftAlone(t *testing.T) {
	t.Parallel()
	server := serve(t)
	server.Put("notes.html", []byte(plainPage))
	others := []string{"lecture-slides", "robotworld /course/ 1", "robotworld /course/week%201/copy/ 1"}
	page := browser.NewPage(t)
	page.Goto(server.URL("notes.html"))
	page.Run("for (const name of $0) await caches.open(name)", others)

	page.Goto(server.URL(""))
	waitOfflineReady(page)
	want := slices.Concat(others, []string{"robotworld /course/week%201/ " + release(t).ID})
	if got := driver.Eval[[]string](page, "caches.keys()"); !slices.Equal(got, want) {
		t.Errorf("the caches are %q, want %q", got, want)
	}
}

func TestOtherPagesInTheFolderAreLeftAlone(t *testing.T) {
	t.Parallel()
	server := serve(t)
	server.Put("notes.html", []byte(plainPage))
	server.Put("notes/index.html", []byte(plainPage))
	page := visit(t, server.URL(""))
	waitOfflineReady(page)

	for _, address := range []string{"notes.html", "notes/", "notes/index.html"} {
		page.Goto(server.URL(address))
		if got := page.Text("h1"); got != "Notes" {
			t.Errorf("%s shows %q, want the host's own page", address, got)
		}
	}
}

func TestWorkerThatTheHostAlreadyHasIsLeftAlone(t *testing.T) {
	t.Parallel()
	server := serve(t)
	server.Put("notes.html", []byte(plainPage))
	server.Put("their-worker.js", []byte("// The host's own."))
	// The loader decides as soon as it hears who is registered, and opening a cache comes next.
	const spy = `const {getRegistration} = ServiceWorkerContainer.prototype, {open} = CacheStorage.prototype;
		ServiceWorkerContainer.prototype.getRegistration = function () { return getRegistration.call(this).finally(() => window.asked = true); };
		CacheStorage.prototype.open = function (name) { window.wentOn = true; return open.call(this, name); };`
	page := browser.NewPage(t)
	page.Goto(server.URL("notes.html"))
	page.Run("await navigator.serviceWorker.register('their-worker.js'); await navigator.serviceWorker.ready")

	page.Set(driver.Script("if (isSecureContext) {" + spy + "}"))
	page.Goto(server.URL("#" + quietBoard))
	page.Wait("window.asked")
	stayOneTurn(page.Document)
	if driver.Eval[bool](page, "'wentOn' in window") || slices.Contains(server.Requests(), site.Worker) {
		t.Error("the game set out to replace the host's worker")
	}
}

func TestCanBeInstalledAsAnApp(t *testing.T) {
	t.Parallel()
	server := serve(t)
	page := browser.NewProfilePage(t)
	page.Goto(server.URL(site.Page))
	waitOfflineReady(page)

	for _, obstacle := range driver.Call(page, cdppage.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("Chromium would not install it: %s", obstacle.ErrorID)
	}
	manifest := driver.Call(page, cdppage.GetAppManifest, cdppage.GetAppManifestParams{}).Manifest
	if manifest.Scope != server.URL("") || manifest.StartURL != server.URL(site.Page) {
		t.Errorf("the app covers %s and starts at %s, want the site's folder and page", manifest.Scope, manifest.StartURL)
	}
}
