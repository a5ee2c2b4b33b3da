package main

import (
	"fmt"
	"testing"

	"robotworld/web/lab"
)

func TestRabbit(t *testing.T) { grade(t, "rabbit") }

func TestPlayer(t *testing.T) { grade(t, "player") }

func TestRobot(t *testing.T) { grade(t, "robot") }

// grade compiles one folder by itself, so that an error in it hides nothing of the others.
func grade(t *testing.T, folder string) {
	program, err := lab.Compile(t.Context(), folder, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range program.Steps {
		t.Run(fmt.Sprint(i+1, " ", name), func(t *testing.T) {
			if err := program.Grade(t.Context(), i+1); err != nil {
				t.Error(err)
			}
		})
	}
}
