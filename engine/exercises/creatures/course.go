package creatures

import (
	_ "embed" // for the starting code
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/robots"
)

var (
	//go:embed rabbit.py
	rabbitStart string
	//go:embed robot.py
	robotStart string
	//go:embed spider.py
	spiderStart string
	//go:embed thing.py
	thingStart string
)

// The course's files.
var (
	RabbitFile = &exercises.File{Name: "rabbit.py", Start: rabbitStart, Defines: []string{"Rabbit", "Rabbit.decide"}}
	RobotFile  = &exercises.File{Name: "robot.py", Start: robotStart, Defines: []string{"Robot", "Robot.step"}}
	SpiderFile = &exercises.File{Name: "spider.py", Start: spiderStart, Defines: []string{"Spider", "Spider.decide"}}
	ThingFile  = &exercises.File{Name: "thing.py", Start: thingStart, Defines: []string{"Thing", "Thing.damaged"}}
)

// The classes that the checker asks for a [Program].
const (
	RabbitClass = "Rabbit"
	SpiderClass = "Spider"
)

// budget lets a rabbit search its whole field for every carrot, and every route, on every turn.
var budget = exercises.Budget{Question: 1_000_000, Check: 90_000_000}

// The numbers of the steps that begin each part.
const (
	firstRabbit = 1
	firstRobot  = 7
	spiderStep  = 12
	thingStep   = 13
)

// Course returns the course.
func Course() exercises.Course {
	var steps []exercises.Exercise
	for _, step := range RabbitSteps() {
		steps = append(steps, step.Exercise)
	}
	for _, step := range RobotSteps() {
		steps = append(steps, step.Exercise)
	}
	return exercises.Course{
		Title: "Creatures",
		About: "Write a rabbit, a robot, a spider and a thing of your own, and play against them.",
		Steps: append(steps,
			newExercise(spiderStep, SpiderFile, mindGrader{hunting{}, SpiderClass, 3 * kinds}, huntPrey()),
			newExercise(thingStep, ThingFile, thingGrader{}, makeAThing())),
	}
}

func newExercise(number int, file *exercises.File, grader exercises.Grader, e exercises.Exercise) exercises.Exercise {
	e.ID = "creatures-" + strconv.Itoa(number)
	e.File = file
	e.Budget = budget
	e.Grader = grader
	return e
}

// RabbitStep is an exercise that can grade any [Mind].
type RabbitStep struct {
	exercises.Exercise

	grader mindGrader
}

// Grade checks a mind on the fields of a secret, as [exercises.Grader] checks a program.
func (s RabbitStep) Grade(mind Mind, secret string) error {
	lives, err := s.grader.dealer().Some(s.grader.lives, exercises.Seed(secret, s.ID), engine.Unpaced)
	if err == nil {
		_, err = s.grader.check(mind, lives, exercises.Workshop, engine.Unpaced)
	}
	return err
}

// RabbitSteps returns the steps of the rabbit, which the lab has too.
func RabbitSteps() (steps []RabbitStep) {
	const moved = 4 // fields, after each kind as it is drawn
	add := func(l lesson, lives int, e exercises.Exercise) {
		grader := mindGrader{l, RabbitClass, lives}
		steps = append(steps, RabbitStep{newExercise(firstRabbit+len(steps), RabbitFile, grader, e), grader})
	}
	add(sameTwice{}, kinds, takeTurns())
	add(eatsAll{rule: carrotRule, fields: []string{oneCarrot, farCarrot}, suits: suitsTheNearest}, kinds+moved,
		findACarrot())
	add(eatsAll{rule: openRule, fields: []string{openField}, suits: suitsTheNearest}, kinds+moved,
		outliveAnOpenField())
	add(eatsAll{rule: wallsRule, fields: []string{walledField}, suits: suitsTheNearest}, kinds+moved,
		goRoundWalls())
	add(eatsAll{rule: temptingRule, fields: []string{temptingField}, suits: needsAPlan}, kinds+moved,
		resistTheNearest())
	add(outlives{}, largeFields, outliveTheBuiltIn())
	return steps
}

// RobotStep is an exercise that can grade any type of robot.
type RobotStep struct {
	exercises.Exercise

	grader robotGrader
}

// Grade checks a robot on the boards of a secret, as [exercises.Grader] checks a program.
func (s RobotStep) Grade(robot robots.RobotType, secret string) error {
	t, err := s.grader.deal(exercises.Seed(secret, s.ID), engine.Unpaced)
	if err == nil {
		_, err = s.grader.check(robot, t)
	}
	return err
}

// RobotSteps returns the steps of the robot, which the lab has too.
func RobotSteps() (steps []RobotStep) {
	add := func(grader robotGrader, e exercises.Exercise) {
		steps = append(steps, RobotStep{newExercise(firstRobot+len(steps), RobotFile, grader, e), grader})
	}
	add(robotGrader{own: checkAccepted}, beAccepted())
	add(robotGrader{own: checkIntroduction}, introduceIt())
	add(robotGrader{own: checkReasons, explains: true}, explainItsSteps())
	add(robotGrader{own: checkOwnWay, catches: true}, huntInItsOwnWay())
	add(robotGrader{own: checkPuzzles, puzzles: true, catches: true}, makeGoodPuzzles())
	return steps
}
