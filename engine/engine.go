// Package engine runs turn-based games on a grid without knowing their rules.
//
// The [Rules] of a [Game] deal a [World]. [Step] applies one [Action] to a
// [State] and returns the next state and the [Event] values that tell what happened.
// States never change, so a [Session] gets undo, redo and replay from one
// cursor, and a [Record] of the seed and the moves is a whole saved game.
// An [Agent] is a program in the player's place.
//
// Nothing here or in the games reads a clock, a global random source or the
// browser: the same record gives the same game everywhere.
package engine

import "errors"

// MaxTurns is the length at which a game ends as a draw.
const MaxTurns = 20_000

// ErrGameOver refuses every action after the end.
var ErrGameOver = errors.New("the game is over")

// Status says whether a game goes on, or how it ended.
type Status string

// The four statuses, spelled as the page's data-status has them.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Lost    Status = "lost"
	Draw    Status = "draw"
)

// Verdict says how a game ended, in two parts that a page can show apart.
type Verdict struct {
	Outcome string // "You lose"
	Cause   string // a clause: "a robot caught you"; it may be empty
	// Detailed says that Outcome tells more than who won: "The run ends in wave 3".
	Detailed bool
}

// Brief returns the sentence to show under a headline that already says who won.
func (v Verdict) Brief() string {
	if v.Detailed || v.Cause == "" {
		return v.String()
	}
	return Sentence(v.Cause)
}

// String returns the verdict as one sentence, or "" for the zero Verdict.
func (v Verdict) String() string {
	if v.Cause == "" {
		return Sentence(v.Outcome)
	}
	return Sentence(v.Outcome + ": " + v.Cause)
}

// ScoreOf returns a world's score, or nil if it has none.
func ScoreOf(w World) *int {
	if !w.HasScore() {
		return nil
	}
	return new(w.Score())
}

// State is everything that decides how a game goes on. The dice are part of
// it, so going back to a state also goes back to the same luck.
type State struct {
	World World
	Dice  Dice
	Turn  int // turns played so far
}

// Status is the world's status, or a draw once [MaxTurns] have been played.
func (s State) Status() Status {
	status := s.World.Status()
	if status == Playing && s.Turn >= MaxTurns {
		return Draw
	}
	return status
}

// Verdict says in a sentence how the game ended, or "" while it goes on.
func (s State) Verdict() string {
	if s.Status() != s.World.Status() {
		return "A draw: the game reached the limit of 20,000 turns."
	}
	return s.World.Verdict().String()
}

// Step plays one turn and leaves s unchanged. A refused action costs no turn:
// Step returns s, and an error whose text can be shown to the player.
func Step(s State, a Action) (State, []Event, error) {
	if s.Status() != Playing {
		return s, nil, ErrGameOver
	}
	dice := s.Dice
	world, events, err := s.World.Play(a, &dice)
	if err != nil {
		return s, nil, err
	}
	return State{World: world, Dice: dice, Turn: s.Turn + 1}, events, nil
}
