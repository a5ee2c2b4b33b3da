package rogue101

import (
	"slices"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine/rogue"
)

const aliveAtZero = "At 0 HP you are still alive: you die under 0."

// statMeanings explains each part of the status line.
var statMeanings = map[rogue.StatKind]string{
	rogue.DepthStat: "Level is how deep you are in the dungeon.",
	rogue.HPStat:    "Hits are your HP now, and at most. " + aliveAtZero,
	rogue.AttackStat: "Str is your attack now, and its highest so far. " +
		"A blow lands if it is higher than the target’s defence. Look at an enemy to see what it would do.",
	rogue.GoldStat:    "Gold is what you have picked up.",
	rogue.DefenceStat: "Armor is your defence. A blow hurts you only if its attack is higher.",
	rogue.ExperienceStat: "Exp is your experience level, and your points. " +
		"Kills give points; levels give HP and attack.",
}

// UnderBoard is the status line over a health bar, and the goal or what the pointer is on.
func (c *controls) UnderBoard() view.Part {
	return view.NewBox("", c.statusLine(), c.seenLine(c.seen()))
}

func (c *controls) statusLine() view.Part {
	hp, most := c.world().Health()
	line := view.StatusLine{Percent: 100 * max(0, hp) / most, Low: 3*hp < most}
	stats := c.world().StatusLine()
	for _, stat := range stats {
		line.Stats = append(line.Stats, view.Stat{Text: stat.Text, About: statMeanings[stat.Kind]})
	}
	line.OnPoint = func(i int, clicked bool) {
		if i < 0 {
			c.pointedStat = nil
			return
		}
		c.pointedStat = &stats[i].Kind
		if clicked {
			c.match.Messages.SayAbout(stats[i].Kind, statMeanings[stats[i].Kind])
		}
	}
	return line
}

// seen tells what the pointer is on, or else the reminder, if there is one.
func (c *controls) seen() string {
	switch at, aiming := c.match.Aim(); {
	case aiming:
		return c.unlessSaid(c.world().Look(at), play.AboutSquare(at), play.AboutMove(at))
	case c.pointedStat != nil:
		return c.unlessSaid(statMeanings[*c.pointedStat], *c.pointedStat)
	default:
		return c.reminder
	}
}

// unlessSaid returns text, or "" if the message line is about one of its subjects already.
func (c *controls) unlessSaid(text string, subjects ...any) string {
	if slices.ContainsFunc(subjects, c.match.Messages.IsAbout) {
		return ""
	}
	return text
}

// seenLine shows the goal where there is nothing else to say.
func (c *controls) seenLine(seen string) view.Part {
	if seen == "" {
		seen = c.world().Goal()
	}
	return view.Text{Class: "seen", Text: seen}
}

func (c *controls) Panel() view.Part {
	return view.Panel{Class: "inventory", Title: "Pack", Parts: []view.Part{c.pack()}}
}
