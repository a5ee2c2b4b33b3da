package notes

import (
	"strconv"

	"robotworld/engine"
)

// Kind is one sort of note, with its rule for merging. Only the functions in this file make one, so no kind lacks a
// rule. Each takes the text that begins the names of the kind's notes. That is stored, so it must never change.
type Kind struct {
	prefix string
	noun   string // for one of them, in the report of a restore

	whole    bool                     // the note is one value; otherwise each field is
	branches bool                     // a value gives way only to one that was made from it
	rank     func(value string) int64 // nil ranks a value by when it was written
}

// Newest returns a kind of which the note that was written last counts. It suits a choice.
func Newest(prefix string) Kind { return Kind{prefix: prefix, whole: true} }

// NewestFields is [Newest] for each field by itself. It suits a set of switches.
func NewestFields(prefix string) Kind { return Kind{prefix: prefix} }

// Highest returns a kind of which the note with the highest rank counts, whenever it was written.
func Highest(prefix string, rank func(note engine.Fields) int64) Kind {
	return Kind{prefix: prefix, whole: true, rank: func(text string) int64 { return rank(parse(text)) }}
}

// HighestFields is [Highest] for each field by itself. It suits best results.
func HighestFields(prefix string, rank func(value string) int64) Kind {
	return Kind{prefix: prefix, rank: rank}
}

// Documents returns a kind for what a person writes. A note replaces only the one that it was made from.
// If it was changed in two places, the later change keeps the ID, and [Book.IDs] gives the other a new one.
func Documents(prefix string) Kind { return Kind{prefix: prefix, whole: true, branches: true} }

func (k Kind) called(noun string) Kind {
	k.noun = noun
	return k
}

// wholeField is the one field of a note that is one value.
const wholeField = "all"

// values returns the parts of a note that are merged one by one.
func (k Kind) values(note engine.Fields) engine.Fields {
	if !k.whole || len(note) == 0 {
		return note
	}
	return engine.Fields{wholeField: note.String()}
}

// ranked gives a value its rank. at is when it was written.
func (k Kind) ranked(value string, at int64) entry {
	if k.rank != nil {
		return entry{rank: k.rank(value), value: value}
	}
	return entry{rank: at, value: value}
}

// readPlain reads a note of a release that stored no ranks. It counts as older than any other.
func (k Kind) readPlain(text string) state {
	note := parse(text)
	read := state{}
	for field, value := range k.values(note) {
		if k.branches {
			read[uniqueName(value, 0)] = k.ranked(value, number(note.Get(engine.TimeKey)))
		} else {
			read[field] = k.ranked(value, 0)
		}
	}
	return read
}

// parse gives no fields for a text that is garbled.
func parse(text string) engine.Fields {
	fields, err := engine.ParseFields(text)
	if err != nil {
		return engine.Fields{}
	}
	return fields
}

// number gives 0 for a text that is no number.
func number(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}
