package scores

import (
	"strconv"
	"strings"

	"robotworld/app/notes"
	"robotworld/engine"
)

// What a try can count for. Both are stored.
const (
	firstTry = "first" // at the daily game, begun in time
	otherTry = "other"
)

// try is a game that can still set a record. The zero try is none.
//
// The tries from one start share a note. Each has a field there, which says how far it has got. The furthest counts,
// and an end beats all. So an old backup neither takes a try back to an earlier move, nor revives one that has ended.
type try struct {
	name string
	kind string
}

func (s Store) triesID(r engine.Record) string {
	r.Moves = ""
	return s.Game.Name() + ":" + identify(r)
}

// tryAt returns the try that has got as far as a record. Of two, it is the one that counts for the day.
func (s Store) tryAt(r engine.Record) (found try) {
	position := identify(r)
	tries := s.Notes.Get(notes.Tries, s.triesID(r))
	if kind := s.note(notes.EarlierTries)[position]; kind != "" && tries[position] == "" {
		found = try{name: position, kind: kind}
	}
	for name, text := range tries {
		words := strings.Fields(text)
		if len(words) == 3 && words[1] == position && found.kind != firstTry {
			found = try{name: name, kind: words[2]}
		}
	}
	return found
}

func (s Store) newTry(kind string, r engine.Record) try {
	return try{name: s.Notes.NewField(notes.Tries, s.triesID(r)), kind: kind}
}

// advance notes that a try has got as far as a record.
func (s Store) advance(t try, r engine.Record) {
	s.setTry(t, r, strconv.Itoa(len(r.Moves))+" "+identify(r)+" "+t.kind)
}

// end notes that a try is over, or has been given up.
func (s Store) end(t try, r engine.Record) { s.setTry(t, r, notes.Ended) }

func (s Store) setTry(t try, r engine.Record, text string) {
	if t.kind == "" {
		return
	}
	id := s.triesID(r)
	tries := s.Notes.Get(notes.Tries, id)
	tries[t.name] = text
	s.Notes.Set(notes.Tries, id, tries)
}
