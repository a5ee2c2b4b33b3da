package reading

import (
	"cmp"
	"strconv"
	"strings"

	"robotworld/app/internal/course/pysource"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
)

// Each element costs the page much memory. So a very long file has no colours, and its end is in one piece.
const (
	mostColoured = 6000 // tokens
	mostLines    = 3000
)

var colours = map[pysource.Kind]string{
	pysource.Keyword: "keyword", pysource.String: "string", pysource.Comment: "remark",
}

// listing is a file as text, with its lines numbered.
type listing struct {
	lines *view.Fixed
	line  int // the one to have in sight; 0 for the top
}

// newListing gives some lines a class, and begins at the first of them.
func newListing(source string, marked map[int]bool, class string) (l listing) {
	texts := pysource.Lines(source)
	pieces := coloured(strings.Join(texts, "\n"))
	var items []view.Part
	for i := range min(len(texts), mostLines) {
		item := view.Element{Tag: "li", Parts: pieces[i]}
		if marked[i+1] {
			item.Class = class
			item.Parts = []view.Part{view.Element{Tag: "mark", Parts: pieces[i]}}
			l.line = cmp.Or(l.line, i+1)
		}
		items = append(items, item)
	}
	var rest view.Part
	if len(texts) > mostLines {
		rest = display.Code("pre", strings.Join(texts[mostLines:], "\n"))
	}
	list := view.Element{Tag: "ol", Attributes: map[string]string{"translate": "no", "dir": "ltr"}, Parts: items}
	l.lines = &view.Fixed{Box: view.Box{Hooks: map[string]string{"source": "true"}, Parts: []view.Part{list, rest}}}
	return l
}

// coloured returns the pieces of each line of a source whose lines end in "\n".
func coloured(source string) [][]view.Part {
	lines := [][]view.Part{nil}
	add := func(class, text string) {
		for i, piece := range strings.Split(text, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			if piece != "" {
				lines[len(lines)-1] = append(lines[len(lines)-1], display.Words("span", class, piece))
			}
		}
	}
	end := 0
	if tokens := pysource.Tokens(source); len(tokens) <= mostColoured {
		for _, token := range tokens {
			if class := colours[token.Kind]; class != "" {
				add("", source[end:token.Offset])
				add(class, token.Text)
				end = token.Offset + len(token.Text)
			}
		}
	}
	add("", source[end:])
	return lines
}

func (l listing) view(label string, visit int) view.Element {
	pane := scrollPane(label, l.line, visit, l.lines)
	pane.Class += " listing"
	return pane
}

// scrollPane goes to a line, or with 0 to its top, each time that visit changes. The keyboard can scroll it.
func scrollPane(label string, line, visit int, parts ...view.Part) view.Element {
	return view.Element{Tag: "scroll-pane", Class: "scrolls", Parts: parts, Attributes: map[string]string{
		"role": "region", "aria-label": label, "tabindex": "0",
		"data-top-line": strconv.Itoa(line), "data-visit": strconv.Itoa(visit),
	}}
}
