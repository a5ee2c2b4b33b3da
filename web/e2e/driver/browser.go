// Package driver plays the built site in Chromium as a person would, for the
// browser tests and the benchmark.
//
// A method that cannot do its job fails the test, so tests have no errors to
// check. Whatever needs an element waits for it. A console error, or a request
// that leaves this machine, fails the test when it ends.
package driver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"

	"github.com/chromedp/chromedp"
)

// ErrNoBrowser says how to get what [Launch] needs.
var ErrNoBrowser = errors.New(`the browser tests need Chromium or Chrome: install one ` +
	`("sudo apt-get install chromium", "brew install --cask google-chrome"), or set CHROME to its path`)

var usualNames = []string{
	"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	"/Applications/Chromium.app/Contents/MacOS/Chromium",
}

// unseenFeatures would start further processes for each test's window, which nobody looks at.
const unseenFeatures = "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup," +
	"InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"

// T is the part of [testing.T] that the driver reports to.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Browser is one Chromium process, which any number of tests can share.
type Browser struct {
	ctx  context.Context
	stop context.CancelFunc
}

// Launch starts the Chromium or Chrome named by $CHROME, or else the one on the PATH.
func Launch() (*Browser, error) {
	path, err := findBrowser()
	if err != nil {
		return nil, err
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), launchOptions(path)...)
	ctx, _ := chromedp.NewContext(allocator, chromedp.WithLogf(func(string, ...any) {}))
	if err := chromedp.Do(ctx); err != nil {
		stop()
		return nil, fmt.Errorf("starting %s: %w", path, err)
	}
	return &Browser{ctx: ctx, stop: stop}, nil
}

// Close ends the process and removes its profile.
func (b *Browser) Close() {
	_ = chromedp.Cancel(b.ctx) // if it will not go quietly, stop kills it
	b.stop()
}

// NewPage opens a blank page with storage and caches of its own, until t ends.
func (b *Browser) NewPage(t T, options ...Option) *Page {
	t.Helper()
	return newPage(b.ctx, t, options, chromedp.WithNewBrowserContext())
}

// NewProfilePage is [Browser.NewPage] in the one storage that is not private,
// for what a private window may not do, such as installing an app.
func (b *Browser) NewProfilePage(t T, options ...Option) *Page {
	t.Helper()
	return newPage(b.ctx, t, options)
}

func findBrowser() (string, error) {
	names := usualNames
	if chosen := os.Getenv("CHROME"); chosen != "" {
		names = []string{chosen}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", ErrNoBrowser
}

func launchOptions(path string) []chromedp.ExecAllocatorOption {
	return append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium has no sandbox for root
		chromedp.Flag("hide-scrollbars", false),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE "+loopback),
		// With every frame in its page's process, one session sees into all of them.
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("disable-features", "IsolateSandboxedIframes,BackForwardCache,"+unseenFeatures),
	)
}
