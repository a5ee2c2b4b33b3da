package repair

import (
	"slices"
	"strings"
	"unicode/utf8"

	"robotworld/engine"
)

// valueKind says what punctuation the value of a key may have of its own.
type valueKind uint8

const (
	plainValue valueKind = iota // none at its end, and no commas
	listValue                   // commas, but none at its end
	textValue                   // any, and a mark too many does no harm
	taskValue                   // a link, which is repaired when it is read
	seedValue                   // any, and each mark changes the game
	boardValue                  // any, but its rows are usually of one length
)

// The keys that are not in the engine's table.
const (
	taskPrefix  = "task"     // with a number after it
	upgradesKey = "upgrades" // Run's
)

func kindOfValue(key string) valueKind {
	switch key {
	case engine.SeedKey.String():
		return seedValue
	case engine.BoardKey.String():
		return boardValue
	case engine.TitleKey.String(), engine.TextKey.String(), engine.AssignmentKey.String():
		return textValue
	case engine.ToolsKey.String(), engine.RulesKey.String(), upgradesKey:
		return listValue
	}
	if strings.HasPrefix(key, taskPrefix) {
		return taskValue
	}
	return plainValue
}

// LastValue returns a fragment's last value, less what a sentence has added to it.
// Only of a seed or a board can it be unsure: the value may then also be meant as it is.
func LastValue(fragment string, fields engine.Fields) (value string, sure bool) {
	key, written := lastPair(fragment)
	value = fields[key]
	trimmed := strings.TrimRight(value, punctuation)
	if endKey, length, marked := readEndMark(fields); marked && endKey == key && len(trimmed) <= length {
		return value[:min(length, len(value))], true
	}
	switch kind := kindOfValue(key); {
	case kind == plainValue || kind == listValue:
		return trimmed, true
	case kind == textValue || kind == taskValue || endsInOwnEscape(written):
		return value, true
	case kind == boardValue:
		return trimLastRow(value), false
	default:
		return trimmed, false
	}
}

func endsInOwnEscape(written string) bool {
	return slices.ContainsFunc(ownEscapes, func(escape string) bool { return strings.HasSuffix(written, escape) })
}

// trimLastRow cuts the punctuation by which a board's last row is longer than the others.
func trimLastRow(board string) string {
	rows := strings.Split(strings.ReplaceAll(board, "\n", "/"), "/")
	if len(rows) < 2 {
		return board
	}
	width := 0
	for _, row := range rows[:len(rows)-1] {
		width = max(width, utf8.RuneCountInString(row))
	}
	last := []rune(rows[len(rows)-1])
	extra := string(last[min(width, len(last)):])
	if !consistsOf(extra, punctuation) {
		return board
	}
	return strings.TrimSuffix(board, extra)
}

// trimInLine cuts what follows the last value of a link in a line of text, such as ",late".
func trimInLine(link string) string {
	key, value, _ := strings.Cut(link[strings.LastIndexAny(link, "&#")+1:], "=")
	if kind := kindOfValue(key); kind != plainValue && kind != taskValue {
		return strings.TrimRight(link, Separators)
	}
	link = strings.TrimSuffix(link, value) + before(value, ",)]")
	return strings.TrimRight(link, listPunctuation)
}
