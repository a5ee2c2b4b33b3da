package game

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// RulesVersion is the version of RobotWars that the course teaches.
const RulesVersion = 1

// What status() may return.
const (
	playing = "playing"
	won     = "won"
	lost    = "lost"
)

// position is a game as the engine plays it, which is the right answer.
type position struct {
	*robots.World
	hadRobots bool
}

func firstPosition(rows []string) position {
	world := robots.Sketch(RulesVersion, symbolsOf(rows))
	return position{world, world.RobotsLeft() > 0}
}

// status differs from the engine's in one thing: a game that began with no robots is never won.
func (p position) status() string {
	switch status := p.Status(); {
	case status == engine.Lost:
		return lost
	case status == engine.Won && p.hadRobots:
		return won
	default:
		return playing
	}
}

func (p position) rows() []string { return rowsOf(p.Symbols()) }

// turn is what the rules make of one move.
type turn struct {
	Move
	before, after position
	refusal       error        // nil if the move is played
	landings      []grid.Point // nil unless it leads onto a portal
	events        []engine.Event
}

func (p position) play(m Move) turn {
	t := turn{Move: m, before: p, after: p}
	switch {
	case p.status() != playing:
		t.refusal = engine.ErrGameOver
	case p.Player().KingSteps(t.target()) > 1:
		t.refusal = robots.ErrTooFar
	default:
		var played robots.Supposed
		played, t.refusal = robots.Suppose(p.World, robots.Move(p.Player().Toward(t.target())), m.Pick)
		if t.refusal == nil {
			t.after.World = played.After
			t.landings = played.Landings
			t.events = played.Events
		}
	}
	return t
}

func (t turn) teleports() bool { return t.landings != nil }

// target returns the square that the move heads for.
func (t turn) target() grid.Point { return t.before.Player().Add(t.By) }

// arrival returns the square on which the move ends, if it is played.
func (t turn) arrival() grid.Point {
	if t.teleports() {
		return t.landings[t.Pick%len(t.landings)]
	}
	return t.target()
}

// robotStep is what one robot does in a turn.
type robotStep struct {
	symbol   rune
	from, to grid.Point
	crashes  bool
}

// robotSteps is empty if the robots do not get their turn.
func (t turn) robotSteps() (steps []robotStep) {
	for r := range t.before.Robots {
		var cues []engine.Cue
		for _, event := range t.events {
			if cue := event.Cue(); cue.Piece == r.ID {
				cues = append(cues, cue)
			}
		}
		if cues != nil {
			crashes := cues[len(cues)-1].Effect == engine.Destroy
			steps = append(steps, robotStep{r.Symbol, r.At, cues[0].To, crashes})
		}
	}
	return steps
}

// follows reports whether a robot steps onto a square that another is leaving.
func (t turn) follows(step robotStep) bool {
	_, taken := t.before.RobotAt(step.to)
	return taken && step.to != step.from && !step.crashes
}

// anyStep reports whether some robot's step is of a kind.
func (t turn) anyStep(isOfKind func(robotStep) bool) bool {
	return slices.ContainsFunc(t.robotSteps(), isOfKind)
}
