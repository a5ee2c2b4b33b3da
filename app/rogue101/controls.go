package rogue101

import (
	"errors"
	"slices"
	"time"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

// stepInterval is quick enough not to bore, and slow enough to be followed and stopped.
const stepInterval = 55 * time.Millisecond

// controls are those of version 1, and the base of [tactics].
type controls struct {
	play.UsualKeys
	play.NoStages
	match       *play.Match
	rules       rogue.Game  // of the page, which a link may not use all of
	destination *grid.Point // of the latest journey, if it had one
	reminder    string
	taught      bool                   // the latest turn has brought a lesson
	pointedStat *rogue.StatKind        // the part of the status line that the mouse is on, or nil
	settings    *settingsForm          // once they have been opened
	takeInHand  func(tool rules.Batch) // nil in version 1, which aims nothing
}

func (c *controls) world() *rogue.World { return c.match.World().(*rogue.World) }

func (c *controls) Directions() string {
	return c.world().Goal() + " Pick a square to walk there."
}

func (c *controls) Step(d grid.Direction) { c.play(rogue.Walk(d)) }

// play takes a turn, and reports whether it has been taken with no question.
func (c *controls) play(action engine.Action) (played bool) {
	avoidableDeath := func() bool { return c.isAvoidableDeath(action) }
	play.AskIfFatal(c.match, avoidableDeath, func() { played = c.match.Play(action) })
	return played
}

func (c *controls) isAvoidableDeath(action engine.Action) bool {
	if !rogue.MarksThreats(c.match.Record().Version) {
		return false
	}
	if outlook, err := c.world().Foresee(action); err != nil || !outlook.Fatal {
		return false
	}
	for _, other := range c.otherMoves() {
		if outlook, err := c.world().Foresee(other); err == nil && !outlook.Fatal {
			return true
		}
	}
	return false
}

// otherMoves lists all that may get the player out of danger. Some of it may be refused.
func (c *controls) otherMoves() []engine.Action {
	moves := []engine.Action{rogue.Wait, rules.Descent(0)}
	things := c.world().View().Slots()
	for _, thing := range things {
		moves = append(moves, rogue.Handle{Verb: rogue.Use, Place: thing.First})
	}
	for _, d := range grid.Cardinals() {
		moves = append(moves, rogue.Walk(d))
		for _, thing := range things {
			moves = append(moves, rules.Aim{Place: thing.First, Toward: d})
		}
	}
	return moves
}

func (c *controls) Click(at grid.Point) {
	if action, near := c.world().ActionAt(at); near {
		c.play(action)
		return
	}
	c.travel(c.world().Travel(at), &at)
}

func (c *controls) explore() {
	if c.match.Repeating() {
		c.match.Interrupt()
	} else if c.match.Ready() {
		c.travel(c.world().ExploreLevel(), nil)
	}
}

// travel plays a journey's steps one by one. It asks for each as soon as the last
// is played, so that the reason for a stop is told with the turn that caused it.
func (c *controls) travel(journey *rogue.Journey, destination *grid.Point) {
	action, err := journey.Continue(c.world().Observation)
	if err != nil {
		c.match.Messages.Refuse(err)
		return
	}
	c.destination = destination
	c.match.Repeat(stepInterval, func() bool {
		if !c.play(action) || !c.match.Playing() {
			return false
		}
		action, err = journey.Continue(c.world().Observation)
		if err != nil && !errors.Is(err, rogue.ErrArrived) {
			c.match.Messages.Add(engine.Sentence(err.Error()))
		}
		return err == nil && !c.taught // the next step would take the lesson away
	})
}

// Moved gives each reminder once, when it first applies.
func (c *controls) Moved() {
	c.taught = false
	last := c.reminder
	c.reminder = ""
	if c.match.Playing() {
		c.reminder = c.world().Reminder()
	}
	if hp, _ := c.world().Health(); hp == 0 && c.match.Playing() {
		c.match.Messages.Add(aliveAtZero)
	}
	if c.reminder != last && c.reminder != "" {
		c.match.Messages.Add(c.reminder)
	}
}

func (c *controls) Commands() []view.Command {
	return append(c.commonCommands(),
		c.pickUpCommand(func() { c.choose("Pick up", rogue.PickUp) }),
		c.useCommand(view.UnderBoard, func() { c.choose("Use", rogue.Use) }),
		c.dropCommand(view.WideUnderBoard),
		c.strikeCommand(),
		c.match.LookCommand(view.Menu),
		c.packCommand(view.UnderBoard))
}

// commonCommands come first in every version.
func (c *controls) commonCommands() []view.Command {
	maps := view.Command{
		Action: "maps", Label: "Maps", Icon: "puzzles", Place: view.WideBar, Site: true, Feature: link.New,
		Run: func() { showMaps(c.match.Host, c.rules) },
	}
	explore := command("explore", "Explore", "O", view.UnderBoard, c.explore)
	explore.Once = true
	return append(c.settingsCommands(), maps, explore)
}

// command returns a command whose icon has the name of its action.
func command(action, label, keys string, place view.Place, run func()) view.Command {
	return view.Command{Action: action, Label: label, Icon: action, Keys: keys, Place: place, Run: run}
}

func (c *controls) pickUpCommand(run func()) view.Command {
	pickUp := command("pickup", "Pick up", "GP", view.UnderBoard, run)
	pickUp.Primary = c.match.Playing() && c.standsOnSomething()
	return pickUp
}

func (c *controls) useCommand(place view.Place, run func()) view.Command {
	use := command("use", "Use", "E", place, run)
	use.Primary = c.reminder != ""
	use.Once = true
	if choices, _ := c.world().Choices(rogue.Use); len(choices) == 1 { // the error only says that there are none
		use.Tip = "Use " + choices[0].Label
	}
	return use
}

func (c *controls) dropCommand(place view.Place) view.Command {
	return command("drop", "Drop", "X", place, func() { c.choose("Drop", rogue.Drop) })
}

func (c *controls) strikeCommand() view.Command {
	return command("strike", "Strike", "B", view.Menu, func() { c.choose("Strike", rogue.Strike) })
}

func (c *controls) packCommand(place view.Place) view.Command {
	return view.Command{Action: "pack", Label: "Pack", Icon: "bag", Keys: "I", Place: place, Run: c.showPack}
}

// Preview implements [play.Controls]. Creatures roll dice, so it tells only what is on the square.
func (c *controls) Preview(at grid.Point) (play.Preview, bool) {
	if _, near := c.world().ActionAt(at); !near {
		return play.Preview{}, false
	}
	return play.Preview{Text: c.world().Look(at)}, true
}

func (c *controls) Decorate(picture *scene.Scene) {
	picture.Threatens = c.isFierce()
	c.drawEnd(picture)
	if c.destination != nil && c.match.Repeating() {
		picture.Mark(*c.destination, scene.Goal)
	}
}

// isFierce returns a test for the squares that hold a creature that is after the player.
func (c *controls) isFierce() func(engine.Square) bool {
	var kinds []string // found only if the board scrolls
	return func(square engine.Square) bool {
		if kinds == nil {
			kinds = []string{}
			for _, danger := range c.world().View().Dangers() {
				kinds = append(kinds, danger.Kind().Name)
			}
		}
		return slices.Contains(kinds, square.Top())
	}
}
