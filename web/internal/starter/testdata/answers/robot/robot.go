package robot

import (
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

var Type = robots.RobotType{
	Name:    "rook",
	Symbol:  'K',
	About:   "Never steps diagonally.",
	Picture: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M2 9V1h2v2h2V1h2v8z" fill="teal"/></svg>`,
	Chaser:  robots.ChaserFunc(step),
}

func step(c robots.Chase) (grid.Direction, string) {
	gap := c.Player.Sub(c.Robot)
	if gap.X*gap.X > gap.Y*gap.Y {
		return c.Robot.Toward(grid.Pt(c.Player.X, c.Robot.Y)), "the player is farthest along its row"
	}
	return c.Robot.Toward(grid.Pt(c.Robot.X, c.Player.Y)), "the player is farthest along its column"
}
