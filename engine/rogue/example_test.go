package rogue_test

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// poacher is the behaviour of a fox: it chases rabbits and ignores the player.
type poacher struct{}

func (poacher) Decide(s rogue.Situation) rogue.Intent {
	if bite, ok := s.Beside(rogue.Rabbit); ok {
		return rogue.Intent{Action: bite, Why: "it has caught a rabbit"}
	}
	if step, ok := s.Toward(rogue.Rabbit, 10); ok {
		return rogue.Intent{Action: step, Why: "it smells a rabbit"}
	}
	return rogue.Intent{Action: s.Wander(), Why: "it smells nothing"}
}

// A new creature is one value: its numbers and its behaviour.
func ExampleGame_With() {
	fox := &rogue.Kind{
		Name: "fox", Symbol: 'F', About: "Chases rabbits.",
		HP: 8, Attack: 9, Defence: 5, Damage: 6, Worth: 4, Behaviour: poacher{},
	}
	game := rogue.Game{}.With(fox)

	record := engine.NewRecord(game, engine.Fields{"board": "F R/###/@A*"}, "0")
	record.Moves = "555"
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		panic(err)
	}
	for turn := 1; turn <= session.Len(); turn++ {
		fmt.Println(session.Story(turn))
	}
	// Output:
	// You wait.
	// You wait; a fox attacks a rabbit.
	// You wait; a fox kills a rabbit.
}

// stumbler tries a step that Rogue does not have.
type stumbler struct{}

func (stumbler) Decide(rogue.Situation) rogue.Intent {
	return rogue.Intent{Action: rogue.Walk(grid.UpLeft)}
}

// A creature whose action is refused waits, and the explanation says why.
func ExampleIntent() {
	game := rogue.Game{}.With(&rogue.Kind{Name: "fox", Symbol: 'F', HP: 8, Behaviour: stumbler{}})
	record := engine.NewRecord(game, engine.Fields{"board": "  F/###/@A*"}, "0")
	record.Moves = "5"
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		panic(err)
	}
	fmt.Println(session.Events()[1].Explain())
	// Output:
	// The fox at column 3, row 1 lost its turn, as its action was refused: “you can only step up, down, left or right”.
}
