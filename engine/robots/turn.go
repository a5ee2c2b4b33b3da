package robots

import (
	"fmt"
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Turn is a world while it changes. It is the only copy of the rules of a turn.
// One that is used again reuses its memory, which keeps a search quick.
type Turn struct {
	World
	dice        *engine.Dice // nil in a turn that is only imagined
	supposed    []int        // how the next draws of an imagined turn fall
	keepsEvents bool         // false when nobody wants them
	steering    Steering     // of a game that is built on these rules, or nil

	events    []engine.Event
	destroyed []robot
	steps     int // how often robots have stepped
	openDraw  int // the number of squares in the first draw that was left open, or 0
}

// play plays the move m, which w allows, on a copy of w. It fails only if a
// custom robot's step is no step at all.
func (t *Turn) play(w *World, m Move) error {
	t.copyFrom(w)
	t.events = nil
	t.destroyed = t.destroyed[:0]
	t.steps = 0
	t.openDraw = 0

	t.Walk(grid.Direction(m))
	if t.Player() == inTransit {
		return nil // the robots have nowhere to head for
	}
	if err := t.moveRobots(); err != nil {
		return err
	}
	t.players[t.mover].kills += len(t.destroyed)
	if t.Status() == engine.Playing {
		t.mover = (t.mover + 1) % len(t.players)
	}
	return nil
}

// moveRobots lets the robots step until none has a step left.
func (t *Turn) moveRobots() error {
	for {
		// Once a landing is left open, only the next step is certain. After that,
		// the robot that landed may have wrecked any other.
		lastCertain := t.openDraw > 0
		stepped, err := t.StepRobots()
		if err != nil || !stepped || lastCertain {
			return err
		}
	}
}

// StepRobots plays the robots' next step with its catches, crashes and portals.
// It reports whether there was one: there is none once a player is destroyed.
func (t *Turn) StepRobots() (stepped bool, err error) {
	if t.anyWrecked() {
		return false, nil
	}
	stepped, err = t.moveEachRobot(t.steps + 1)
	if err != nil || !stepped {
		return false, err
	}
	t.steps++
	t.sortRobots()
	t.catchPlayers()
	t.crashRobots()
	t.teleportRobots()
	return true, nil
}

// report notes an event. It is generic so that an event which nobody wants is
// never boxed in an interface, which would allocate.
func report[E engine.Event](t *Turn, event E) {
	if t.keepsEvents {
		t.events = append(t.events, event)
	}
}

// Walk moves the player one step, to a square that can be entered.
func (t *Turn) Walk(d grid.Direction) {
	mover := &t.players[t.mover]
	name := t.nameOf(t.mover)
	from := mover.at
	to := mover.at.Step(d)
	mover.at = to
	report(t, playerMoved{name, from, d})

	if r, ok := t.robotAt(to); ok {
		mover.fate = ranIntoRobot
		report(t, playerCrashed{name, to, t.typeOf(r).Label})
	} else if t.groundAt(to) == scrap {
		mover.fate = ranIntoScrap
		report(t, playerCrashed{name, to, scrapKind.Label})
	} else if t.layout.isPortal(to) {
		t.teleportPlayer()
	}
}

// moveEachRobot moves every robot that has a step of that number, and reports
// whether any has. None looks at another, so they move as if at the same time.
func (t *Turn) moveEachRobot(step int) (stepped bool, err error) {
	chase := Chase{Player: t.Player(), Size: t.layout.size()}
	for i := range t.robots {
		r := &t.robots[i]
		robotType := t.typeOf(*r)
		awaitsLanding := t.openDraw > 0 && t.layout.isPortal(r.at)
		if robotType.Steps < step || awaitsLanding {
			continue
		}
		stepped = true
		chase.Robot = r.at
		d, because := t.steer(robotType.Chaser, chase)
		if !d.Valid() {
			return false, noSuchDirection(t.export(*r), d)
		}
		to := r.at.Step(d)
		if t.layout.canEnter(to) {
			r.at = to
		}
		report(t, robotStepped{t.export(*r), chase.Robot, d, step, because, !t.layout.ground.Contains(to)})
	}
	return stepped, nil
}

func noSuchDirection(r Robot, d grid.Direction) error {
	const advice = "its Step must return one of the nine, such as grid.Up or grid.Stay"
	return fmt.Errorf("the %s at %s chose the direction %d, which does not exist; %s", r.Label, r.At.Place(), d, advice)
}

func (t *Turn) steer(own Chaser, chase Chase) (d grid.Direction, because string) {
	if t.steering == nil {
		return own.Step(chase)
	}
	return t.steering.Steer(own, chase)
}

// sortRobots sorts by insertion. A step leaves the robots nearly in order, so that is the quickest way.
func (t *Turn) sortRobots() {
	for next, r := range t.robots {
		place := next
		for ; place > 0 && r.comesBefore(t.robots[place-1]); place-- {
			t.robots[place] = t.robots[place-1]
		}
		t.robots[place] = r
	}
}

func (t *Turn) catchPlayers() {
	for i := range t.players {
		if r, ok := t.robotAt(t.players[i].at); ok {
			t.players[i].fate = caught
			report(t, playerCaught{t.nameOf(i), t.export(r)})
		}
	}
}

// crashRobots removes the robots that stand on scrap or share a square.
func (t *Turn) crashRobots() {
	survivors := t.robots[:0]
	for rest := t.robots; len(rest) > 0; {
		group := firstGroup(rest)
		rest = rest[len(group):]
		switch at := group[0].at; {
		case t.groundAt(at) == scrap:
			t.destroy(group, intoScrap)
		case len(group) > 1 && !t.layout.isPortal(at):
			t.destroy(group, intoEachOther)
			i, _ := slices.BinarySearchFunc(t.piles, at, readingOrder)
			t.piles = slices.Insert(t.piles, i, at)
		default:
			survivors = append(survivors, group...)
		}
	}
	t.robots = survivors
}

// firstGroup returns the leading robots that stand on one square.
func firstGroup(robots []robot) []robot {
	n := 1
	for n < len(robots) && robots[n].at == robots[0].at {
		n++
	}
	return robots[:n]
}

func (t *Turn) destroy(group []robot, how crash) {
	t.destroyed = append(t.destroyed, group...)
	for _, r := range group {
		report(t, robotCrashed{t.export(r), how})
	}
}
