package giveout

import (
	"net/url"
	"strings"

	"robotworld/app/notes"
)

// checkAddress reads the address that a teacher has typed for the game. A
// problem says why students may not reach it; usable says whether a snippet can be made at all.
func checkAddress(typed string) (address, problem string, usable bool) {
	address, _, _ = strings.Cut(strings.TrimSpace(typed), "#")
	parsed, err := url.Parse(address)
	if err != nil || !isWhole(parsed) {
		return "", "Give the whole address, beginning with https://.", false
	}
	address = strings.ReplaceAll(address, " ", "%20")
	switch host := parsed.Hostname(); {
	case parsed.Scheme == "file" || host == "localhost" || host == "::1" || strings.HasPrefix(host, "127."):
		return address, "This address works only on your own computer. " +
			"Put the game on a web site or among your course’s files, and give its address there.", true
	case parsed.Scheme == "http":
		return address, "A course page with an https address will not show a frame from an http one.", true
	case strings.HasSuffix(parsed.Path, "/view.php"):
		return address, "This is a Moodle page around the file. " +
			"Open the file itself, and give the address with pluginfile.php in it.", true
	case host == "github.com" || strings.HasSuffix(parsed.Path, ".zip"):
		return address, "This address does not play the game. Give the one at which the game itself opens.", true
	default:
		return address, "", true
	}
}

func isWhole(address *url.URL) bool {
	onWeb := address.Scheme == "https" || address.Scheme == "http"
	return address.Scheme == "file" || onWeb && address.Hostname() != ""
}

// lastAddress returns the address that the teacher has last typed for the game, or else the page's own.
func (t tool) lastAddress() string {
	last := t.notes.Get(notes.Embed, "")
	if last[siteField] == t.share.Site.Address { // another site on the host has an address of its own
		return last[addressField]
	}
	return t.share.Site.Address
}

func (t tool) rememberAddress(typed string) {
	note := t.notes.Get(notes.Embed, "")
	note[addressField] = typed
	note[siteField] = t.share.Site.Address
	t.notes.Set(notes.Embed, "", note)
}
