package robotrun

import (
	"fmt"
	"slices"
	"strconv"

	"robotworld/app/internal/scores"
	"robotworld/app/link"
	"robotworld/app/view"
)

// beatKey is the link's key for a score to beat.
const beatKey = "beat"

func (c *controls) scoreToBeat() (score int, challenged bool) {
	score, err := strconv.Atoi(c.match.Link().Get(beatKey))
	return score, err == nil && score >= 0
}

// isShared reports whether the run's moves came with its link, and were not played here.
func (c *controls) isShared() bool {
	record, sent := c.match.Record(), c.match.Link().Record
	isKept := func(e scores.Entry) bool { return e.Is(record) }
	return sent.Moves != "" && record.Holds(sent) && !c.book.Counts(record) && !slices.ContainsFunc(c.book.Best(), isKept)
}

// challengeLink opens the same seed from its start, with a score to beat.
func (c *controls) challengeLink(score int) link.Link {
	return c.match.Link().Start(c.match.Record()).Set(beatKey, strconv.Itoa(score))
}

// beatCommand deals the same seed afresh, so that it is no practice even if this run was.
func (c *controls) beatCommand() view.Command {
	target, _ := c.scoreToBeat()
	target = max(target, c.world().Score())
	return view.Command{Action: "retry", Label: fmt.Sprintf("Same waves: beat %d", target), Primary: true, Run: func() {
		c.match.Navigate.Start(c.challengeLink(target))
	}}
}

// challenge makes the offer for a shared run that has not ended. An ending has its own.
func (c *controls) challenge() view.Part {
	if !c.isShared() {
		return nil
	}
	beat := c.beatCommand()
	beat.Primary = false
	return view.NewBox("challenge", view.Text{Text: "A shared run sets no record."}, beat)
}
