package repair

import (
	"strings"
	"unicode/utf8"

	"robotworld/engine"
)

// Fragment returns a link's fragment as it was sent, as far as the text shows that.
// Punctuation at its end is left to [LastValue].
func Fragment(text string) string {
	text = dropAddress(unquote(strings.TrimSpace(text)))
	if isEscapedWhole(text) {
		text = unescapeWhole(text)
	}
	pairs := strings.Split(unescapeAmpersands(text), "&")
	for i, pair := range pairs {
		key := before(pair, "=")
		isProse := key == engine.TitleKey.String() || key == engine.TextKey.String()
		if !isProse { // prose may need invisible characters, and decides nothing
			pairs[i] = dropEscapedInvisible(DropInvisible(pair))
		}
	}
	return strings.Join(pairs, "&")
}

// dropAddress returns what follows the #. A bare fragment may hold a # too, as a wall in its board,
// but only after a key.
func dropAddress(text string) string {
	if !strings.ContainsAny(before(text, "="), "#/?") {
		return text
	}
	_, fragment, found := strings.Cut(text, "#")
	if !found {
		_, fragment, _ = strings.Cut(text, escapedHash)
	}
	return fragment
}

// unquote takes away quotes or brackets that stand on both sides.
func unquote(text string) string {
	inner := strings.TrimLeft(text, allOpeners)
	opened := utf8.RuneCountInString(text[:len(text)-len(inner)])
	for range opened {
		quoted := strings.TrimRight(inner, stops)
		last, size := utf8.DecodeLastRuneInString(quoted)
		if !strings.ContainsRune(allClosers, last) {
			break
		}
		inner = quoted[:len(quoted)-size]
	}
	return inner
}

// lastPair returns the last key of a fragment, and its value as it is written.
func lastPair(fragment string) (key, written string) {
	key, written, _ = strings.Cut(fragment[strings.LastIndex(fragment, "&")+1:], "=")
	return key, written
}

// LastKey returns the last key of a fragment.
func LastKey(fragment string) string {
	key, _ := lastPair(fragment)
	return key
}
