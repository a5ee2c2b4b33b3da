package robots

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// This file tries moves without the dice: Foresee for a preview, and a Scout for a search.

// Outlook is what a player can work out about a move before making it.
type Outlook struct {
	Legal     bool
	Fatal     bool // it is certain to destroy the mover or, in co-op, either player
	Teleports bool // the mover steps on a portal
	Wins      bool // it is certain to win the game for the mover
	// Robots says where the robots would end. It is empty when the mover
	// teleports or crashes. A robot that would teleport is shown on its portal.
	Robots []Arrival
}

// Arrival is where one robot would end a turn.
type Arrival struct {
	Kind    string
	At      grid.Point
	Crashes bool
}

// Foresee plays m without the dice, so it cannot give away where a portal leads.
func (w *World) Foresee(m Move) Outlook {
	if w.check(m) != nil {
		return Outlook{}
	}
	var t Turn
	if err := t.play(w, m); err != nil {
		return Outlook{}
	}
	outlook := Outlook{
		Legal:     true,
		Fatal:     t.players[w.mover].wrecked() || t.Status() == engine.Lost,
		Teleports: t.players[w.mover].at == inTransit,
		Wins:      t.openDraw == 0 && t.Status() == engine.Won && (w.Mode() != Versus || t.Winner() == w.Mover()),
	}
	if t.steps > 0 {
		outlook.Robots = t.Arrivals()
	}
	return outlook
}

// Arrivals says where the robots are, and then where those that were destroyed ended.
func (t *Turn) Arrivals() []Arrival {
	all := make([]Arrival, len(t.robots)+len(t.destroyed))
	for i, r := range slices.Concat(t.robots, t.destroyed) {
		all[i] = Arrival{Kind: t.typeOf(r).Name, At: r.at, Crashes: i >= len(t.robots)}
	}
	return all
}

// Position is a world in a few bytes, to serve as a map key. Two positions of
// one game are equal when the same moves lead to the same ends in both; piece
// IDs and kills are left out.
type Position string

// Position returns w as a [Scout] knows it.
func (w *World) Position() Position { return Position(pack(w, nil)) }

// Scout tries out moves in a solo or co-op game, by the same code as
// [World.Play] but with no dice and no events, for a search to build on.
type Scout struct {
	here   World
	turn   Turn
	packed []byte
}

// ScoutReport is what came of a move that a [Scout] tried.
type ScoutReport struct {
	Status engine.Status
	// Position is where the game stands, if it goes on. If Teleports is set, a scout
	// cannot go there, but two jumps with the same Position have the same chances.
	Position Position
	// OpenDraw is the number of squares that the turn's next random draw would
	// choose from, or 0 when the result is certain.
	OpenDraw int
	// Teleports says that the open draw is the mover's own landing.
	Teleports bool
}

// NewScout returns a scout for all positions of w's game. It starts at w.
func NewScout(w *World) *Scout {
	s := &Scout{}
	s.here.copyFrom(w)
	return s
}

// GoTo sets the position, of a game that goes on, from which moves are tried.
func (s *Scout) GoTo(p Position) { unpack(p, &s.here) }

// Player returns the mover's square in the scout's position.
func (s *Scout) Player() grid.Point { return s.here.Player() }

// Try plays m and leaves the scout where it is. It supposes that the turn's
// first random draws fall as given, each below the [ScoutReport.OpenDraw] that the
// draws before it led to. legal is false for a move that would be refused.
func (s *Scout) Try(m Move, draws ...int) (report ScoutReport, legal bool) {
	if s.here.check(m) != nil {
		return ScoutReport{}, false
	}
	t := &s.turn
	t.supposed = draws
	if err := t.play(&s.here, m); err != nil {
		return ScoutReport{}, false
	}
	if status := t.Status(); status != engine.Playing {
		return ScoutReport{Status: status}, true
	}
	s.packed = pack(&t.World, s.packed[:0])
	return ScoutReport{engine.Playing, Position(s.packed), t.openDraw, t.Player() == inTransit}, true
}

// A packed world is the mover, then three bytes a piece: x, y and a tag. The
// players come first. A robot's tag is the index of its type.
const (
	playerTag = 254
	pileTag   = 255
	mostTypes = playerTag
)

func pack(w *World, bytes []byte) []byte {
	bytes = append(bytes, byte(w.mover))
	for _, p := range w.players {
		bytes = append(bytes, byte(p.at.X), byte(p.at.Y), playerTag)
	}
	for _, r := range w.robots {
		bytes = append(bytes, byte(r.at.X), byte(r.at.Y), byte(r.typeIndex))
	}
	for _, pile := range w.piles {
		bytes = append(bytes, byte(pile.X), byte(pile.Y), pileTag)
	}
	return bytes
}

func unpack(p Position, w *World) {
	w.mover = int(p[0])
	w.players = w.players[:0]
	w.robots = w.robots[:0]
	w.piles = w.piles[:0]
	for p = p[1:]; p != ""; p = p[3:] {
		at := grid.Pt(int(p[0]), int(p[1]))
		switch tag := p[2]; tag {
		case playerTag:
			w.players = append(w.players, player{at: at})
		case pileTag:
			w.piles = append(w.piles, at)
		default:
			w.robots = append(w.robots, robot{at: at, id: engine.PieceID(len(w.robots)), typeIndex: int(tag)})
		}
	}
}
