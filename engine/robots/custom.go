package robots

import (
	"cmp"
	"fmt"
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// With returns a game with one more type of robot. Board text can hold it, and
// a link deals it by its name, as in rook=3. If something is wrong with the
// type, dealing a game says what.
func (g Game) With(extra RobotType) Game {
	extra.Label = cmp.Or(extra.Label, extra.Name)
	extra.Steps = cmp.Or(extra.Steps, 1)
	var custom []rules
	for version := 1; version <= g.Version(); version++ {
		custom = append(custom, g.rules(version).with(extra))
	}
	return Game{custom: &custom}
}

func (r rules) with(extra RobotType) rules {
	r.types = append(slices.Clone(r.types), extra)
	r.custom = append(slices.Clone(r.custom), extra)
	return r
}

// CustomRules implements [engine.Game].
func (g Game) CustomRules() []string { return g.newest().customKeys() }

func (r rules) customKeys() (keys []string) {
	for _, robotType := range r.custom {
		keys = append(keys, robotType.key())
	}
	return keys
}

// Only implements [engine.Game].
func (g Game) Only(names []string) engine.Game {
	var only Game
	for _, robotType := range g.newest().custom {
		if slices.Contains(names, robotType.key()) {
			only = only.With(robotType)
		}
	}
	return only
}

// floorKind is no piece, but its name and symbol are taken all the same.
var floorKind = engine.Kind{Name: "floor", Symbol: emptyDot, Drawable: true}

// checkCustom returns the first mistake in the custom types. Each is checked against those before it.
func (r rules) checkCustom() error {
	builtIn := len(r.types) - len(r.custom)
	for i, robotType := range r.custom {
		before := r
		before.types = r.types[:builtIn+i]
		before.custom = r.custom[:i]
		if err := before.checkNewType(robotType); err != nil {
			return fmt.Errorf("a custom robot cannot be used: %w", err)
		}
	}
	return nil
}

func (r rules) checkNewType(t RobotType) error {
	err := engine.CheckCustom(t.kind(), append(r.Kinds(), floorKind), r.setupKeys()...)
	switch {
	case err != nil:
		return err
	case len(r.types) == mostTypes:
		return fmt.Errorf("a game has room for %d types of robot", mostTypes)
	case t.Chaser == nil:
		return fmt.Errorf("the %s has no Chaser to say how it steps", t.Label)
	case t.Steps < 0:
		return fmt.Errorf("the %s cannot take %d steps", t.Label, t.Steps)
	default:
		return checkSteady(t)
	}
}

// checkSteady asks a Chaser the same questions twice. One that rolls dice of its
// own, or counts its turns, would break links, undo, previews and the solver.
func checkSteady(t RobotType) error {
	const side = 12
	for p := range grid.New[bool](side, side).All() {
		chase := Chase{Robot: p, Player: grid.Pt(side/2, side/2), Size: grid.Pt(side, side)}
		if chase.Robot == chase.Player {
			continue
		}
		first, _ := t.Chaser.Step(chase)
		second, _ := t.Chaser.Step(chase)
		if first != second {
			const advice = "its step must depend on the Chase alone, with no chance or memory"
			return fmt.Errorf("the %s steps %s and then %s in the same position; %s", t.Label, first, second, advice)
		}
	}
	return nil
}
