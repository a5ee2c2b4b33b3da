// Package play is one game in play: its turns, its replay, where the player
// points, and what the page says about it.
//
// To put a game on the page, implement [Game] and [Controls]. The page then
// makes a [Match], which is the state of play, and a [Screen], which turns
// input into calls on the match and describes it in view values.
package play

import (
	"robotworld/app/internal/scores"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// Game is all that the page can ask of a game, besides its rules.
//
// A game that lacks a feature embeds the default that is named beside it. There
// is no default for everything at once, so a misspelt method does not compile.
type Game interface {
	Rules() engine.Game
	// Profile returns the fixed facts about one version of the rules.
	Profile(version int) Profile
	// Controls returns the game's side of a match that has just been opened.
	Controls(m *Match) Controls
	// Assess says whether a first position can be won.
	Assess(start engine.World, pace engine.Pace) (Assessment, error)

	// ChooseSeed picks a seed for a link that names none, given a random number. Default: [AnySeed].
	ChooseSeed(l link.Link, random int, pace engine.Pace) (string, error)

	// Purpose says what a match is played for, unless it is homework. Default, also for GoesOnFrom: [OnlyFreePlay].
	Purpose(m *Match) Purpose
	// GoesOnFrom is for a daily game or a puzzle, which is one game whatever link leads to it. It returns the
	// test for a save that l goes on from. It returns nil for any other link, which has only its own autosave.
	GoesOnFrom(host Host, l link.Link) func(saved link.Link) bool

	// Ways returns a command for each way to play, for the page's one list of them. Default: [NoWays].
	Ways(host Host) []view.Command

	// Unfinished returns the link that the game's tab opens, if that tab never leads to an ending.
	// Default: [UsualTab].
	Unfinished(host Host) (l link.Link, ok bool)

	// Puzzles returns a link to each ready-made board that a teacher can set, with its title and par.
	// NamesBoardOf reports whether a link's title is that of a ready-made board. Default: [NoPuzzles].
	Puzzles() []link.Link
	NamesBoardOf(l link.Link) bool

	// HasPar reports whether boards have a par, so that each student can get one that is as hard as the others'.
	// BoardSettings lists what a teacher may choose about such boards. Default: [NoPar].
	HasPar() bool
	BoardSettings() []Setting
	// ParUpTo returns the par of a first position, or 0 if no sure win is as short as most.
	// It fails rather than guess. Ten million of effort take about a second in a browser.
	ParUpTo(start engine.World, most int, pace engine.Pace) (par, effort int, err error)

	// FirstWave and Wave count from 1, in a game that goes on in waves and cannot be won. Default: [NoWaves].
	FirstWave(setup engine.Fields) int
	Wave(w engine.World) int
}

// IsOwnGame reports whether a link leads to a game that was dealt for the
// player, and not to a daily game, a drawn board or moves to look at.
func IsOwnGame(l link.Link) bool {
	_, isDaily := scores.DayOf(l.Record.Seed)
	return !isDaily && l.Board() == "" && !l.HasMoves()
}

// Assessment is what is known of a first position.
type Assessment struct {
	Par      int    // the fewest moves to a sure win; 0 if unknown or none
	Text     string // a sentence or two
	Doubtful bool   // whether a player should be told Text before the first move
}

// Setting is one key of a game's setup, with its usual value.
type Setting struct{ Key, Label, Usual string }

// Games are the games on a page. The first is the default.
type Games []Game

// Rules returns the rules of each game.
func (games Games) Rules() []engine.Game {
	rules := make([]engine.Game, len(games))
	for i, game := range games {
		rules[i] = game.Rules()
	}
	return rules
}

// Find returns the game that plays by some rules.
func (games Games) Find(rules engine.Game) Game {
	for _, game := range games {
		if game.Rules().Name() == rules.Name() {
			return game
		}
	}
	return games[0]
}

// Profile returns the profile of a record's game, in the record's version.
func (games Games) Profile(r engine.Record) Profile { return games.Find(r.Game).Profile(r.Version) }

// FreshSeed picks a seed for a link that names none. random returns one of 0 to n-1.
func (games Games) FreshSeed(l link.Link, random func(n int) int, pace engine.Pace) (string, error) {
	const seeds = 1_000_000 // enough never to repeat, and short enough to read out
	return games.Find(l.Record.Game).ChooseSeed(l, random(seeds), pace)
}
