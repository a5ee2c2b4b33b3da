package league

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

const (
	rabbitsRule = "Each lives on the same 8 large fields, until it starves. The rounds that it lives are added up."
	spidersRule = "Each hunts rabbits in the same 8 warrens, for 30 rounds. Every bite counts, whether or not it hurts."

	habitats      = 8
	huntingRounds = 30
)

func dealFields(seed string, pace engine.Pace) (play, error) {
	fields, err := some(habitats, creatures.RabbitField, seed, pace)
	always := func(rogue.Situation, grid.Direction) bool { return true }
	return living{fields, creatures.RabbitClass, "round", always}.play, err
}

func dealWarrens(seed string, pace engine.Pace) (play, error) {
	warren := func(number int) *creatures.Habitat { return creatures.SpiderWarren(number, huntingRounds) }
	warrens, err := some(habitats, warren, seed, pace)
	bites := func(s rogue.Situation, step grid.Direction) bool {
		return slices.Contains(s.Level().Find(rogue.Rabbit), s.Position().Step(step))
	}
	return living{warrens, creatures.SpiderClass, "bite", bites}.play, err
}

// living is a contest of creatures, in which a turn can earn a point.
type living struct {
	habitats []*creatures.Habitat
	class    string
	unit     string // of the points
	scores   func(s rogue.Situation, step grid.Direction) bool
}

// mindFunc makes a [creatures.Mind] of a function.
type mindFunc func(turns []creatures.Turn) ([]rogue.Intent, error)

func (f mindFunc) Decide(turns []creatures.Turn) ([]rogue.Intent, error) { return f(turns) }

// play has a creature whose code has failed wait for the rest of its life.
func (c living) play(p *exercises.Program, r *referee) ([]Game, error) {
	games := make([]Game, len(c.habitats))
	steps := make([][]grid.Direction, len(c.habitats))
	program := creatures.Program{Program: p, Class: c.class}
	_, err := creatures.Inhabit(mindFunc(func(turns []creatures.Turn) ([]rogue.Intent, error) {
		intents, err := ask(r, turns, func(t creatures.Turn) int { return t.Creature }, program.Decide)
		for i, intent := range intents {
			step, life := grid.Stay, turns[i].Creature
			if walk, decided := intent.Action.(rogue.Walk); decided {
				step = grid.Direction(walk)
			}
			steps[life] = append(steps[life], step)
			if c.scores(turns[i].Situation, step) {
				games[life].Points++
			}
		}
		return intents, err
	}), c.habitats, p.Pace)
	for i := range games {
		games[i].Outcome = engine.Count(games[i].Points, c.unit)
		games[i].Replay = func(bool) []exercises.Board { return relive(c.habitats[i], steps[i]) }
	}
	return games, err
}

func relive(habitat *creatures.Habitat, steps []grid.Direction) (boards []exercises.Board) {
	repeat := mindFunc(func([]creatures.Turn) ([]rogue.Intent, error) {
		step := steps[0]
		steps = steps[1:]
		return []rogue.Intent{{Action: rogue.Walk(step)}}, nil
	})
	lives, _ := creatures.Inhabit(repeat, []*creatures.Habitat{habitat}, engine.Unpaced) // neither can fail
	for round, world := range lives[0] {
		boards = append(boards, frame(rogue.Game{}, round, "round", world))
	}
	return boards
}
