// Package records is the page's side of what counts: the best games, the daily
// game, solved puzzles, and a score to beat.
//
// A game describes itself in one [Game] value, which gives each match its purpose.
// What is stored, and which tries count, is in package scores.
package records

import (
	"fmt"

	"robotworld/app/internal/scores"
	"robotworld/app/play"
	"robotworld/engine"
)

// Game is what the records need to know of a game.
type Game struct {
	Rules engine.Game // the standard ones
	// DailyVersion stays when newer rules come, so that all copies of the site have the same daily game.
	DailyVersion int
	DailyAction  string // of the daily game's button

	Title string // heads a shared score: "RobotWars Run"
	Noun  string // for one game. With "run", the actions are best-runs and best-run.
	// Applies says which games can count. Nil means every one.
	Applies func(engine.Record) bool

	// Puzzles is set in a game that is played to win. The fields after it are for one that is played for a score.
	Puzzles Puzzles

	Stage string // for how far it got: "Wave"
	Won   string // takes the place of the stage, if the game can be won: "Escaped"
	Again string // for another try at the seed: "Same waves"
	Dark  bool   // the player does not see the whole board, so the editor is a help
	// Result returns the score of a position, and the stage that it is at.
	Result func(engine.World) (score, stage int)
}

// Puzzles describes a game in which a win counts with any help, and in any number of tries.
type Puzzles interface {
	// DailySeed finds the seed of a day's board.
	DailySeed(year, month, day int, pace engine.Pace) (string, error)
	// Rate tells of a win and its helps, and of none of its moves. par is 0 if it is unknown.
	Rate(won engine.Record, par int) string
	// Solved is told of each win that counts.
	Solved(m *play.Match)
}

// StageOf says how far a position is, as in "Wave 3".
func (g *Game) StageOf(w engine.World) string {
	_, stage := g.Result(w)
	return fmt.Sprint(g.Stage, " ", stage)
}

func (g *Game) store(host play.Host) scores.Store {
	return scores.Store{Notes: host.Notes, Game: g.Rules, OfPuzzles: g.Puzzles != nil}
}

func (g *Game) applies(r engine.Record) bool { return g.Applies == nil || g.Applies(r.Start()) }

// IsPractice reports whether a game with a score has had help, or a start of somebody's own making.
func (g *Game) IsPractice(r engine.Record) bool { return g.applies(r) && r.IsPractice() }

// describe tells a result in a few words that spoil nothing.
func (g *Game) describe(e scores.Entry) string {
	points := ", " + engine.Count(e.Score, "point")
	switch {
	case g.Puzzles != nil && e.Won:
		return g.Puzzles.Rate(e.Record, e.Stage)
	case g.Puzzles != nil:
		return fmt.Sprintf("Lost on turn %d of try %d", e.Record.Turns, e.Record.Restarts+1)
	case e.Won:
		return g.Won + points
	default:
		return fmt.Sprint(g.Stage, " ", e.Stage, points)
	}
}

func today(host play.Host) string { return scores.Day(host.Device.Today()) }
