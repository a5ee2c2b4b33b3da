package creatures

import (
	"cmp"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/content"
)

// ownName is the name of a student's piece on a page. A kind's name goes into
// classes and styles, so the student's own word is only ever its label.
const ownName = "own"

// OwnRobot returns a student's robot in a form that a page can show.
func OwnRobot(robot robots.RobotType) robots.RobotType {
	robot.Label = cmp.Or(robot.Label, robot.Name)
	robot.Name = ownName
	robot.Picture = usablePicture(robot.Picture)
	return robot
}

// WithPlainRobots shows the usual picture in place of an [OwnRobot]'s.
func WithPlainRobots(board exercises.Board) exercises.Board { return withPlainRobots(board, ownName) }

func withPlainRobots(board exercises.Board, name string) exercises.Board {
	board.Game = robots.Game{}
	board.Squares = grid.Map(board.Squares, func(_ grid.Point, square engine.Square) engine.Square {
		if square.Top() == name {
			square.Kinds = "robot"
		}
		return square
	})
	return board
}

// OwnThing returns a student's thing as a kind that stands in the way until it is beaten down. Its symbol is T.
func OwnThing(whole Thing, picture string) *rogue.Kind {
	return &rogue.Kind{
		Name: ownName, Label: strings.ToLower(whole.Kind), Symbol: 'T', Picture: usablePicture(picture),
		HP: whole.MaxHP, Defence: whole.Defence, Terrain: content.Fence.Terrain,
		About: "Made in the workshop. Walk into it to strike it.",
	}
}

func usablePicture(text string) string {
	if checkPicture(text) != nil {
		return "" // the board shows the symbol
	}
	return text
}

// portrait shows a game's own piece beside the player.
func portrait(title string, game engine.Game) exercises.Board {
	squares := grid.New[engine.Square](2, 1)
	squares.Set(grid.Pt(0, 0), engine.Square{Kinds: "player"})
	squares.Set(grid.Pt(1, 0), engine.Square{Kinds: ownName})
	return exercises.Board{Title: title, Game: game, Squares: squares}
}
