package own

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
)

// driver asks a program for its turns.
type driver interface {
	open(record engine.Record) (*engine.Session, error)
	// advance plays one turn of each game. With an error it returns how many came before the one that caused it.
	advance(games []*game) (played int, err error)
}

// game is one case, as far as it has been played.
type game struct {
	start
	index   int // tells the games of one check apart
	session *engine.Session
	caught  bool // the creature has bitten the player

	met bool
	// miss says why the game has ended without its goal. isFault says that the code has broken a rule, or itself.
	miss    *exercises.Failure
	isFault bool
}

func (g *game) world() engine.World { return g.session.State().World }

func (g *game) isOver() bool { return g.met || g.miss != nil }

// end ends the game as missed.
func (g *game) end(mistake, message, rule string) {
	g.miss = &exercises.Failure{Mistake: mistake, Message: message, Rule: rule}
}

func (g *game) board() exercises.Board {
	title := "The start"
	if turns := g.session.Len(); turns > 0 {
		title = "After " + engine.Count(turns, "turn")
	}
	return boardOf(title, g.record.Game, g.world())
}

// failure returns the miss with its boards and its case.
func (g *game) failure() *exercises.Failure {
	failure := *g.miss
	failure.Case = exercises.NumberedCase(g.number)
	failure.Boards = []exercises.Board{boardOf("The start", g.record.Game, g.session.Start().World)}
	if g.session.Len() > 0 {
		failure.Boards = append(failure.Boards, g.board())
	}
	return &failure
}

// grader plays the cases of a plan.
type grader struct{ plan Plan }

// Deal implements [exercises.Grader].
func (gr grader) Deal(seed string, pace engine.Pace) (exercises.Test, error) {
	boards, err := gr.plan.cases(seed, pace)
	return func(p *exercises.Program, standard exercises.Standard) (string, error) {
		return gr.test(p, boards, standard)
	}, err
}

// need returns how many of so many boards must be done. Of dealt ones, marking asks for a smaller share.
func (p Plan) need(boards int, standard exercises.Standard) int {
	if p.isDrawn() {
		return p.Need
	}
	return max(1, p.Need*boards*standard.Bar(100, 80)/(100*p.Boards))
}

// test counts a board as done if the goal is met on more than half of its starts. A fault fails a student's
// check, so that it gets mended. In marking it costs only its game, since no check can show every position.
func (gr grader) test(p *exercises.Program, boards [][]start, standard exercises.Standard) (string, error) {
	games, err := gr.play(p, slices.Concat(boards...), standard == exercises.Marking)
	if err != nil {
		return "", err
	}
	done := 0
	var firstMiss *game
	for _, starts := range boards {
		missed := slices.DeleteFunc(slices.Clone(games[:len(starts)]), func(g *game) bool { return g.met })
		games = games[len(starts):]
		if 2*len(missed) < len(starts) {
			done++
		} else {
			firstMiss = cmp.Or(firstMiss, missed[0])
		}
	}
	tally := fmt.Sprintf("Your %s met the goal on %d of %s",
		gr.plan.Role.noun, done, engine.Count(len(boards), "board"))
	need := gr.plan.need(len(boards), standard)
	if done >= need {
		return tally + ".", nil
	}
	failure := firstMiss.failure()
	failure.Message = exercises.Paragraphs(fmt.Sprintf("%s, and needs %d.", tally, need), failure.Message)
	return "", failure
}

// Run implements [exercises.Grader].
func (gr grader) Run(p *exercises.Program, c exercises.Case) error {
	s, err := gr.plan.open(c, p.Pace)
	if err != nil {
		return err
	}
	games, err := gr.play(p, []start{s}, false)
	if err == nil && !games[0].met {
		return games[0].failure()
	}
	return err
}

// play takes a turn of all games at a time, since asking a program is slow.
func (gr grader) play(p *exercises.Program, starts []start, forgives bool) ([]*game, error) {
	d := gr.plan.Role.rules.driver(p)
	games := make([]*game, len(starts))
	for i, s := range starts {
		session, err := d.open(s.record)
		if err != nil {
			return nil, err
		}
		games[i] = &game{start: s, index: i, session: session}
	}
	p.Show(games[0].board(), 0)
	for going := slices.Clone(games); len(going) > 0; going = slices.DeleteFunc(going, (*game).isOver) {
		if err := p.Pace(len(games)-len(going), len(games)); err != nil {
			return nil, err
		}
		if err := gr.turn(d, going); err != nil {
			return nil, err
		}
		p.Show(games[0].board(), 0)
		if i := slices.IndexFunc(going, func(g *game) bool { return g.isFault }); i >= 0 && !forgives {
			return nil, going[i].failure()
		}
	}
	return games, nil
}

// turn returns an error if the program cannot be asked any further.
func (gr grader) turn(d driver, games []*game) error {
	played, err := d.advance(games)
	for _, g := range games[:played] {
		gr.judge(g)
	}
	fault, isFault := errors.AsType[*exercises.Fault](err)
	if !isFault {
		return err
	}
	stuck := games[played]
	stuck.miss = fault.Failure()
	stuck.isFault = true
	if fault.Cause != exercises.Exception && fault.Cause != exercises.BadAnswer {
		return stuck.failure()
	}
	return nil
}

// judge ends a game whose goal is met, or whose time is up.
func (gr grader) judge(g *game) {
	p := gr.plan
	g.met = g.miss == nil && p.Goal.aim.isMet(g, p.Number)
	if !g.isOver() && g.session.Len() >= g.turns {
		message := fmt.Sprintf("On this board it had %s, and they are used up.", engine.Count(g.turns, "turn"))
		g.end("out-of-turns", message, fmt.Sprintf("Your %s must %s.", p.Role.noun, p.Goal.demand(p.Number)))
	}
}
