// Package robotwars puts RobotWars on the page: its marks, hints, settings and puzzles.
package robotwars

import (
	"fmt"
	"strconv"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// Game is RobotWars on the page. The zero value has the standard rules.
type Game struct {
	play.UsualTab
	play.NoWaves
	rules robots.Game
}

// New returns RobotWars with rules that may have robots of your own.
func New(rules robots.Game) Game { return Game{rules: rules} }

// Rules implements [play.Game].
func (g Game) Rules() engine.Game { return g.rules }

// Profile implements [play.Game].
func (Game) Profile(int) play.Profile { return profile }

var profile = play.Profile{
	Title: "RobotWars",
	Short: "RobotWars",
	Lessons: []play.Lesson{
		{Picture: "robot → player", Text: "You move one square, or stay. Then each robot steps toward you."},
		{Picture: "robot → scrap player", Text: "Scrap kills robots, and you too. Keep it between you and them."},
		{Picture: "robot → ← robot", Text: "Robots that meet become scrap. Wreck them all to win."},
		{Picture: "player → portal ?", Text: "A portal throws you to a random empty square."},
	},
	Tips: []string{
		"Point at a marked square, or press and hold it, to see where the robots would go. " +
			"Click yourself to stay. The menu can mark the fatal squares.",
		"Par is the fewest moves that win for sure, with no lucky portal.",
	},
	Keys: view.KeyList{
		{"Q W E A D Z X C", "Move, by the key’s place around S"},
		{"1–9 Arrows", "Move, as on a number pad"},
		{"S 5 Space", "Stay"},
	},
	Steps: map[string]grid.Direction{
		"KeyQ": grid.UpLeft, "KeyW": grid.Up, "KeyE": grid.UpRight,
		"KeyA": grid.Left, "KeyS": grid.Stay, "KeyD": grid.Right,
		"KeyZ": grid.DownLeft, "KeyX": grid.Down, "KeyC": grid.DownRight,
	},
	Blank:            '.',
	Single:           "@P",
	KeptSettings:     []string{robots.ModeKey},
	ForeseesDeath:    true,
	UnderBoardHeight: 32,
}

// ChooseSeed looks for a fair deal, unless the link asks for pure chance.
// A versus deal is never decided by its first move.
func (Game) ChooseSeed(l link.Link, random int, pace engine.Pace) (string, error) {
	if l.Record.Setup[robots.ModeKey] == string(robots.Versus) {
		return solver.EvenSeed(l.Record, random, pace)
	}
	if !l.Fair() {
		return strconv.Itoa(random), nil
	}
	seed, _, err := solver.FairSeed(l.Record, random, pace)
	return seed, err
}

// Assess finds the par.
func (Game) Assess(start engine.World, pace engine.Pace) (play.Assessment, error) {
	world := start.(*robots.World)
	if world.Mode() == robots.Versus {
		return play.Assessment{Text: "A versus game has no par."}, nil
	}
	solution, err := solver.Solve(world, pace)
	switch par := len(solution.Moves); solution.Answer {
	case solver.SureWin:
		return play.Assessment{Par: par, Text: fmt.Sprintf("This board has a sure win. Par is %d.", par)}, err
	case solver.NoSureWin:
		return play.Assessment{Text: "This board has no sure win.", Doubtful: true}, err
	default:
		return play.Assessment{Text: "Whether this board has a sure win is unknown.", Doubtful: true}, err
	}
}

// HasPar implements [play.Game].
func (Game) HasPar() bool { return true }

// ParUpTo implements [play.Game].
func (Game) ParUpTo(start engine.World, most int, pace engine.Pace) (par, effort int, err error) {
	return solver.ParUpTo(start.(*robots.World), most, pace)
}

// NamesBoardOf implements [play.Game].
func (Game) NamesBoardOf(l link.Link) bool {
	p := puzzleOf(l.Record)
	return p != nil && p.caption() == l.Title()
}

// Controls implements [play.Game].
func (g Game) Controls(m *play.Match) play.Controls {
	return &controls{match: m, rules: g.rules, puzzle: puzzleOf(m.Record())}
}
