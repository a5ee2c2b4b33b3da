package grader

import (
	"errors"
	"fmt"

	"robotworld/engine/arena"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/rogue"
)

// rabbitTips has a tip for each step, in the words of Go.
var rabbitTips = []string{
	"Keep nothing in variables outside Decide. Use s.Roll for chance, and rogue.Remember for a memory.",
	"s.Smells(rogue.Carrot) says where the carrots are, and s.Position() where the rabbit is. " +
		"Step along one axis at a time. It eats by standing on a carrot.",
	"A rabbit eats only what it lacks. While s.StandsOn(rogue.Carrot), there is more to eat.",
	"The straight way may be blocked. Search outward from the carrot, over the squares that are s.Free, " +
		"and count the steps to each.",
	"A rabbit loses 1 HP a round, and s.Self().HP() is what it has left. " +
		"Before it sets out, work out where it could go from there.",
	"Try every order of the carrots that the rabbit has the strength for, and head for the first of the longest.",
}

// Rabbit grades the mind of a rabbit. Its body is that of the built-in one.
func Rabbit(mind rogue.Behaviour) Exercise {
	return Exercise{
		Name: "rabbit", Steps: rabbitSteps(mind), Measure: fmt.Sprintf("rounds lived on %d fields", randomFields),
		playForScore: func() ([]arena.Result, error) { return liveOnRandomFields(mind) },
	}
}

func rabbitSteps(mind rogue.Behaviour) (steps []Step) {
	for i, step := range creatures.RabbitSteps() {
		steps = append(steps, Step{Name: step.Title, tip: rabbitTips[i], check: func() error {
			return step.Grade(behaviour{mind}, exercises.WorkshopSecret)
		}})
	}
	return steps
}

// behaviour is a [creatures.Mind] that is written in Go.
type behaviour struct{ rogue.Behaviour }

func (b behaviour) Decide(turns []creatures.Turn) (intents []rogue.Intent, _ error) {
	for _, turn := range turns {
		intent, err := arena.Guard("your rabbit", patience, func() (rogue.Intent, error) {
			if b.Behaviour == nil {
				return rogue.Intent{}, errors.New("the rabbit has no Behaviour")
			}
			return b.Behaviour.Decide(turn.Situation), nil
		})
		if err != nil {
			return intents, faultOf(err)
		}
		intents = append(intents, intent)
	}
	return intents, nil
}
