package submissions

import (
	"html"
	"slices"
	"strings"

	"robotworld/app/link/repair"
)

// breakingTags end a line. Others, such as wbr and span, may stand in the middle of a link.
var breakingTags = strings.Fields("p div br li tr td th h1 h2 h3 h4 h5 h6 pre blockquote title body hr")

// linksInHTML returns the links of a page or an editor's text: first the anchors'
// targets and then those in the words, as either may have been shortened.
func linksInHTML(page string) []string {
	var targets strings.Builder
	words := wordsOfHTML(page, func(target string) string {
		targets.WriteString(target + "\n\n")
		return ""
	})
	links := linksIn(targets.String())
	return withLinks(links, slices.DeleteFunc(linksIn(words), func(written string) bool {
		start, _, _ := strings.Cut(written, repair.Ellipsis)
		return slices.ContainsFunc(links, func(target string) bool { return strings.HasPrefix(target, start) })
	}))
}

// withoutHTML returns a list as plain text, if it is HTML with an anchor that leads to a game.
func withoutHTML(list string) string {
	_, anchor, _ := strings.Cut(list, "<a ")
	anchor, _, _ = strings.Cut(anchor, ">")
	if !repair.HasGameKey(attribute("a "+anchor, "href")) {
		return list
	}
	return wordsOfHTML(list, func(target string) string { return " " + target + " " })
}

// wordsOfHTML returns the text of a page. For each address that the page leads
// to it calls found, whose answer, if any, takes the place of the anchor's words.
func wordsOfHTML(page string, found func(target string) string) string {
	var words strings.Builder
	for page != "" {
		before, tag, rest := nextTag(page)
		words.WriteString(html.UnescapeString(before))
		name := strings.ToLower(strings.TrimRight(repair.FirstWord(tag), "/"))
		breaksLine := slices.Contains(breakingTags, strings.TrimPrefix(name, "/"))
		switch {
		case name == "a":
			if instead := found(attribute(tag, "href")); instead != "" {
				words.WriteString(instead)
				_, rest, _ = strings.Cut(rest, "</a>")
			}
		case name == "meta": // Canvas's page for a link leads to it
			found(attribute(tag, "content"))
		case name == "br", breaksLine && !strings.HasSuffix(words.String(), "\n"):
			words.WriteString("\n")
			rest = strings.TrimLeft(rest, repair.Spaces)
		}
		page = rest
	}
	return words.String()
}

// nextTag cuts page around its first tag. A < that begins none, as in <https://…>, is text.
func nextTag(page string) (before, tag, rest string) {
	for at := 0; ; at++ {
		i := strings.IndexByte(page[at:], '<')
		if i < 0 {
			return page, "", ""
		}
		at += i
		inside := page[at+1:]
		if !startsWithTagName(inside) {
			continue
		}
		tag, rest, closed := strings.Cut(inside, ">")
		if !closed {
			return page, "", ""
		}
		return page[:at], tag, rest
	}
}

func startsWithTagName(text string) bool {
	const nameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-123456"
	rest := strings.TrimLeft(strings.TrimLeft(text, "/!"), nameLetters)
	follows := func(sign string) bool { return strings.HasPrefix(rest, sign) }
	return len(rest) < len(text) && slices.ContainsFunc([]string{">", " ", "/>", "\n", "\t", ":p"}, follows)
}

// attribute returns the value of one of a tag's attributes, or "".
func attribute(tag, name string) string {
	for _, spelling := range []string{name, strings.ToUpper(name)} {
		_, value, found := strings.Cut(strings.ReplaceAll(tag, "\n", " "), " "+spelling+"=")
		if !found || value == "" {
			continue
		}
		end := " "
		if value[0] == '"' || value[0] == '\'' {
			end = value[:1]
			value = value[1:]
		}
		value, _, _ = strings.Cut(value, end)
		return html.UnescapeString(value)
	}
	return ""
}

// titleOf returns a page's title, or "".
func titleOf(page string) string {
	_, rest, _ := strings.Cut(page, "<title>")
	title, _, _ := strings.Cut(rest, "</title>")
	return strings.Clone(tidy(html.UnescapeString(title)))
}
