package submissions

import (
	"net/url"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/engine"
)

const (
	blanks     = " \t\n\u00a0\u3000"
	separators = blanks + ",;:|"
	openers    = "\"'<([“‘«„`"
	closers    = "\"'>)]”’»`"
	// enders are never in a link as it is sent.
	enders = "\t\"<>|;“”»`"
)

var (
	schemes   = []string{"https://", "http://", "file://"}
	gameKeys  = []string{"game=", "seed=", "board=", "assignment=", "task1=", handInStart}
	linkSigns = slices.Concat(schemes, gameKeys)
	// freeKeys may have punctuation in their values.
	freeKeys = []string{"seed", "board", "title", "assignment", "tools", "upgrades", "rules"}
)

const (
	handInStart    = "handin="
	shortestHandIn = 60
)

// span is where a link stands in a line.
type span struct{ start, end int }

// findLinks finds each address in a line, and each word that holds a link's keys.
func findLinks(line string) (found []span) {
	for at := 0; len(found) < MaxLinks; {
		start := linkStart(line[at:])
		if start < 0 {
			break
		}
		start += at
		at = start + max(1, linkLength(line[start:]))
		found = append(found, span{start, at})
	}
	return found
}

// linkStart returns where the first link in text begins, or -1.
func linkStart(text string) int {
	at := firstOf(text, linkSigns)
	if at < 0 || hasAnyPrefix(text[at:], schemes) {
		return at
	}
	word := text[at:]
	if end := strings.IndexAny(word, blanks); end >= 0 {
		word = word[:end]
	}
	if rest := text[at+len(word):]; !strings.ContainsAny(word, "&/") && hasAnyPrefix(strings.TrimLeft(rest, blanks), schemes) && len(word) < shortestPiece {
		return at + len(word) + firstOf(rest, schemes) // a name that only looks like a key
	}
	return len(strings.TrimRightFunc(text[:at], func(r rune) bool { return !strings.ContainsRune(separators+openers, r) }))
}

// firstOf returns where the first of some words stands in text, or -1. It reads no further than that.
func firstOf(text string, words []string) int {
	for i := range len(text) {
		if text[i] != ':' && text[i] != '=' { // each word has one of these
			continue
		}
		for _, word := range words {
			if start := i - strings.IndexByte(word, text[i]); start >= 0 && start < i && strings.HasPrefix(text[start:], word) {
				return start
			}
		}
	}
	return -1
}

func hasAnyPrefix(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// linkLength returns the length of the link that text begins with.
func linkLength(text string) int {
	text = text[:reach(text)]
	end := wordEnd(text, 0)
	const mostSpaces = 12 // a link that was typed may have some in its folder, title or board
	for next, spaces := end, 0; next < len(text) && spaces < mostSpaces && !endsInItsMoves(text[:end]); spaces++ {
		from := len(text) - len(strings.TrimLeft(text[next:], blanks))
		next = wordEnd(text, from)
		if word := text[from:next]; strings.Contains(word, "=") && strings.ContainsAny(word, "&#") {
			end = next
		}
	}
	return withoutPunctuation(text[:end])
}

// reach returns how far the link that text begins with can go at most: up to an ender or the next address.
func reach(text string) int {
	for i, r := range text {
		another := i > 0 && (r == 'h' || r == 'f') && hasAnyPrefix(text[i:], schemes) && text[i-1] != '=' && text[i-1] != '_'
		if another || strings.ContainsRune(enders, r) {
			return i
		}
	}
	return len(text)
}

func wordEnd(text string, from int) int {
	if i := strings.IndexAny(text[from:], blanks); i >= 0 {
		return from + i
	}
	return len(text)
}

func endsInItsMoves(text string) bool {
	return strings.Contains(text, "moves=") || strings.Contains(text, handInStart)
}

// withoutPunctuation returns the length of a link less what follows its last value, such as ",late".
func withoutPunctuation(text string) int {
	pair := strings.LastIndexAny(text, "&#") + 1
	key, value, isPair := strings.Cut(text[pair:], "=")
	if end := strings.IndexAny(value, ",)]"); isPair && end >= 0 && !slices.Contains(freeKeys, key) {
		text = text[:pair+len(key)+1+end]
	}
	if slices.Contains(freeKeys, key) {
		return len(strings.TrimRight(text, separators))
	}
	return len(strings.TrimRight(text, separators+".!?'’"))
}

// unscanned returns the link inside a mail scanner's address, or else the link itself.
func unscanned(link string) string {
	address, _, _ := strings.Cut(link, "#")
	_, query, _ := strings.Cut(address, "?")
	for pair := range strings.SplitSeq(query, "&") {
		_, value, _ := strings.Cut(pair, "=")
		inner, err := url.PathUnescape(value)
		if err == nil && inner != value && hasAnyPrefix(inner, []string{"http", "file"}) && strings.ContainsAny(inner, "#?") {
			inner = unscanned(inner)
			if strings.Contains(inner, "#") { // a mail may pass more than one scanner
				return inner
			}
		}
	}
	return link
}

// mended makes each hand-in link in a text whole again, and undoes the escapes in the source of a mail.
func mended(text string) string {
	var whole strings.Builder
	from := 0
	for _, found := range assignment.FindHandIns(text) {
		if len(found.Link) < shortestHandIn { // so little is left of it that what was found may be the next name
			continue
		}
		whole.WriteString(text[from:found.Start])
		whole.WriteString(found.Link)
		from = found.End
	}
	whole.WriteString(text[from:])
	text = whole.String()
	if strings.Contains(text, "game=3D") {
		text = strings.NewReplacer("=\n", "", "=3D", "=").Replace(text)
	}
	return text
}

// unescaped undoes HTML's way of writing &, which each editor on the way may have applied again.
func unescaped(text string) string {
	const mostTimes = 5
	for _, escaped := range []string{"&amp;", "&amp%3B", "&#38;", "&#038;"} {
		for times := 0; times < mostTimes && strings.Contains(text, escaped); times++ {
			text = strings.ReplaceAll(text, escaped, "&")
		}
	}
	return text
}

// OneLink returns the link in a text that is meant to hold just one, such as a
// snippet. As it was perhaps typed, spaces do not end it. It is "" for none.
func OneLink(text string) string {
	text = unescaped(mended(strings.NewReplacer("\r", "", "\n", "").Replace(text)))
	start := linkStart(text)
	if start < 0 {
		return ""
	}
	text = text[start:]
	if end := strings.IndexAny(text, "\t\"<>"); end >= 0 {
		text = text[:end]
	}
	return unscanned(strings.TrimRight(text, separators))
}

// linksIn returns the links in a text that is all one student's, each once.
func linksIn(text string) (links []string) {
	lines, _ := joinWrapped(mended(text), anyWidth, engine.Unpaced) // only the pace can fail
	for _, l := range lines {
		links = withLinks(links, l.links())
	}
	return links
}

// withLinks adds links that are not there yet, up to [MaxLinks].
func withLinks(links, more []string) []string {
	for _, link := range more {
		if len(links) < MaxLinks && !slices.Contains(links, link) {
			links = append(links, strings.Clone(link)) // or it would keep its whole file in memory
		}
	}
	return links
}
