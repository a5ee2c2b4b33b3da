package main

import (
	"fmt"
	"testing"

	"robotworld/web/lab"
)

func TestRabbit(t *testing.T) { grade(t, lab.RabbitSteps(rabbit{})) }

func TestPlayer(t *testing.T) { grade(t, lab.PlayerSteps(newPlayer)) }

func TestRobot(t *testing.T) { grade(t, lab.RobotSteps(robot)) }

func grade(t *testing.T, steps []lab.Step) {
	for i, step := range steps {
		t.Run(fmt.Sprint(i+1, " ", step.Name), func(t *testing.T) {
			if err := step.Grade(); err != nil {
				t.Error(err)
			}
		})
	}
}
