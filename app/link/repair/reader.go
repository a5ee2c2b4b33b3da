package repair

import (
	"slices"
	"strings"
)

// Reader reads letters and digits, and steps over what wrapping has put between them:
// line breaks, a mail's quote signs, tags and invisible characters. Copy it to try a way of reading.
type Reader struct {
	Text string
	At   int // how far it has read
}

// AcceptKey reads a key and its =, however that is escaped. It reports whether they come next.
func (r *Reader) AcceptKey(key string) bool {
	return r.accept(key) && slices.ContainsFunc(equalSigns, r.accept)
}

// accept reads a word if it comes next, even if it is wrapped.
func (r *Reader) accept(word string) bool {
	next := *r
	for i := range len(word) {
		if !next.isAt(word[i]) {
			next.At = next.afterGaps()
		}
		if !next.isAt(word[i]) {
			return false
		}
		next.At++
	}
	*r = next
	return true
}

func (r *Reader) isAt(c byte) bool { return r.At < len(r.Text) && r.Text[r.At] == c }

// Letters reads up to most letters and digits, with any gaps between them.
func (r *Reader) Letters(most int) string {
	var letters strings.Builder
	for letters.Len() < most && r.HasLetter() {
		letters.WriteString(r.Piece(most - letters.Len()))
	}
	return letters.String()
}

// Piece steps over a gap, and reads up to most letters and digits that stand together.
func (r *Reader) Piece(most int) string {
	start := r.afterGaps()
	end := start
	for end < len(r.Text) && end-start < most && isLetter(r.Text[end]) {
		end++
	}
	r.At = end
	return r.Text[start:end]
}

// HasLetter reports whether a letter or digit comes next, perhaps after a gap.
func (r *Reader) HasLetter() bool {
	next := r.afterGaps()
	return next < len(r.Text) && isLetter(r.Text[next])
}

func isLetter(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}

// afterGaps returns where the text goes on after any gaps at the reader's place.
func (r *Reader) afterGaps() int {
	at := r.At
	for at < len(r.Text) && !isLetter(r.Text[at]) {
		length := gapLength(r.Text[at:])
		if length == 0 {
			break
		}
		at += length
	}
	return at
}

// gapLength returns the length of the gap that text begins with, or 0.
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
	return invisibleLength(text)
}

// invisibleLength returns the length of the invisible character that text begins with, plain or escaped, or 0.
func invisibleLength(text string) int {
	for _, invisible := range invisibles {
		if strings.HasPrefix(text, invisible.plain) {
			return len(invisible.plain)
		}
		start := text[:min(len(text), len(invisible.escaped))]
		if text[0] == '%' && strings.EqualFold(start, invisible.escaped) {
			return len(start)
		}
	}
	return 0
}
