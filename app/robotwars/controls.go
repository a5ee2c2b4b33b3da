package robotwars

import (
	"strconv"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

const dangerPreference = "danger"

type controls struct {
	play.UsualKeys
	play.NoStages
	match    *play.Match
	rules    robots.Game // of the page, which a link may not use all of
	puzzle   *puzzle     // of the ladder; nil for any other board
	advice   solver.Advice
	settings *settingsForm // once they have been opened
}

func (c *controls) world() *robots.World { return c.match.World().(*robots.World) }

func (c *controls) Directions() string {
	switch {
	case c.puzzle != nil:
		return c.puzzle.Lesson
	case c.world().Mode() == robots.Coop:
		return "Take turns, and wreck every robot together. They chase whoever just moved."
	case c.world().Mode() == robots.Versus:
		return "Take turns. Outlive the other player, or wreck more robots."
	default:
		return "Pick a marked square to move. Lure the robots into scrap and each other."
	}
}

func (c *controls) Step(d grid.Direction) { c.play(robots.Move(d)) }

func (c *controls) play(move robots.Move) {
	avoidableDeath := func() bool { return c.world().Foresee(move).Fatal && c.hasSafeMove() }
	play.AskIfFatal(c.match, avoidableDeath, func() { c.match.Play(move) })
}

func (c *controls) hasSafeMove() bool {
	for _, d := range grid.Directions() {
		if outlook := c.world().Foresee(robots.Move(d)); outlook.Legal && !outlook.Fatal {
			return true
		}
	}
	return false
}

func (c *controls) Click(at grid.Point) {
	move, err := c.world().MoveTo(at)
	if err != nil {
		c.match.Messages.Refuse(err)
		return
	}
	c.play(move)
}

func (c *controls) Moved() {
	c.advice = solver.Advice{}
}

func (c *controls) Commands() []view.Command {
	danger := c.match.Switch(dangerPreference, "Mark fatal squares")
	danger.Feature = link.Preview
	puzzles := view.Command{
		Action: "puzzles", Label: "Puzzles", Icon: "puzzles", Place: view.WideBar, Site: true, Feature: link.New,
		Run: func() { showPuzzles(c.match.Host) },
	}
	settings := play.SettingsCommand(c.showSettings)
	return []view.Command{c.hintCommand(), puzzles, settings, c.match.LookCommand(view.Menu), danger}
}

func (c *controls) hintCommand() view.Command {
	hint := play.HintCommand(c.hint)
	if c.world().Mode() == robots.Versus { // no button, but the key says why
		const reason = "There are no hints in Versus: the best move depends on your rival’s."
		hint.Place = view.Inline
		hint.Run = func() { c.match.Messages.Say(reason) }
	}
	return hint
}

func (c *controls) Decorate(picture *scene.Scene) {
	world := c.world()
	picture.Threatens = IsRobot
	if world.Mode() != robots.Solo {
		picture.Hooks["mover"] = strconv.Itoa(world.Mover())
	}
	if winner := world.Winner(); winner != 0 {
		picture.Hooks["winner"] = strconv.Itoa(winner)
	}
	if !c.match.Playing() {
		return
	}
	if world.Mode() != robots.Solo {
		picture.Mark(world.Player(), scene.Mover)
	}
	for _, d := range grid.Directions() {
		c.markMove(picture, robots.Move(d))
	}
	if c.advice.Points {
		picture.Mark(c.advice.Square, scene.Hint)
	}
	if c.advice.HasPortal {
		picture.Mark(c.advice.Portal, scene.Goal)
	}
}
