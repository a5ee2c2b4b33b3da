package run

import (
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Teleport moves the player to a random empty square: a safe one if a safe
// teleport is in hand, and otherwise any.
type Teleport struct{}

// Token returns t.
func (Teleport) Token() string { return "t" }

func (Teleport) perform(t *turn) error {
	return t.playRound(func() error {
		if t.teleports == 0 {
			return t.gamble()
		}
		t.teleports--
		return t.landSafely("you teleport safely")
	})
}

// Odds returns on how many of all its landings a gamble would be survived.
func (w *World) Odds() (safe, all int) {
	landings := w.landings()
	for _, p := range landings {
		if w.survivesOn(p) {
			safe++
		}
	}
	return safe, len(landings)
}

// landings lists the empty squares. With none, the player lands where he is.
func (w *World) landings() (empty []grid.Point) {
	size := w.field.Size()
	for y := range size.Y {
		for x := range size.X {
			p := grid.Pt(x, y)
			if _, taken := w.field.RobotAt(p); !taken && w.field.IsFloor(p) && p != w.Player() {
				empty = append(empty, p)
			}
		}
	}
	if empty == nil {
		return []grid.Point{w.Player()}
	}
	return empty
}

// survivesOn reports whether a player who landed on p would live through the robots' reply.
func (w *World) survivesOn(p grid.Point) bool {
	trial := &turn{World: *w}
	trial.beginRound()
	trial.round.PutPlayer(p)
	return trial.finishRound() == nil && !trial.lost
}

func (t *turn) gamble() error {
	if t.dice == nil {
		return errNeedsLuck
	}
	dice := diceFor(*t.dice, forLanding, t.wave, t.turn)
	landings := t.landings()
	t.land(engine.TakeAny(&landings, &dice), "you gamble and teleport", "Every empty square was equally likely.")
	return nil
}

// landSafely always keeps its word: if no square is safe, the robots miss their turn.
func (t *turn) landSafely(how string) error {
	if t.dice == nil {
		return errNeedsLuck
	}
	dice := diceFor(*t.dice, forLanding, t.wave, t.turn)
	landings := t.landings()
	var p grid.Point
	for len(landings) > 0 {
		p = engine.TakeAny(&landings, &dice)
		if t.survivesOn(p) {
			t.land(p, how, "Every safe square was equally likely.")
			return nil
		}
	}
	t.robotsRest = true
	t.land(p, how, "No square was safe, so the robots miss their turn.")
	return nil
}

func (t *turn) land(p grid.Point, how, rule string) {
	t.round.Report(note{how + " to " + p.Place(), rule, playerCue(engine.Teleport, t.Player(), p)})
	t.round.PutPlayer(p)
}
