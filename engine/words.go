package engine

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count puts a number before a noun whose plural ends in s: "1 move", "3 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// WithArticle returns "a robot" or "an ogre".
func WithArticle(noun string) string {
	if strings.IndexAny(noun, "aeiouAEIOU") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// List joins names as a sentence does, with a conjunction before the last: "R, D or F".
func List(names []string, conjunction string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
	}
	return strings.Join(names, "")
}

// Sentence gives a clause, such as an error's text, its capital and full stop.
func Sentence(clause string) string {
	if clause == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(clause)
	sentence := string(unicode.ToUpper(first)) + clause[size:]
	if strings.ContainsAny(sentence[len(sentence)-1:], ".!?") {
		return sentence
	}
	return sentence + "."
}

// Quote shows a piece of a user's input in a message, shortened if it is long.
func Quote(input string) string {
	const most = 24
	return "“" + Shorten(input, most) + "”"
}

// Shorten cuts a text after so many characters, and then ends it with an ellipsis.
func Shorten(input string, most int) string {
	text := []rune(input[:min(len(input), 4*most+1)])
	if len(text) > most {
		text = append(text[:most], '…')
	}
	return string(text)
}
