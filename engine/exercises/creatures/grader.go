package creatures

import (
	"errors"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/rogue"
)

// lesson is what one step asks of a creature's mind.
type lesson interface {
	// deal is that of an [exercises.Dealer].
	deal(seed int) *life
	// right returns the actions that the lesson accepts in a situation, or nil for any.
	right(s rogue.Situation) []rogue.Walk
	// judge looks at lives that have been played, and tells a pass in a sentence.
	judge(lives []*life, standard exercises.Standard) (passed string, err error)
}

// kinds is how many sorts of case a lesson deals. They come in two rounds, which only [eatsAll] tells apart.
const kinds = 8

// mindGrader plays the lives of a lesson.
type mindGrader struct {
	lesson
	class string // of the student's
	lives int
}

// Deal implements [exercises.Grader].
func (g mindGrader) Deal(seed string, pace engine.Pace) (exercises.Test, error) {
	dealt, err := g.dealer().Some(g.lives, seed, pace)
	return func(p *exercises.Program, standard exercises.Standard) (string, error) {
		passed, err := g.check(Program{p, g.class}, dealt, standard, p.Pace)
		return passed, withoutLink(err)
	}, err
}

func (g mindGrader) check(mind Mind, dealt []*life, standard exercises.Standard, pace engine.Pace) (string, error) {
	var lives []*life
	for _, unlived := range dealt {
		own := *unlived
		lives = append(lives, &own)
	}
	if err := (keeper{mind: mind, pace: pace, right: g.right}).play(lives); err != nil {
		return "", err
	}
	return g.judge(lives, standard)
}

func (g mindGrader) dealer() exercises.Dealer[life] {
	return exercises.Dealer[life]{Deal: g.deal, Kinds: 2 * kinds}
}

// Run implements [exercises.Grader].
func (g mindGrader) Run(p *exercises.Program, c exercises.Case) error {
	l, err := g.dealer().Open(c, p.Pace)
	if err != nil {
		return err
	}
	show := func(shown *life) { p.Show(shown.frame(), 0) }
	err = keeper{Program{p, g.class}, p.Pace, g.right, show}.play([]*life{l})
	if err == nil {
		_, err = g.judge([]*life{l}, exercises.Workshop)
	}
	return withoutLink(err)
}

// withoutLink is for a program's failure. Its game opens only on a page that has the piece built in, as the lab's has.
func withoutLink(err error) error {
	if failure, ok := errors.AsType[*exercises.Failure](err); ok {
		failure.Link = ""
	}
	return err
}
