package engine_test

import (
	"fmt"
	"log"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

func ExampleStep() {
	dice := engine.NewDice("0")
	world, _, err := robots.Game{}.Rules(1).Deal(engine.Fields{"board": "@*R/.../..."}, &dice)
	if err != nil {
		log.Fatal(err)
	}
	start := engine.State{World: world, Dice: dice}

	_, _, err = engine.Step(start, robots.Move(grid.Up))
	fmt.Println("refused:", err != nil)

	next, events, _ := engine.Step(start, robots.Move(grid.Stay))
	fmt.Println(engine.Narrate(events))
	fmt.Println(start.Status(), next.Status())
	// Output:
	// refused: true
	// You stay put; a robot hits scrap.
	// playing won
}

// The record of a session is its link, and keeps what can be redone.
func ExampleSession() {
	record := engine.NewRecord(robots.Game{}, engine.BoardSetup("@*..R/...../....."), "0")
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range []grid.Direction{grid.Stay, grid.Right} {
		if err := session.Play(robots.Move(d)); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(session.State().Status())

	session.Undo()
	fmt.Println(session.State().Status())
	fmt.Println(session.Record())
	// Output:
	// lost
	// playing
	// game=robots&v=1&seed=0&turns=1&undos=1&board=@*..R/...../.....&moves=5&redo=6
}
