// Package rogue101 puts Rogue One-oh-One on the page: its pack, its journeys and its maps.
package rogue101

import (
	"strconv"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// Game is Rogue One-oh-One on the page. The zero value has the standard rules.
type Game struct{ rules rogue.Game }

// New returns Rogue with rules that may have creatures and items of your own.
func New(rules rogue.Game) Game { return Game{rules} }

// Rules implements [play.Game].
func (g Game) Rules() engine.Game { return g.rules }

// Profile implements [play.Game].
func (Game) Profile() play.Profile { return profile }

var profile = play.Profile{
	Title: "Rogue One-oh-One",
	Short: "Rogue",
	Lessons: []play.Lesson{
		{Picture: "amulet → exit", Text: "Find the amulet, pick it up, and carry it to the exit."},
		{Picture: "player → spider", Text: "Walk into a creature to attack it. Attack must beat defence."},
		{Picture: "sword armour potion carrot", Text: "Pick these up and use them. You will need them."},
	},
	Tips: []string{
		"Click a far square to walk there, or yourself to wait. Explore finds the way for you. Both stop at danger or at any key.",
		"Point at a square, press and hold it, or use Look, to see its numbers and whether a blow would land. There are no dice in a fight.",
		"Point at or tap a part of the status line to have it explained. " + aliveAtZero,
	},
	Keys:       [][2]string{{"Arrows W A S D", "Step or attack"}, {"Number_pad", "Step or attack"}, {"5 Space", "Wait"}},
	Steps:      map[string]grid.Direction{"KeyW": grid.Up, "KeyA": grid.Left, "KeyS": grid.Down, "KeyD": grid.Right},
	Blank:      grid.Empty,
	Single:     "@",
	CloseUp:    true,
	DeckHeight: 100,
}

// ChooseSeed takes any seed, since every dungeon can be finished.
func (Game) ChooseSeed(_ link.Link, random int, _ engine.Pace) (string, error) {
	return strconv.Itoa(random), nil
}

// Assess says whether the amulet and the exit can be reached.
func (Game) Assess(start engine.World, _ engine.Pace) (play.Assessment, error) {
	ok, text := start.(*rogue.World).Feasibility()
	return play.Assessment{Text: text, Doubtful: !ok}, nil
}

// Controls implements [play.Game].
func (g Game) Controls(m *play.Match) play.Controls { return &controls{match: m, rules: g.rules} }
