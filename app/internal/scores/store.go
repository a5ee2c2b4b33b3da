// Package scores keeps a player's records in a game that has a score: the ten
// best games, and the first try at each daily game, with its streak.
//
// Only a game that was played here, move by move from its start, sets a record.
// So a link from somebody else never does, nor does going back to a link of one's own.
package scores

import (
	"cmp"
	"hash/crc32"
	"strconv"

	"robotworld/app/notes"
	"robotworld/engine"
	"robotworld/engine/stable"
)

// bestKept is how many of the best games are kept.
const bestKept = 10

// Store reads and writes the records of one game.
type Store struct {
	Notes *notes.Book
	Game  engine.Game
}

// Entry is one finished game.
type Entry struct {
	Score int
	Stage int // how far it got, such as a wave or a level
	Won   bool
	Day   string // when it ended
	// Record replays it. An entry of [Store.Daily] has none.
	Record engine.Record

	id string
}

// identify tells a game from others by its start and its moves.
func identify(r engine.Record) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(r.Start().String()+r.Moves))), 36)
}

// Is reports whether the entry is of that game.
func (e Entry) Is(r engine.Record) bool { return e.id == identify(r) }

func (e Entry) fields() engine.Fields {
	fields := engine.Fields{"score": strconv.Itoa(e.Score), "stage": strconv.Itoa(e.Stage), "day": e.Day, "id": e.id}
	if e.Won {
		fields["won"] = "1"
	}
	return fields
}

// readEntry reports whether the text is that of an entry.
func readEntry(text string) (Entry, engine.Fields, bool) {
	fields, err := engine.ParseFields(text)
	score, scoreErr := strconv.Atoi(fields["score"])
	stage, stageErr := strconv.Atoi(fields["stage"])
	e := Entry{Score: score, Stage: stage, Won: fields["won"] == "1", Day: fields["day"], id: fields["id"]}
	return e, fields, cmp.Or(err, scoreErr, stageErr) == nil
}

func (s Store) note(kind notes.Kind) engine.Fields { return s.Notes.Get(kind, s.Game.Name()) }

func (s Store) setNote(kind notes.Kind, fields engine.Fields) {
	s.Notes.Set(kind, s.Game.Name(), fields)
}

// Counts reports whether a game that goes on has been played here from its start.
func (s Store) Counts(r engine.Record) bool {
	return r.Moves == "" || s.tryAt(r).kind != ""
}

// Follow notes a move that was played today, and that led from before to after.
// A game in which help has been used counts no longer.
func (s Store) Follow(before, after engine.Record, today string, helped bool) {
	t := s.tryAt(before)
	if before.Moves == "" {
		t = s.newTry(s.beginTry(before.Seed, today), before)
	}
	if helped {
		s.end(t, after)
	} else {
		s.advance(t, after)
	}
}

// Finish enters a game that [Store.Follow] has seen to its end. It ignores any other.
func (s Store) Finish(e Entry) {
	e.id = identify(e.Record)
	t := s.tryAt(e.Record)
	if t.kind == "" {
		return
	}
	s.end(t, e.Record)
	if t.kind == firstTry {
		s.finishDaily(e)
	}
	s.keepIfAmongBest(e)
}

func (s Store) keepIfAmongBest(e Entry) {
	note := s.note(notes.BestGames)
	fields := e.fields()
	if note[e.id] != "" {
		return
	}
	fields["link"] = e.Record.String()
	note[e.id] = fields.String()
	best := s.readBest(note, e.Record.Version)
	for _, dropped := range best[min(len(best), bestKept):] {
		delete(note, dropped.id)
	}
	s.setNote(notes.BestGames, note)
}

// Best returns the best games under one version of the rules, the highest score first.
// Each version has its own list, so that new rules push out no record.
func (s Store) Best(version int) []Entry {
	best := s.readBest(s.note(notes.BestGames), version)
	return best[:min(len(best), bestKept)] // a backup may have brought more
}

// readBest passes over what it cannot read, such as a game from a newer release.
func (s Store) readBest(note engine.Fields, version int) (best []Entry) {
	for _, text := range note {
		e, fields, isEntry := readEntry(text)
		link, linkErr := engine.ParseFields(fields["link"])
		record, recordErr := engine.ReadRecord(link, s.Game)
		if isEntry && linkErr == nil && recordErr == nil && record.Version == version {
			e.Record = record
			best = append(best, e)
		}
	}
	stable.Sort(best, func(x, y Entry) int {
		return cmp.Or(y.Score-x.Score, cmp.Compare(x.Day, y.Day), cmp.Compare(x.id, y.id))
	})
	return best
}
