package robots_test

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// stepLikeARook runs along the robot's row to the player's column, and then along that.
func stepLikeARook(c robots.Chase) (grid.Direction, string) {
	if c.Robot.X != c.Player.X {
		return c.Robot.Toward(grid.Pt(c.Player.X, c.Robot.Y)), "it makes for the player's column"
	}
	return c.Robot.Toward(c.Player), "it has reached the player's column"
}

var rook = robots.RobotType{
	Name:   "rook",
	Symbol: 'K',
	About:  "Never steps diagonally.",
	Chaser: robots.ChaserFunc(stepLikeARook),
}

// A new type of robot is one value.
func ExampleGame_With() {
	record := engine.NewRecord(robots.Game{}.With(rook), engine.Fields{"board": "@../*../.K."}, "0")
	record.Moves = "55"
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(session.Events()[1].Explain())
	fmt.Println(session.State().Verdict())
	fmt.Println(session.Record())
	// Output:
	// The rook at column 1, row 3 steps up: it has reached the player's column.
	// You win: every robot is destroyed.
	// game=robots-custom&v=1&rules=rook&seed=0&turns=2&board=@../*../.K.&moves=55
}
