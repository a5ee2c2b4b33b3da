// Package play is one game in play: its turns, its replay, where the player
// points, and what the page says about it.
//
// A [Match] is the state of play. A [Screen] turns input into calls on it, and
// describes it in view values. What is particular to a game comes from that
// game's [Game] and [Controls].
package play

import (
	"robotworld/app/input"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Game is what the page needs of a game besides its rules.
type Game interface {
	Rules() engine.Game
	Profile() Profile
	// ChooseSeed picks a seed for a link that names none, given a random number.
	ChooseSeed(l link.Link, random int, pace engine.Pace) (string, error)
	// Assess says whether a first position can be won.
	Assess(start engine.World, pace engine.Pace) (Assessment, error)
	// Controls returns the game's side of a match that has just been opened.
	Controls(m *Match) Controls
}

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

// FreshSeed picks a seed for a link that names none. random returns one of 0 to n-1.
func (games Games) FreshSeed(l link.Link, random func(n int) int, pace engine.Pace) (string, error) {
	const seeds = 1_000_000 // enough never to repeat, and short enough to read out
	return games.Find(l.Record.Game).ChooseSeed(l, random(seeds), pace)
}

// Profile is the fixed facts about a game's page.
type Profile struct {
	Title         string
	Short         string                    // the title on a narrow tab
	Lessons       []Lesson                  // the short "How to play"
	Tips          []string                  // further paragraphs for the help
	Keys          [][2]string               // the movement keys and what they do, for the help
	Steps         map[string]grid.Direction // by key position, besides the arrows and digits
	Blank         rune                      // an empty square in board text
	Single        string                    // the symbols that a board has once at most
	CloseUp       bool                      // a large board is shown near the player, with squares larger than they must be
	ForeseesDeath bool                      // a [Preview] says whether a move is fatal
	KeepsRecords  bool                      // Redo and playing on from a replay count as an undo, since they too skip the play before
	HasNoHints    bool                      // so a teacher has none to offer
	DeckHeight    int                       // pixels that [Controls.Deck] needs in a frame
}

// ProfileOf returns a game's profile for one version of its rules.
func ProfileOf(game Game, version int) Profile {
	if profiler, differs := game.(VersionProfiler); differs {
		return profiler.ProfileFor(version)
	}
	return game.Profile()
}

// Lesson is one illustrated rule.
type Lesson struct {
	Picture string // kind names and signs such as →, between spaces
	Text    string
}

// Assessment is what is known of a first position.
type Assessment struct {
	Par      int    // the fewest moves to a sure win; 0 if unknown or none
	Text     string // a sentence or two
	Doubtful bool   // whether a player should be told Text before the first move
}

// Controls are one game's part in one [Match]: they turn input into actions,
// and add the game's own marks and panels.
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
	// Deck is drawn right under the board, and Panel beside it. Either may be nil.
	Deck() view.Part
	Panel() view.Part
	// Ending describes a finished game.
	Ending() Ending
}

// A [Game] may also have these methods.
type (
	// VersionProfiler has a profile for each version of its rules. [Game.Profile] is that of the newest.
	VersionProfiler interface{ ProfileFor(version int) Profile }
	// WayLister has ways to play, for the page's one list of them.
	WayLister interface {
		// Ways returns a command for each. from is the match on screen, which may be of another game.
		Ways(from *Match) []view.Command
	}
	// Starter has a tab that always leads to a game that goes on, and never to an ending.
	Starter interface{ StartOrResume(from *Match) }
	// BoardNamer gives titles to boards of its own, such as puzzles. New game does not keep those.
	BoardNamer interface{ NamesBoardOf(l link.Link) bool }
	// ParFinder has boards with a par, so that each student can get one that is as hard as the others'.
	ParFinder interface {
		// ParUpTo returns the par of a first position, or 0 if no sure win is as short as most.
		// It fails rather than guess. Ten million of effort take about a second in a browser.
		ParUpTo(start engine.World, most int, pace engine.Pace) (par, effort int, err error)
	}
	// WaveCounter cannot be won: it goes on in waves, counted from 1.
	WaveCounter interface{ Wave(w engine.World) int }
)

// [Controls] may also have these methods.
type (
	// Previewer can say what a move would do before it is made.
	Previewer interface {
		// Preview reports false where a click on the square is no single move.
		Preview(at grid.Point) (Preview, bool)
	}
	// KeyTaker gives keys a meaning of its own at times, such as during a choice.
	KeyTaker interface {
		// TakeKey reports whether it had a use for the key.
		TakeKey(key input.Intent) bool
		// Target returns the square that a movement key stands for now.
		Target(d grid.Direction) grid.Point
	}
	// Stager has more to show of a turn than its pieces' moves.
	Stager interface {
		// Stages returns the parts of the last turn, to show one after the other; none for most turns.
		Stages() []Stage
		// Celebrate is called when a turn has been shown to its end.
		Celebrate()
	}
	// LogFolder has turns that are not worth a line each.
	LogFolder interface {
		// Folded tells several of them in a row.
		Folded(turns int) string
	}
)

// Preview is what a move would do.
type Preview struct {
	Text  string // a sentence or two
	Fatal bool
}

// Ending is a game's part of the end screen.
type Ending struct {
	Headline string // in place of the usual one
	Lines    []string
	Commands []view.Command // one with the action of a usual command takes its place
}
