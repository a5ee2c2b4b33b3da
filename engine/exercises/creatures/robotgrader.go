package creatures

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// robotGrader makes a type of robot of a student's class, and checks that.
type robotGrader struct {
	own robotCheck
	// puzzles says that the check plays whole games, and so needs the robot's steps for every square of the player.
	puzzles bool
	// explains and catches say what a single chase must show.
	explains, catches bool
}

// check begins with what every step needs.
func (g robotGrader) check(robot robots.RobotType, t trial) (string, error) {
	if _, err := checkAccepted(robot, t); err != nil {
		return "", err
	}
	return g.own(robot, t)
}

func (g robotGrader) deal(seed string, pace engine.Pace) (t trial, err error) {
	t = trial{seed: seed, pace: pace}
	if g.puzzles {
		t.boards, err = dealPuzzles(seed, pace)
	}
	return t, err
}

// Deal implements [exercises.Grader].
func (g robotGrader) Deal(seed string, pace engine.Pace) (exercises.Test, error) {
	dealt, err := g.deal(seed, pace)
	return func(p *exercises.Program, standard exercises.Standard) (string, error) {
		return g.test(p, trial{seed, standard, p.Pace, dealt.boards})
	}, err
}

func (g robotGrader) test(p *exercises.Program, t trial) (string, error) {
	robot, err := readRobot(p, t.player(), g.puzzles)
	if err != nil {
		return "", err
	}
	passed, err := g.check(robot, t)
	if checkPicture(robot.Picture) == nil {
		p.Exhibit(portrait("Your "+robot.Name, robots.Game{}.With(OwnRobot(robot))))
	}
	return passed, withoutLink(err)
}

// Run implements [exercises.Grader]. It sets the robot on a player who stands still.
func (g robotGrader) Run(p *exercises.Program, c exercises.Case) error {
	start, err := chaseOf(c)
	if err != nil {
		return err
	}
	chase := start
	p.Show(chaseBoard("The start", chase), 0)
	for turn := 1; turn <= catchTurns && chase.Robot != chase.Player; turn++ {
		steps, err := askSteps(p, [][]robots.Chase{{chase}}, true)
		if err != nil {
			return err
		}
		step := steps[chase]
		title := fmt.Sprintf("Turn %d: %s", turn, step.direction)
		if strings.TrimSpace(step.because) != "" {
			title += ", because " + step.because
		} else if g.explains {
			return noReason(chase)
		}
		chase.Robot = stepOnBoard(chase.Robot, step.direction)
		p.Show(chaseBoard(title, chase), 0)
	}
	if g.catches && chase.Robot != chase.Player {
		return neverCaught(start)
	}
	return nil
}

// robotFacts is what a program says about its robot.
type robotFacts struct {
	Name    string `json:"name"`
	Symbol  string `json:"symbol"`
	About   string `json:"about"`
	Picture string `json:"picture"`
}

type simpleQuestion struct {
	Ask string `json:"ask"`
}

// ReadRobot asks a program for its robot's steps on a classic board. The result runs no code of the student's.
func ReadRobot(p *exercises.Program) (robots.RobotType, error) { return readRobot(p, middle, true) }

// readRobot knows only one square of the player, unless it is asked for everywhere.
func readRobot(p *exercises.Program, player grid.Point, everywhere bool) (robots.RobotType, error) {
	answers, err := exercises.Ask[robotFacts](p, []simpleQuestion{{"robot"}})
	if err != nil {
		return robots.RobotType{}, err
	}
	steps, err := askSteadySteps(p, player)
	if err == nil && everywhere {
		err = steps.addEverywhere(p, player)
	}
	facts := answers[0]
	robot := robots.RobotType{Name: facts.Name, About: facts.About, Picture: facts.Picture, Chaser: steps}
	if utf8.RuneCountInString(facts.Symbol) == 1 {
		robot.Symbol, _ = utf8.DecodeRuneInString(facts.Symbol)
	}
	return robot, err
}

