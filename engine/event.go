package engine

import (
	"slices"
	"strings"

	"robotworld/engine/grid"
)

// Event is one thing that the player saw happen in a turn. Events are the one
// source of the log, the screen-reader text and the animation.
type Event interface {
	// Tell says that this happened n times, as a clause with no capital or
	// full stop: "a rabbit starves", "12 rabbits starve". Routine events return "".
	Tell(n int) string
	// Explain says in a sentence or two which rule acted on which piece, and what came of it.
	Explain() string
	// Cue says how to draw the event.
	Cue() Cue
}

// PieceID tells one piece from the others for as long as it is in the game.
type PieceID int

// Effect is a way of drawing an event.
type Effect uint8

// The effects. Slide and Teleport lead a piece from Cue.From to Cue.To.
const (
	NoEffect Effect = iota
	Slide
	Teleport
	Destroy // the piece ends on To
	Hit     // the piece on From damages what is on To
	Miss    // the piece on From strikes To in vain
)

// Cue is the visible part of an event.
type Cue struct {
	Effect   Effect
	Piece    PieceID
	Kind     string // the piece's [Kind] name
	From, To grid.Point
}

// Narrate tells a turn in one sentence, counting events that read alike
// together. It returns "" when nothing is worth telling.
func Narrate(events []Event) string {
	var clauses []string
	var firsts []Event
	var counts []int
	for _, event := range events {
		clause := event.Tell(1)
		if i := slices.Index(clauses, clause); i >= 0 {
			counts[i]++
		} else if clause != "" {
			clauses, firsts, counts = append(clauses, clause), append(firsts, event), append(counts, 1)
		}
	}
	for i, count := range counts {
		if count > 1 {
			clauses[i] = firsts[i].Tell(count)
		}
	}
	return Sentence(strings.Join(clauses, "; "))
}
