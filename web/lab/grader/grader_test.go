package grader

import (
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

// The starter's own test grades the naive code and the model answers. These are
// the mistakes in between.

type mindFunc func(rogue.Situation) rogue.Intent

func (f mindFunc) Decide(s rogue.Situation) rogue.Intent { return f(s) }

func playerOf(act engine.AgentFunc) func() engine.Agent { return func() engine.Agent { return act } }

func robotWith(change func(*robots.RobotType)) robots.RobotType {
	robot := naiveRobot
	robot.About = "A robot."
	change(&robot)
	return robot
}

func stepping(step robots.ChaserFunc) robots.RobotType {
	return robotWith(func(r *robots.RobotType) { r.Chaser = step })
}

func TestEachMistakeGetsItsOwnMessage(t *testing.T) {
	hops := 0
	restless := mindFunc(func(rogue.Situation) rogue.Intent {
		hops++
		return rogue.Intent{Action: rogue.Walk(grid.Cardinals()[hops*hops%7%4])}
	})
	for want, step := range map[string]Step{
		"panicked at grader_test.go":   rabbitSteps(mindFunc(func(rogue.Situation) rogue.Intent { panic("oops") }))[0],
		"two different things":         rabbitSteps(restless)[0],
		"refused: you can only step":   rabbitSteps(mindFunc(walkDiagonally))[1],
		"has no Behaviour":             rabbitSteps(nil)[1],
		"Tip: A rabbit loses 1 HP":     rabbitSteps(rogue.Rabbit.Behaviour)[4],
		"the built-in one lives":       rabbitSteps(rogue.Rabbit.Behaviour)[5],
		"was refused: that move leads": playerSteps(always(robots.Move(grid.Up)))[0],
		"would have won in 1 move":     playerSteps(newCarefulPlayer)[2],
		"That led to a sure win":       playerSteps(newCarefulPlayer)[4],
		"both have the symbol 'R'":     robotSteps(robotWith(func(r *robots.RobotType) { r.Symbol = 'R' }))[0],
		"has no Chaser":                robotSteps(robotWith(func(r *robots.RobotType) { r.Chaser = nil }))[2],
		"no picture yet":               robotSteps(robotWith(func(*robots.RobotType) {}))[1],
		"picture cannot be read":       robotSteps(robotWith(func(r *robots.RobotType) { r.Picture = "<svg>" }))[1],
		"must begin with `<svg xmlns=": robotSteps(robotWith(func(r *robots.RobotType) { r.Picture = "<svg/>" }))[1],
		"chose the direction 0":        robotSteps(alwaysStepping(0, ""))[0],
		"the same reason":              robotSteps(alwaysStepping(grid.Up, "why not"))[2],
		"never caught him":             robotSteps(alwaysStepping(grid.Stay, ""))[3],
	} {
		if err := step.Grade(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", step.Name, err, want)
		}
	}
}

func TestTheBuiltInRabbitPassesTheEasySteps(t *testing.T) {
	for _, step := range rabbitSteps(rogue.Rabbit.Behaviour)[:4] {
		if err := step.Grade(); err != nil {
			t.Errorf("%s: %v", step.Name, err)
		}
	}
}

func TestAPlayerThatNeverAnswersFailsItsStep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		never := make(chan engine.Action)
		defer close(never)
		err := playerSteps(playerOf(func(engine.Observation) engine.Action { return <-never }))[0].Grade()
		if err == nil || !strings.Contains(err.Error(), "no answer in 5s") || strings.Contains(err.Error(), "Tip") {
			t.Errorf("got %v", err)
		}
	})
}

func linkIn(t *testing.T, step Step) string {
	t.Helper()
	err := step.Grade()
	if err == nil {
		t.Fatalf("%s is passed", step.Name)
	}
	return regexp.MustCompile(`http://\S+$`).FindString(err.Error())
}

func TestALinkShowsTheFailingGame(t *testing.T) {
	lost := enginetest.Open(t, robots.Game{}, linkIn(t, playerSteps(newNaivePlayer)[1]))
	if lost.State().Status() != engine.Lost {
		t.Errorf("the standard game shows a player's loss as %s", lost.State().Status())
	}
	starved := enginetest.Open(t, gameWith(naiveRabbit{}), linkIn(t, rabbitSteps(naiveRabbit{})[1]))
	if story := starved.Story(starved.Len()); !strings.Contains(story, "starves") {
		t.Errorf("a rabbit's link ends with %q", story)
	}
}

func walkDiagonally(rogue.Situation) rogue.Intent {
	return rogue.Intent{Action: rogue.Walk(grid.UpLeft)}
}

func alwaysStepping(d grid.Direction, because string) robots.RobotType {
	return stepping(func(robots.Chase) (grid.Direction, string) { return d, because })
}

// newCarefulPlayer looks one move ahead.
func newCarefulPlayer() engine.Agent {
	return engine.AgentFunc(func(seen engine.Observation) engine.Action {
		for _, d := range grid.Directions() {
			if outlook := seen.(*robots.World).Foresee(robots.Move(d)); outlook.Legal && !outlook.Fatal {
				return robots.Move(d)
			}
		}
		return robots.Move(grid.Stay)
	})
}

func gameWith(mind rogue.Behaviour) rogue.Game {
	rabbit := *rogue.Rabbit
	rabbit.Behaviour = mind
	return rogue.Game{}.With(&rabbit)
}
