package rogue101

import (
	"cmp"
	"strings"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/rogue"
)

const aliveAtZero = "At 0 HP you are still alive: you die under 0."

// statMeanings explains each part of the status line.
var statMeanings = map[rogue.StatKind]string{
	rogue.DepthStat: "Level is how deep you are in the dungeon.",
	rogue.HPStat:    "Hits are your HP now, and at most. " + aliveAtZero,
	rogue.AttackStat: "Str is your attack now, and its highest so far. " +
		"A blow lands if it is higher than the target’s defence. Look at an enemy to see what it would do.",
	rogue.GoldStat:       "Gold is what you have picked up.",
	rogue.DefenceStat:    "Armor is your defence. A blow hurts you only if its attack is higher.",
	rogue.ExperienceStat: "Exp is your experience level, and your points. Kills give points; levels give HP and attack.",
}

// UnderBoard is the status line over a health bar, and the goal or what the pointer is on.
func (c *controls) UnderBoard() view.Part {
	return view.NewBox("", c.statusLine(), c.seenLine(c.seen()))
}

func (c *controls) statusLine() view.Part {
	hp, most := c.world().Health()
	var stats []view.Stat
	for _, stat := range c.world().StatusLine() {
		stats = append(stats, view.Stat{Text: stat.Text, About: statMeanings[stat.Kind]})
	}
	return view.StatusLine{Stats: stats, Percent: 100 * max(0, hp) / most, Low: 3*hp < most, OnPoint: func(about string, clicked bool) {
		c.pointedStat = about
		if clicked {
			c.match.Messages.Say(about)
		}
	}}
}

// seen tells what the pointer is on, or else the reminder, if there is one.
func (c *controls) seen() string {
	if at, aiming := c.match.Aim(); aiming {
		return c.world().Look(at)
	}
	return cmp.Or(c.pointedStat, c.reminder)
}

// seenLine shows the goal where there is nothing else to say.
func (c *controls) seenLine(seen string) view.Part {
	if seen == "" || strings.HasPrefix(c.match.Messages.Status(), seen) { // it has just been said
		seen = c.world().Goal()
	}
	return view.Text{Class: "seen", Text: seen}
}

func (c *controls) Panel() view.Part {
	return view.Panel{Class: "inventory", Title: "Pack", Parts: []view.Part{c.pack()}}
}

func (c *controls) Ending() play.Ending {
	world := c.world()
	switch world.Status() {
	case engine.Won:
		return play.Ending{Headline: "You escaped!", Lines: world.Summary()}
	case engine.Lost:
		cause := view.Capital(world.Verdict().Cause)
		return play.Ending{Headline: "You died", Lines: append([]string{cause}, world.Summary()...), Commands: []view.Command{c.match.UndoCommand()}}
	default:
		return play.Ending{Lines: world.Summary()}
	}
}
