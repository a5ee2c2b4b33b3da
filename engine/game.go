package engine

import "robotworld/engine/grid"

// This file is the whole contract between the engine and a game. The engine
// looks for no other method, so one that is missing or misspelt does not compile.
// A game that lacks a feature embeds the default for it; see defaults.go.
// newgame_test.go is a small game to copy.

// Game is a game in all its versions.
type Game interface {
	// Name is the value of a link's game key.
	Name() string
	// Version is the number of the newest version.
	Version() int
	// Rules returns a version from 1 to the newest.
	Rules(version int) Rules

	// CustomRules names, in lower case, the pieces that come from outside the
	// project. A link lists them in its rules key. Default: [NoCustomRules].
	CustomRules() []string
	// Only returns the game with just some of its custom rules, or with none.
	Only(rules []string) Game

	// BaseGame is the game whose pictures this one borrows, or nil. Default: [NoBaseGame].
	BaseGame() Game
}

// Rules are one version of a game. Links name their version, so it never changes.
type Rules interface {
	// Kinds lists every sort of piece, in the order that the help shows them.
	Kinds() []Kind
	// Setup picks this game's own keys out of a link's, less those at their
	// defaults. It keeps a wrong value, for Deal to refuse.
	Setup(link Fields) Fields
	// Deal makes the first position. The notices say what it had to assume.
	Deal(setup Fields, dice *Dice) (world World, notices []string, err error)
	// ReadMove reads the first action of moves, which is not empty.
	ReadMove(moves string) (a Action, rest string, err error)
}

// Action is something that a player does with a turn.
type Action interface {
	// Token is the action's spelling in a link; [Rules.ReadMove] reads it back.
	Token() string
}

// World is one position of one game. It never changes once it is made.
type World interface {
	// Play returns the world after a whole turn that begins with a. It draws
	// all chance from dice. An error refuses a, in words for the player.
	Play(a Action, dice *Dice) (World, []Event, error)
	// Status says whether the game goes on.
	Status() Status
	// Verdict says how the game ended. It is the zero Verdict while the game goes on.
	Verdict() Verdict

	// HasScore reports whether the game is played for points. Default: [NoScore].
	HasScore() bool
	// Score returns the points so far.
	Score() int

	// Observation is what the page shows of the world.
	Observation
	// Observe returns what an [Agent] is given. A world with no secrets returns
	// itself. Any other returns a value that cannot lead to them.
	Observe() Observation
	// Symbols returns the whole position as the symbols of board text, for the editor.
	Symbols() grid.Grid[rune]
}

// Observation is what a player knows on one turn: never the dice, and nothing
// that is still unseen. It lets one page show any game without holding a rule.
type Observation interface {
	// Board returns a fresh grid of what the player sees or remembers.
	Board() grid.Grid[Square]
	// Player returns the square of the player whose turn it is.
	Player() grid.Point
	// Look tells in a sentence or two what is on p.
	Look(p grid.Point) string
	// Survey tells where the things that matter are, relative to the player.
	Survey() string
}

// Event is one thing that the player saw happen in a turn. Events are the one
// source of the log, the screen-reader text and the animation.
type Event interface {
	// Tell says that this happened n times, as a clause with no capital or
	// full stop: "a rabbit starves", "12 rabbits starve". Routine events return "".
	Tell(n int) string
	// Explain says in a sentence or two which rule acted on which piece, and what came of it.
	Explain() string
	// Cue gives the facts of the event, such as how to draw it.
	Cue() Cue
}
