package records

import (
	"fmt"
	"slices"
	"strconv"

	"robotworld/app/internal/scores"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

func (k ScoreKeeper) scoreToBeat() (score int, challenged bool) {
	score, err := strconv.Atoi(k.match.Link().Get(engine.BeatKey))
	return score, err == nil && score >= 0
}

// isShared reports whether the game's moves came with its link, and were not played here.
func (k ScoreKeeper) isShared() bool {
	record := k.match.Record()
	sent := k.match.Link().Record
	isKept := func(e scores.Entry) bool { return e.Is(record) }
	cameWithLink := sent.Moves != "" && record.Holds(sent)
	return cameWithLink && !k.store.Counts(record) && !slices.ContainsFunc(k.best(), isKept)
}

// challengeLink opens the same seed from its start, with a score to beat.
func (k ScoreKeeper) challengeLink(score int) link.Link {
	return k.match.Link().Start(k.match.Record()).Set(engine.BeatKey, strconv.Itoa(score))
}

// beatCommand starts the same seed as a new game, which can set a record even if this one was practice.
func (k ScoreKeeper) beatCommand() view.Command {
	target, _ := k.scoreToBeat()
	target = max(target, k.entry().Score)
	return view.Command{Action: "retry", Label: fmt.Sprintf("%s: beat %d", k.game.Again, target), Run: func() {
		k.match.Navigate.Start(k.challengeLink(target))
	}}
}

// Challenge makes the offer for a shared game that has not ended, and is nil for any other. An ending has its own.
func (k ScoreKeeper) Challenge() view.Part {
	if !k.applies || !k.match.Playing() || !k.isShared() {
		return nil
	}
	return view.NewBox("challenge", view.Text{Text: "A shared " + k.game.Noun + " sets no record."}, k.beatCommand())
}
