package assignment

import (
	"strconv"
	"strings"
)

// Found is a hand-in link in a text.
type Found struct {
	Start, End int    // text[Start:End] is the link as it stands there, without the address before it
	Link       string // its fragment, rid of line breaks and escapes, for [ReadHandIn]
}

// equalSigns are the ways in which = arrives: from a mail scanner, in a mail's source, in HTML, or plainly.
var equalSigns = []string{"%253D", "%253d", "%3D", "%3d", "=3D", "&#61;", "&#x3D;", "="}

// FindHandIns returns the hand-in links in plain text, HTML or a mail, broken
// ones too. A link may be wrapped over lines, quoted with >, split by tags or
// inside a mail scanner's address. HTML often has each link twice: as an
// anchor's target, and as its text.
func FindHandIns(text string) (found []Found) {
	for at := 0; ; {
		i := strings.Index(text[at:], handInKey[:1])
		if i < 0 {
			return found
		}
		at += i + 1
		if f, ok := findAt(text, at-1); ok {
			found, at = append(found, f), f.End
		}
	}
}

func findAt(text string, start int) (Found, bool) {
	s := scanner{text: text, at: start}
	if !s.accept(handInKey) || !s.accept(equalSigns...) {
		return Found{}, false
	}
	// The head is short, and ends in the third x.
	const longestHead = 24
	head := ""
	for strings.Count(head, "x") < 3 && len(head) < longestHead && s.hasLetter() {
		head += s.letters(1)
	}
	parts := strings.Split(head, "x")
	if _, err := strconv.Atoi(parts[0]); err != nil && head != "" {
		return Found{}, false
	}
	body := ""
	if len(parts) == 4 {
		length, _ := strconv.Atoi(parts[1]) // ReadHandIn refuses a wrong one
		body = s.body(min(length, MaxHandInBytes), parts[2])
	}
	return Found{start, s.at, handInKey + "=" + head + body}, true
}

// scanner reads a text, and steps over what wrapping has put into it.
type scanner struct {
	text string
	at   int
}

// body reads a link's body. If that does not have the right sum, the link was
// cut and words after it have been read too. So it keeps only the first piece,
// and the following ones that are too long to be words.
func (s *scanner) body(length int, sum string) string {
	const longestWord = 30
	from := s.at
	if body := s.letters(length); len(body) == length && checksum(body) == sum {
		return body
	}
	s.at = from
	var body strings.Builder
	for s.hasLetter() && body.Len() < length {
		next := *s
		next.at = s.afterGap()
		piece := next.run(length - body.Len())
		if body.Len() > 0 && len(piece) <= longestWord {
			break
		}
		body.WriteString(piece)
		*s = next
	}
	return body.String()
}

// letters reads up to most letters and digits, with any gaps between them.
func (s *scanner) letters(most int) string {
	var letters strings.Builder
	for letters.Len() < most && s.hasLetter() {
		s.at = s.afterGap()
		letters.WriteString(s.run(most - letters.Len()))
	}
	return letters.String()
}

// run reads up to most letters and digits that stand together.
func (s *scanner) run(most int) string {
	from := s.at
	for s.at < len(s.text) && s.at-from < most && isLetter(s.text[s.at]) {
		s.at++
	}
	return s.text[from:s.at]
}

func (s *scanner) hasLetter() bool {
	next := s.afterGap()
	return next < len(s.text) && isLetter(s.text[next])
}

func isLetter(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}

// accept reads the first of some words that comes next, even if it is wrapped.
func (s *scanner) accept(words ...string) bool {
	for _, word := range words {
		next, rest := *s, word
		for rest != "" {
			if !strings.HasPrefix(next.text[next.at:], rest[:1]) {
				next.at = next.afterGap()
			}
			if !strings.HasPrefix(next.text[next.at:], rest[:1]) {
				break
			}
			next.at, rest = next.at+1, rest[1:]
		}
		if rest == "" {
			*s = next
			return true
		}
	}
	return false
}

// gaps are what programs put into a long word to wrap it, besides tags.
var gaps = []string{
	" ", "\n", "\r", "\t", ">", "=\r\n", "=\n", "\u00a0", "\u00ad", "\u200b", "\u200e", "\u200f", "\u2060", "\ufeff",
	"&gt;", "&nbsp;", "&shy;", "&#8203;", "%20", "%0A", "%0D", "%E2%80%8B", "%E2%80%8E",
}

// afterGap returns where the text goes on after any gap at the scanner's place.
func (s *scanner) afterGap() int {
	at := s.at
	for at < len(s.text) && !isLetter(s.text[at]) {
		length := gapLength(s.text[at:])
		if length == 0 {
			break
		}
		at += length
	}
	return at
}

func gapLength(text string) int {
	const longestTag = 200
	if text[0] == '<' {
		return strings.IndexByte(text[:min(len(text), longestTag)], '>') + 1
	}
	for _, gap := range gaps {
		if strings.HasPrefix(text, gap) {
			return len(gap)
		}
	}
	return 0
}
