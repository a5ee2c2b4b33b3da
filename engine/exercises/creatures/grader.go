package creatures

import (
	"errors"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/rogue"
)

// lesson is what one step asks of a creature's mind.
type lesson interface {
	// deal returns the life of a seed, or nil if that does not suit the lesson. Seeds that leave
	// the same remainder by [kinds] give lives of one kind, and a check has as many of each.
	deal(seed int) *life
	// right returns the actions that the lesson accepts in a situation, or nil for any.
	right(s rogue.Situation) []rogue.Walk
	// judge looks at lives that have been played, and tells a pass in a sentence.
	judge(lives []*life) (passed string, err error)
}

const (
	kinds = 8
	seeds = 1_000_000
)

// mindGrader plays the lives of a lesson.
type mindGrader struct {
	lesson
	class string // of the student's
	lives int
}

// Check implements [exercises.Grader].
func (g mindGrader) Check(p *exercises.Program, seed string) (string, error) {
	passed, err := g.check(Program{p, g.class}, seed, p.Pace)
	return passed, withoutLink(err)
}

func (g mindGrader) check(mind Mind, seed string, pace engine.Pace) (string, error) {
	dice := engine.NewDice(seed)
	lives := make([]*life, g.lives)
	for i := range lives {
		var err error
		if lives[i], err = g.find(i%kinds, &dice, pace); err != nil {
			return "", err
		}
	}
	if err := (keeper{mind: mind, pace: pace, right: g.right}).play(lives); err != nil {
		return "", err
	}
	return g.judge(lives)
}

func (g mindGrader) find(kind int, dice *engine.Dice, pace engine.Pace) (*life, error) {
	for {
		if found := g.deal(dice.Roll(seeds)*kinds + kind); found != nil {
			return found, nil
		}
		if err := pace(0, 1); err != nil {
			return nil, err
		}
	}
}

var errNoSuchCase = errors.New("this step has no such case")

// Run implements [exercises.Grader].
func (g mindGrader) Run(p *exercises.Program, c exercises.Case) error {
	l, err := g.open(c, p.Pace)
	if err != nil {
		return err
	}
	show := func(shown *life) { p.Show(shown.frame(), 0) }
	err = keeper{Program{p, g.class}, p.Pace, g.right, show}.play([]*life{l})
	if err == nil {
		_, err = g.judge([]*life{l})
	}
	return withoutLink(err)
}

func (g mindGrader) open(c exercises.Case, pace engine.Pace) (*life, error) {
	if c == exercises.Example {
		dice := engine.NewDice("example")
		return g.find(0, &dice, pace)
	}
	if seed, err := strconv.Atoi(string(c)); err == nil && seed >= 0 {
		if found := g.deal(seed); found != nil {
			return found, nil
		}
	}
	return nil, errNoSuchCase
}

// withoutLink is for a program's failure. Its game opens only on a page that has the piece built in, as the lab's has.
func withoutLink(err error) error {
	if failure, ok := errors.AsType[*exercises.Failure](err); ok {
		failure.Link = ""
	}
	return err
}
