package goal

import "robotworld/engine"

// noNumber is for a [Goal] that a link spells as goal=NAME.
type noNumber struct{}

func (noNumber) Number() *Number { return nil }

// anyBoard is for a [Goal] that can be set on every board, whatever its par.
type anyBoard struct{}

func (anyBoard) Check(Board) error { return nil }

func (anyBoard) UsesPar() bool { return false }

// shortestWin is for a [Goal] that asks for a win.
type shortestWin struct{}

func (shortestWin) Rank(a Attempt) Rank {
	if a.Status() == engine.Won {
		return Rank{1, -a.Turns()}
	}
	return rankWithoutWin(a)
}

// rankWithoutWin is below that of every win. A later wave is best, then a game that can go on, and then a long one.
func rankWithoutWin(a Attempt) Rank {
	canGoOn := 0
	if a.Status() == engine.Playing {
		canGoOn = 1
	}
	return Rank{0, a.Wave(), canGoOn, a.Turns()}
}
