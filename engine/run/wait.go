package run

import (
	"robotworld/engine"
	"robotworld/engine/robots"
)

// longestWait is how many rounds the robots have to reach a player who waits.
const longestWait = 60

// WaitOut stays until the wave is cleared or the player is caught. The robots
// that are wrecked meanwhile earn safe teleports, up to a cap.
type WaitOut struct{}

// Token returns w.
func (WaitOut) Token() string { return "w" }

func (WaitOut) perform(t *turn) error {
	var waited Waited
	seen := map[robots.Position]bool{}
	robotsBefore := t.field.RobotsLeft()
	stuck := 0
	for round := 0; !t.lost && !t.Cleared(); round++ {
		told := len(t.events)
		position := t.field.Position()
		if seen[position] || round == longestWait {
			stuck = t.removeStuckRobots()
		} else {
			seen[position] = !t.hasTimedGadget() // robots that a gadget holds up are not stuck
			t.beginRound()
			if err := t.finishRound(); err != nil {
				return err
			}
		}
		if t.keepsEvents {
			waited.Rounds = append(waited.Rounds, Round{new(t.World), t.events[told:]})
		}
	}
	if t.Cleared() {
		earned := (robotsBefore - stuck + t.rules.wrecksPerTeleport - 1) / t.rules.wrecksPerTeleport // rounded up
		waited.Teleports = min(earned, t.rules.mostTeleports-t.teleports)
		t.teleports += waited.Teleports
	}
	t.events = append([]engine.Event{waited}, t.events...)
	return nil
}

// removeStuckRobots removes the robots that will never arrive, such as those behind a
// wall, so that every wait has an end. They earn nothing. It returns their number.
func (t *turn) removeStuckRobots() int {
	stuck := t.field
	t.beginRound()
	for r := range stuck.Robots {
		t.round.DestroyRobot(r.At)
		t.events = append(t.events, ranOutOfPower{r})
	}
	return stuck.RobotsLeft()
}
