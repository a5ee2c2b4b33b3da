package notes

import (
	"slices"
	"strconv"
	"strings"

	"robotworld/engine/urltext"
)

// entry is a field's value, with the rank that its kind's rule has given it.
type entry struct {
	rank    int64
	value   string
	removed bool // the value of this rank was taken out
}

// beats puts all entries in one order. So a merge gives the same in any order, and any number of times.
func (e entry) beats(other entry) bool {
	switch {
	case e.rank != other.rank:
		return e.rank > other.rank
	case e.removed != other.removed:
		return e.removed
	default:
		return e.value > other.value
	}
}

// state is all that is known of a note, by field.
type state map[string]entry

// offer takes an entry if it beats the field's own, and reports whether it does.
func (s state) offer(field string, next entry) bool {
	last, known := s[field]
	if known && !next.beats(last) {
		return false
	}
	s[field] = next
	return true
}

// remove keeps the rank. So the value that was removed never comes back, but a better one from elsewhere does.
func (s state) remove(field string) { s[field] = entry{rank: s[field].rank, removed: true} }

// best returns the field whose value beats all others, or "" if none has a value.
func (s state) best() (best string) {
	for _, field := range s.fields() {
		if !s[field].removed && (best == "" || s[field].beats(s[best])) {
			best = field
		}
	}
	return best
}

func (s state) fields() (fields []string) {
	for field := range s {
		fields = append(fields, field)
	}
	slices.Sort(fields)
	return fields
}

// entryMark begins each entry of a stored state. No plain note has it.
const entryMark = "!"

// String writes "!field=rank:value" for each entry, and "!field=rank" for one that was removed.
func (s state) String() string {
	var text strings.Builder
	for _, field := range s.fields() {
		e := s[field]
		text.WriteString(entryMark + urltext.Escape(field) + "=" + strconv.FormatInt(e.rank, 10))
		if !e.removed {
			text.WriteString(":" + urltext.Escape(e.value))
		}
	}
	return text.String()
}

// read returns what one stored copy of a note says. It passes over what is garbled.
func (k Kind) read(text string) state {
	if !strings.HasPrefix(text, entryMark) {
		return k.readPlain(text)
	}
	read := state{}
	for part := range strings.SplitSeq(text, entryMark) {
		escapedField, rest, isEntry := strings.Cut(part, "=")
		rank, escapedValue, hasValue := strings.Cut(rest, ":")
		field, fieldErr := urltext.Unescape(escapedField)
		value, valueErr := urltext.Unescape(escapedValue)
		if isEntry && fieldErr == nil && valueErr == nil {
			read[field] = entry{rank: number(rank), value: value, removed: !hasValue}
		}
	}
	return read
}

// merge returns what some copies of a note say together.
func (k Kind) merge(copies []string) state {
	merged := state{}
	for _, text := range copies {
		for field, e := range k.read(text) {
			merged.offer(field, e)
		}
	}
	return merged
}
