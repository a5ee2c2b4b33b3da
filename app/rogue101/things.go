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
	var options []option
	for _, choice := range choices {
		options = append(options, option{
			kind: choice.Kind, label: withCount(choice.Label, choice.Count), detail: c.world().Waste(choice.Action),
			take: func() { c.play(choice.Action) },
		})
	}
	c.showOptions(title+" which?", options)
}

// option is one thing to choose in a dialog.
type option struct {
	kind, label, detail string
	take                func()
}

// showOptions numbers the options, and takes their numbers as keys.
func (c *controls) showOptions(title string, options []option) {
	keys := map[string]func(){}
	var buttons []view.Part
	for i, o := range options {
		take := c.match.Dialogs.Closing(o.take)
		digit := strconv.Itoa(i + 1)
		keys[digit] = take
		buttons = append(buttons, view.Command{
			Action: "choose", Label: o.label, Detail: o.detail, Picture: view.SpriteOf(c.rules, o.kind), Run: take,
			Hooks: map[string]string{"key": digit},
		})
	}
	body := func() []view.Part { return []view.Part{view.NewBox("items numbered", buttons...)} }
	c.match.Dialogs.Push(view.Dialog{Title: title, Class: "menu", Keys: keys, Body: body})
}

// playUnlessWaste asks first if the action would be a waste. verb is what its button says.
func (c *controls) playUnlessWaste(verb string, action engine.Action) {
	if waste := c.world().Waste(action); waste != "" && c.match.Ready() {
		c.match.Dialogs.Confirm(verb+" it?", waste, verb+" it anyway", func() { c.play(action) })
	} else {
		c.play(action)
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
	button := func(label, thing string, run func()) view.Part {
		return view.Command{Label: label + " " + thing, Tip: label, Class: "bare", Run: c.match.Dialogs.Closing(func() {
			c.match.Interrupt()
			run()
		})}
	}
	var items []view.LegendEntry
	batches := slices.Collect(c.world().View().Player().Pack().Batches()) // one for each line
	for i, item := range c.world().Inventory() {
		label := withCount(item.Label, item.Count)
		if item.InUse {
			label += ", in use"
		}
		var use view.Part
		if batches[i].Kind().Tool != nil && c.takeInHand != nil {
			use = button("Use", item.Label, func() { c.takeInHand(batches[i]) })
		} else if item.Use != nil {
			use = button("Use", item.Label, func() { c.playUnlessWaste("Use", item.Use) })
		}
		drop := button("Drop", item.Label, func() { c.play(item.Drop) })
		picture := view.SpriteOf(c.rules, item.Kind)
		items = append(items, view.LegendEntry{Picture: picture, Text: label, Buttons: []view.Part{use, drop}})
	}
	if items == nil {
		return view.Soft("You carry nothing yet.")
	}
	return view.Legend{Class: "pack", Entries: items}
}
