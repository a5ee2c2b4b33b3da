package lab

import (
	"encoding/xml"
	"errors"
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// A good robot makes a good puzzle of leastPuzzles boards out of robotBoards.
const (
	robotBoards  = 50
	leastPuzzles = 30
)

// RobotSteps grades a type of robot.
func RobotSteps(robot robots.RobotType) []Step {
	// The later checks call the Chaser themselves, so they wait until it has behaved in the arena.
	onceAccepted := func(check func(robots.RobotType) error) func() error {
		return func() error {
			if err := checkAccepted(robot); err != nil {
				return err
			}
			return check(robot)
		}
	}
	return []Step{
		{
			Name:  "is accepted by the game",
			tip:   "It needs a Name and a Symbol that no other piece has, and a Chaser.",
			check: func() error { return checkAccepted(robot) },
		},
		{
			Name:  "introduces itself",
			tip:   `About is its line in "How to play". The simplest Picture is ` + simplestPicture,
			check: func() error { return checkIntroduction(robot) },
		},
		{
			Name: "explains its steps",
			tip: `The second result of step is a reason, such as "it is in the player's row". ` +
				`Give each case its own.`,
			check: onceAccepted(checkReasons),
		},
		{
			Name: "hunts in a way of its own",
			tip: "Think of a chess piece, or aim at a square beside the player. " +
				"Just make sure that it closes in at the end.",
			check: onceAccepted(checkOwnWay),
		},
		{
			Name: "makes good puzzles",
			tip: "A board is no puzzle if the robots crash at once, or can never be led into a crash. " +
				"Play some boards, and give your robot a weakness.",
			check: onceAccepted(checkPuzzles),
		},
	}
}

// contestOf returns the games in which three such robots are the only ones.
func contestOf(robot robots.RobotType) arena.Contest {
	return arena.Contest{
		Game:  robots.Game{}.With(robot),
		Setup: engine.Fields{robots.RobotsKey: "0", strings.ToLower(robot.Name): "3"},
		Seeds: arena.Seeds(robotBoards), Version: 1, Turns: 40,
		Score: countPuzzle,
	}
}

// countPuzzle counts a game that the solver won, but not at once.
func countPuzzle(end engine.State) int {
	if end.Status() == engine.Won && end.Turn >= solver.GoodPar {
		return 1
	}
	return 0
}

func checkAccepted(robot robots.RobotType) error {
	_, err := play(contestOf(robot), newCarefulPlayer)
	return err
}

const (
	svgSpace        = "http://www.w3.org/2000/svg"
	simplestPicture = `<svg xmlns="` + svgSpace + `" viewBox="0 0 10 10">` +
		`<circle cx="5" cy="5" r="4" fill="teal"/></svg>`
)

func checkIntroduction(robot robots.RobotType) error {
	var picture struct{ XMLName xml.Name }
	err := xml.Unmarshal([]byte(robot.Picture), &picture)
	switch {
	case strings.TrimSpace(robot.About) == "":
		return errors.New("your robot's About is empty, so the help has nothing to say of it")
	case robot.Picture == "":
		return errors.New("your robot has no Picture, so the board shows only its symbol")
	case err != nil:
		return fmt.Errorf("your robot's Picture cannot be read: %w", err)
	case picture.XMLName != xml.Name{Space: svgSpace, Local: "svg"}:
		return fmt.Errorf("your robot's Picture must begin with <svg xmlns=%q, or a browser shows nothing", svgSpace)
	default:
		return nil
	}
}

// aroundThePlayer returns a chase from every other square of a classic board.
func aroundThePlayer() []robots.Chase {
	size := grid.Pt(12, 12)
	player := grid.Pt(6, 6)
	var chases []robots.Chase
	for p := range grid.New[bool](size.X, size.Y).All() {
		if p != player {
			chases = append(chases, robots.Chase{Robot: p, Player: player, Size: size})
		}
	}
	return chases
}

func checkReasons(robot robots.RobotType) error {
	reasons := map[string]bool{}
	for _, chase := range aroundThePlayer() {
		_, because := robot.Chaser.Step(chase)
		if strings.TrimSpace(because) == "" {
			const message = "at %s, with the player at %s, your robot gives no reason for its step"
			return fmt.Errorf(message, chase.Robot.Place(), chase.Player.Place())
		}
		reasons[because] = true
	}
	if len(reasons) == 1 {
		return errors.New("your robot gives the same reason for every step, which tells a player nothing")
	}
	return nil
}

func checkOwnWay(robot robots.RobotType) error {
	chases := aroundThePlayer()
	unusual := 0
	for _, chase := range chases {
		own, _ := robot.Chaser.Step(chase)
		plain, _ := naiveStep(chase)
		if own != plain {
			unusual++
		}
	}
	if needed := len(chases) / 4; unusual < needed {
		const message = "your robot steps unlike the plain one from %d of %d squares, and needs %d"
		return fmt.Errorf(message, unusual, len(chases), needed)
	}
	return checkCatches(robot)
}

// checkCatches sets the robot on a player who stands still, from each corner and side.
func checkCatches(robot robots.RobotType) error {
	const side, turns = 9, 40
	middle := grid.Pt(side/2, side/2)
	for _, d := range grid.Directions() {
		if d == grid.Stay {
			continue
		}
		board := grid.Filled(side, side, '.')
		board.Set(middle, '@')
		board.Set(middle.Add(grid.Pt(d.Offset().X*middle.X, d.Offset().Y*middle.Y)), robot.Symbol)
		result, err := playBoard(robots.Game{}.With(robot), grid.WriteText(board), turns, newNaivePlayer)
		if err != nil {
			return err
		}
		if result.End.Status() != engine.Lost {
			const message = "the player stood still for %d turns, and your robot never caught him"
			return errorInGame(result.Link, message, turns)
		}
	}
	return nil
}

func checkPuzzles(robot robots.RobotType) error {
	results, err := play(contestOf(robot), newSurePlayer)
	if err != nil {
		return err
	}
	if puzzles := total(results); puzzles < leastPuzzles {
		const message = "with three of your robots, %d of %d boards have a sure win " +
			"that takes %d moves or more, and you need %d"
		return errorInGame(worst(results).Link, message, puzzles, robotBoards, solver.GoodPar, leastPuzzles)
	}
	return nil
}
