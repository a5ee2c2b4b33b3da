package rogue101

import (
	"cmp"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Deck is the status line over a health bar, and what the pointer is on.
func (c *controls) Deck() view.Part {
	world := c.world()
	hp, most := world.Health()
	stats := view.StatusLine{Text: world.Stats(), Percent: 100 * max(0, hp) / most, Low: 3*hp < most}
	seen := cmp.Or(c.reminder, world.Goal())
	if at, aiming := c.match.Aim(); aiming {
		seen = world.Look(at)
	}
	return view.NewBox("", stats, view.Text{Class: "seen", Text: seen})
}

func (c *controls) Panel() view.Part {
	return view.Panel{Class: "inventory", Title: "Pack", Parts: []view.Part{c.pack()}}
}

func (c *controls) Ending() play.Ending {
	headlines := map[engine.Status]string{engine.Won: "You escaped!", engine.Lost: "You died"}
	return play.Ending{Headline: headlines[c.world().Status()], Lines: c.world().Summary()}
}
