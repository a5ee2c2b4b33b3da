package solver

import (
	"fmt"

	"robotworld/engine"
)

// Rate rates a won game against its par in a sentence, and names the tries and
// helps used. A par of 0 means that there is none to rate against.
func Rate(won engine.Record, par int) string {
	turns := won.Turns
	hints := won.Hints
	undos := won.Undos
	var rating string
	switch over := turns - par; {
	case par == 0:
		rating = "Won in " + moveCount(turns)
	case over < 0:
		rating = fmt.Sprintf("Lucky: %s, %d under par thanks to a portal", moveCount(turns), -over)
	case over == 0 && hints+undos+won.Restarts > 0:
		rating = fmt.Sprintf("Well done: %s, exactly par", moveCount(turns))
	case over == 0:
		rating = fmt.Sprintf("Perfect: %s, exactly par", moveCount(turns))
	case over <= 2:
		rating = fmt.Sprintf("Close: %s, %d over the par of %d", moveCount(turns), over, par)
	default:
		rating = fmt.Sprintf("The long way round: %s, %d over the par of %d", moveCount(turns), over, par)
	}
	var helps []string
	if hints > 0 {
		helps = append(helps, engine.Count(hints, "hint"))
	}
	if undos > 0 {
		helps = append(helps, engine.Count(undos, "undo"))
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
