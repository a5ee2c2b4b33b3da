// Package scores decides what a game counts for, and keeps the player's records: the
// ten best games, and the result of each daily game, with its streak.
//
// Only a game that was played here, move by move from its start, counts. See [Store.Standing].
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
	// OfPuzzles says that only a win is a result, and that it may take help and several tries.
	OfPuzzles bool
}

// Entry is one finished game.
type Entry struct {
	Score int
	Stage int // how far it got, such as a wave or a level
	Won   bool
	Day   string // when it ended
	// Record replays it. An entry of [Store.Daily] has one only in a game of puzzles.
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

// readEntry reports whether the text is that of an entry. Its record is empty if it cannot be read.
func (s Store) readEntry(text string) (Entry, bool) {
	fields, err := engine.ParseFields(text)
	score, scoreErr := strconv.Atoi(fields["score"])
	stage, stageErr := strconv.Atoi(fields["stage"])
	e := Entry{Score: score, Stage: stage, Won: fields["won"] == "1", Day: fields["day"], id: fields["id"]}
	if link, _ := engine.ParseFields(fields["link"]); len(link) > 0 { // a garbled one has no fields
		if record, err := engine.ReadRecord(link, s.Game); err == nil {
			e.Record = record
		}
	}
	return e, cmp.Or(err, scoreErr, stageErr) == nil
}

func (s Store) note(kind notes.Kind) engine.Fields { return s.Notes.Get(kind, s.Game.Name()) }

func (s Store) setNote(kind notes.Kind, fields engine.Fields) {
	s.Notes.Set(kind, s.Game.Name(), fields)
}

// Place counts from 1 among the best games. It is 0 for a game that is not one of them.
func (s Store) Place(r engine.Record) int {
	id := identify(r)
	for i, e := range s.Best(r.Version) {
		if e.id == id {
			return i + 1
		}
	}
	return 0
}

// isOutscored reports whether a game has too low a score to be kept. Nothing tells then whether it was played here.
func (s Store) isOutscored(e Entry) bool {
	best := s.Best(e.Record.Version)
	return len(best) == bestKept && e.Score <= best[bestKept-1].Score
}

func (s Store) keepIfAmongBest(e Entry) {
	note := s.note(notes.BestGames)
	e.id = identify(e.Record)
	e.Record.Redo = ""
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
		if e, isEntry := s.readEntry(text); isEntry && e.Record.Version == version {
			best = append(best, e)
		}
	}
	stable.Sort(best, func(x, y Entry) int {
		return cmp.Or(y.Score-x.Score, cmp.Compare(x.Day, y.Day), cmp.Compare(x.id, y.id))
	})
	return best
}
