package solver

import (
	"fmt"

	"robotworld/engine"
)

// Rate rates a won game against its par in a sentence, and names the tries and
// helps used. A par of 0 means that there is none to rate against.
func Rate(won engine.Record, par int) string {
	moves := moveCount(won.Turns)
	var rating string
	switch over := won.Turns - par; {
	case par == 0:
		rating = "Won in " + moves
	case over < 0:
		rating = fmt.Sprintf("Lucky: %s, %d under par thanks to a portal", moves, -over)
	case over == 0 && won.Hints+won.Undos+won.Restarts > 0:
		rating = fmt.Sprintf("Well done: %s, exactly par", moves)
	case over == 0:
		rating = fmt.Sprintf("Perfect: %s, exactly par", moves)
	case over <= 2:
		rating = fmt.Sprintf("Close: %s, %d over the par of %d", moves, over, par)
	default:
		rating = fmt.Sprintf("The long way round: %s, %d over the par of %d", moves, over, par)
	}
	var helps []string
	if won.Hints > 0 {
		helps = append(helps, engine.Count(won.Hints, "hint"))
	}
	if won.Undos > 0 {
		helps = append(helps, engine.Count(won.Undos, "undo"))
	}
	if won.Restarts > 0 {
		rating += fmt.Sprintf(", in %d tries", won.Restarts+1)
	}
	if helps != nil {
		rating += ", with " + engine.List(helps, "and")
	} else if won.Restarts == 0 {
		rating += ", with no help"
	}
	return rating + "."
}
