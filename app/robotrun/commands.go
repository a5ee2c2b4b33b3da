package robotrun

import (
	"fmt"
	"strconv"
	"strings"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine/grid"
	"robotworld/engine/run"
)

// toolKeys are letters that no move and no command of the page has.
var toolKeys = map[string]string{"leap": "J", "mine": "M", "decoy": "V", "frost": "F", "zap": "B"}

func (c *controls) Commands() []view.Command {
	commands := []view.Command{play.HintCommand(c.giveHint), c.teleportCommand(), c.waitCommand()}
	for _, u := range c.world().Upgrades() {
		if u.Tool != nil && u.Tool.Name == u.Name {
			commands = append(commands, c.toolCommand(u))
		}
	}
	return append(commands, runs.MenuCommand(c.match.Host), c.match.LookCommand(view.Menu))
}

func (c *controls) teleportCommand() view.Command {
	teleport := view.Command{
		Action: "teleport", Label: "Teleport", Icon: "teleport", Keys: "P",
		Detail: fmt.Sprint(c.world().Teleports(), " safe"),
		Place:  view.UnderBoard, Once: true, Disabled: !c.inWave(), Run: func() { c.play(run.Teleport{}) },
	}
	teleport.Primary = c.hinted && c.hint == nil
	if c.world().Teleports() == 0 && c.inWave() {
		if c.odds == "" {
			safe, all := c.world().Odds()
			c.odds = fmt.Sprint(100*safe/all, "% safe") // rounded down, so that 100 means certain
		}
		teleport.Label = "Gamble"
		teleport.Detail = c.odds
		teleport.Class = "risky"
		teleport.Tip = "Teleport to any empty square: " + c.odds
	}
	return teleport
}

func (c *controls) waitCommand() view.Command {
	wait := view.Command{
		Action: "wait-out", Label: "Wait it out", Detail: "at a risk", Icon: "wait", Keys: "O",
		Tip:   "Stay until the wave is cleared, or you are caught",
		Place: view.UnderBoard, Once: true, Disabled: !c.inWave(), Run: func() { c.play(run.WaitOut{}) },
	}
	if c.previews() && c.looksFatal(run.WaitOut{}) {
		wait.Detail = "fatal"
		wait.Class = "risky"
	}
	return wait
}

// toolCommand has a button only while the tool has uses. It always has its key, for the help to list.
func (c *controls) toolCommand(u *run.Upgrade) view.Command {
	command := view.Command{
		Action: u.Name, Label: u.Label, Picture: view.NewSprite(run.Game{}, u.Kind), Keys: toolKeys[u.Name],
		Pressed: view.Pressed(c.tool == u.Tool), Disabled: !c.inWave(), Run: func() { c.pickUp(u.Tool) },
	}
	if uses := c.world().Uses(u.Tool); uses > 0 {
		command.Place = view.UnderBoard
		command.Detail = "×" + strconv.Itoa(uses)
	}
	return command
}

// pickUp makes the next move a use of the tool, or puts it away again.
func (c *controls) pickUp(tool *run.Tool) {
	switch {
	case !c.match.Ready():
	case c.world().Cleared():
		c.match.Messages.Refuse(run.ErrMustChoose)
	case c.world().Uses(tool) == 0:
		c.match.Messages.Say("You have no " + tool.Name + " left.")
	case c.tool == tool:
		c.tool = nil
		c.match.Messages.Say("You put the " + tool.Name + " away.")
	default:
		c.tool = tool
		c.match.Messages.Say(view.Capital(tool.Name) + ": " + c.howToUse())
	}
}

// howToUse says in words what the marks show, for a player who cannot see them.
func (c *controls) howToUse() string {
	if c.tool.Reach == 0 {
		text := "pick your own square, or stay, to use it."
		if preview, isMove := c.Preview(c.world().Player()); isMove && c.previews() {
			text += " " + preview.Text
		}
		return text
	}
	const text = "pick a marked square or a direction."
	var safe []string
	for _, d := range grid.Directions() {
		if outlook := c.foresee(c.actionToward(d)); outlook.Legal && !outlook.Fatal {
			safe = append(safe, d.String())
		}
	}
	switch {
	case !c.previews():
		return text
	case safe == nil:
		return text + " None is safe."
	default:
		return text + " Safe: " + strings.Join(safe, ", ") + "."
	}
}
