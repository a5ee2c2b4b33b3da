package main

import (
	"fmt"
	"log"

	"robotworld/engine"
)

func Example() {
	record := engine.NewRecord(game, engine.Fields{"board": "@../*../.K."}, "0")
	record.Moves = "55" // the player stays twice
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(session.Events()[1].Explain())
	fmt.Println(session.State().Verdict())
	// Output:
	// The rook at column 1, row 3 steps up: it has reached the player's column.
	// You win: every robot is destroyed.
}
