package engine

import (
	"errors"
	"fmt"
	"slices"

	"robotworld/engine/grid"
)

// ErrTooNew refuses a record whose rules this release does not have yet.
var ErrTooNew = errors.New("it comes from a newer release")

// CheckVersion refuses a version of the rules that is not from 1 to newest.
func CheckVersion(version, newest int) error {
	if version < 1 {
		return errors.New("there is no version 0 of the rules; v starts at 1")
	}
	if version > newest {
		const message = "%w: it needs version %d of the rules, and this page has up to version %d"
		return fmt.Errorf(message, ErrTooNew, version, newest)
	}
	return nil
}

// VersionFor returns the version that a new game with a setup gets if none is
// asked for: the one that its board is written for, or else the newest.
func VersionFor(game Game, setup Fields) int {
	if board, drawn := setup.Lookup(BoardKey); drawn {
		return grid.Version(board)
	}
	return game.Version()
}

// ImpliedVersion returns the version that a link to game means if it has no v key.
func (f Fields) ImpliedVersion(game Game) int {
	if f.Has(BoardKey) || f.leavesDealOpen() {
		return VersionFor(game, f)
	}
	return 1 // its seed or moves must go on meaning what they first meant
}

// NewestRules returns a game's newest version. A game in play has its own: see [Record.Rules].
func NewestRules(game Game) Rules { return game.Rules(game.Version()) }

// Rules returns the version of the rules that r is played by. For a version
// that does not exist, which [Open] refuses, it returns the newest.
func (r Record) Rules() Rules {
	if CheckVersion(r.Version, r.Game.Version()) != nil {
		return NewestRules(r.Game)
	}
	return r.Game.Rules(r.Version)
}

// AllKinds lists the kinds of every version of a game, each once, for a page to
// have their pictures. A kind that has been released keeps its label, symbol and picture.
func AllKinds(game Game) []Kind {
	var all []Kind
	for version := 1; version <= game.Version(); version++ {
		older := all
		for _, kind := range game.Rules(version).Kinds() {
			if !slices.ContainsFunc(older, func(old Kind) bool { return old.Name == kind.Name }) {
				all = append(all, kind)
			}
		}
	}
	return all
}
