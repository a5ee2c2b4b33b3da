package assignment

import (
	"encoding/base64"
	"strconv"
	"strings"

	"robotworld/app/link/repair"
	"robotworld/engine"
)

// Found is a hand-in link in a text.
type Found struct {
	Start, End int    // text[Start:End] is the link as it stands there, without the address before it
	Link       string // its fragment, rid of line breaks and escapes, for [ReadHandIn]
}

// FindHandIns returns the hand-in links in plain text, HTML or a mail, broken
// ones too. A link may be wrapped over lines, quoted with >, split by tags or
// inside a mail scanner's address. HTML often has each link twice: as an
// anchor's target, and as its text.
func FindHandIns(text string) (found []Found) {
	firstLetter := engine.HandInKey.String()[0] // the key itself may be wrapped
	for at := 0; ; {
		i := strings.IndexByte(text[at:], firstLetter)
		if i < 0 {
			return found
		}
		start := at + i
		at = start + 1
		if handIn, ok := handInAt(text, start); ok {
			found = append(found, handIn)
			at = handIn.End
		}
	}
}

// Student returns the ID that the link claims, or "". It does not check the link.
func (f Found) Student() string {
	body, _ := unwrap(f.Link)
	decoded, _ := base64.RawURLEncoding.DecodeString(body)
	firstLine, _, _ := strings.Cut(string(decoded), "\n")
	return StudentID(readHead(firstLine).Get(engine.StudentKey))
}

func handInAt(text string, start int) (Found, bool) {
	key := engine.HandInKey.String()
	r := repair.Reader{Text: text, At: start}
	if !r.AcceptKey(key) {
		return Found{}, false
	}
	// The head is FORMATxLENGTHxSUMx.
	const headParts, longestHead = 3, 24
	head := ""
	for strings.Count(head, "x") < headParts && len(head) < longestHead && r.HasLetter() {
		head += r.Letters(1)
	}
	parts := strings.Split(head, "x")
	if _, err := strconv.Atoi(parts[0]); err != nil && head != "" {
		return Found{}, false
	}
	body := ""
	if len(parts) > headParts {
		length, _ := strconv.Atoi(parts[1]) // ReadHandIn refuses a wrong one
		body = readBody(&r, min(length, MaxHandInBytes), parts[2])
	}
	return Found{Start: start, End: r.At, Link: key + "=" + head + body}, true
}

// readBody reads a link's body. If that does not have the right sum, the link was
// cut and words after it have been read too. So it keeps only the first piece,
// and the following ones that are too long to be words.
func readBody(r *repair.Reader, length int, sum string) string {
	const longestWord = 30
	start := r.At
	if body := r.Letters(length); len(body) == length && checksum(body) == sum {
		return body
	}
	r.At = start
	var body strings.Builder
	for r.HasLetter() && body.Len() < length {
		next := *r
		piece := next.Piece(length - body.Len())
		if body.Len() > 0 && len(piece) <= longestWord {
			break
		}
		body.WriteString(piece)
		*r = next
	}
	return body.String()
}
