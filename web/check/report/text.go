package report

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const lineWidth = 78

// paragraphs joins those texts that are not empty.
func paragraphs(texts ...string) string {
	return printable(strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n"))
}

// printable replaces what a terminal would take for a command, and what XML cannot hold.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' || unicode.IsGraphic(r) {
			return r
		}
		return utf8.RuneError
	}, text)
}

func indent(margin, text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if line != "" {
			lines[i] = margin + line
		}
	}
	return strings.Join(lines, "\n")
}

// wrap breaks a text into lines, but never inside `code`.
func wrap(text string) string {
	inCode := false
	words := strings.FieldsFunc(text, func(r rune) bool {
		inCode = inCode != (r == '`')
		return r == ' ' && !inCode
	})
	var lines []string
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && width(lines[last])+1+width(word) <= lineWidth {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

func width(text string) int { return utf8.RuneCountInString(text) }
