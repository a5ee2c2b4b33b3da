package robots

import (
	"fmt"
	"slices"

	"robotworld/engine"
)

// Status says whether the game goes on. A versus game with a winner is Won.
func (w *World) Status() engine.Status {
	wrecked := w.anyWrecked()
	switch {
	case !wrecked && len(w.robots) > 0:
		return engine.Playing
	case w.layout.mode == Versus && w.Winner() == 0:
		return engine.Draw
	case w.layout.mode != Versus && wrecked:
		return engine.Lost
	default:
		return engine.Won
	}
}

// Winner returns 1 or 2 for the player who has won a versus game, or else 0.
func (w *World) Winner() int {
	if w.layout.mode != Versus {
		return 0
	}
	first := w.players[0]
	second := w.players[1]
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

// Verdict says how the game ended and why.
func (w *World) Verdict() engine.Verdict {
	status := w.Status()
	winner := w.Winner()
	switch {
	case status == engine.Playing:
		return engine.Verdict{}
	case status == engine.Lost:
		return engine.Verdict{Outcome: "You lose", Cause: w.causeOfWreck()}
	case status == engine.Won && winner == 0:
		return engine.Verdict{Outcome: "You win", Cause: "every robot is destroyed"}
	case status == engine.Draw && w.anyWrecked():
		return engine.Verdict{Outcome: "A draw", Cause: w.causeOfWreck()}
	case status == engine.Draw:
		return engine.Verdict{Outcome: "A draw", Cause: "each player destroyed " + engine.Count(w.Kills(1), "robot")}
	case w.anyWrecked():
		return engine.Verdict{Outcome: fmt.Sprintf("Player %d wins", winner), Cause: w.causeOfWreck()}
	default:
		most := engine.Count(w.Kills(winner), "robot")
		fewest := w.Kills(3 - winner)
		return engine.Verdict{Outcome: fmt.Sprintf("Player %d wins by %s to %d", winner, most, fewest)}
	}
}

func (w *World) causeOfWreck() string {
	i := slices.IndexFunc(w.players, player.wrecked)
	victim := w.nameOf(i).String()
	switch fate := w.players[i].fate; {
	case slices.ContainsFunc(w.players[i+1:], player.wrecked):
		return "the robots caught both players"
	case fate == ranIntoRobot:
		return victim + " ran into a robot"
	case fate == ranIntoScrap:
		return victim + " ran into scrap"
	default:
		return "a robot caught " + victim
	}
}
