package repair

import (
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/urltext"
)

// unescapeAmpersands undoes HTML's way of writing &, which each editor on the way may have applied again.
func unescapeAmpersands(text string) string {
	if !containsAnyOf(text, ampersands) {
		return text
	}
	parts := strings.Split(text, "&")
	for i := 1; i < len(parts); i++ {
		parts[i] = afterAmpersand(parts[i])
	}
	return strings.Join(parts, "&")
}

// afterAmpersand drops what escapes have left after an &, such as "amp;amp;".
func afterAmpersand(text string) string {
	for {
		i := slices.IndexFunc(ampersands, func(escape string) bool { return strings.HasPrefix(text, escape[1:]) })
		if i < 0 {
			return text
		}
		text = text[len(ampersands[i][1:]):]
	}
}

// unescapeWhole undoes the escaping of a whole fragment, which may have happened more than once.
func unescapeWhole(text string) string {
	const mostTimes = 3
	plain := text
	for range mostTimes {
		var err error
		plain, err = urltext.UnescapePath(plain)
		if err != nil {
			return text
		}
		if strings.Contains(plain, "=") {
			return plain
		}
	}
	return text
}

// isEscapedWhole reports whether a fragment's own signs are escaped: each =, or each & before a key.
func isEscapedWhole(text string) bool {
	if !strings.Contains(text, "=") {
		return true
	}
	_, rest, _ := strings.Cut(text, escapedAmpersand)
	key, _, found := strings.Cut(rest, "=")
	return found && consistsOf(key, smallLetters) && !strings.Contains(text, "&")
}

// FromMailSource undoes the escapes in the source of a mail. Any other text stays as it is.
func FromMailSource(text string) string {
	if !strings.Contains(text, engine.GameKey.String()+mailEqualSign) {
		return text
	}
	return strings.NewReplacer(mailLineBreak, "", mailEqualSign, "=").Replace(text)
}

// outOfScanner returns the link inside a mail scanner's address, or else the link itself.
func outOfScanner(link string) string {
	address, _, _ := strings.Cut(link, "#")
	_, query, _ := strings.Cut(address, "?")
	for pair := range strings.SplitSeq(query, "&") {
		_, value, _ := strings.Cut(pair, "=")
		inner, err := urltext.UnescapePath(value)
		if err != nil || inner == value || !hasAnyPrefix(inner, schemeNames) {
			continue
		}
		inner = outOfScanner(inner) // a mail may pass more than one scanner
		if strings.Contains(inner, "#") {
			return inner
		}
	}
	return link
}

// isInScanner reports whether a link seems to be inside a mail scanner's address.
func isInScanner(link string) bool {
	return strings.Contains(link, "?") && !strings.Contains(link, "#")
}

// DropInvisible takes out the characters that copying adds unseen.
func DropInvisible(text string) string {
	if isASCII(text) {
		return text // as nearly always, and a class has many links
	}
	for _, invisible := range invisibles {
		text = strings.ReplaceAll(text, invisible.plain, "")
	}
	return text
}

// dropEscapedInvisible takes those characters out after a browser has escaped them.
func dropEscapedInvisible(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	for _, invisible := range invisibles {
		text = strings.ReplaceAll(text, invisible.escaped, "")
		text = strings.ReplaceAll(text, strings.ToLower(invisible.escaped), "")
	}
	return text
}
