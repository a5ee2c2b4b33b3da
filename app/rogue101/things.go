package rogue101

import (
	"fmt"
	"slices"
	"strconv"

	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/rogue"
)

// choose does a verb to the one thing that it fits, or asks which.
func (c *controls) choose(title string, verb rogue.Verb) {
	c.match.Interrupt()
	if !c.match.Ready() {
		return
	}
	choices, err := c.world().Choices(verb)
	if err != nil {
		c.match.Messages.Refuse(err)
		return
	}
	if len(choices) == 1 {
		c.playUnlessWaste(title, choices[0].Action)
		return
	}
	take := func(i int) func() { return c.match.Dialogs.Closing(func() { c.match.Play(choices[i].Action) }) }
	keys := map[string]func(){}
	for i := range min(9, len(choices)) {
		keys[strconv.Itoa(i+1)] = take(i)
	}
	c.match.Dialogs.Push(view.Dialog{Title: title + " which?", Class: "menu", Keys: keys, Body: func() []view.Part {
		var buttons []view.Part
		for i, choice := range choices {
			buttons = append(buttons, view.Command{
				Action: "choose", Label: withCount(choice.Label, choice.Count), Detail: c.world().Waste(choice.Action),
				Picture: view.SpriteOf(c.rules, choice.Kind), Run: take(i),
			})
		}
		return []view.Part{view.NewBox("items numbered", buttons...)}
	}})
}

// playUnlessWaste asks first if the action would be a waste. verb is what its button says.
func (c *controls) playUnlessWaste(verb string, action engine.Action) {
	if waste := c.world().Waste(action); waste != "" && c.match.Ready() {
		c.match.Confirm(verb+" it?", waste, verb+" it anyway", func() { c.match.Play(action) })
	} else {
		c.match.Play(action)
	}
}

// standsOnSomething reports whether there is more than dust to pick up.
func (c *controls) standsOnSomething() bool {
	choices, _ := c.world().Choices(rogue.PickUp) // the error only says that there are none
	return slices.ContainsFunc(choices, func(choice rogue.Choice) bool { return choice.Kind != "dust" })
}

func withCount(label string, count int) string {
	if count > 1 {
		return fmt.Sprintf("%d × %s", count, label)
	}
	return label
}

func (c *controls) showPack() {
	c.match.Dialogs.Push(view.Dialog{Title: "Pack", Body: func() []view.Part { return []view.Part{c.pack()} }})
}

func (c *controls) pack() view.Part {
	button := func(label, thing string, action engine.Action) view.Part {
		if action == nil {
			return nil
		}
		return view.Command{Label: label + " " + thing, Tip: label, Class: "bare", Run: c.match.Dialogs.Closing(func() {
			c.match.Interrupt()
			c.playUnlessWaste(label, action)
		})}
	}
	var items []view.LegendEntry
	for _, item := range c.world().Inventory() {
		label := withCount(item.Label, item.Count)
		if item.InUse {
			label += ", in use"
		}
		items = append(items, view.LegendEntry{
			Picture: view.SpriteOf(c.rules, item.Kind), Text: label,
			Buttons: []view.Part{button("Use", item.Label, item.Use), button("Drop", item.Label, item.Drop)},
		})
	}
	if items == nil {
		return view.Soft("You carry nothing yet.")
	}
	return view.Legend{Class: "pack", Entries: items}
}
