package robots

import (
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// The kinds other than robots, whose kinds come from their [RobotType].
var (
	playerKinds = [2]engine.Kind{
		{Name: "player", Label: "player", Symbol: '@', Drawable: true,
			About: "You. Step to any of the eight squares around you, or stay put."},
		{Name: "player2", Label: "second player", Symbol: 'P', Drawable: true,
			About: "Takes turns with the first player. Robots chase whoever moved last."},
	}
	scrapKind = engine.Kind{Name: "scrap", Label: "scrap pile", Symbol: '*', Drawable: true,
		About: "Destroys whoever runs into it. Robots that collide leave a new pile."}
	portalKind = engine.Kind{Name: "portal", Label: "portal", Symbol: 'O', Drawable: true,
		About: "Sends you, or a robot, to a random empty square."}
	wallKind = engine.Kind{Name: "wall", Label: "wall", Symbol: '#', Drawable: true,
		About: "Nobody can enter it. A robot that heads into it stands still."}
	wreckKind = engine.Kind{Name: "wreck", Label: "wreck", Symbol: 'X',
		About: "What is left of a destroyed player."}
)

// RobotType is all that there is to say about one sort of robot.
type RobotType struct {
	Name    string // one word: its kind on the board, and the link key that deals it
	Label   string // what a person calls it, if not its Name
	Symbol  rune   // stands for it in board text; a letter must be in upper case
	Steps   int    // how many steps it takes in a turn, if more than one
	Chaser  Chaser // how it steps
	About   string // its line in "How to play"
	Picture string // SVG text; without it, the page draws Symbol
}

func (t RobotType) key() string { return strings.ToLower(t.Name) }

func (t RobotType) kind() engine.Kind {
	return engine.Kind{
		Name: t.Name, Label: t.Label, Symbol: t.Symbol, Drawable: true,
		About: t.About, Picture: t.Picture,
	}
}

// Chaser is the way that a type of robot moves.
type Chaser interface {
	// Step chooses a direction from the chase alone, and gives the rule behind
	// it as a clause. The rules take care of walls, crashes and portals.
	Step(c Chase) (d grid.Direction, because string)
}

// ChaserFunc makes a [Chaser] of a function.
type ChaserFunc func(c Chase) (d grid.Direction, because string)

// Step calls f.
func (f ChaserFunc) Step(c Chase) (grid.Direction, string) { return f(c) }

// Chase is all that a robot knows when it steps.
type Chase struct {
	Robot, Player grid.Point
	Size          grid.Point // the board's width and height
}

// The built-in robots. Their pictures are in the site's own sprites.
var (
	plainRobot = RobotType{Name: "robot", Label: "robot", Symbol: 'R', Steps: 1, Chaser: direct{},
		About: "Takes one step toward you each turn, whatever is in its way."}
	diagonalRobot = RobotType{Name: "diagonal", Label: "diagonal robot", Symbol: 'D', Steps: 1, Chaser: zigzag{},
		About: "Steps only diagonally, until it is next to you and pounces."}
	fastRobot = RobotType{Name: "fast", Label: "fast robot", Symbol: 'F', Steps: 2, Chaser: direct{},
		About: "Takes two steps toward you each turn."}
)

// Direct returns the plain robot's way to move.
func Direct() Chaser { return direct{} }

// direct heads straight for the player.
type direct struct{}

func (direct) Step(c Chase) (grid.Direction, string) {
	d := c.Robot.Toward(c.Player)
	switch {
	case c.Robot.Y == c.Player.Y:
		return d, "it is in the player's row and follows it"
	case c.Robot.X == c.Player.X:
		return d, "it is in the player's column and follows it"
	default:
		return d, "it shares no row or column with the player and closes in diagonally"
	}
}

// zigzag keeps to the diagonals until it can reach the player.
type zigzag struct{}

func (zigzag) Step(c Chase) (grid.Direction, string) {
	goal := c.Player
	switch {
	case c.Robot.KingSteps(goal) == 1:
		return c.Robot.Toward(goal), "it is next to the player and pounces"
	case c.Robot.Y == goal.Y:
		goal.Y += towardMiddle(goal.Y, c.Size.Y)
		return c.Robot.Toward(goal), "it may not follow the player's row and swerves toward the middle"
	case c.Robot.X == goal.X:
		goal.X += towardMiddle(goal.X, c.Size.X)
		return c.Robot.Toward(goal), "it may not follow the player's column and swerves toward the middle"
	default:
		return c.Robot.Toward(goal), "it closes in on the player diagonally"
	}
}

func towardMiddle(coordinate, size int) int {
	if 2*coordinate < size {
		return 1
	}
	return -1
}
