package run

import (
	"errors"
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// errNeedsLuck stops a turn that is only imagined where it would roll the dice.
var errNeedsLuck = errors.New("the landing is a secret")

// turn is a world while an action changes it. Most actions are one round: the
// player acts, and the robots reply. Wait it out is many.
type turn struct {
	World
	dice        *engine.Dice // nil in a turn that is only imagined
	keepsEvents bool         // false when nobody wants them

	events []engine.Event
	earned Scored

	// Of the round that is being played:
	round      *robots.Turn
	settled    int  // how many of its wrecks have had their effect
	crushed    int  // how many were under a pushed heap
	robotsRest bool // the robots do not reply
}

func (t *turn) play(a engine.Action) error {
	own, isOurs := a.(action)
	_, chooses := a.(Choose)
	switch {
	case t.Status() != engine.Playing:
		return engine.ErrGameOver
	case !isOurs:
		return errors.New("that is no move in a run")
	case t.Cleared() && !chooses:
		return ErrMustChoose
	}
	if err := own.perform(t); err != nil {
		return err
	}
	if t.keepsEvents && t.earned.Points() > 0 {
		t.events = append(t.events, t.earned)
	}
	if t.Cleared() && t.dice != nil {
		t.offers = t.drawOffers(*t.dice)
		const rule = "An upgrade is chosen before the next."
		t.events = append(t.events, note{fmt.Sprintf("wave %d is cleared", t.wave), rule, engine.Cue{Kind: "player"}})
	}
	return nil
}

// playRound lets the player act, and then the robots.
func (t *turn) playRound(act func() error) error {
	t.beginRound()
	if err := act(); err != nil {
		return err
	}
	return t.finishRound()
}

func (t *turn) beginRound() {
	t.round = t.field.Begin(&t.portalDice, t, t.keepsEvents)
	t.field = &t.round.World
	t.settled = 0
	t.crushed = 0
}

func (t *turn) finishRound() error {
	t.settleWrecks()
	if !t.robotsRest {
		if err := t.moveRobots(); err != nil {
			return err
		}
	}
	t.earn(t.round.Wrecks(), t.crushed)
	t.turn++
	t.events = append(t.events, t.round.Events()...)
	return nil
}

// moveRobots lets gadgets and special robots have their effect after each step,
// so that a mine stops a fast robot halfway.
func (t *turn) moveRobots() error {
	for {
		stepped, err := t.round.StepRobots()
		if !stepped {
			t.ageGadgets()
			t.settleWrecks()
			return err
		}
		t.noteCatch()
		t.springGadgets()
		t.settleWrecks()
	}
}

// walk is a step as in RobotWars, but a portal is safe, and an upgrade may clear the way.
func (t *turn) walk(d grid.Direction) error {
	if !d.Valid() {
		return robots.ErrNoSuchMove
	}
	to := t.Player().Step(d)
	if err := t.field.CanEnter(to); err != nil {
		return err
	}
	if t.field.IsPortal(to) {
		return t.landSafely("the portal sends you")
	}
	if reach := t.pushReach(); reach > 0 && t.field.IsScrap(to) {
		if err := t.pushHeap(to, d, reach); err != nil {
			return err
		}
	}
	t.round.Walk(d)
	if obstacle := t.obstacleAt(to); obstacle != "" {
		t.lose("you ran into " + obstacle)
	}
	return nil
}

// obstacleAt names what would destroy a player who came to p, or returns "".
func (w *World) obstacleAt(p grid.Point) string {
	if r, found := w.field.RobotAt(p); found {
		return engine.WithArticle(r.Label)
	}
	if w.field.IsScrap(p) {
		return "scrap"
	}
	return ""
}

// noteCatch names the robot that has caught the player, if one has. It may be a wreck by now.
func (t *turn) noteCatch() {
	if t.field.Status() != engine.Lost {
		return
	}
	catcher, found := t.field.RobotAt(t.Player())
	for i := t.settled; !found; i++ {
		catcher = t.round.Wreck(i)
		found = catcher.At == t.Player()
	}
	t.lose(engine.WithArticle(catcher.Label) + " caught you")
}

func (t *turn) lose(cause string) {
	t.lost = true
	t.cause = cause
}

// destroyPlayer ends the run, unless it has ended already.
func (t *turn) destroyPlayer(cause string) {
	if !t.lost {
		t.lose(cause)
		t.round.DestroyPlayer()
		cue := playerCue(engine.Destroy, t.Player(), t.Player())
		t.round.Report(note{"you are destroyed", engine.Sentence(cause), cue})
	}
}

// wreck turns the robot on p into scrap, if there is one. The wrecker stands on from.
func (t *turn) wreck(p grid.Point, by wrecker, from grid.Point) {
	r, found := t.round.DestroyRobot(p)
	if found {
		t.round.SetScrap(p, true)
		t.round.Report(wrecked{r, by, from})
	}
}

// wreckAround wrecks the robots up to radius squares from p, and reports whether there were any.
func (t *turn) wreckAround(p grid.Point, radius int, by wrecker) bool {
	before := t.round.Wrecks()
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			t.wreck(p.Add(grid.Pt(x, y)), by, p)
		}
	}
	return t.round.Wrecks() > before
}
