package play

import (
	"robotworld/app/input"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Controls are one game's part in one [Match]: they turn input into actions,
// and add the game's own marks and panels. As in [Game], each feature that can
// be left out has a default to embed.
type Controls interface {
	// Directions is the line that a match opens with.
	Directions() string
	// Step answers a movement key.
	Step(d grid.Direction)
	// Click answers a click on a square while the game goes on.
	Click(at grid.Point)
	// Moved is called after every change of position, once that has been announced.
	Moved()
	// Commands are the game's own buttons and keys.
	Commands() []view.Command
	// Decorate adds marks and hooks to the picture of the position.
	Decorate(picture *scene.Scene)
	// UnderBoard is drawn right under the board, and Panel beside it. Either may be nil.
	UnderBoard() view.Part
	Panel() view.Part
	// Ending describes a finished game.
	Ending() Ending

	// Preview says what a click would do, and reports false where that is no single move. Default: [NoPreview].
	Preview(at grid.Point) (Preview, bool)

	// TakeKey gives a key a meaning of the game's own, as during a choice, and reports whether it has.
	// Phase says whether a game that goes on offers a choice. Default: [UsualKeys].
	TakeKey(key input.Intent) bool
	Phase() Phase

	// Stages returns the parts of the last turn, to show one after the other; none for most turns.
	// Celebrate is called when a turn has been shown to its end. Default: [NoStages].
	Stages() []Stage
	Celebrate()
}

// Phase is what a match asks of the player. Input that was meant for one phase chooses nothing in the next.
type Phase uint8

// The phases.
const (
	Moving     Phase = iota
	MayChoose        // a choice shows, and the player can also walk on
	MustChoose       // the digits choose, and do not move
	replaying
	over
)

// Preview is what a move would do.
type Preview struct {
	Text  string // a sentence or two
	Fatal bool
}

// Stage is one part of a long turn.
type Stage struct {
	After  engine.World
	Events []engine.Event
}
