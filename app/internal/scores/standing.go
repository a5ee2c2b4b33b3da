package scores

import (
	"strconv"

	"robotworld/app/notes"
	"robotworld/engine"
)

// Standing says what a game counts for, or why it does not. The page shows it, and
// [Store.Follow] stores by it, so the two cannot disagree.
type Standing uint8

// The standings.
const (
	Counts   Standing = iota // for the best games, or for the ladder
	ForDay                   // and for its day, and so for the streak
	LaterTry                 // not for its day, which has had its try
	PastDay                  // not for its day, which is over
	EarlyTry                 // not for its day, which had not come

	Practice      // for nothing: it has had help, or a start of somebody's own making
	NotPlayedHere // for nothing: some of its moves were not played in this browser
)

// Counts reports whether the game counts for anything.
func (s Standing) Counts() bool { return s < Practice }

// Position is a game as it stands.
type Position struct {
	Entry           // as it would be kept. Its Day is today.
	DailyOf  string // the day whose game it is, or ""
	Over     bool
	Received bool // it was opened with moves, and has not been played on
}

// Standing decides what a game counts for.
func (s Store) Standing(p Position) Standing {
	r := p.Record
	result, hasResult := s.Daily(p.DailyOf)
	dayIsOpen, counts := false, Counts
	if p.DailyOf != "" {
		first, last := daysInTime(p.Day)
		dayIsOpen = !hasResult && first <= p.DailyOf && p.DailyOf <= last
		counts = s.standingBesidesDay(p.DailyOf, first)
	}
	switch {
	case hasResult && result.Is(r): // Undo and Redo after the end take nothing back
		return ForDay
	case s.OfPuzzles && s.hasReceivedMoves(r):
		return NotPlayedHere
	case s.OfPuzzles && dayIsOpen:
		return ForDay
	case s.OfPuzzles, p.Over && s.Place(r) > 0:
		return counts
	case r.IsPractice():
		return Practice
	case r.Moves == "" && dayIsOpen && s.FirstTry(p.DailyOf) == NotBegun:
		return ForDay
	case r.Moves == "":
		return counts
	}
	switch kind := s.tryAt(r).kind; {
	case kind == firstTry && !hasResult: // it may end on a later day
		return ForDay
	case kind != "", p.Over && !p.Received && s.isOutscored(p.Entry):
		return counts
	default:
		return NotPlayedHere
	}
}

// standingBesidesDay is that of a daily game that counts, but is not the result of its day.
func (s Store) standingBesidesDay(day, firstInTime string) Standing {
	switch {
	case day < firstInTime:
		return PastDay
	case s.FirstTry(day) == NotBegun:
		return EarlyTry
	default:
		return LaterTry
	}
}

// Follow notes a move, and keeps the result if it ends a game that counts. It returns what the game counts for.
func (s Store) Follow(before, after Position) Standing {
	standing := s.Standing(before)
	if s.OfPuzzles {
		s.followPuzzle(before.Record, after.Record)
	} else if standing.Counts() {
		s.followTry(before, after, standing)
	}
	isResult := after.Won || after.Over && !s.OfPuzzles
	if isResult && standing == ForDay {
		s.keepForDay(after)
	}
	if isResult && standing.Counts() && !s.OfPuzzles {
		s.keepIfAmongBest(after.Entry)
	}
	return standing
}

func (s Store) followTry(before, after Position, standing Standing) {
	t := s.tryAt(before.Record)
	switch {
	case before.Record.Moves != "":
	case standing == ForDay:
		t = s.newTry(firstTry, before.Record)
		s.setDay(before.DailyOf, string(Begun))
	default:
		t = s.newTry(otherTry, before.Record)
	}
	if after.Over {
		s.end(t, after.Record)
	} else {
		s.advance(t, after.Record)
	}
}

// Forfeit gives up what a game counts for, since the player takes help at that position.
func (s Store) Forfeit(p Position) {
	if s.Standing(p) == ForDay {
		s.setDay(p.DailyOf, string(GivenUp))
	}
	s.end(s.tryAt(p.Record), p.Record)
}

// GiveUpDay makes a day's first try an ordinary one, which can still be among the best games.
func (s Store) GiveUpDay(p Position) {
	s.Forfeit(p)
	s.advance(s.newTry(otherTry, p.Record), p.Record)
}

// A puzzle may be played back and forth, so its tries are not followed. What is noted is the
// rare line of moves that has come from elsewhere, with how many of them the player has made too.

// lineOf tells a line of moves from others, wherever Undo and Redo have got to on it.
func lineOf(r engine.Record) string {
	r.Moves += r.Redo
	return identify(r)
}

// Receive notes that the moves of a puzzle have come with a link or a file.
func (s Store) Receive(r engine.Record) { s.setOwnTurns(r, "0") }

func (s Store) ownTurns(r engine.Record) string { return s.note(notes.ReceivedMoves)[lineOf(r)] }

// setOwnTurns never lowers the number: the note's rule keeps the highest.
func (s Store) setOwnTurns(r engine.Record, turns string) {
	lines := s.note(notes.ReceivedMoves)
	lines[lineOf(r)] = turns
	s.setNote(notes.ReceivedMoves, lines)
}

func (s Store) hasReceivedMoves(r engine.Record) bool {
	own, err := strconv.Atoi(s.ownTurns(r))
	return err == nil && r.Turns > own
}

func (s Store) followPuzzle(before, after engine.Record) {
	switch {
	case s.hasReceivedMoves(before):
		s.setOwnTurns(after, s.ownTurns(before))
	case s.ownTurns(after) != "":
		s.setOwnTurns(after, strconv.Itoa(after.Turns))
	}
}
