package records

import (
	"fmt"
	"strconv"

	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

func (k *keeper) scoreToBeat() (score int, challenged bool) {
	score, err := strconv.Atoi(k.Match.Link().Get(engine.BeatKey))
	return score, err == nil && score >= 0 && k.game.Puzzles == nil
}

// challenge gives the link to a start a score to beat.
func challenge(start link.Link, score int) link.Link {
	return start.Set(engine.BeatKey, strconv.Itoa(score))
}

// retryCommand starts the same seed as a new game, which can count even if this one did not.
// In a daily game it is the first try that counts, so it goes on with that.
func (k *keeper) retryCommand() view.Command {
	m := k.Match
	start := m.Link().Start(m.Record())
	label := "Try it yourself"
	if k.game.Puzzles == nil {
		target, _ := k.scoreToBeat()
		target = max(target, k.position().Score)
		start = challenge(start, target)
		label = fmt.Sprintf("%s: beat %d", k.game.Again, target)
	}
	if k.game.canGoOn(m.Host, k.last.DailyOf) {
		return view.Command{Action: "retry", Label: backToFirstTry, Run: func() { m.Navigate.Open(start) }}
	}
	return view.Command{Action: "retry", Label: label, Run: func() { m.Navigate.Start(start) }}
}
