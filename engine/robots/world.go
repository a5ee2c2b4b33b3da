package robots

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// World is one position of RobotWars. It implements [engine.World].
type World struct {
	engine.NoScore
	yard    *yard
	players []player
	mover   int          // index in players of the one whose turn it is
	robots  []robot      // in reading order, which puts those that collide side by side
	piles   []grid.Point // the scrap that collisions have left, in reading order
}

type player struct {
	at    grid.Point
	kills int
	fate  fate
}

// fate is what has become of a player.
type fate uint8

const (
	alive fate = iota
	ranIntoRobot
	ranIntoScrap
	caught
)

func (p player) wrecked() bool { return p.fate != alive }

type robot struct {
	at  grid.Point
	id  engine.PieceID
	row int // of its type in [yard.types]
}

// The players are pieces 1 and 2.
const firstRobotID engine.PieceID = 3

// newWorld makes a position of symbols that have the players for mode.
func newWorld(symbols grid.Grid[rune], types []RobotType, mode Mode) *World {
	w := &World{
		yard:    &yard{ground: grid.New[ground](symbols.Width(), symbols.Height()), types: types, mode: mode},
		players: make([]player, mode.players()),
	}
	for p, symbol := range symbols.All() {
		w.yard.lay(p, symbol)
		for i := range w.players {
			if symbol == playerKinds[i].Symbol {
				w.players[i].at = p
			}
		}
		for row := range types {
			if symbol == types[row].Symbol {
				w.robots = append(w.robots, robot{at: p, id: firstRobotID + engine.PieceID(len(w.robots)), row: row})
			}
		}
	}
	return w
}

// Play returns the world after the turn that begins with a, which is a [Move].
func (w *World) Play(a engine.Action, dice *engine.Dice) (engine.World, []engine.Event, error) {
	m, _ := a.(Move) // another game's action becomes the zero Move, which is refused
	if err := w.check(m); err != nil {
		return nil, nil, err
	}
	t := turn{luck: realDice{dice}, witnessed: true}
	if err := t.play(w, m); err != nil {
		return nil, nil, err
	}
	next := t.World
	return &next, t.events, nil
}

// Status says whether the game goes on. A versus game with a winner is Won.
func (w *World) Status() engine.Status {
	wrecked := w.anyWrecked()
	switch {
	case !wrecked && len(w.robots) > 0:
		return engine.Playing
	case w.yard.mode == Versus && w.Winner() == 0:
		return engine.Draw
	case w.yard.mode != Versus && wrecked:
		return engine.Lost
	default:
		return engine.Won
	}
}

// Winner returns 1 or 2 for the player who has won a versus game, or else 0.
func (w *World) Winner() int {
	if w.yard.mode != Versus {
		return 0
	}
	first, second := w.players[0], w.players[1]
	switch {
	case first.wrecked() && second.wrecked():
		return 0
	case second.wrecked():
		return 1
	case first.wrecked():
		return 2
	case len(w.robots) > 0 || first.kills == second.kills:
		return 0
	case first.kills > second.kills:
		return 1
	default:
		return 2
	}
}

// Mode says how many play, and whether together.
func (w *World) Mode() Mode { return w.yard.mode }

// Mover returns 1 or 2 for the player whose turn it is or, after the end, was last.
func (w *World) Mover() int { return w.mover + 1 }

// Player returns the mover's square.
func (w *World) Player() grid.Point { return w.players[w.mover].at }

// Kills returns how many robots were destroyed on the turns of player 1 or 2.
func (w *World) Kills(player int) int {
	if player < 1 || player > len(w.players) {
		return 0
	}
	return w.players[player-1].kills
}

// RobotsLeft returns the number of robots on the board.
func (w *World) RobotsLeft() int { return len(w.robots) }

func (w *World) anyWrecked() bool {
	return slices.ContainsFunc(w.players, player.wrecked)
}

func (w *World) typeOf(r robot) *RobotType { return &w.yard.types[r.row] }

func (w *World) robotAt(p grid.Point) (r robot, ok bool) {
	i, ok := slices.BinarySearchFunc(w.robots, p, func(r robot, p grid.Point) int { return readingOrder(r.at, p) })
	if !ok {
		return robot{}, false
	}
	return w.robots[i], true
}

func (w *World) groundAt(p grid.Point) ground {
	if _, found := slices.BinarySearchFunc(w.piles, p, readingOrder); found {
		return scrap
	}
	return w.yard.ground.At(p)
}

// copyFrom makes w the same position as other, in memory of its own.
func (w *World) copyFrom(other *World) {
	w.yard, w.mover = other.yard, other.mover
	w.players = append(w.players[:0], other.players...)
	w.robots = append(w.robots[:0], other.robots...)
	w.piles = append(w.piles[:0], other.piles...)
}
