package link

import (
	"cmp"
	"fmt"
	"html"
	"strings"
)

const frameStart = `<iframe src="`

// Snippet returns the HTML that embeds l in a course page. address is where
// the game is hosted, and game names the frame for screen readers.
func (l Link) Snippet(address, game string, height int) string {
	return Frame(address+"#"+l.String(), cmp.Or(l.Title(), game), height)
}

// Frame returns the HTML that embeds a whole address in a course page.
func Frame(address, title string, height int) string {
	const look = `style="border: 0; max-width: 1000px"`
	const frame = frameStart + `%s" title="%s" width="100%%" height="%d" ` + look + ` allow="clipboard-write"></iframe>`
	return fmt.Sprintf(frame, html.EscapeString(address), html.EscapeString(title), height)
}

// OutOfSnippet returns the address in what [Frame] has written. Any other text stays as it is.
func OutOfSnippet(text string) string {
	_, rest, framed := strings.Cut(text, frameStart)
	if !framed {
		return text
	}
	address, _, _ := strings.Cut(rest, `"`)
	return address // reading it repairs its &amp;
}
