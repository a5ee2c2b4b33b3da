package rogue101

import (
	"fmt"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
)

func (c *controls) Ending() play.Ending {
	world := c.world()
	cause := world.Verdict().Cause
	ending := play.Ending{Lines: []string{cause}, Score: c.tally()}
	switch world.Status() {
	case engine.Won:
		ending.Headline = "You escaped!"
	case engine.Lost:
		ending.Headline = "You died"
		ending.Commands = []view.Command{c.match.UndoCommand()}
		if depth, last := world.View().Depth(); last > 1 {
			ending.Lines = []string{fmt.Sprintf("Level %d of %d: %s", depth, last, cause)}
		}
	default:
	}
	return ending
}

// tally adds up the score. In a version without one, it lists what the player has done.
func (c *controls) tally() view.Tally {
	v := c.world().View()
	if !c.world().HasScore() {
		return view.Tally{Label: "What you have done", Rows: []view.TallyRow{
			{Name: "Gold", Number: v.Player().Wealth()},
			{Name: "Creatures slain", Number: v.Career().Kills},
			{Name: "Experience", Number: v.Career().Experience},
		}}
	}
	var rows []view.TallyRow
	for _, part := range v.ScoreParts() {
		rows = append(rows, view.TallyRow{Name: view.Capital(part.For), Number: part.Points})
	}
	return view.ScoreTally(rows...)
}

// drawEnd puts a grave where the player has died, and the amulet in the hands of one who has escaped with it.
func (c *controls) drawEnd(picture *scene.Scene) {
	world := c.world()
	switch v := world.View(); {
	case world.Status() == engine.Lost:
		picture.Cover(world.Player(), "grave")
	case world.Status() == engine.Won && !v.Keyless():
		picture.AddGhost(world.Player(), v.Ruleset().Quest.Key.Name)
	}
}
