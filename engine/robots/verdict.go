package robots

import (
	"fmt"
	"slices"

	"robotworld/engine"
)

// Verdict says how the game ended and why, or "" while it goes on.
func (w *World) Verdict() string {
	status, winner := w.Status(), w.Winner()
	switch {
	case status == engine.Playing:
		return ""
	case status == engine.Lost:
		return "You lose: " + w.causeOfWreck() + "."
	case status == engine.Won && winner == 0:
		return "You win: every robot is destroyed."
	case status == engine.Draw && w.anyWrecked():
		return "A draw: " + w.causeOfWreck() + "."
	case status == engine.Draw:
		return "A draw: each player destroyed " + engine.Count(w.Kills(1), "robot") + "."
	case w.anyWrecked():
		return fmt.Sprintf("Player %d wins: %s.", winner, w.causeOfWreck())
	default:
		return fmt.Sprintf("Player %d wins by %s to %d.", winner, engine.Count(w.Kills(winner), "robot"), w.Kills(3-winner))
	}
}

func (w *World) causeOfWreck() string {
	i := slices.IndexFunc(w.players, player.wrecked)
	victim := w.who(i).String()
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
