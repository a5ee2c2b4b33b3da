package robotrun

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/robotwars"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/run"
)

func (c *controls) previews() bool { return c.match.Link().Offers(link.Preview) }

func (c *controls) Decorate(picture *scene.Scene) {
	world := c.world()
	picture.Hooks["wave"] = strconv.Itoa(world.Wave())
	picture.Hooks["score"] = strconv.Itoa(world.Score())
	picture.Hooks["teleports"] = strconv.Itoa(world.Teleports())
	if runs.IsPractice(c.match.Record()) {
		picture.Hooks["practice"] = "true"
	}
	picture.Threatens = c.isRobot
	if !c.inWave() {
		return
	}
	for _, d := range grid.Directions() {
		c.markMove(picture, d)
	}
	if c.hint != nil {
		picture.Mark(*c.hint, scene.Hint)
	}
}

// isRobot leaves out the gadgets, which have the kind of the upgrade that brings them.
func (c *controls) isRobot(square engine.Square) bool {
	isGadget := slices.ContainsFunc(c.world().Upgrades(), func(u *run.Upgrade) bool { return u.Name == square.Top() })
	return robotwars.IsRobot(square) && !isGadget
}

// markMove marks a move's square, and shows what would follow if the player points at it.
func (c *controls) markMove(picture *scene.Scene, d grid.Direction) {
	outlook := c.foresee(c.actionToward(d))
	at := c.target(d)
	if !outlook.Legal {
		return
	}
	if !c.previews() {
		// Anybody can see that something is in the way, so that never looks like a move to make.
		crashes := outlook.Fatal && picture.Squares.At(at).Kinds != "" && d != grid.Stay
		if !crashes {
			picture.Mark(at, scene.Reach)
		}
		return
	}
	picture.Mark(at, scene.Reach)
	if outlook.Fatal {
		picture.Mark(at, scene.Fatal)
	}
	aim, aiming := c.match.Aim()
	isOnlyUse := c.tool != nil && c.tool.Reach == 0
	if outlook.After != nil && (aiming && aim == at || isOnlyUse) {
		showChanges(picture, outlook)
	}
}

// showChanges draws faintly what would be new: heaps, gadgets and robots.
func showChanges(picture *scene.Scene, outlook run.Outlook) {
	for at, square := range outlook.After.Board().All() {
		top := square.Top()
		if top != "" && at != outlook.After.Player() && !strings.Contains(picture.Squares.At(at).Kinds, top) {
			picture.AddGhost(at, top)
		}
	}
	robotwars.ShowArrivals(picture, outlook.Robots)
}

// Preview implements [play.Controls].
func (c *controls) Preview(at grid.Point) (play.Preview, bool) {
	action, found := c.actionOn(at)
	if !found {
		return play.Preview{}, false
	}
	outlook := c.foresee(action)
	return play.Preview{Text: describe(c.world(), outlook), Fatal: outlook.Fatal}, outlook.Legal
}

func describe(before *run.World, outlook run.Outlook) string {
	after := outlook.After
	switch {
	case after == nil:
		return "This portal sends you to a safe square."
	case outlook.Fatal:
		return "This move is fatal."
	case after.Score() == before.Score():
		return "This move is safe, and wrecks nothing yet."
	default:
		wrecks := engine.Count(before.Field().RobotsLeft()-after.Field().RobotsLeft(), "robot")
		return fmt.Sprintf("This move is safe, and wrecks %s for %d points.", wrecks, after.Score()-before.Score())
	}
}
