package creatures

import (
	"fmt"

	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// rookCorners say where the rook of docs/tutorial.md turns: as it is printed, and with rows and columns swapped.
var rookCorners = []func(robots.Chase) grid.Point{
	func(c robots.Chase) grid.Point { return grid.Pt(c.Player.X, c.Robot.Y) },
	func(c robots.Chase) grid.Point { return grid.Pt(c.Robot.X, c.Player.Y) },
}

// CheckNotRook fails for a robot that steps like the tutorial's rook, whatever it is called.
func CheckNotRook(robot robots.RobotType) error { return checkNotRook(robot, trial{}) }

func checkNotRook(robot robots.RobotType, t trial) error {
	chases := aroundThePlayer(t.player())
	needed := len(chases) / t.standard.Bar(8, 16)
	for _, cornerOf := range rookCorners {
		unusual := 0
		for _, chase := range chases {
			goal := cornerOf(chase)
			if goal == chase.Robot {
				goal = chase.Player
			}
			if own, _ := robot.Chaser.Step(chase); own != chase.Robot.Toward(goal) {
				unusual++
			}
		}
		if unusual < needed {
			return &exercises.Failure{
				Mistake: "rook",
				Message: fmt.Sprintf("Your robot goes all the way along one axis and then along the other, like the "+
					"tutorial's rook. It steps differently from %d of %d squares, and needs %d.",
					unusual, len(chases), needed),
				Rule: "Invent a rule of your own. It could depend on how far away the player is.",
			}
		}
	}
	return nil
}
