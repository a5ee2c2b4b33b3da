package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func location(part string) string { return app.Window().Get("location").Get(part).String() }

func href() string { return location("href") }

// Address returns the page's address without its fragment.
func Address() string {
	address, _, _ := strings.Cut(href(), "#")
	return address
}

// Fragment returns the address's fragment from its # on, or "".
func Fragment() string { return strings.TrimPrefix(href(), Address()) }

// Path tells this copy of the site from others that share its storage.
func Path() string { return strings.TrimSuffix(location("pathname"), "index.html") }

// Hosted reports whether the page came from a web server.
func Hosted() bool { return strings.HasPrefix(location("protocol"), "http") }

// Reachable reports whether the page's address can work on another computer.
func Reachable() bool {
	host := location("hostname")
	return Hosted() && host != "localhost" && host != "[::1]" && !strings.HasPrefix(host, "127.")
}

// PushFragment changes the fragment so that Back returns to the old one.
// A frame replaces it instead, as the history belongs to the host page.
func PushFragment(fragment string) {
	if Framed() {
		ReplaceFragment(fragment)
		return
	}
	setAddress("pushState", Address()+"#"+fragment)
}

// ReplaceFragment changes the fragment and leaves the history as it is.
func ReplaceFragment(fragment string) { setAddress("replaceState", Address()+"#"+fragment) }

func setAddress(method, address string) {
	// Where the browser refuses, the game plays on under its old address.
	_ = try(func() { app.Window().Get("history").Call(method, nil, "", address) })
}

// SetTitle names the tab.
func SetTitle(title string) { document().Set("title", title) }
