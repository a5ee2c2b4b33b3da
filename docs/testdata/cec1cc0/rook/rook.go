package main

import (
	"robotworld/app/robotwars"
	"robotworld/app/ui"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// step runs along the robot's row to the player's column, and then along that.
func step(c robots.Chase) (grid.Direction, string) {
	if c.Robot.X != c.Player.X {
		corner := grid.Pt(c.Player.X, c.Robot.Y)
		return c.Robot.Toward(corner), "it makes for the player's column"
	}
	return c.Robot.Toward(c.Player), "it has reached the player's column"
}

var rook = robots.RobotType{
	Name:   "rook",
	Symbol: 'K',
	About:  "Never steps diagonally.",
	Chaser: robots.ChaserFunc(step),
	Picture: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">
		<path d="M3 15v-2l2-1V7L3 5V1h2v2h2V1h2v2h2V1h2v4l-2 2v5l2 1v2z" fill="#d9534f"/>
		<circle cx="8" cy="8" r="1.3" fill="white"/>
	</svg>`,
}

var game = robots.Game{}.With(rook)

func main() {
	ui.Run(robotwars.New(game))
}
