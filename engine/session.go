package engine

import (
	"maps"
	"strings"

	"robotworld/engine/grid"
)

// checkpointEvery trades memory for time: going to any turn replays at most
// this many, and a long game keeps only every such state.
const checkpointEvery = 32

// Session is a game in play: a line of turns and one cursor on it. Undo, redo,
// restart and replay all move the cursor. Make one with [Open].
type Session struct {
	record  Record // counts the helps; its moves are out of date, see [Session.Record]
	notices []string

	turns       []turn
	checkpoints []State // checkpoints[i] is the state after i*checkpointEvery turns
	state       State   // at the cursor, which is state.Turn
	events      []Event // of the turn that led to state
	reached     int     // where play, undo or redo left the cursor; Seek is only looking
}

type turn struct {
	action    Action
	story     string
	plainStep bool
}

// Game returns the game that is being played.
func (s *Session) Game() Game { return s.record.Game }

// Rules returns the version of it that is being played.
func (s *Session) Rules() Rules { return s.record.Rules() }

// Notices say what was assumed in order to deal the game.
func (s *Session) Notices() []string { return s.notices }

// Start returns the state before the first turn.
func (s *Session) Start() State { return s.checkpoints[0] }

// State returns the state at the cursor.
func (s *Session) State() State { return s.state }

// Events returns what happened in the turn before the cursor.
func (s *Session) Events() []Event { return s.events }

// Len returns the number of turns, counting those that can be redone.
func (s *Session) Len() int { return len(s.turns) }

// Story tells turn number n, from 1 to Len, in a sentence; see [Narrate].
func (s *Session) Story(n int) string { return s.turns[n-1].story }

// IsPlainStep reports whether turn number n has nothing to tell but a [Cue.PlainStep].
func (s *Session) IsPlainStep(n int) bool { return s.turns[n-1].plainStep }

// Play takes a turn at the cursor. The turns after the cursor are dropped,
// unless a is the very next of them.
func (s *Session) Play(a Action) error {
	next, events, err := Step(s.state, a)
	if err != nil {
		return err
	}
	at := s.state.Turn
	if at == len(s.turns) || s.turns[at].action.Token() != a.Token() {
		if at < s.reached {
			countHelp(&s.record.Undos)
		}
		s.reached = at
		told := groupAlike(events)
		s.turns = append(s.turns[:at], turn{action: a, story: told.sentence(), plainStep: told.isPlainStep()})
		s.checkpoints = s.checkpoints[:at/checkpointEvery+1]
		if next.Turn%checkpointEvery == 0 {
			s.checkpoints = append(s.checkpoints, next)
		}
	}
	s.state = next
	s.events = events
	s.reached = max(s.reached, next.Turn)
	return nil
}

// Undo takes back one turn and reports whether there was one.
func (s *Session) Undo() bool {
	if s.state.Turn == 0 {
		return false
	}
	countHelp(&s.record.Undos)
	s.moveTo(s.state.Turn - 1)
	return true
}

// Redo plays the turn after the cursor again and reports whether there was one.
func (s *Session) Redo() bool {
	if s.state.Turn == len(s.turns) {
		return false
	}
	s.moveTo(s.state.Turn + 1)
	return true
}

// Restart goes back to the start. The turns can be redone until another is played.
func (s *Session) Restart() {
	if s.reached > 0 {
		countHelp(&s.record.Restarts)
	}
	s.moveTo(0)
}

// Seek puts the cursor after n turns, or as near as there are turns. Looking
// is free; playing a different move from an earlier turn counts as an undo.
func (s *Session) Seek(n int) {
	s.replayTo(max(0, min(n, len(s.turns))))
}

// CountHint notes that the player asked for a hint.
func (s *Session) CountHint() { countHelp(&s.record.Hints) }

// CountUndo notes that the player went to another turn by other means than Undo.
func (s *Session) CountUndo() { countHelp(&s.record.Undos) }

func countHelp(count *int) {
	if *count < mostHelps {
		*count++
	}
}

func (s *Session) moveTo(n int) {
	s.replayTo(n)
	s.reached = n
}

func (s *Session) replayTo(n int) {
	// Start before turn n, so that its events come out of the replay.
	checkpoint := s.checkpoints[max(0, n-1)/checkpointEvery]
	if n < s.state.Turn || checkpoint.Turn > s.state.Turn {
		s.state = checkpoint
		s.events = nil
	}
	for s.state.Turn < n {
		var err error
		s.state, s.events, err = Step(s.state, s.turns[s.state.Turn].action)
		if err != nil {
			panic("engine: a game refused on replay a move that it had allowed: " + err.Error())
		}
	}
}

// Record returns the game as it stands, with the turns that can be redone.
func (s *Session) Record() Record { return s.RecordAt(s.state.Turn) }

// RecordAt is [Session.Record] as it would be with the cursor after n turns.
func (s *Session) RecordAt(n int) Record {
	r := s.record
	r.Turns = n
	r.Moves = tokens(s.turns[:r.Turns])
	r.Redo = tokens(s.turns[r.Turns:])
	return r
}

func tokens(turns []turn) string {
	var moves strings.Builder
	moves.Grow(len(turns))
	for _, t := range turns {
		moves.WriteString(t.action.Token())
	}
	return moves.String()
}

// SameStart reports whether two sessions have the same game, version, setup
// and seed. Two spellings of one board or one number are the same.
func (s *Session) SameStart(other *Session) bool {
	a := s.record.Start().Fields()
	b := other.record.Start().Fields()
	for _, key := range []Key{BoardKey, SeedKey} {
		a.Delete(key)
		b.Delete(key)
	}
	mine := s.Start()
	theirs := other.Start()
	return maps.Equal(a, b) && mine.Dice == theirs.Dice && grid.Equal(mine.World.Board(), theirs.World.Board())
}
