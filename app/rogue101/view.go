package rogue101

import (
	"cmp"
	"strings"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

const aliveAtZero = "At 0 HP you are still alive: you die under 0."

// statMeanings explains each part of the status line, by the word that it begins with.
var statMeanings = map[string]string{
	"Level": "Level is how deep you are in the dungeon.",
	"Hits":  "Hits are your HP now, and at most. " + aliveAtZero,
	"Str":   "Str is your attack now, and its highest so far. A blow lands if it is higher than the target’s defence. Look at an enemy to see what it would do.",
	"Gold":  "Gold is what you have picked up.",
	"Armor": "Armor is your defence. A blow hurts you only if its attack is higher.",
	"Exp":   "Exp is your experience level, and your points. Kills give points; levels give HP and attack.",
}

// Deck is the status line over a health bar, and the goal or what the pointer is on.
func (c *controls) Deck() view.Part { return view.NewBox("", c.statusLine(), c.seenLine(c.seen())) }

func (c *controls) statusLine() view.Part {
	hp, most := c.world().Health()
	return view.StatusLine{Stats: splitStats(c.world().Stats()), Percent: 100 * max(0, hp) / most, Low: 3*hp < most, OnPoint: func(about string, clicked bool) {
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

func splitStats(line string) (stats []view.Stat) {
	for word := range strings.FieldsSeq(line) {
		name, _, named := strings.Cut(word, ":")
		if named {
			stats = append(stats, view.Stat{Text: word, About: statMeanings[name]})
		} else {
			stats[len(stats)-1].Text += " " + word
		}
	}
	return stats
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
