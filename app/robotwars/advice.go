package robotwars

import (
	"fmt"

	"robotworld/app/play"
	"robotworld/engine"
	"robotworld/engine/robots/solver"
)

func (c *controls) hint() {
	world := c.world()
	if !c.match.Ready() {
		return
	}
	if c.advice.Text != "" { // asking again is no further help
		c.match.Messages.Say(c.advice.Text)
		return
	}
	play.Think(c.match, func(pace engine.Pace) (solver.Advice, error) {
		return solver.Advise(world, pace)
	}, func(advice solver.Advice, _ error) {
		c.advice = advice
		c.match.CountHint()
		c.match.Messages.Say(advice.Text)
	})
}

// goToMistake goes back to the last position that had a sure win.
func (c *controls) goToMistake() {
	record := c.match.Session().Record()
	var answer solver.Answer
	play.Think(c.match, func(pace engine.Pace) (turn int, err error) {
		turn, answer, err = solver.LastSureWin(record, pace)
		return turn, err
	}, func(turn int, _ error) {
		switch answer {
		case solver.SureWin:
			c.match.CountHint()
			c.match.GoBackTo(turn)
			const text = "This is the last position that had a sure win. Your move on turn %d let it go."
			c.match.Messages.Say(fmt.Sprintf(text, turn+1))
		case solver.NoSureWin:
			c.match.Messages.Say("Nothing went wrong: this game never had a sure win.")
		case solver.Unknown:
			const text = "Unknown. After turn %d there was no sure win, " +
				"and the search could not settle the turns up to it."
			c.match.Messages.Say(fmt.Sprintf(text, turn))
		}
	})
}
