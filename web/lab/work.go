package lab

import (
	"context"
	"fmt"
	"os"
	"os/exec"

	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
	"robotworld/web/lab/grader"
)

// This file is for a lab that has all three exercises in one package, and builds against a checkout.

// Step is one thing that an exercise asks for.
type Step = grader.Step

// RabbitSteps grades the mind of a rabbit.
func RabbitSteps(mind rogue.Behaviour) []Step { return grader.Rabbit(mind).Steps }

// PlayerSteps grades an agent for RobotWars. newPlayer makes one for each game.
func PlayerSteps(newPlayer func() engine.Agent) []Step { return grader.Player(newPlayer).Steps }

// RobotSteps grades a type of robot.
func RobotSteps(robot robots.RobotType) []Step { return grader.Robot(robot).Steps }

// Work is a student's answers to the three exercises.
type Work struct {
	Rabbit    rogue.Behaviour
	NewPlayer func() engine.Agent
	Robot     robots.RobotType
}

// Main is [Run] for work that is in the same program.
func Main(work Work) { run(work) }

func (w Work) scores(context.Context) []grader.Score {
	return scoresOf([]grader.Exercise{grader.Rabbit(w.Rabbit), grader.Player(w.NewPlayer), grader.Robot(w.Robot)})
}

// preparePage adds to go.mod the libraries that the page has come to need since the lab was handed out.
func (Work) preparePage(ctx context.Context) error {
	list := exec.CommandContext(ctx, "go", "list", "-mod=mod", "-deps", ".")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	list.Stderr = os.Stderr
	if err := list.Run(); err != nil {
		return fmt.Errorf("fetching the page's libraries: %w", err)
	}
	return nil
}
