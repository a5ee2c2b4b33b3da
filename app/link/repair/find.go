package repair

import (
	"strings"

	"robotworld/engine"
)

// MaxLinks is the most links that are found in one line.
const MaxLinks = 100

// Span is where a link stands in a line.
type Span struct{ Start, End int }

// gameKeys are the keys by which a link is known without its address.
func gameKeys() []string {
	return []string{
		engine.GameKey.String(), engine.SeedKey.String(), engine.BoardKey.String(),
		engine.AssignmentKey.String(), taskPrefix + "1", engine.HandInKey.String(),
	}
}

// HasGameKey reports whether text has a key that names a game, an assignment or a hand-in.
func HasGameKey(text string) bool {
	for _, key := range gameKeys() {
		if strings.Contains(text, key+"=") {
			return true
		}
	}
	return false
}

func startsWithGameKey(text string) bool {
	at, isAddress := firstSign(text)
	return at == 0 && !isAddress
}

func isHandIn(link string) bool { return strings.Contains(link, engine.HandInKey.String()+"=") }

// hasMoves reports whether a link has come to its last part.
func hasMoves(link string) bool {
	return strings.Contains(link, engine.MovesKey.String()+"=") || isHandIn(link)
}

// HasLink reports whether text has an address or a link's keys.
func HasLink(text string) bool {
	at, _ := firstSign(text)
	return at >= 0
}

// OneLink returns the link in a text that is meant to hold just one, such as a
// snippet. As it was perhaps typed, spaces do not end it. It is "" for none.
func OneLink(text string) string {
	text = unescapeAmpersands(text)
	start := linkStart(text)
	if start < 0 {
		return ""
	}
	return outOfScanner(strings.TrimRight(before(text[start:], neverTyped), Separators))
}

// Find finds each address in a line, and each word that holds a link's keys.
func Find(line string) (found []Span) {
	for at := 0; len(found) < MaxLinks; {
		start := linkStart(line[at:])
		if start < 0 {
			break
		}
		start += at
		at = start + max(1, linkLength(line[start:]))
		found = append(found, Span{start, at})
	}
	return found
}

// linkStart returns where the first link in text begins, or -1.
func linkStart(text string) int {
	at, isAddress := firstSign(text)
	if at < 0 || isAddress {
		return at
	}
	word := FirstWord(text[at:])
	rest := strings.TrimLeft(text[at+len(word):], Spaces)
	mayBeName := len(word) < shortestPiece && !strings.ContainsAny(word, "&/")
	if mayBeName && hasAnyPrefix(rest, schemes) {
		return len(text) - len(rest)
	}
	inWord := func(r rune) bool { return !strings.ContainsRune(Separators+Openers, r) }
	return len(strings.TrimRightFunc(text[:at], inWord))
}

// firstSign returns where the first address or game key stands in text, or -1. It reads no further than that.
func firstSign(text string) (at int, isAddress bool) {
	for i := range len(text) {
		switch text[i] {
		case ':':
			if at := schemeAt(text, i); at >= 0 {
				return at, true
			}
		case '=':
			if key := gameKeyAtEnd(text[:i]); key != "" {
				return i - len(key), false
			}
		}
	}
	return -1, false
}

func gameKeyAtEnd(text string) string {
	for _, key := range gameKeys() {
		if strings.HasSuffix(text, key) {
			return key
		}
	}
	return ""
}

// linkLength returns the length of the link that text begins with.
func linkLength(text string) int {
	const mostSpaces = 12 // a link that was typed may have some in its folder, title or board
	text = text[:longestLength(text)]
	link := FirstWord(text)
	rest := text[len(link):]
	for spaces := 0; rest != "" && spaces < mostSpaces && !hasMoves(link); spaces++ {
		rest = strings.TrimLeft(rest, Spaces)
		word := FirstWord(rest)
		rest = rest[len(word):]
		if strings.Contains(word, "=") && strings.ContainsAny(word, "&#") {
			link = text[:len(text)-len(rest)]
		}
	}
	return len(trimInLine(link))
}

// longestLength returns how far the link that text begins with can go: up to the next address,
// or to a character that no link has.
func longestLength(text string) int {
	for i, r := range text {
		if strings.ContainsRune(neverSent, r) {
			return i
		}
		if r != ':' {
			continue
		}
		// After = or _, an address is the inner one of a mail scanner's.
		if at := schemeAt(text, i); at > 0 && text[at-1] != '=' && text[at-1] != '_' {
			return at
		}
	}
	return len(text)
}

// schemeAt returns where the scheme begins that has its colon at a place in text, or -1.
func schemeAt(text string, colon int) int {
	for _, scheme := range schemes {
		if at := colon - strings.IndexByte(scheme, ':'); at >= 0 && strings.HasPrefix(text[at:], scheme) {
			return at
		}
	}
	return -1
}
