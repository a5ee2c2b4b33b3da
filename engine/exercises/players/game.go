package players

import (
	"errors"
	"fmt"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// game is one case, as far as it has been played.
type game struct {
	seed    int
	session *engine.Session
	turns   int // that the player is given
	// enough says that the game need not go on after a move. It may be nil.
	enough func(last move, now engine.World) bool

	moves []move // the player's own; the session may begin with others
}

// move is an action, and the position in which it was chosen.
type move struct {
	before engine.World
	action engine.Action
}

// newGame deals by the first version of the rules, so that a case stays the same for good.
func newGame(rules engine.Game, setup engine.Fields, seed, turns int) *game {
	record := engine.NewRecordOfVersion(rules, 1, setup, strconv.Itoa(seed))
	return &game{seed: seed, session: mustOpen(record), turns: turns}
}

func mustOpen(record engine.Record) *engine.Session {
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		panic(err) // every record here is our own
	}
	return session
}

// again returns a game that has been dealt, for one more player.
func (g *game) again() *game {
	fresh := *g
	fresh.session = mustOpen(g.session.Record())
	return &fresh
}

func (g *game) name() exercises.Case { return exercises.NumberedCase(g.seed) }

func (g *game) world() engine.World { return g.session.State().World }

func (g *game) isOver() bool {
	if g.world().Status() != engine.Playing || len(g.moves) == g.turns {
		return true
	}
	return g.enough != nil && len(g.moves) > 0 && g.enough(g.moves[len(g.moves)-1], g.world())
}

// playAll takes a turn of all games at a time, since asking a program is slow.
func playAll(player Player, games []*game, pace engine.Pace, played func(*game)) error {
	for {
		var turns []Turn
		for i, g := range games {
			if !g.isOver() {
				turns = append(turns, Turn{Game: i, First: len(g.moves) == 0, World: g.world()})
			}
		}
		if len(turns) == 0 {
			return nil
		}
		if err := pace(len(games)-len(turns), len(games)); err != nil {
			return err
		}
		actions, err := player.Choose(turns)
		for i, action := range actions {
			g := games[turns[i].Game]
			if err := g.play(action); err != nil {
				return err
			}
			played(g)
		}
		if err != nil {
			return games[turns[len(actions)].Game].blame(err)
		}
	}
}

func (g *game) play(action engine.Action) error {
	before := g.world()
	if err := g.session.Play(action); err != nil {
		return g.place(&exercises.Failure{
			Mistake: "refused-move",
			Message: fmt.Sprintf("On move %d your player chose %s, which was refused: %v.",
				len(g.moves)+1, nameOf(action), err),
			Rule:   "Choose only a move whose outlook is legal.",
			Boards: []exercises.Board{g.boardOf("Before", before, before.Player())},
		})
	}
	g.moves = append(g.moves, move{before, action})
	return nil
}

// blame adds this game to the fault of a player that could not choose.
func (g *game) blame(err error) error {
	fault, isFault := errors.AsType[*exercises.Fault](err)
	if !isFault {
		return err
	}
	failure := fault.Failure()
	failure.Boards = []exercises.Board{g.boardOf("Your player was to move here", g.world())}
	return g.place(failure)
}

// mistake is the failure of move i, counted from 0, in whose place another should have been made.
func (g *game) mistake(i int, better engine.Action, failure exercises.Failure) error {
	m := g.moves[i]
	failure.Message = fmt.Sprintf("On move %d your player chose %s, and not %s. %s",
		i+1, nameOf(m.action), nameOf(better), failure.Message)
	failure.Boards = []exercises.Board{
		g.boardOf("Before", m.before),
		g.boardAfter("Yours", move{m.before, m.action}),
		g.boardAfter("Better", move{m.before, better}),
	}
	return g.place(&failure)
}

// place says in which game a failure has happened.
func (g *game) place(failure *exercises.Failure) error {
	link := g.session.Record().Fields()
	link.Set(engine.MovesKey, link.Get(engine.MovesKey)) // even when empty, so that no autosave takes its place
	failure.Link = link.String()
	failure.Case = g.name()
	return failure
}

// board shows the game as it stands.
func (g *game) board() exercises.Board {
	if len(g.moves) == 0 {
		return g.boardOf("The start", g.world())
	}
	title := fmt.Sprintf("Move %d: %s", len(g.moves), nameOf(g.moves[len(g.moves)-1].action))
	if status := g.world().Status(); status != engine.Playing {
		title += ", and " + string(status)
	}
	return g.boardOf(title, g.world())
}

func (g *game) boardAfter(title string, m move) exercises.Board {
	after, _, err := m.before.Play(m.action, new(engine.Dice))
	if err != nil {
		after = m.before
	}
	return g.boardOf(title, after, after.Player())
}

func (g *game) boardOf(title string, world engine.World, marked ...grid.Point) exercises.Board {
	return exercises.Board{Title: title, Game: g.session.Game(), Squares: world.Board(), Marked: marked}
}
