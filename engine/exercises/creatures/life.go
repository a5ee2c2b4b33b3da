package creatures

import (
	"errors"
	"iter"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

// life is one creature on one map, while the player only waits.
type life struct {
	seed    int
	board   string
	kind    *rogue.Kind // whose place the creature takes
	most    int         // rounds
	session *engine.Session

	choices []choice
	refusal error // the first that the rules gave it

	// While the life is under way, its game runs as a coroutine, which pauses in Decide.
	pause  func(rogue.Situation) bool
	intent rogue.Intent
}

// choice is what a creature did on one turn.
type choice struct {
	at     grid.Point
	action rogue.Action
	before engine.World // at the start of that round
	right  []rogue.Walk // what a lesson would accept; nil for anything
}

// Decide implements [rogue.Behaviour], by waiting for the mind.
func (l *life) Decide(s rogue.Situation) rogue.Intent {
	if !l.pause(s) || l.intent.Action == nil {
		return rogue.Intent{Action: rogue.Wait, Why: l.intent.Why}
	}
	return rogue.Intent{Action: watched{l.intent.Action, l}, Why: l.intent.Why}
}

// watched is an action whose refusal is noted, since the rules only make the creature wait.
type watched struct {
	rogue.Action
	life *life
}

func (w watched) Perform(t *rules.Turn) error {
	err := w.Action.Perform(t)
	if w.life.refusal == nil {
		w.life.refusal = err
	}
	return err
}

// turns plays the life, and yields each situation in which the creature must decide.
func (l *life) turns(yield func(rogue.Situation) bool) {
	going := true
	l.pause = func(s rogue.Situation) bool {
		going = going && yield(s)
		return going
	}
	for going && l.session.Len() == len(l.choices) && l.session.Len() < l.most {
		if l.session.Play(rogue.Wait) != nil {
			return // the player is dead
		}
	}
}

func (l *life) begin() {
	kind := *l.kind
	kind.Behaviour = l
	l.session = openMap(rogue.Game{}.With(&kind), l.board)
}

// openMap deals by the first version of the rules, so that a case stays the same for good.
func openMap(game engine.Game, board string) *engine.Session {
	session, err := engine.Open(engine.NewRecordOfVersion(game, 1, engine.BoardSetup(board), "0"), engine.Unpaced)
	if err != nil {
		panic(err) // every map here is our own
	}
	return session
}

// keeper plays lives with one mind.
type keeper struct {
	mind Mind
	pace engine.Pace
	// right says what would be right in a situation, and show is told of a life as each round begins. Both may be nil.
	right func(rogue.Situation) []rogue.Walk
	show  func(*life)
}

// play takes a round of all lives at a time, since asking a program is slow.
func (k keeper) play(lives []*life) error {
	next := make([]func() (rogue.Situation, bool), len(lives))
	for i, l := range lives {
		l.begin()
		var stop func()
		next[i], stop = iter.Pull(l.turns)
		defer stop()
	}
	for {
		var turns []Turn
		for i, l := range lives {
			if s, goesOn := next[i](); goesOn {
				turns = append(turns, Turn{Creature: i, First: len(l.choices) == 0, Situation: s})
			}
			if k.show != nil {
				k.show(l)
			}
		}
		if len(turns) == 0 {
			return nil
		}
		if err := k.decide(lives, turns); err != nil {
			return err
		}
	}
}

func (k keeper) decide(lives []*life, turns []Turn) error {
	if err := k.pace(len(lives)-len(turns), len(lives)); err != nil {
		return err
	}
	intents, err := k.mind.Decide(turns)
	for i, intent := range intents {
		l, s := lives[turns[i].Creature], turns[i].Situation
		made := choice{at: s.Position(), action: intent.Action, before: l.world()}
		if k.right != nil {
			made.right = k.right(s)
		}
		l.intent = intent
		l.choices = append(l.choices, made)
	}
	fault, isFault := errors.AsType[*exercises.Fault](err)
	if !isFault {
		return err
	}
	stuck := turns[len(intents)]
	l := lives[stuck.Creature]
	failure := fault.Failure()
	failure.Boards = []exercises.Board{mapBoard("It was to decide here", l.world(), stuck.Situation.Position())}
	return l.place(failure, len(l.choices))
}

func (l *life) world() engine.World { return l.session.State().World }

// place says in which life a failure has happened. Its link opens before a round, counted from 0.
func (l *life) place(failure *exercises.Failure, round int) error {
	failure.Case = exercises.NumberedCase(l.seed)
	failure.Link = l.link(round)
	return failure
}

func (l *life) link(round int) string {
	link := l.session.RecordAt(round).Fields()
	link.Set(engine.MovesKey, link.Get(engine.MovesKey)) // even when empty, so that no autosave takes its place
	if round < l.session.Len() {
		link.Set(engine.RedoKey, rogue.Wait.Token())
	}
	return link.String()
}

func (l *life) frame() exercises.Board {
	return mapBoard("After "+engine.Count(l.session.Len(), "round"), l.world())
}

func mapBoard(title string, world engine.World, marked ...grid.Point) exercises.Board {
	return exercises.Board{Title: title, Game: rogue.Game{}, Squares: world.Board(), Marked: marked}
}
