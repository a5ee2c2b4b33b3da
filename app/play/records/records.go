// Package records is the page's side of a game that has a score: the best
// games, the daily game, and a score to beat.
//
// A game describes itself in one [Game] value, which gives each match a [ScoreKeeper]
// and a purpose. What is stored, and which tries count, is in package scores.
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

	Title string // heads a shared score: "RobotWars Run"
	Noun  string // for one game. With "run", the actions are daily-run, best-runs and best-run.
	Stage string // for how far it got: "Wave"
	Won   string // takes the place of the stage, if the game can be won: "Escaped"
	Again string // for another try at the seed: "Same waves"

	// Result returns the score of a position, and the stage that it is at.
	Result func(engine.World) (score, stage int)
	// Applies says which games can set records. Nil means every one.
	Applies func(engine.Record) bool
}

// StageOf says how far a position is, as in "Wave 3".
func (g *Game) StageOf(w engine.World) string {
	_, stage := g.Result(w)
	return fmt.Sprint(g.Stage, " ", stage)
}

func (g *Game) store(host play.Host) scores.Store {
	return scores.Store{Notes: host.Notes, Game: g.Rules}
}

func (g *Game) describe(e scores.Entry) string {
	reached := fmt.Sprint(g.Stage, " ", e.Stage)
	if e.Won {
		reached = g.Won
	}
	return reached + ", " + engine.Count(e.Score, "point")
}

func today(host play.Host) string { return scores.Day(host.Device.Today()) }

// ScoreKeeper updates the records as a match is played. In a match that they do not
// apply to, it only passes the moves on, and adds nothing to the page.
type ScoreKeeper struct {
	game    *Game
	match   *play.Match
	store   scores.Store
	applies bool
}

// ScoreKeeper returns the one that a match's controls make their moves through.
func (g *Game) ScoreKeeper(m *play.Match) ScoreKeeper {
	applies := g.Applies == nil || g.Applies(m.Session().RecordAt(0))
	return ScoreKeeper{game: g, match: m, store: g.store(m.Host), applies: applies}
}

// Play takes a turn in the match. A game sets a record only if all its moves came through here.
func (k ScoreKeeper) Play(action engine.Action) bool {
	if !k.applies {
		return k.match.Play(action)
	}
	before := k.match.Record()
	played := k.match.Play(action)
	if played {
		k.follow(before)
	}
	return played
}

// CountHint notes that the player has been helped, which makes the game practice.
func (k ScoreKeeper) CountHint() {
	k.match.CountHint()
	if k.applies {
		k.follow(k.match.Record())
	}
}

// follow notes a move or a hint, given the game as it was before.
func (k ScoreKeeper) follow(before engine.Record) {
	entry := k.entry()
	k.store.Follow(before, entry.Record, entry.Day, entry.Record.IsPractice())
	if !k.match.Playing() {
		k.store.Finish(entry)
	}
}

// entry describes the position on the screen.
func (k ScoreKeeper) entry() scores.Entry {
	e := scores.Entry{Won: k.match.World().Status() == engine.Won, Day: today(k.match.Host), Record: k.match.Record()}
	e.Score, e.Stage = k.game.Result(k.match.World())
	e.Record.Redo = ""
	return e
}

// IsPractice reports whether the game sets no record because the player has had help or has chosen its start.
func (k ScoreKeeper) IsPractice() bool { return k.applies && k.match.Record().IsPractice() }
