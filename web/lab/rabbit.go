package lab

import (
	"errors"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/rogue"
)

// The fields that a good rabbit eats bare.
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

// The last step asks for so many percent more life than the built-in rabbit has, on so many fields.
const (
	leastGain  = 15
	sownFields = 20
)

// RabbitSteps grades the mind of a rabbit. Its body is that of the built-in one.
func RabbitSteps(mind rogue.Behaviour) []Step {
	eatsBare := func(f field) func() error {
		return func() error { return checkEatsBare(f, mind) }
	}
	return []Step{
		{"takes its turns", "Keep nothing in variables outside Decide. Use s.Roll for chance, and rogue.Remember for a memory.",
			func() error { return checkRepeats(mind) }},
		{"finds a carrot", "s.Smells(rogue.Carrot) says where the carrots are, and s.Position() where the rabbit is. It eats by standing on one.",
			eatsBare(oneCarrot)},
		{"outlives an open field", "A rabbit eats only what it lacks. While s.StandsOn(rogue.Carrot), there is more to eat.",
			eatsBare(openField)},
		{"goes round walls", "The straight way may be blocked. s.TowardSquare(p) returns a step along the shortest walk.",
			eatsBare(walledField)},
		{"resists the nearest carrot", "A rabbit loses 1 HP a round, and s.Self().HP() is what it has left. Before it sets out, work out where it could go from there.",
			eatsBare(temptingField)},
		{"outlives the built-in rabbit", "Try every order of the carrots that the rabbit has the strength for, and head for the first of the longest.",
			func() error { return checkOutlives(mind) }},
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
		return errors.New("your rabbit did two different things in the same game, so no link or undo can bring that game back")
	}
	return nil
}

func checkEatsBare(f field, mind rogue.Behaviour) error {
	l, err := f.live(mind)
	if err != nil {
		return err
	}
	if l.carrotsLeft > 0 && l.refusal != "" {
		return shownBy(l.link, "your rabbit starved in round %d, after an action of its was refused: %s", l.rounds, l.refusal)
	}
	if l.carrotsLeft > 0 {
		return shownBy(l.link, "your rabbit starved in round %d, with %s left", l.rounds, engine.Count(l.carrotsLeft, "carrot"))
	}
	return nil
}

// liveOnSownFields returns each life as a result, whose score is its rounds.
func liveOnSownFields(mind rogue.Behaviour) ([]arena.Result, error) {
	var results []arena.Result
	for _, seed := range arena.Seeds(sownFields) {
		l, err := sow(seed).live(mind)
		if err != nil {
			return nil, err
		}
		results = append(results, arena.Result{Seed: seed, Score: l.rounds, Link: l.link})
	}
	return results, nil
}

func checkOutlives(mind rogue.Behaviour) error {
	builtIn, err := liveOnSownFields(rogue.Rabbit.Behaviour)
	if err != nil {
		return err
	}
	results, err := liveOnSownFields(mind)
	if err != nil {
		return err
	}
	needed := total(builtIn) * (100 + leastGain) / 100
	if total(results) < needed {
		return shownBy(worst(results).Link, "on %d fields your rabbit lived %d rounds in all; the built-in one lives %d, and you need %d",
			sownFields, total(results), total(builtIn), needed)
	}
	return nil
}
