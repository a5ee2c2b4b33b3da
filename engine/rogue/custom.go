package rogue

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/rogue/internal/versions"
	"robotworld/engine/rogue/rules"
)

// customRules is what a game has from outside the project.
type customRules struct {
	kinds    []*Kind
	moves    []rules.Move
	versions []*versions.Version // the released ones that have room for these kinds and moves
}

func newCustomGame(kinds []*Kind, moves []rules.Move) Game {
	if len(kinds)+len(moves) == 0 {
		return Game{}
	}
	return Game{custom: &customRules{kinds, moves, versions.With(kinds, moves)}}
}

// parts returns the custom rules, of which the standard game has none.
func (g Game) parts() customRules {
	if g.custom == nil {
		return customRules{versions: versions.Released}
	}
	return *g.custom
}

// With returns a game that also has these kinds. Board text knows each by its
// symbol, and a link such as fox=3 puts three on every level of a dungeon.
//
// A creature with the symbol of a built-in creature takes its place, and so does
// an item or terrain. If a kind cannot be used, dealing says why. The game stays
// at an earlier version if a later one has taken the name or symbol, or has changed what is replaced.
func (g Game) With(kinds ...*Kind) Game {
	return newCustomGame(slices.Concat(g.parts().kinds, kinds), g.parts().moves)
}

// WithMoves returns a game in which the player has these actions too. If one
// cannot be used, dealing says why.
func (g Game) WithMoves(moves ...rules.Move) Game {
	return newCustomGame(g.parts().kinds, slices.Concat(g.parts().moves, moves))
}

// MaxCount is the most things of one [Game.Countable] kind on each level.
const MaxCount = versions.MaxCount

// Countable lists the custom kinds that a new dungeon can be dealt with. The link key
// of each is its name in lower case, and takes a number from 0 to [MaxCount].
func (g Game) Countable() []engine.Kind { return g.parts().versions[g.Version()-1].Countable() }

// CustomRules implements [engine.Game].
func (g Game) CustomRules() (names []string) {
	for _, kind := range g.parts().kinds {
		if kind != nil { // Deal reports a nil
			names = append(names, versions.Key(kind.Name))
		}
	}
	for _, move := range g.parts().moves {
		names = append(names, versions.Key(move.Name))
	}
	return names
}

// Only implements [engine.Game].
func (g Game) Only(names []string) engine.Game {
	unwanted := func(name string) bool { return !slices.Contains(names, versions.Key(name)) }
	kinds, moves := g.parts().kinds, g.parts().moves
	return newCustomGame(
		slices.DeleteFunc(slices.Clone(kinds), func(kind *Kind) bool { return kind == nil || unwanted(kind.Name) }),
		slices.DeleteFunc(slices.Clone(moves), func(move rules.Move) bool { return unwanted(move.Name) }))
}
