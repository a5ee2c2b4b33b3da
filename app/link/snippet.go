package link

import (
	"fmt"
	"strings"

	"robotworld/app/internal/markup"
)

const (
	frameStart  = `<iframe src="`
	anchorStart = `<a href="`
)

// Snippet returns the HTML for a course page: a frame with one whole address, and a link to
// the plain one. The link is for where frames are stripped or blocked, or cannot save.
func Snippet(framed, plain, title string) string {
	const size = `width="100%%" height="640"` // suits every game on a platform that never resizes a frame
	const look = `style="border: 0; max-width: 1000px"`
	const frame = frameStart + `%[1]s" title="%[3]s" ` + size + " " + look + ` allow="clipboard-write"></iframe>`
	const anchor = `<p>` + anchorStart + `%[2]s" target="_blank" rel="noopener">Open %[3]s in a new tab</a></p>`
	return fmt.Sprintf(frame+anchor, markup.Escape(framed), markup.Escape(plain), markup.Escape(title))
}

// OutOfSnippet returns the address in what [Snippet] has written. Any other text stays as it is.
func OutOfSnippet(text string) string {
	for _, start := range []string{frameStart, anchorStart} {
		if _, rest, found := strings.Cut(text, start); found {
			address, _, _ := strings.Cut(rest, `"`)
			return address // reading it repairs its &amp;
		}
	}
	return text
}
