package repair

import "strings"

// shortestPiece is the length from which a word is no name, but a piece of a link.
const shortestPiece = 40

// lineBreak is the end of a line that ends in a link. What follows is the rest of that link, or else a name.
type lineBreak struct {
	link      string // as far as it has come
	next      string // the line after the break
	wrapped   bool   // the line before the break was full
	namesLink bool   // next may well be the name for a link below it
}

// isInLink reports whether the next line begins with more of the link.
func (b lineBreak) isInLink() bool {
	piece := before(b.next, Spaces+neverSent)
	if piece == "" || !isASCII(piece) || b.beginsAnotherLink(piece) {
		return false
	}
	if len(piece) >= shortestPiece && !IsMailAddress(piece) {
		return true
	}
	scanned := isInScanner(b.link) // then the scanner's own keys may follow the link
	lacking, marked := missing(b.link)
	switch {
	case marked && lacking > 0:
		return b.hasKeys(piece) || b.wrapped && b.fitsEndMark(piece)
	case scanned && strings.HasSuffix(b.link, "="):
		return true
	case !scanned && (marked || isHandIn(b.link)):
		return false
	case HasLink(b.next[len(piece):]): // then piece is more likely a name or a number
		return b.hasKeys(piece) && b.wrapped
	default:
		return b.hasKeys(piece) || b.wrapped && !b.namesLink && looksLikeMoves(piece)
	}
}

// beginsAnotherLink reports whether piece has an address, or begins with a key that the link has had already.
func (b lineBreak) beginsAnotherLink(piece string) bool {
	_, fragment, _ := strings.Cut(piece, "#")
	switch {
	case containsAnyOf(piece, schemes):
		return true
	case startsWithGameKey(fragment) && HasGameKey(b.link):
		return true
	default:
		return linkStart(piece) == 0 && (isHandIn(b.link) || startsWithGameKey(piece) && hasMoves(b.link))
	}
}

// hasKeys reports whether piece has signs that a link has and a name has not.
func (b lineBreak) hasKeys(piece string) bool {
	if strings.ContainsAny(piece, "&%#") || strings.Contains(piece[1:], "=") {
		return true
	}
	if piece[0] != '=' {
		return false
	}
	lastPart := b.link[strings.LastIndexAny(b.link, "&#?")+1:]
	return !strings.Contains(lastPart, "=") // it is a key, and its = comes now
}

// fitsEndMark reports whether piece is just what the link lacks, or a part of that and hardly a name.
func (b lineBreak) fitsEndMark(piece string) bool {
	lacking, _ := missing(b.link + trimWord(piece))
	startsLikeName := 'A' <= piece[0] && piece[0] <= 'Z'
	return lacking == 0 || lacking > 0 && piece == b.next && !b.namesLink && !startsLikeName
}

// looksLikeMoves is true of "55" and "6ga6.", and not of "Bo", "thanks" and "10:32".
func looksLikeMoves(word string) bool {
	word = trimWord(word)
	return strings.ContainsAny(word, digits) && consistsOf(word, digits+smallLetters)
}

// trimWord drops the end of a sentence. A colon stays, as it shows a name or a label.
func trimWord(word string) string { return strings.TrimRight(word, ".,!?)") }

// IsMailAddress tells a mail address from a piece of a link, whose board may have an @ too.
func IsMailAddress(word string) bool {
	return strings.Contains(word, "@") && !strings.ContainsAny(word, "/&=%")
}
