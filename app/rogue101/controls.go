package rogue101

import (
	"errors"
	"time"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/scene"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// stepInterval is quick enough not to bore, and slow enough to be followed and stopped.
const stepInterval = 55 * time.Millisecond

type controls struct {
	match       *play.Match
	rules       rogue.Game  // of the page, which a link may not use all of
	destination *grid.Point // of the latest journey, if it had one
	reminder    string
}

func (c *controls) world() *rogue.World { return c.match.World().(*rogue.World) }

func (c *controls) Directions() string {
	return c.world().Goal() + " Pick a square to walk there."
}

func (c *controls) Step(d grid.Direction) { c.match.Play(rogue.Walk(d)) }

func (c *controls) Click(at grid.Point) {
	if action, near := c.world().ActionAt(at); near {
		c.match.Play(action)
		return
	}
	c.setOut(rogue.Travel(c.world(), at), &at)
}

func (c *controls) explore() {
	if c.match.Repeating() {
		c.match.Interrupt()
	} else if c.match.Ready() {
		c.setOut(rogue.Explore(c.world()), nil)
	}
}

// setOut plays a journey's steps one by one. It asks for each as soon as the
// last is played, so that the reason for a stop comes with the turn that gave it.
func (c *controls) setOut(journey *rogue.Journey, destination *grid.Point) {
	action, err := journey.Next(c.world())
	if err != nil {
		c.match.Messages.Refuse(err)
		return
	}
	c.destination = destination
	c.match.Repeat(stepInterval, func() bool {
		if !c.match.Play(action) || !c.match.Playing() {
			return false
		}
		action, err = journey.Next(c.world())
		if err != nil && !errors.Is(err, rogue.ErrArrived) {
			c.match.Messages.Add(engine.Sentence(err.Error()))
		}
		return err == nil
	})
}

// Moved gives each reminder once, when it first applies.
func (c *controls) Moved() {
	last := c.reminder
	c.reminder = ""
	if c.match.Playing() {
		c.reminder = c.world().Reminder()
	}
	if c.reminder != last && c.reminder != "" {
		c.match.Messages.Add(c.reminder)
	}
}

func (c *controls) Commands() []view.Command {
	verb := func(action, label, keys string, v rogue.Verb) view.Command {
		return view.Command{Action: action, Label: label, Icon: action, Keys: keys, Place: view.Deck, Run: func() { c.choose(label, v) }}
	}
	pickUp := verb("pickup", "Pick up", "GP", rogue.PickUp)
	use := verb("use", "Use", "E", rogue.Use)
	pickUp.Primary, use.Primary = c.match.Playing() && c.standsOnSomething(), c.reminder != ""
	return append(settingsCommands(c.match, c.rules), []view.Command{
		{Action: "maps", Label: "Maps", Icon: "puzzles", Place: view.WideBar, Site: true, Tool: link.New, Run: func() { showMaps(c.match, c.rules) }},
		{Action: "explore", Label: "Explore", Icon: "explore", Keys: "O", Place: view.Deck, Run: c.explore},
		pickUp,
		use,
		verb("drop", "Drop", "X", rogue.Drop),
		verb("strike", "Strike", "B", rogue.Strike),
		c.match.LookCommand(view.Deck),
		{Action: "pack", Label: "Pack", Icon: "bag", Keys: "I", Place: view.Deck, Run: c.showPack},
	}...)
}

func (c *controls) Decorate(picture *scene.Scene) {
	if c.destination != nil && c.match.Repeating() {
		picture.Mark(*c.destination, scene.Goal)
	}
}
