// Package players is the course in which a student writes a program that plays: first RobotWars, and then Run.
//
// A player is measured against a reference player on the same boards, and never by luck. So
// a right player passes whatever is dealt, and each failure shows a move that was a mistake.
package players

import (
	"errors"
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
)

// Player plays many games at once. It is a student's program, or an agent of the lab.
type Player interface {
	// Choose returns an action for each turn. With an error it returns those before the turn that caused it.
	Choose(turns []Turn) ([]engine.Action, error)
}

// Turn is a position in which a player has to act.
type Turn struct {
	Game  int  // tells the games of one check apart
	First bool // the player has not seen this game before
	World engine.World
}

// Step is an exercise that can grade any [Player].
type Step struct {
	exercises.Exercise

	grader grader
}

// Grade checks a player on the games of a secret, as [exercises.Grader] checks a program.
func (s Step) Grade(player Player, secret string) error {
	games, err := s.grader.dealer().Some(s.grader.games, exercises.Seed(secret, s.ID), engine.Unpaced)
	if err == nil {
		_, err = s.grader.check(player, games, exercises.Workshop, engine.Unpaced)
	}
	if errors.Is(err, errNeverSteps) {
		return nil // the lab's starting code only stays, and its first step is there to show a pass
	}
	return err
}

// lesson is what one step asks of a player.
type lesson interface {
	// deal is that of an [exercises.Dealer].
	deal(seed int) *game
	// judge looks at games that have been played, and tells a pass in a sentence.
	judge(games []*game, pace engine.Pace) (passed string, err error)
}

// kinds is how many sorts of game a lesson deals.
const kinds = 4

// grader plays the games of a lesson.
type grader struct {
	lesson
	games int
	// forgiven is how many games may fall short of the reference player's in marking. A broken rule is never forgiven.
	forgiven int
}

// Deal implements [exercises.Grader].
func (g grader) Deal(seed string, pace engine.Pace) (exercises.Test, error) {
	dealt, err := g.dealer().Some(g.games, seed, pace)
	return func(p *exercises.Program, standard exercises.Standard) (string, error) {
		return g.check(program{p}, dealt, standard, p.Pace)
	}, err
}

func (g grader) check(player Player, dealt []*game, standard exercises.Standard, pace engine.Pace) (string, error) {
	var games []*game
	for _, unplayed := range dealt {
		games = append(games, unplayed.again())
	}
	if err := playAll(player, games, pace, func(*game) {}); err != nil {
		return "", err
	}
	passed, err := g.judge(games, pace)
	for range standard.Bar(0, g.forgiven) {
		if failure, failed := errors.AsType[*exercises.Failure](err); failed {
			games = slices.DeleteFunc(games, func(played *game) bool { return played.name() == failure.Case })
			passed, err = g.judge(games, pace)
		}
	}
	return passed, err
}

func (g grader) dealer() exercises.Dealer[game] {
	return exercises.Dealer[game]{Deal: g.deal, Kinds: kinds}
}

// Run implements [exercises.Grader].
func (g grader) Run(p *exercises.Program, c exercises.Case) error {
	played, err := g.dealer().Open(c, p.Pace)
	if err != nil {
		return err
	}
	show := func(shown *game) { p.Show(shown.board(), 0) }
	show(played)
	if err := playAll(program{p}, []*game{played}, p.Pace, show); err != nil {
		return err
	}
	_, err = g.judge([]*game{played}, p.Pace)
	return err
}
