package lab

import (
	"errors"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/rogue"
)

// The fields on which a good rabbit eats every carrot.
var (
	oneCarrot = field{
		"       ",
		" R    C",
		"       ",
	}
	openField = field{
		"   C      C  ",
		"             ",
		"R     C      ",
		"            C",
		"             ",
		"        C    ",
	}
	walledField = field{
		"  #C    #C ",
		" R#     #  ",
		"  #  C     ",
		"        #  ",
	}
	// The nearest carrot is the only stepping stone between the other two.
	temptingField = field{
		"              ",
		"C   R  C     C",
		"              ",
	}
)

// What the last step asks for.
const (
	leastGain    = 15 // percent more life than the built-in rabbit has
	randomFields = 20
)

// RabbitSteps grades the mind of a rabbit. Its body is that of the built-in one.
func RabbitSteps(mind rogue.Behaviour) []Step {
	eatsAll := func(f field) func() error {
		return func() error { return checkEatsAll(f, mind) }
	}
	return []Step{
		{
			Name:  "takes its turns",
			tip:   "Keep nothing in variables outside Decide. Use s.Roll for chance, and rogue.Remember for a memory.",
			check: func() error { return checkRepeats(mind) },
		},
		{
			Name: "finds a carrot",
			tip: "s.Smells(rogue.Carrot) says where the carrots are, and s.Position() where the rabbit is. " +
				"It eats by standing on one.",
			check: eatsAll(oneCarrot),
		},
		{
			Name:  "outlives an open field",
			tip:   "A rabbit eats only what it lacks. While s.StandsOn(rogue.Carrot), there is more to eat.",
			check: eatsAll(openField),
		},
		{
			Name:  "goes round walls",
			tip:   "The straight way may be blocked. s.TowardSquare(p) returns a step along the shortest walk.",
			check: eatsAll(walledField),
		},
		{
			Name: "resists the nearest carrot",
			tip: "A rabbit loses 1 HP a round, and s.Self().HP() is what it has left. " +
				"Before it sets out, work out where it could go from there.",
			check: eatsAll(temptingField),
		},
		{
			Name: "outlives the built-in rabbit",
			tip: "Try every order of the carrots that the rabbit has the strength for, " +
				"and head for the first of the longest.",
			check: func() error { return checkOutlives(mind) },
		},
	}
}

func checkRepeats(mind rogue.Behaviour) error {
	first, err := openField.live(mind)
	if err != nil {
		return err
	}
	second, err := openField.live(mind)
	if err != nil {
		return err
	}
	if first != second {
		const harm = "no link or undo can bring that game back"
		return errors.New("your rabbit did two different things in the same game, so " + harm)
	}
	return nil
}

func checkEatsAll(f field, mind rogue.Behaviour) error {
	l, err := f.live(mind)
	if err != nil {
		return err
	}
	if l.carrotsLeft > 0 && l.refusal != "" {
		const message = "your rabbit starved in round %d, after an action of its was refused: %s"
		return errorInGame(l.link, message, l.rounds, l.refusal)
	}
	if l.carrotsLeft > 0 {
		const message = "your rabbit starved in round %d, with %s left"
		return errorInGame(l.link, message, l.rounds, engine.Count(l.carrotsLeft, "carrot"))
	}
	return nil
}

// liveOnRandomFields returns each life as a result, whose score is its rounds.
func liveOnRandomFields(mind rogue.Behaviour) ([]arena.Result, error) {
	var results []arena.Result
	for _, seed := range arena.Seeds(randomFields) {
		l, err := randomField(seed).live(mind)
		if err != nil {
			return nil, err
		}
		results = append(results, arena.Result{Seed: seed, Score: l.rounds, Link: l.link})
	}
	return results, nil
}

func checkOutlives(mind rogue.Behaviour) error {
	builtIn, err := liveOnRandomFields(rogue.Rabbit.Behaviour)
	if err != nil {
		return err
	}
	results, err := liveOnRandomFields(mind)
	if err != nil {
		return err
	}
	needed := total(builtIn) * (100 + leastGain) / 100
	if total(results) < needed {
		const message = "on %d fields your rabbit lived %d rounds in all; the built-in one lives %d, and you need %d"
		return errorInGame(worst(results).Link, message, randomFields, total(results), total(builtIn), needed)
	}
	return nil
}
