package robotrun

import (
	"robotworld/app/play"
	"robotworld/engine/grid"
	"robotworld/engine/run"
	"robotworld/engine/run/bot"
)

// giveHint says what the agent that looks ahead would do.
func (c *controls) giveHint() {
	if !c.match.Ready() {
		return
	}
	if c.world().Cleared() {
		c.match.Messages.Say("There is no hint for this choice: it depends on how you like to play.")
		return
	}
	c.match.Purpose().Allow(play.Hint, c.showHint)
}

func (c *controls) showHint() {
	c.tool = nil
	c.hinted = true
	advice := ""
	toward := grid.Stay
	switch action := new(bot.Planner).Act(c.world().Observe()).(type) {
	case run.Step:
		toward = grid.Direction(action)
		advice = "Move " + toward.String() + "."
		if toward == grid.Stay {
			advice = "Stay put."
		}
	case run.Use:
		c.tool = action.Tool
		toward = action.Toward
		advice = "Use your " + c.tool.Name + ": " + toward.String() + "."
	case run.WaitOut:
		advice = "Wait it out: no robot will reach you."
	}
	if advice == "" { // no square stands for a teleport, so its button stands out
		advice = "Teleport: no move looks better."
	} else {
		c.hint = new(c.target(toward))
	}
	c.match.Messages.Say(advice)
	c.match.CountHint()
}
