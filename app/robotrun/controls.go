package robotrun

import (
	"fmt"
	"strings"

	"robotworld/app/input"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/run"
)

type controls struct {
	match *play.Match
	moment
}

// moment is what lasts only as long as the position.
type moment struct {
	tool   *run.Tool   // that the next move uses, or nil
	hint   *grid.Point // the square that a hint points to
	hinted bool        // also where the hint is to teleport
	odds   string      // of a gamble, once worked out
	cheer  view.Part

	outlooks map[engine.Action]run.Outlook // those that have been worked out
}

func newMoment() moment { return moment{outlooks: map[engine.Action]run.Outlook{}} }

func (c *controls) world() *run.World { return c.match.World().(*run.World) }

// foresee works each move out only once, since every drawing asks about all of them.
func (c *controls) foresee(action engine.Action) run.Outlook {
	outlook, known := c.outlooks[action]
	if !known {
		outlook = c.world().Foresee(action)
		c.outlooks[action] = outlook
	}
	return outlook
}

// inWave reports whether there are moves to make on the board.
func (c *controls) inWave() bool { return c.match.Playing() && !c.world().Cleared() }

func (c *controls) Directions() string {
	return "Wreck wave after wave: lure the robots into scrap and each other. Dashed squares are fatal."
}

func (c *controls) Step(d grid.Direction) { c.play(c.actionToward(d)) }

func (c *controls) Click(at grid.Point) {
	action, found := c.actionOn(at)
	switch {
	case found:
		c.play(action)
	case c.world().Cleared():
		c.match.Messages.Refuse(run.ErrMustChoose)
	case c.tool != nil:
		c.match.Messages.Refuse(c.tool.ErrOutOfReach())
	default:
		c.match.Messages.Refuse(robots.ErrTooFar)
	}
}

// TakeKey implements [play.Controls].
func (c *controls) TakeKey(key input.Intent) bool {
	switch choice := strings.Index("123", key.Digit); {
	case c.tool != nil && key.Special == input.Escape:
		c.pickUp(c.tool)
	case !c.world().Cleared() || key.Digit == "" || choice < 0:
		return false
	case !key.Repeat: // a key that is still down from the last step chooses nothing
		c.play(run.Choose(choice))
	}
	return true
}

// Phase implements [play.Controls].
func (c *controls) Phase() play.Phase {
	if c.world().Cleared() {
		return play.MustChoose
	}
	return play.Moving
}

// target returns the square that a direction stands for now.
func (c *controls) target(d grid.Direction) grid.Point {
	if c.tool == nil {
		return c.world().Player().Step(d)
	}
	return c.tool.Target(c.world().Player(), d)
}

func (c *controls) actionToward(d grid.Direction) engine.Action {
	if c.tool == nil {
		return run.Step(d)
	}
	return run.Use{Tool: c.tool, Toward: d}
}

// actionOn returns the step, or the use of the tool in hand, that a click on a square stands for.
func (c *controls) actionOn(at grid.Point) (action engine.Action, found bool) {
	d := c.world().Player().Toward(at)
	return c.actionToward(d), c.target(d) == at
}

// play takes a turn.
func (c *controls) play(action engine.Action) {
	avoidableDeath := func() bool { return c.inWave() && c.looksFatal(action) && c.hasSafeMove() }
	play.AskIfFatal(c.match, avoidableDeath, func() { c.match.Play(action) })
}

// looksFatal knows only what the marks and the odds show anyway. To see further is the player's skill.
func (c *controls) looksFatal(action engine.Action) bool {
	switch action.(type) {
	case run.WaitOut:
		action = run.Step(grid.Stay)
	case run.Teleport:
		safe, _ := c.world().Odds()
		return safe == 0
	}
	return c.foresee(action).Fatal
}

func (c *controls) hasSafeMove() bool {
	world := c.world()
	var moves []engine.Action
	for _, d := range grid.Directions() {
		moves = append(moves, run.Step(d))
		for _, u := range world.Upgrades() {
			if u.Tool != nil {
				moves = append(moves, run.Use{Tool: u.Tool, Toward: d})
			}
		}
	}
	for _, move := range moves {
		if outlook := world.Foresee(move); outlook.Legal && !outlook.Fatal {
			return true
		}
	}
	return world.Teleports() > 0 && !c.looksFatal(run.Teleport{})
}

// Moved tells what the new position asks of the player.
func (c *controls) Moved() {
	c.moment = newMoment()
	if offers := c.world().Offers(); len(offers) > 0 {
		const choice = "Choose: 1 %s, 2 %s or 3 %s."
		c.match.Messages.Add(fmt.Sprintf(choice, offers[0].Label, offers[1].Label, offers[2].Label))
	}
	if countdowns := c.world().Countdowns(); countdowns != nil && c.inWave() {
		c.match.Messages.Add(strings.Join(countdowns, " "))
	}
	if _, began := eventOf[run.Began](c.match); began {
		for _, kind := range c.world().Newcomers() {
			c.match.Messages.Add("New: " + kind.Label + ". " + kind.About)
		}
	}
}

// eventOf finds the event of a type in the last turn.
func eventOf[E engine.Event](m *play.Match) (event E, found bool) {
	for _, e := range m.Session().Events() {
		if event, found := e.(E); found {
			return event, true
		}
	}
	return event, false
}
