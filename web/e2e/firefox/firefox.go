// Package firefox drives a headless Firefox through WebDriver BiDi, just far
// enough to see that the site plays there too.
package firefox

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience bounds the start and every wait. Only a failing test waits this long.
const patience = 90 * time.Second

// ErrMissing says how to get what [Find] looks for.
var ErrMissing = errors.New(`the Firefox tests need Firefox: ` +
	`install it ("sudo apt-get install firefox-esr"), or set FIREFOX to its path`)

// Find returns the Firefox named by $FIREFOX, or else the one on the PATH.
func Find() (string, error) {
	names := []string{"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"}
	if chosen := os.Getenv("FIREFOX"); chosen != "" {
		names = []string{chosen}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", ErrMissing
}

// Launch starts the Firefox at path with a fresh profile, until t ends.
func Launch(t *testing.T, path string) *Tab {
	t.Helper()
	ctx, kill := context.WithCancel(context.Background())
	flags := []string{"--headless", "--no-remote", "--remote-debugging-port=0", "--profile", newProfile(t)}
	process := exec.CommandContext(ctx, path, flags...)
	log, err := process.StderrPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		kill()
		t.Fatal(err)
	}
	t.Cleanup(func() {
		time.AfterFunc(patience, kill)
		_ = process.Wait() // how it went is of no interest, only that it has let go of the profile
	})

	giveUp := time.AfterFunc(patience, kill)
	defer giveUp.Stop()
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); found {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return openTab(t, connect(t, address+"/session"))
		}
	}
	t.Fatal("Firefox ended before it could be driven")
	return nil
}

// newProfile sends all but loopback to a proxy that leads nowhere, since Firefox calls home.
func newProfile(t *testing.T) string {
	t.Helper()
	deadEnd := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(deadEnd.Close)
	proxy := url.URL{Host: deadEnd.Listener.Addr().String()}

	var settings []byte
	for name, value := range map[string]string{
		"network.proxy.type":            "1",
		"network.proxy.http":            `"` + proxy.Hostname() + `"`,
		"network.proxy.http_port":       proxy.Port(),
		"network.proxy.ssl":             `"` + proxy.Hostname() + `"`,
		"network.proxy.ssl_port":        proxy.Port(),
		"network.proxy.allow_bypass":    "false",
		"network.proxy.failover_direct": "false",
		"network.dns.disabled":          "true",
	} {
		settings = fmt.Appendf(settings, "user_pref(%q, %s);\n", name, value)
	}
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), settings, 0o644); err != nil {
		t.Fatal(err)
	}
	return profile
}
