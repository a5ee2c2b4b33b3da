package robots

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// World is one position of RobotWars. It implements [engine.World].
type World struct {
	engine.NoScore
	layout  *layout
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
	at        grid.Point
	id        engine.PieceID
	typeIndex int // in [layout.types]
}

func (r robot) comesBefore(other robot) bool {
	order := readingOrder(r.at, other.at)
	return order < 0 || order == 0 && r.id < other.id
}

// The players are pieces 1 and 2.
const firstRobotID engine.PieceID = 3

// newWorld makes a position of symbols that have the players for mode.
func newWorld(symbols grid.Grid[rune], types []RobotType, mode Mode) *World {
	w := &World{
		layout:  &layout{ground: grid.New[ground](symbols.Width(), symbols.Height()), types: types, mode: mode},
		players: make([]player, mode.players()),
	}
	for p, symbol := range symbols.All() {
		w.layout.lay(p, symbol)
		for i := range w.players {
			if symbol == playerKinds[i].Symbol {
				w.players[i].at = p
			}
		}
		for i := range types {
			if symbol == types[i].Symbol {
				id := firstRobotID + engine.PieceID(len(w.robots))
				w.robots = append(w.robots, robot{at: p, id: id, typeIndex: i})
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
	t := Turn{dice: dice, keepsEvents: true}
	if err := t.play(w, m); err != nil {
		return nil, nil, err
	}
	next := t.World
	return &next, t.events, nil
}

// Mode says how many play, and whether together.
func (w *World) Mode() Mode { return w.layout.mode }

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

func (w *World) typeOf(r robot) *RobotType { return &w.layout.types[r.typeIndex] }

func (w *World) findRobot(p grid.Point) (index int, ok bool) {
	return slices.BinarySearchFunc(w.robots, p, func(r robot, p grid.Point) int { return readingOrder(r.at, p) })
}

func (w *World) robotAt(p grid.Point) (r robot, ok bool) {
	i, ok := w.findRobot(p)
	if !ok {
		return robot{}, false
	}
	return w.robots[i], true
}

func (w *World) groundAt(p grid.Point) ground {
	if _, found := slices.BinarySearchFunc(w.piles, p, readingOrder); found {
		return scrap
	}
	return w.layout.ground.At(p)
}

// copyFrom makes w the same position as other, in memory of its own.
func (w *World) copyFrom(other *World) {
	w.layout = other.layout
	w.mover = other.mover
	w.players = append(w.players[:0], other.players...)
	w.robots = append(w.robots[:0], other.robots...)
	w.piles = append(w.piles[:0], other.piles...)
}

// ground is what a square is made of, whoever stands on it.
type ground uint8

const (
	floor ground = iota
	scrap
	portal
	wall
)

// layout is the part of a game that no turn changes. All positions of a game
// share one, so a position costs memory only for its pieces.
type layout struct {
	ground grid.Grid[ground] // as dealt; later scrap is in [World.piles]
	floor  []grid.Point      // the squares dealt as floor, in reading order
	types  []RobotType
	mode   Mode
}

// lay sets the ground of p from its symbol. Squares are laid in reading order.
func (l *layout) lay(p grid.Point, symbol rune) {
	switch symbol {
	case scrapKind.Symbol:
		l.ground.Set(p, scrap)
	case portalKind.Symbol:
		l.ground.Set(p, portal)
	case wallKind.Symbol:
		l.ground.Set(p, wall)
	default:
		l.floor = append(l.floor, p)
	}
}

func (l *layout) size() grid.Point { return grid.Pt(l.ground.Width(), l.ground.Height()) }

func (l *layout) isPortal(p grid.Point) bool { return l.ground.At(p) == portal }

func (l *layout) canEnter(p grid.Point) bool { return l.ground.Contains(p) && l.ground.At(p) != wall }

// readingOrder sorts squares by row, then by column.
func readingOrder(p, q grid.Point) int { return (p.Y-q.Y)*grid.MaxSide + p.X - q.X }
