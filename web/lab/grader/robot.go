package grader

import (
	"fmt"

	"robotworld/engine/arena"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/robots"
)

// robotTips has a tip for each step, in the words of Go.
var robotTips = []string{
	"It needs a Name and a Symbol that no other piece has, and a Chaser.",
	`About is its line in "How to play". The simplest Picture is ` + creatures.SimplestPicture,
	`The second result of step is a reason, such as "it is in the player's row". Give each case its own.`,
	"Think of a chess piece, or aim at a square beside the player. Just make sure that it closes in at the end.",
	"A board is no puzzle if the robots crash at once, or can never be led into a crash. " +
		"Play some boards, and give your robot a weakness.",
}

// robotPatience is for a whole step, since the solver asks a robot too often to time each answer.
const robotPatience = 6 * patience

// Robot grades a type of robot.
func Robot(robot robots.RobotType) Exercise {
	return Exercise{
		Name: "robot", Steps: robotSteps(robot), Measure: fmt.Sprintf("good puzzles in %d boards", robotBoards),
		playForScore: func() ([]arena.Result, error) { return play(contestOf(robot), newSurePlayer) },
	}
}

func robotSteps(robot robots.RobotType) (steps []Step) {
	for i, step := range creatures.RobotSteps() {
		steps = append(steps, Step{Name: step.Title, tip: robotTips[i], check: func() error {
			verdict, err := arena.Guard("your robot", robotPatience, func() (verdict, _ error) {
				verdict = step.Grade(robot, exercises.WorkshopSecret)
				if verdict == nil && i > 0 { // the rook's help, picture and reasons can be pasted too
					verdict = creatures.CheckNotRook(robot)
				}
				return verdict, nil
			})
			if err != nil {
				return faultOf(err).Failure()
			}
			return verdict
		}})
	}
	return steps
}
