package submissions

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"robotworld/app/link/repair"
)

var (
	// breakingTags end a line. Others, such as wbr, span and Word's runs, may stand in the middle of a link.
	breakingTags = strings.Fields("p div br li tr h h1 h2 h3 h4 h5 h6 pre blockquote title body hr line-break string")
	spacingTags  = strings.Fields("td th tab text:s")
	hiddenTags   = strings.Fields("script style deltext delinstrtext tracked-changes")

	anchorTag = regexp.MustCompile(`(?i)<a\s[^>]*href=`)
	// wordField is how Word and RTF may write a link, with what follows its # apart.
	wordField = regexp.MustCompile(`HYPERLINK\s+"([^"]*)"(?:\s+\\l\s+"([^"]*)")?(?:\s+\\\w(?:\s+"[^"]*")?)*`)
)

// tokens returns the tags and the text of HTML or XML.
func tokens(markup string) iter.Seq[html.Token] {
	return func(yield func(html.Token) bool) {
		tokenizer := html.NewTokenizer(strings.NewReader(markup))
		tokenizer.AllowCDATA(true)
		for tokenizer.Next() != html.ErrorToken {
			raw := string(tokenizer.Raw())
			token := tokenizer.Token()
			if token.Type != html.TextToken && strings.HasSuffix(token.Data, ":") { // <https://…> is no tag
				token = html.Token{Type: html.TextToken, Data: raw}
			}
			if !yield(token) {
				return
			}
		}
	}
}

// localName returns "p" for "w:p".
func localName(name string) string { return name[strings.LastIndex(name, ":")+1:] }

// opens reports whether a token begins the element with a name.
func opens(token html.Token, name string) bool {
	isStart := token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken
	return isStart && localName(token.Data) == name
}

func attribute(tag html.Token, name string) string {
	for _, a := range tag.Attr {
		if localName(a.Key) == name {
			return a.Val
		}
	}
	return ""
}

// withoutTags returns text as it is, unless it is HTML with a link in it.
func withoutTags(text string) string {
	if strings.Contains(text, "<") && anchorTag.MatchString(text) {
		return textOfMarkup(text, nil)
	}
	return text
}

// textOfMarkup returns the words of a page, or of a docx or odt file's XML. An address that is behind
// words comes at the end of their line. A docx file keeps its addresses apart, by their IDs.
func textOfMarkup(markup string, addresses map[string]string) string {
	var text lineWriter
	hidden := "" // the tag whose inside does not show
	inWord := false
	for token := range tokens(markup) {
		name := localName(token.Data)
		inWord = inWord || token.Type == html.StartTagToken && token.Data == "w:body"
		switch {
		case hidden != "":
			if token.Type == html.EndTagToken && token.Data == hidden {
				hidden = ""
			}
		case token.Type == html.TextToken:
			if !inWord || !strings.Contains(token.Data, "\n") { // Word's own line ends only lay out the XML
				text.write(token.Data)
			}
		case token.Type == html.StartTagToken && slices.Contains(hiddenTags, name):
			hidden = token.Data
		case slices.Contains(breakingTags, name):
			text.endLine()
		case slices.Contains(spacingTags, name), slices.Contains(spacingTags, token.Data):
			text.write(" ")
		default:
			text.addTarget(targetOf(token, addresses))
		}
	}
	text.endLine()
	return withoutFields(text.done.String())
}

// targetOf returns the address that a tag leads to, or "".
func targetOf(tag html.Token, addresses map[string]string) string {
	switch {
	case opens(tag, "a"):
		return attribute(tag, "href")
	case opens(tag, "hyperlink"):
		fragment := cmp.Or(attribute(tag, "anchor"), attribute(tag, "location"))
		return strings.TrimSuffix(addresses[attribute(tag, "id")]+"#"+fragment, "#")
	case opens(tag, "fldsimple"):
		return withoutFields(attribute(tag, "instr"))
	case opens(tag, "meta") && strings.EqualFold(attribute(tag, "http-equiv"), "refresh"): // Canvas's page for a link
		_, address, _ := strings.Cut(attribute(tag, "content"), "=")
		return address
	default:
		return ""
	}
}

// withoutFields puts the plain address in the place of each [wordField].
func withoutFields(text string) string {
	if !strings.Contains(text, "HYPERLINK") {
		return text
	}
	return wordField.ReplaceAllStringFunc(text, func(field string) string {
		parts := wordField.FindStringSubmatch(field)
		return " <" + strings.TrimSuffix(parts[1]+"#"+parts[2], "#") + "> "
	})
}

// lineWriter writes text, and after each line the targets that do not show in it.
type lineWriter struct {
	done, line strings.Builder
	targets    []string
}

func (w *lineWriter) write(text string) {
	if w.line.Len() == 0 {
		text = strings.TrimLeft(text, repair.Spaces)
	}
	w.line.WriteString(text)
}

func (w *lineWriter) addTarget(target string) {
	if repair.HasLink(target) && len(w.targets) < repair.MaxLinks {
		w.targets = append(w.targets, target)
	}
}

func (w *lineWriter) endLine() {
	if w.line.Len() == 0 && w.targets == nil {
		return
	}
	line := strings.TrimRight(w.line.String(), repair.Spaces)
	w.done.WriteString(line)
	for _, target := range w.targets {
		if !strings.Contains(line, target) {
			w.done.WriteString(" <" + target + ">")
		}
	}
	w.done.WriteString("\n")
	w.line.Reset()
	w.targets = nil
}
