package league

import (
	"errors"

	"robotworld/engine/exercises"
)

// mostLimits is how many games a program may lose to a limit before it loses the rest. Each takes long.
const mostLimits = 3

// referee lets a fault cost only the game in which it happens, for as long as the program can go on.
type referee struct {
	out    map[int]string // the mistake that has ended a game, by the game's number
	limits int
	ended  string // the mistake after which the program is asked no more
}

func (r *referee) note(game int, fault *exercises.Fault) {
	r.out[game] = string(fault.Cause)
	switch fault.Cause {
	case exercises.Exception, exercises.Missing, exercises.BadAnswer, exercises.TooDeep:
		return
	case exercises.TooManySteps, exercises.TooMuchOutput:
		r.limits++
	default:
		r.limits = mostLimits
	}
	if r.limits == mostLimits {
		r.ended = r.out[game]
	}
}

// ask returns an answer for each turn. That of a game which is out is the zero value.
func ask[T, A any](r *referee, turns []T, gameOf func(T) int, program func([]T) ([]A, error)) ([]A, error) {
	var waiting []T
	for _, turn := range turns {
		if r.out[gameOf(turn)] == "" {
			waiting = append(waiting, turn)
		}
	}
	byGame := map[int]A{}
	for len(waiting) > 0 && r.ended == "" {
		answers, err := program(waiting)
		for i, answer := range answers {
			byGame[gameOf(waiting[i])] = answer
		}
		waiting = waiting[len(answers):]
		if fault, isFault := errors.AsType[*exercises.Fault](err); isFault {
			r.note(gameOf(waiting[0]), fault)
			waiting = waiting[1:]
		} else if err != nil {
			return nil, err
		}
	}
	for _, turn := range waiting {
		r.out[gameOf(turn)] = r.ended
	}
	answers := make([]A, len(turns))
	for i, turn := range turns {
		answers[i] = byGame[gameOf(turn)]
	}
	return answers, nil
}
