package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/share"
)

func location(part string) string { return app.Window().Get("location").Get(part).String() }

// address is the page's address without its fragment.
func address() string {
	before, _, _ := strings.Cut(location("href"), "#")
	return before
}

// Site says where the page runs.
func (*Tab) Site() share.Site {
	hosted := strings.HasPrefix(location("protocol"), "http")
	host := location("hostname")
	onThisComputer := host == "localhost" || host == "[::1]" || strings.HasPrefix(host, "127.")
	return share.Site{
		Address:    address(),
		Path:       strings.TrimSuffix(location("pathname"), "index.html"),
		Hosted:     hosted,
		Reachable:  hosted && !onThisComputer,
		Framed:     framed(),
		Sandboxed:  framed() && app.Window().Get("origin").String() == "null",
		Forgetful:  forgetful(),
		Standalone: loader().Get("standalone").Truthy(),
		NoPython:   loader().Get("noPython").Truthy(),
		Packed:     packedLink(),
	}
}

// packedLink returns the fragment that this page has been packed with, or "".
func packedLink() string {
	if meta := Find("meta[name=robotworld-link]"); meta.Truthy() {
		return meta.Get("content").String()
	}
	return ""
}

// Fragment returns the address's fragment from its # on, or "".
func (*Tab) Fragment() string { return strings.TrimPrefix(location("href"), address()) }

// PushFragment changes the fragment so that Back returns to the old one.
// A frame replaces it instead, as the history belongs to the host page.
func (t *Tab) PushFragment(fragment string) {
	if framed() {
		t.ReplaceFragment(fragment)
		return
	}
	setFragment("pushState", fragment)
}

// ReplaceFragment changes the fragment and leaves the history as it is.
func (*Tab) ReplaceFragment(fragment string) { setFragment("replaceState", fragment) }

func setFragment(method, fragment string) {
	// Where the browser refuses, the game plays on under its old address.
	_ = try(func() { app.Window().Get("history").Call(method, nil, "", address()+"#"+fragment) })
}

// SetTitle names the tab.
func SetTitle(title string) { document().Set("title", title) }
