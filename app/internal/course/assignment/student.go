package assignment

import (
	"strings"
	"unicode"
)

// StudentID gives a student's ID its one spelling: lower case, with no spaces
// around it and nothing invisible in it. It is "" where there is no ID.
func StudentID(typed string) string {
	// Going by upper case joins letters with two small forms, such as the Greek σ and ς.
	return shorten(strings.ToLower(strings.ToUpper(tidy(typed))), longestID)
}

// tidy drops what copying and pasting adds to a name, and makes each run of spaces one.
func tidy(text string) string {
	visible := strings.Map(func(r rune) rune {
		joinsLetters := r == '\u200c' || r == '\u200d' // Persian and emoji need these
		if unicode.In(r, unicode.Cf, unicode.Cc) && !joinsLetters && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}

func shorten(text string, most int) string {
	letters := []rune(text)
	return strings.TrimSpace(string(letters[:min(len(letters), most)]))
}
