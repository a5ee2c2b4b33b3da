package assignment

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"robotworld/engine"
	"robotworld/engine/stable"
)

// MaxText is the most characters in the instructions of an assignment, or of one task.
const MaxText = 5000

// textInHandIn is the most characters of instructions, all together, that a hand-in link repeats.
const textInHandIn = 2000

// TidyText returns instructions as a link gives them back. They keep their lines.
func TidyText(text string) string {
	return strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n"))
}

func readText(fields engine.Fields) (string, error) {
	text := TidyText(fields.Get(engine.TextKey))
	return text, checkLength(engine.TextKey, text, MaxText)
}

func checkLength(key engine.Key, value string, most int) error {
	if utf8.RuneCountInString(value) > most {
		return fmt.Errorf("its %s is longer than the limit of %d characters", key, most)
	}
	return nil
}

// withShortTexts cuts the longest instructions until all fit into a hand-in link.
func (a Assignment) withShortTexts() Assignment {
	const rest = "… (The rest is in your teacher’s link.)"
	a.Tasks = slices.Clone(a.Tasks)
	texts := []*string{&a.Text}
	for i := range a.Tasks {
		texts = append(texts, &a.Tasks[i].Text)
	}
	length := utf8.RuneCountInString
	stable.Sort(texts, func(s, t *string) int { return length(*s) - length(*t) })
	room := textInHandIn
	for i, text := range texts {
		if share := room / (len(texts) - i); length(*text) > share {
			*text = shorten(*text, share-length(rest)) + rest
		}
		room -= length(*text)
	}
	return a
}

// setIfAny gives a key a value, unless that is empty.
func setIfAny(fields engine.Fields, key engine.Key, value string) {
	if value != "" {
		fields.Set(key, value)
	}
}
