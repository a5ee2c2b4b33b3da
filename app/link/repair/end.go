package repair

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/urltext"
)

// The end key names a link's last key and the length of its value, as in end=seed.6.
// It stands near the front, so the link shows whether its end is as it was sent.

// EndMark returns the value of the end key, for fields that are written with lastKey last.
func EndMark(lastKey string, fields engine.Fields) string {
	return lastKey + "." + strconv.Itoa(len(fields[lastKey]))
}

func readEndMark(fields engine.Fields) (lastKey string, length int, marked bool) {
	lastKey, number, _ := strings.Cut(fields.Get(engine.EndKey), ".")
	length, err := strconv.Atoi(number)
	return lastKey, length, err == nil && length >= 0
}

// CheckEnd looks for signs that a fragment is only the beginning of what was sent.
func CheckEnd(fragment string, fields engine.Fields) error {
	last, written := lastPair(fragment)
	_, brokenEscape := urltext.Unescape(written)
	key, length, marked := readEndMark(fields)
	value, present := fields[key]
	shorter := last == key && (len(value) < length || brokenEscape != nil)
	switch {
	case marked && (!present || shorter):
		const message = "the link is cut short, unless it was edited: its %s key is missing or shorter than it was"
		return fmt.Errorf(message, engine.Quote(key))
	case endsTooEarly(fragment):
		return errors.New("the link is cut short, so this may not be the game that was sent")
	default:
		return nil
	}
}

// endsTooEarly reports whether a fragment with several keys stops inside a key, before its seed, or at its end key.
func endsTooEarly(fragment string) bool {
	i := strings.LastIndex(fragment, "&")
	if i < 0 {
		return false
	}
	key, value, hasValue := strings.Cut(fragment[i+1:], "=")
	if !hasValue {
		return key != ""
	}
	return key == engine.EndKey.String() || key == engine.SeedKey.String() && value == ""
}

// missing returns how many characters a link lacks at its end, at least, by what its end key says.
// It is less than 0 where other text has been joined to the link.
func missing(link string) (characters int, marked bool) {
	fields, _ := engine.ParseFields(Fragment(outOfScanner(link))) // a broken escape at the end is a cut like any other
	key, length, marked := readEndMark(fields)
	return length - len(fields[key]), marked
}
