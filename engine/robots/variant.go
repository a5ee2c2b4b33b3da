package robots

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// This file is for a game that is built on these rules, as package run is.

// Arrange returns the solo position that symbols show, by one version of g's
// rules. All its scrap is loose: [Turn.SetScrap] can take it away.
func (g Game) Arrange(version int, symbols grid.Grid[rune]) *World {
	var piles []grid.Point
	bare := grid.Map(symbols, func(p grid.Point, symbol rune) rune {
		if symbol != scrapKind.Symbol {
			return symbol
		}
		piles = append(piles, p)
		return grid.Empty
	})
	w := newWorld(bare, g.rules(version).types, Solo)
	w.piles = piles
	return w
}

// Robot is one robot as events and other games see it.
type Robot struct {
	*RobotType
	ID engine.PieceID
	At grid.Point
}

func (w *World) export(r robot) Robot { return Robot{w.typeOf(r), r.id, r.at} }

// Robots yields the robots in reading order.
func (w *World) Robots(yield func(Robot) bool) {
	for _, r := range w.robots {
		if !yield(w.export(r)) {
			return
		}
	}
}

// RobotAt returns the robot on p, if there is one.
func (w *World) RobotAt(p grid.Point) (Robot, bool) {
	r, found := w.robotAt(p)
	if !found {
		return Robot{}, false
	}
	return w.export(r), true
}

// Size returns the board's width and height.
func (w *World) Size() grid.Point { return w.layout.size() }

// Piles returns the number of loose scrap piles.
func (w *World) Piles() int { return len(w.piles) }

// CanEnter returns the reason why nothing can go to p, if there is one.
func (w *World) CanEnter(p grid.Point) error {
	switch {
	case !w.layout.ground.Contains(p):
		return ErrOffBoard
	case w.layout.ground.At(p) == wall:
		return ErrWall
	default:
		return nil
	}
}

// IsFloor reports whether p is on the board and has no scrap, portal or wall.
func (w *World) IsFloor(p grid.Point) bool { return w.hasGround(p, floor) }

// IsScrap reports whether p has a scrap pile.
func (w *World) IsScrap(p grid.Point) bool { return w.hasGround(p, scrap) }

// IsPortal reports whether p has a portal.
func (w *World) IsPortal(p grid.Point) bool { return w.hasGround(p, portal) }

func (w *World) hasGround(p grid.Point, g ground) bool {
	return w.layout.ground.Contains(p) && w.groundAt(p) == g
}

// Steering has the last word on where each robot steps.
type Steering interface {
	// Steer answers as [Chaser.Step] does. own is the robot's usual way to move.
	Steer(own Chaser, c Chase) (d grid.Direction, because string)
}

// Begin starts a solo turn on a copy of w, for another game to play part by part,
// with rules of its own between the parts. That game must add no scrap but in a
// robot's place. The dice say where portals send robots. A turn that keeps no events is quicker.
func (w *World) Begin(dice *engine.Dice, steering Steering, keepsEvents bool) *Turn {
	t := &Turn{dice: dice, steering: steering, keepsEvents: keepsEvents}
	t.copyFrom(w)
	return t
}

// Report adds an event to the turn's own.
func (t *Turn) Report(event engine.Event) { report(t, event) }

// Events returns the events so far.
func (t *Turn) Events() []engine.Event { return t.events }

// PutPlayer sets the player down on p, whatever is there.
func (t *Turn) PutPlayer(p grid.Point) { t.players[0].at = p }

// DestroyPlayer loses the game.
func (t *Turn) DestroyPlayer() { t.players[0].fate = caught }

// DestroyRobot takes the robot on p off the board, and leaves no scrap.
func (t *Turn) DestroyRobot(p grid.Point) (Robot, bool) {
	i, found := t.findRobot(p)
	if !found {
		return Robot{}, false
	}
	r := t.robots[i]
	t.robots = slices.Delete(t.robots, i, i+1)
	t.destroyed = append(t.destroyed, r)
	return t.export(r), true
}

// Wrecks returns how many robots have been destroyed in this turn.
func (t *Turn) Wrecks() int { return len(t.destroyed) }

// Wreck returns one of those, counting from 0 in the order of their ends.
func (t *Turn) Wreck(i int) Robot { return t.export(t.destroyed[i]) }

// SetScrap puts a loose pile on a floor square, or takes one away.
func (t *Turn) SetScrap(p grid.Point, present bool) {
	i, found := slices.BinarySearchFunc(t.piles, p, readingOrder)
	switch {
	case present && t.IsFloor(p):
		t.piles = slices.Insert(t.piles, i, p)
	case !present && found:
		t.piles = slices.Delete(t.piles, i, i+1)
	}
}
