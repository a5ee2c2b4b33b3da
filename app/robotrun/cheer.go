package robotrun

import (
	"fmt"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/app/view/sound"
	"robotworld/engine/run"
)

// longChain is how many wrecks in one round are worth a cheer. Two is any collision.
const longChain = 3

// Stages implements [play.Controls]: a wait is shown round by round.
func (c *controls) Stages() (stages []play.Stage) {
	waited, _ := eventOf[run.Waited](c.match)
	for _, round := range waited.Rounds {
		stages = append(stages, play.Stage{After: round.After, Events: round.Events})
	}
	return stages
}

// Celebrate implements [play.Controls]. The style sheet moves the cheer and takes it away, so input never waits.
func (c *controls) Celebrate() {
	scored, _ := eventOf[run.Scored](c.match)
	size := "points"
	text := fmt.Sprint("+", scored.Points())
	switch {
	case c.world().Cleared():
		size = "wave"
		text = fmt.Sprintf("Wave %d cleared!", c.world().Wave())
		c.match.Sound(sound.Fanfare())
	case scored.Points() == 0 || !c.match.Playing():
		return
	case scored.LongestChain >= longChain:
		size = "chain"
		text = fmt.Sprintf("Chain of %d! %s", scored.LongestChain, text)
	case scored.ForCrushing > 0:
		size = "chain"
		text = "Crushed! " + text
	}
	// With the turn in its class it is a new element, so the same cheer twice plays twice.
	c.cheer = view.Text{Class: fmt.Sprintf("cheer for-%s turn-%d", size, c.match.Turn()), Text: text}
}
