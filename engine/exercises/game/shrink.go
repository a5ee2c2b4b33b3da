package game

import (
	"slices"

	"robotworld/engine/grid"
	"robotworld/engine/stable"
)

func (m match) smaller() []script {
	candidates := slices.Concat(m.withFewerMoves(), m.withFewerLines(), m.withFewerPieces())
	candidates = append(candidates, landingBack(candidates)...)
	lesson := m.needs()
	var scripts []script
	for _, candidate := range candidates {
		if checkRows(candidate.rows) == nil && candidate.needs() <= lesson {
			scripts = append(scripts, candidate)
		}
	}
	return scripts
}

// landingBack has each portal lead to the square just left. On a smaller board a pick
// leads elsewhere, and the moves after it may then miss the portal that they were for.
func landingBack(matches []match) (changed []match) {
	for _, m := range matches {
		s := sketch{rows: m.rows}
		for _, move := range m.moves {
			s.moves = append(s.moves, move.By)
		}
		if len(m.moves) > 1 && checkRows(m.rows) == nil && slices.ContainsFunc(m.turns(), turn.teleports) {
			changed = append(changed, s.match())
		}
	}
	return changed
}

// withFewerMoves begins the match later, or leaves one move out.
func (m match) withFewerMoves() (matches []match) {
	for i, t := range slices.Backward(m.turns()) {
		if i > 0 && t.before.status() == playing && t.before.Mover() == 1 {
			matches = append(matches, match{t.before.rows(), m.moves[i:]})
		}
	}
	for i := range len(m.moves) - 1 {
		matches = append(matches, match{m.rows, slices.Concat(m.moves[:i], m.moves[i+1:])})
	}
	return matches
}

// withFewerLines cuts rows or columns out, as many as it can first.
func (m match) withFewerLines() (matches []match) {
	for _, rows := range withFewerRows(m.rows) {
		matches = append(matches, match{rows, m.moves})
	}
	for _, columns := range withFewerRows(transposed(m.rows)) {
		matches = append(matches, match{transposed(columns), m.moves})
	}
	area := func(m match) int { return len(m.rows) * len(m.rows[0]) }
	stable.Sort(matches, func(a, b match) int { return area(a) - area(b) })
	return matches
}

func withFewerRows(rows []string) (boards [][]string) {
	for count := len(rows) - grid.MinSide; count > 0; count /= 2 {
		for first := 0; first+count <= len(rows); first++ {
			board := slices.Concat(rows[:first], rows[first+count:])
			if !slices.ContainsFunc(boards, func(other []string) bool { return slices.Equal(other, board) }) {
				boards = append(boards, board)
			}
		}
	}
	return boards
}

// withFewerPieces takes away all pieces of a kind, or else one piece.
func (m match) withFewerPieces() []match {
	symbols := symbolsOf(m.rows)
	cleared := func(squares ...grid.Point) match {
		fewer := symbols.Clone()
		for _, p := range squares {
			fewer.Set(p, floor)
		}
		return match{rowsOf(fewer), m.moves}
	}
	var kinds, singles []match
	for _, symbol := range []rune{partner, portal, scrap, wall, diagonal, robot} {
		squares := squaresWith(symbols, symbol)
		if len(squares) > 1 {
			kinds = append(kinds, cleared(squares...))
		}
		for _, p := range squares {
			singles = append(singles, cleared(p))
		}
	}
	return append(kinds, singles...)
}

func transposed(rows []string) []string {
	symbols := symbolsOf(rows)
	turned := grid.New[rune](symbols.Height(), symbols.Width())
	for p, symbol := range symbols.All() {
		turned.Set(grid.Pt(p.Y, p.X), symbol)
	}
	return rowsOf(turned)
}
