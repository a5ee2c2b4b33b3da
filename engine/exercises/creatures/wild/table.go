package wild

import (
	"strings"

	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

const (
	side    = 12 // of the classic board
	squares = side * side
)

// table is a [robots.Chaser]. It has the digit of a step for each square of the player and of the robot.
type table string

func tableOf(chaser robots.Chaser) table {
	var digits strings.Builder
	board := grid.New[bool](side, side)
	for player := range board.All() {
		for robot := range board.All() {
			step := grid.Stay
			if robot != player {
				step, _ = chaser.Step(robots.Chase{Robot: robot, Player: player, Size: grid.Pt(side, side)})
			}
			digits.WriteString(step.Digit())
		}
	}
	return table(digits.String())
}

func (t table) isWhole() bool {
	return len(t) == squares*squares && strings.Trim(string(t), "123456789") == ""
}

// Step implements [robots.Chaser].
func (t table) Step(c robots.Chase) (grid.Direction, string) {
	number := func(p grid.Point) int { return p.Y*side + p.X }
	step, _ := grid.DirectionOf(t[number(c.Player)*squares+number(c.Robot)])
	return step, because
}
