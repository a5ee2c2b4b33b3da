// Package arena plays an [engine.Agent] over many seeds, and reports how it did.
//
// It reads the clock, to give up on an agent that never answers. So it is no
// part of any game's rules, and the page does not import it.
package arena

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"sync"
	"time"

	"robotworld/engine"
	"robotworld/engine/grid"
)

const usualPatience = 10 * time.Second

// customPiece is blamed if the rules themselves panic or never end. They are
// guarded like the agent, because a student's robot or creature runs in them.
const customPiece = "a robot, creature or item"

// Contest is the games that an agent is to play: one for each seed.
type Contest struct {
	Game  engine.Game
	Seeds []string

	// The rest may be left out.
	Setup    engine.Fields              // the game's own link keys
	Version  int                        // of the rules; 0 means the newest, or a drawn board's own
	Turns    int                        // after which a game is stopped; 0 means at its end
	Patience time.Duration              // for one turn; 0 means ten seconds
	Score    func(end engine.State) int // nil means 1 for a win, or else 0
}

// Result is how one game went.
type Result struct {
	Seed  string
	Score int          // 0 if the game failed
	Link  string       // the fragment of a link to the game, as far as it got
	End   engine.State // the last position; its World is nil if none was dealt
	Err   error        // why the game failed; losing is no failure
}

// Seeds returns the seeds from 1 to n.
func Seeds(n int) []string {
	seeds := make([]string, n)
	for i := range seeds {
		seeds[i] = strconv.Itoa(i + 1)
	}
	return seeds
}

// Play plays the contest's games in parallel, and returns their results in the
// order of the seeds. Each game gets an agent of its own from newAgent.
//
// An agent that panics, takes too long or makes a refused move fails that game,
// and the others go on. Go cannot stop a goroutine, so an agent that is stuck in
// a loop keeps a processor busy until the program ends.
func Play(c Contest, newAgent func() engine.Agent) []Result {
	c.Version = cmp.Or(c.Version, engine.VersionFor(c.Game, c.Setup))
	c.Turns = cmp.Or(c.Turns, engine.MaxTurns)
	c.Patience = cmp.Or(c.Patience, usualPatience)
	if c.Score == nil {
		c.Score = countWin
	}

	results := make([]Result, len(c.Seeds))
	places := make(chan struct{}, runtime.GOMAXPROCS(0)) // one game for each processor
	var games sync.WaitGroup
	for i, seed := range c.Seeds {
		places <- struct{}{}
		games.Go(func() {
			results[i] = c.play(seed, newAgent)
			<-places
		})
	}
	games.Wait()
	return results
}

func countWin(end engine.State) int {
	if end.Status() == engine.Won {
		return 1
	}
	return 0
}

func (c Contest) play(seed string, newAgent func() engine.Agent) Result {
	record := engine.Record{Game: c.Game, Version: c.Version, Seed: seed}
	record.Setup = record.Rules().Setup(c.Setup)
	end, moves, err := c.playOut(record, newAgent)

	record.Turns = end.Turn
	link := record.Fields()
	link.Set(engine.MovesKey, string(moves)) // even when empty, so that no autosave takes its place
	result := Result{Seed: seed, Link: link.String(), End: end, Err: err}
	if err == nil {
		result.Score = c.Score(end)
	}
	return result
}

// playOut returns the last state and the moves that led to it, even with an error.
func (c Contest) playOut(start engine.Record, newAgent func() engine.Agent) (engine.State, []byte, error) {
	open := func() (*engine.Session, error) { return engine.Open(start, engine.Unpaced) }
	session, err := Guard(customPiece, c.Patience, open)
	if err != nil {
		return engine.State{}, nil, fmt.Errorf("the game cannot be dealt: %w", err)
	}
	var moves []byte
	state := session.State()
	agent, err := Guard("making the agent", c.Patience, func() (engine.Agent, error) { return newAgent(), nil })
	if err != nil {
		return state, nil, err
	}
	for state.Status() == engine.Playing && state.Turn < c.Turns {
		next, action, err := c.takeTurn(state, agent)
		if err != nil {
			return state, moves, fmt.Errorf("on turn %d, %w", state.Turn+1, err)
		}
		state = next
		moves = append(moves, action.Token()...)
	}
	return state, moves, nil
}

// Ask returns an agent's action for one turn, or an error if it panics, takes too long or returns none.
func Ask(agent engine.Agent, world engine.World, patience time.Duration) (engine.Action, error) {
	action, err := Guard("the agent", patience, func() (engine.Action, error) { return agent.Act(world.Observe()), nil })
	if err == nil && action == nil {
		return nil, errors.New("the agent returned nil, which is no action")
	}
	return action, err
}

func (c Contest) takeTurn(state engine.State, agent engine.Agent) (engine.State, engine.Action, error) {
	action, err := Ask(agent, state.World, c.Patience)
	if err != nil {
		return state, nil, err
	}
	next, err := Guard(customPiece, c.Patience, func() (engine.State, error) {
		next, _, err := engine.Step(state, action)
		if err != nil {
			return next, fmt.Errorf("the move %s was refused: %w", nameOf(action), err)
		}
		return next, nil
	})
	return next, action, err
}

// nameOf quotes an action's token, and says which way it goes if it is a step.
func nameOf(action engine.Action) string {
	token := action.Token()
	if len(token) == 1 {
		if d, isStep := grid.DirectionOf(token[0]); isStep {
			return fmt.Sprintf("%s (%v)", engine.Quote(token), d)
		}
	}
	return engine.Quote(token)
}
