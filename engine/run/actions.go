package run

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// ErrMustChoose refuses any other action while an upgrade is to be chosen.
var ErrMustChoose = errors.New("the wave is cleared; choose an upgrade first")

// action is an [engine.Action] of this game. Each performs itself.
type action interface {
	perform(t *turn) error
}

// Step is the player's step to a neighbouring square, or [grid.Stay].
type Step grid.Direction

// Token returns the step's number-pad digit.
func (s Step) Token() string { return grid.Direction(s).Digit() }

func (s Step) perform(t *turn) error {
	return t.playRound(func() error { return t.walk(grid.Direction(s)) })
}

// Use is one use of a [Tool], in a direction.
type Use struct {
	Tool   *Tool
	Toward grid.Direction
}

// Token returns the tool's letter and the direction's digit.
func (u Use) Token() string { return string(u.Tool.letter) + u.Toward.Digit() }

func (u Use) perform(t *turn) error {
	switch {
	case t.Uses(u.Tool) == 0:
		return fmt.Errorf("you have no %s left", u.Tool.Name)
	case !u.Toward.Valid():
		return robots.ErrNoSuchMove
	case (u.Tool.Reach == 0) != (u.Toward == grid.Stay):
		return u.Tool.ErrOutOfReach()
	}
	t.addUses(u.Tool, -1)
	return t.playRound(func() error { return u.Tool.use(t, u.Toward) })
}

// Choose takes one of [World.Offers], counting from 0, and begins the next wave.
type Choose int

// Token returns a, b or c.
func (c Choose) Token() string { return string(rune('a' + c)) }

func (c Choose) perform(t *turn) error {
	if c < 0 || int(c) >= len(t.offers) {
		return errors.New("there is no upgrade to choose until the wave is cleared")
	}
	chosen := t.offers[c]
	t.take(chosen)
	t.wave++
	t.begin(t.rules.dealWave(t.wave, *t.dice))
	clause := fmt.Sprintf("you take %s; wave %d has %d robots", chosen.Label, t.wave, t.field.RobotsLeft())
	t.events = append(t.events, Began{note{clause, chosen.About, engine.Cue{Kind: chosen.Name}}})
	return nil
}

// ReadMove reads one action's token.
func (r *rules) ReadMove(moves string) (engine.Action, string, error) {
	first := moves[0]
	rest := moves[1:]
	if d, isStep := grid.DirectionOf(first); isStep {
		return Step(d), rest, nil
	}
	for _, a := range []engine.Action{Teleport{}, WaitOut{}, Choose(0), Choose(1), Choose(2)} {
		if a.Token() == moves[:1] {
			return a, rest, nil
		}
	}
	for _, u := range r.upgrades {
		if u.Tool != nil && u.Tool.letter == first {
			return readUse(u.Tool, rest)
		}
	}
	symbol, _ := utf8.DecodeRuneInString(moves)
	return nil, moves, fmt.Errorf("%s is not a move in a run", engine.Quote(string(symbol)))
}

func readUse(tool *Tool, rest string) (engine.Action, string, error) {
	if rest != "" {
		if d, ok := grid.DirectionOf(rest[0]); ok {
			return Use{tool, d}, rest[1:], nil
		}
	}
	return nil, rest, fmt.Errorf("%c, for %s, needs a digit from 1 to 9 after it", tool.letter, tool.Name)
}
