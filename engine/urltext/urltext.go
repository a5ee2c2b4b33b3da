// Package urltext writes and reads the escapes of links, such as %2F.
//
// The standard package net/url does the same, but to import it adds the
// parsing of network addresses to the download. A test holds the two alike.
package urltext

import (
	"errors"
	"strconv"
	"strings"
)

// ErrBroken refuses a text in which an escape is not whole.
var ErrBroken = errors.New("a % sign lacks its two hex digits")

// Escape spells a text as a key or a value of a link. A space becomes a plus sign.
func Escape(text string) string { return EscapeBut(text, "") }

// EscapeBut is [Escape], but leaves some signs as they are.
func EscapeBut(text, signs string) string {
	const hexDigits = "0123456789ABCDEF"
	escaped := make([]byte, 0, len(text))
	for _, b := range []byte(text) {
		switch {
		case 'a' <= b && b <= 'z', 'A' <= b && b <= 'Z', '0' <= b && b <= '9', b == '-', b == '_', b == '.', b == '~':
			escaped = append(escaped, b)
		case b == ' ':
			escaped = append(escaped, '+')
		case strings.IndexByte(signs, b) >= 0:
			escaped = append(escaped, b)
		default:
			escaped = append(escaped, '%', hexDigits[b/16], hexDigits[b%16])
		}
	}
	return string(escaped)
}

// Unescape undoes [Escape].
func Unescape(escaped string) (string, error) {
	return UnescapePath(strings.ReplaceAll(escaped, "+", " "))
}

// UnescapePath is [Unescape] for a text in which a plus sign stands for itself.
func UnescapePath(escaped string) (string, error) {
	var text strings.Builder
	for {
		plain, rest, found := strings.Cut(escaped, "%")
		text.WriteString(plain)
		if !found {
			return text.String(), nil
		}
		b, err := strconv.ParseUint(rest[:min(2, len(rest))], 16, 8)
		if err != nil || len(rest) < 2 {
			return "", ErrBroken
		}
		text.WriteByte(byte(b))
		escaped = rest[2:]
	}
}
