package game

import (
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// How many random matches a lesson has: in its own step, and in each later one.
const (
	newMatches = 8
	oldMatches = 1
)

// cases deals the scripts of a step: those of the first lesson first, and the small ones before the large.
func (l lesson) cases(seed string) (scripts []script) {
	dealt := 0
	ownDice := func() *engine.Dice {
		dealt++
		return exercises.CaseDice(seed, dealt)
	}
	for taught := moving; taught <= l; taught++ {
		scripts = append(scripts, taught.fixedCases(ownDice)...)
	}
	for _, text := range fixedMatches[l] {
		dice := ownDice()
		if m := readSketch(text).widened(dice).anyWayUp(dice).match(); m.needs() <= l {
			scripts = append(scripts, m)
		}
	}
	for taught := moving; taught <= l; taught++ {
		count := oldMatches
		if taught == l {
			count = newMatches
		}
		for i := range count {
			dice := ownDice()
			scripts = append(scripts, taught.randomMatch(randomSize(i == count-1, dice), dice))
		}
	}
	return scripts
}

// fixedCases are enough to show each mistake in a lesson's rules, however the dice fall.
func (l lesson) fixedCases(ownDice func() *engine.Dice) (scripts []script) {
	for _, text := range fixedMatches[l] {
		scripts = append(scripts, everyWayUp(readSketch(text), ownDice())...)
	}
	if l == dealing {
		scripts = append(scripts, randomDeals(ownDice)...)
	}
	return scripts
}

// everyWayUp deals a sketch in all four turns, since a mistake often shows on only one side of a board.
func everyWayUp(s sketch, dice *engine.Dice) (scripts []script) {
	s = s.anyWayUp(dice)
	for range 4 {
		scripts = append(scripts, s.match())
		s = s.turned()
	}
	return scripts
}

// mostPick is so many more than a board has squares that each is about equally likely.
const mostPick = 100_000

// RandomMove returns a move by some squares, on which a portal may lead anywhere.
func RandomMove(by grid.Point, dice *engine.Dice) Move { return Move{by, dice.Roll(mostPick)} }

func randomDeals(ownDice func() *engine.Dice) []script {
	sizes := []grid.Point{grid.Pt(5, 4), grid.Pt(3, 4), grid.Pt(4+ownDice().Roll(5), 3), grid.Pt(5, 5), classicSize}
	var scripts []script
	for _, size := range sizes {
		scripts = append(scripts, randomDeal(size, ownDice()))
	}
	return scripts
}

func randomDeal(size grid.Point, dice *engine.Dice) deal {
	d := deal{size: size}
	for range dealtPieces {
		d.picks = append(d.picks, dice.Roll(mostPick))
	}
	return d
}

var classicSize = grid.Pt(12, 12)

// randomSize returns a small size, or else one that is at least the classic one.
func randomSize(large bool, dice *engine.Dice) grid.Point {
	if large {
		return classicSize.Add(grid.Pt(dice.Roll(4), dice.Roll(4)))
	}
	return grid.Pt(5+dice.Roll(5), 5+dice.Roll(5))
}

// randomRows deals a board with the pieces that a lesson has taught.
func (l lesson) randomRows(size grid.Point, dice *engine.Dice) []string {
	symbols := grid.Filled(size.X, size.Y, floor)
	if l >= portals {
		symbols = deal{size: size}.withPortals()
	}
	return l.scatter(dealtSymbols+extraSymbols, symbols, dice)
}

// extraSymbols are the pieces that the extra steps add to a deal.
const extraSymbols = "####DP"

// scatter puts those of some pieces that a lesson has taught on empty squares.
func (l lesson) scatter(pieces string, symbols grid.Grid[rune], dice *engine.Dice) []string {
	empty := squaresWith(symbols, floor)
	for _, symbol := range pieces {
		if lessonOf[symbol] <= l && len(empty) > 0 {
			symbols.Set(engine.TakeAny(&empty, dice), symbol)
		}
	}
	return rowsOf(symbols)
}

// randomMatch plays on a random board, with only such moves as a lesson has taught.
func (l lesson) randomMatch(size grid.Point, dice *engine.Dice) match {
	const tries = 12
	m := match{rows: l.randomRows(size, dice)}
	if l == dealing {
		return m
	}
	now := firstPosition(m.rows)
	for try := 0; try < tries && now.status() == playing; try++ {
		t := now.play(now.wander(dice))
		endsEarly := t.after.status() == lost && try < tries/2
		if t.needs() <= l && !endsEarly {
			m.moves = append(m.moves, t.Move)
			now = t.after
		}
	}
	return m
}

// wander often heads for the nearest corner, where the edges and the portals are.
func (p position) wander(dice *engine.Dice) Move {
	by := grid.Pt(dice.Roll(3)-1, dice.Roll(3)-1)
	if dice.Roll(3) == 0 {
		size := p.Size()
		nearest := grid.Pt(2*p.Player().X/size.X*(size.X-1), 2*p.Player().Y/size.Y*(size.Y-1))
		by = p.Player().Toward(nearest).Offset()
	}
	return RandomMove(by, dice)
}