// stepTable is a [robots.Chaser] that looks its steps up.
type stepTable map[robots.Chase]robotStep

type robotStep struct {
	direction grid.Direction
	because   string
}

func (t stepTable) Step(c robots.Chase) (grid.Direction, string) { return t[c].direction, t[c].because }

// askSteadySteps asks about one square of the player twice, the second time backwards.
func askSteadySteps(p *exercises.Program, player grid.Point) (stepTable, error) {
	chases := aroundThePlayer(player)
	first, err := askSteps(p, [][]robots.Chase{chases}, true)
	if err != nil {
		return nil, err
	}
	slices.Reverse(chases)
	second, err := askSteps(p, [][]robots.Chase{chases}, true)
	if err != nil {
		return nil, err
	}
	for _, chase := range chases {
		if a, b := first[chase].direction, second[chase].direction; a != b {
			message := fmt.Sprintf("In this position your robot stepped %s, and the next time %s.", a, b)
			const rule = "A robot's step depends on the two squares alone, with no chance or memory."
			return nil, failedChase(chase, "unsteady", message, rule)
		}
	}
	return first, nil
}

func (t stepTable) addEverywhere(p *exercises.Program, known grid.Point) error {
	var groups [][]robots.Chase
	for _, other := range aroundThePlayer(known) {
		groups = append(groups, aroundThePlayer(other.Robot))
	}
	steps, err := askSteps(p, groups, false)
	maps.Copy(t, steps)
	return err
}

// stepsQuestion asks for the steps from many squares at once, since a board has 20,000 chases.
type stepsQuestion struct {
	Ask     string   `json:"ask"`
	Player  [2]int   `json:"player"`
	Robots  [][2]int `json:"robots"`
	Size    [2]int   `json:"size"`
	Explain bool     `json:"explain"`
}

type stepsAnswer struct {
	Steps   [][2]int `json:"steps"`
	Reasons []string `json:"reasons"` // if they were asked for
}

// askSteps asks one question for each group of chases, all of which have the same player.
func askSteps(p *exercises.Program, groups [][]robots.Chase, explain bool) (stepTable, error) {
	questions := make([]stepsQuestion, len(groups))
	for i, group := range groups {
		questions[i] = stepsQuestion{Ask: "robot-steps", Player: pair(group[0].Player), Size: pair(boardSize)}
		questions[i].Explain = explain
		for _, chase := range group {
			questions[i].Robots = append(questions[i].Robots, pair(chase.Robot))
		}
	}
	answers, err := exercises.Ask[stepsAnswer](p, questions)
	if fault, isFault := errors.AsType[*exercises.Fault](err); isFault {
		return nil, blameChase(p, groups[len(answers)], fault)
	}
	table := stepTable{}
	for i, answer := range answers {
		if !table.add(groups[i], answer) {
			return nil, &exercises.Fault{Cause: exercises.BadAnswer}
		}
	}
	return table, err
}

func (t stepTable) add(chases []robots.Chase, answer stepsAnswer) (valid bool) {
	if len(answer.Steps) != len(chases) {
		return false
	}
	for i, chase := range chases {
		var step robotStep
		if step.direction, valid = directionOf(answer.Steps[i]); !valid {
			return false
		}
		if i < len(answer.Reasons) {
			step.because = answer.Reasons[i]
		}
		t[chase] = step
	}
	return true
}

// blameChase finds the chase of a group that has caused a fault, by asking about each alone.
func blameChase(p *exercises.Program, group []robots.Chase, fault *exercises.Fault) error {
	if len(group) == 1 {
		failure := fault.Failure()
		failure.Boards = []exercises.Board{chaseBoard("It was to step here", group[0])}
		failure.Case = caseOf(group[0])
		return failure
	}
	if fault.Cause != exercises.Exception && fault.Cause != exercises.BadAnswer {
		return fault
	}
	if _, err := askSteps(p, slices.Collect(slices.Chunk(group, 1)), true); err != nil {
		return err
	}
	return fault
}
