// Package enemies holds the enemies of version 2, one to a file. Each is a
// [rules.Warner], and none rolls dice, so a player can work out what it will do.
//
// Links depend on these numbers and behaviours. To change one, add a new kind
// for a new version of the rules.
package enemies

import (
	"slices"

	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// actionFunc makes an action of a function. Only the player's actions need a token.
type actionFunc func(t *rules.Turn)

func (actionFunc) Token() string { return "" }

func (d actionFunc) Perform(t *rules.Turn) error {
	d(t)
	return nil
}

// biter is the warning of an enemy that strikes the squares beside it.
type biter struct{}

func (biter) Reach(s rules.Situation) []grid.Point {
	beside := s.Position().Neighbours()
	return beside[:]
}

func (biter) Plan(rules.Situation) string { return "" }

// strikePlayer spares his things, if another has killed him first.
var strikePlayer = actionFunc(func(t *rules.Turn) { strikeAll(t, []grid.Point{t.Situation().PlayerAt()}) })

// bitePlayer is what a [biter] does when [rules.Situation.Strikes].
var bitePlayer = rules.Intent{Action: strikePlayer, Why: "you ended your turn beside it"}

// strikeAll hits every actor on the squares, friend or foe.
func strikeAll(t *rules.Turn, squares []grid.Point) {
	for _, p := range squares {
		if t.Level().ActorAt(p) != nil {
			t.Strike(p, rules.BlowOf(t.Self()))
		}
	}
}

// report tells what the creature does, if the player can see it.
func report(t *rules.Turn, verb, rule string) {
	t.Report(rules.Deed{Actor: t.Self(), Verb: verb, Rule: rule}, t.Self().At)
}

func stepsToPlayer(s rules.Situation) int { return s.Position().StraightSteps(s.PlayerAt()) }

// approach returns a step toward the player. Beside him it is a wait.
func approach(s rules.Situation) rules.Walk {
	if stepsToPlayer(s) == 1 {
		return rules.Wait
	}
	step, _ := s.Toward(content.Player, rules.AnyDistance)
	return step
}

// walk takes a step that [rules.Situation] has given, which is never refused.
func walk(t *rules.Turn, step rules.Walk) { _ = step.Perform(t) }

// dash takes two steps toward the player.
var dash = actionFunc(func(t *rules.Turn) {
	walk(t, approach(t.Situation()))
	walk(t, approach(t.Situation()))
})

// ring lists the eight squares round a square.
func ring(middle grid.Point) (squares []grid.Point) {
	for _, d := range grid.Directions() {
		if d != grid.Stay {
			squares = append(squares, middle.Step(d))
		}
	}
	return squares
}

// cross lists the squares in the four lines from a square, from so many steps away to so many.
func cross(l *rules.Level, middle grid.Point, nearest, farthest int) (squares []grid.Point) {
	for _, d := range grid.Cardinals() {
		line := l.Line(middle, d, farthest)
		squares = append(squares, line[min(len(line), nearest-1):]...)
	}
	return squares
}

// lineUp returns a step toward the nearest of the squares from which the player can be struck.
func lineUp(s rules.Situation, inLine []grid.Point) rules.Walk {
	if slices.Contains(inLine, s.Position()) {
		return rules.Wait
	}
	free := slices.DeleteFunc(slices.Clone(inLine), func(p grid.Point) bool { return !s.Free(p) })
	const farthestDetour = 8
	if step, ok := s.TowardAny(free, farthestDetour); ok {
		return step
	}
	return approach(s)
}
