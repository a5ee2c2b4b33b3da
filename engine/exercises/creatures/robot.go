package creatures

import (
	"fmt"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// This file has what each step asks of a type of robot.

// robotCheck is one of those. It tells a pass in a sentence.
type robotCheck func(robot robots.RobotType, t trial) (passed string, err error)

// trial is the terms on which a robot is checked.
type trial struct {
	seed     string
	standard exercises.Standard
	pace     engine.Pace
	boards   []string // the seeds of the puzzles
}

// player returns where the player stands. A hidden board is the workshop's, mirrored in one of three ways.
func (t trial) player() grid.Point {
	if !exercises.IsHidden(t.seed) {
		return middle
	}
	mirrored := []grid.Point{grid.Pt(5, 6), grid.Pt(6, 5), grid.Pt(5, 5)}
	return mirrored[exercises.CaseNumber(t.seed, -1)%len(mirrored)]
}

// A robot is graded on the classic board's size, and mostly with the player in the middle.
var (
	boardSize = grid.Pt(12, 12)
	middle    = grid.Pt(6, 6)
)

// aroundThePlayer returns a chase from every other square.
func aroundThePlayer(player grid.Point) (chases []robots.Chase) {
	for p := range grid.New[bool](boardSize.X, boardSize.Y).All() {
		if p != player {
			chases = append(chases, robots.Chase{Robot: p, Player: player, Size: boardSize})
		}
	}
	return chases
}

// RobotSetup is a game in which three such robots are the only ones.
func RobotSetup(robot robots.RobotType) engine.Fields {
	return engine.Fields{robots.RobotsKey: "0", strings.ToLower(robot.Name): "3"}
}

func dealRobots(robot robots.RobotType, seed string) (*engine.Session, error) {
	return engine.Open(engine.NewRecordOfVersion(robots.Game{}.With(robot), 1, RobotSetup(robot), seed), engine.Unpaced)
}

func checkAccepted(robot robots.RobotType, t trial) (string, error) {
	if _, err := dealRobots(robot, t.seed); err != nil {
		const rule = "It needs a name and a symbol that no other piece has, and the same step in the same position."
		return "", &exercises.Failure{Mistake: "not-accepted", Message: engine.Sentence(err.Error()), Rule: rule}
	}
	for _, chase := range aroundThePlayer(t.player()) {
		if d, _ := robot.Chaser.Step(chase); !d.Valid() {
			message := fmt.Sprintf("Your robot chose the direction %d, which is none.", d)
			return "", failedChase(chase, "no-step", message, "Choose one of the nine directions.")
		}
	}
	return "The game accepts your robot.", nil
}

func checkIntroduction(robot robots.RobotType, _ trial) (string, error) {
	if strings.TrimSpace(robot.About) == "" {
		const message = "Your robot says nothing about itself, so the help has no line for it."
		return "", &exercises.Failure{Mistake: "no-help", Message: message, Rule: "Say in a sentence how it hunts."}
	}
	return "Your robot has a line of help and a picture.", checkPicture(robot.Picture)
}

func checkReasons(robot robots.RobotType, t trial) (string, error) {
	const rule = "Give each case of its rule a reason of its own."
	reasons := map[string]bool{}
	for _, chase := range aroundThePlayer(t.player()) {
		_, because := robot.Chaser.Step(chase)
		if strings.TrimSpace(because) == "" {
			return "", noReason(chase)
		}
		reasons[because] = true
	}
	if len(reasons) == 1 {
		const message = "Your robot gives the same reason for every step, which tells a player nothing."
		return "", &exercises.Failure{Mistake: "one-reason", Message: message, Rule: rule}
	}
	return fmt.Sprintf("Your robot explains its steps in %d ways.", len(reasons)), nil
}

func noReason(chase robots.Chase) error {
	const rule = "Return a reason with every step, which can follow “because”."
	return failedChase(chase, "no-reason", "Here your robot gives no reason for its step.", rule)
}

func checkOwnWay(robot robots.RobotType, t trial) (string, error) {
	chases := aroundThePlayer(t.player())
	unusual := 0
	for _, chase := range chases {
		if own, _ := robot.Chaser.Step(chase); own != chase.Robot.Toward(chase.Player) {
			unusual++
		}
	}
	tally := fmt.Sprintf("Your robot steps unlike the plain one from %d of %d squares", unusual, len(chases))
	if needed := len(chases) / t.standard.Bar(4, 8); unusual < needed {
		const rule = "Think of a chess piece, or aim at a square beside the player."
		message := fmt.Sprintf("%s, and needs %d.", tally, needed)
		return "", &exercises.Failure{Mistake: "plain", Message: message, Rule: rule}
	}
	if err := checkCatches(robot, t); err != nil {
		return "", err
	}
	return tally + ", and catches a player who stands still.", checkNotRook(robot, t)
}

func checkCatches(robot robots.RobotType, t trial) error {
	missed := slices.DeleteFunc(aroundThePlayer(t.player()), func(chase robots.Chase) bool {
		return !isInLine(chase) || catches(robot.Chaser, chase)
	})
	if len(missed) > t.standard.Bar(0, 2) {
		return neverCaught(missed[0])
	}
	return nil
}

// isInLine picks the eight chases that begin four squares away, in a straight line.
func isInLine(chase robots.Chase) bool {
	const distance = 4
	gap := chase.Robot.Sub(chase.Player)
	return gap.X%distance == 0 && gap.Y%distance == 0
}

const catchTurns = 40

// catches sets a robot on a player who stands still.
func catches(chaser robots.Chaser, chase robots.Chase) bool {
	for range catchTurns {
		d, _ := chaser.Step(chase)
		if chase.Robot = stepOnBoard(chase.Robot, d); chase.Robot == chase.Player {
			return true
		}
	}
	return false
}

// stepOnBoard stands still at an edge, as a robot does in the game.
func stepOnBoard(from grid.Point, d grid.Direction) grid.Point {
	if to := from.Step(d); isOnBoard(to) {
		return to
	}
	return from
}

func isOnBoard(p grid.Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < boardSize.X && p.Y < boardSize.Y
}

func neverCaught(chase robots.Chase) error {
	message := fmt.Sprintf("The player stood still for %d turns, and your robot never caught him.", catchTurns)
	return failedChase(chase, "never-catches", message, "However it moves far away, it must close in at the end.")
}

func failedChase(chase robots.Chase, mistake, message, rule string) error {
	return &exercises.Failure{
		Mistake: mistake, Message: message, Rule: rule,
		Boards: []exercises.Board{chaseBoard("The start", chase)}, Case: caseOf(chase),
	}
}

func chaseBoard(title string, chase robots.Chase) exercises.Board {
	squares := grid.New[engine.Square](boardSize.X, boardSize.Y)
	squares.Set(chase.Player, engine.Square{Kinds: "player"})
	squares.Set(chase.Robot, engine.Square{Kinds: "robot"})
	return exercises.Board{Title: title, Game: robots.Game{}, Squares: squares, Marked: []grid.Point{chase.Robot}}
}

const chaseFormat = "%d.%d.%d.%d"

func caseOf(c robots.Chase) exercises.Case {
	return exercises.Case(fmt.Sprintf(chaseFormat, c.Robot.X, c.Robot.Y, c.Player.X, c.Player.Y))
}

func chaseOf(c exercises.Case) (robots.Chase, error) {
	chase := robots.Chase{Robot: grid.Pt(2, 10), Player: middle, Size: boardSize}
	if c == exercises.Example {
		return chase, nil
	}
	_, err := fmt.Sscanf(string(c), chaseFormat, &chase.Robot.X, &chase.Robot.Y, &chase.Player.X, &chase.Player.Y)
	if err != nil || !isOnBoard(chase.Robot) || !isOnBoard(chase.Player) || chase.Robot == chase.Player {
		return chase, exercises.ErrNoSuchCase
	}
	return chase, nil
}
