package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// dealtSymbols are the pieces that a deal places with choose, in any order.
const dealtSymbols = "@RRR***"

const dealtPieces = len(dealtSymbols)

// deal is a [script] of one call of the student's deal.
type deal struct {
	size  grid.Point
	picks []int // one for each piece
}

func (d deal) String() string {
	var picks []string
	for _, pick := range d.picks {
		picks = append(picks, strconv.Itoa(pick))
	}
	return fmt.Sprintf("deal %d,%d %s", d.size.X, d.size.Y, strings.Join(picks, ","))
}

func (d deal) call() string { return fmt.Sprintf("deal(%d, %d, choose)", d.size.X, d.size.Y) }

func (d deal) fits() bool { return d.size.X*d.size.Y >= len(corners(d.size))+dealtPieces }

func (d deal) questions() []question { return []question{askForDeal(d.size, d.picks)} }

func (d deal) before(int) exercises.Board {
	return BoardOf("Before "+d.call(), rowsOf(grid.Filled(d.size.X, d.size.Y, floor)))
}

func (d deal) preview() []exercises.Board { return []exercises.Board{d.before(0)} }

func (d deal) frames(answers []answer) (frames []exercises.Board) {
	for _, got := range answers {
		frames = append(frames, BoardOf(d.call(), got.Rows, differences(symbolsOf(got.Rows), d.right(got))...))
	}
	return frames
}

func (d deal) upTo(int) script { return d }

func (d deal) smaller() (scripts []script) {
	for _, size := range []grid.Point{grid.Pt(4, 4), grid.Pt(5, 4), grid.Pt(4, 5)} {
		if size.X*size.Y < d.size.X*d.size.Y {
			scripts = append(scripts, deal{size, d.picks})
		}
	}
	return scripts
}

// withPortals returns the board before any piece is placed.
func (d deal) withPortals() grid.Grid[rune] {
	symbols := grid.Filled(d.size.X, d.size.Y, floor)
	for _, p := range corners(d.size) {
		symbols.Set(p, portal)
	}
	return symbols
}

// chosen returns the squares that choose picks, if it is given the right lists.
func (d deal) chosen() (squares []grid.Point) {
	empty := squaresWith(d.withPortals(), floor)
	for _, pick := range d.picks {
		i := pick % len(empty)
		squares = append(squares, empty[i])
		empty = slices.Delete(empty, i, i+1)
	}
	return squares
}

// right returns the right board that is most like the student's, who may place the pieces in any order.
func (d deal) right(got answer) grid.Grid[rune] {
	theirs := symbolsOf(got.Rows)
	right := d.withPortals()
	pieces := []rune(dealtSymbols)
	var open []grid.Point
	for _, p := range d.chosen() {
		if theirs.Contains(p) && slices.Contains(pieces, theirs.At(p)) {
			i := slices.Index(pieces, theirs.At(p))
			right.Set(p, pieces[i])
			pieces = slices.Delete(pieces, i, i+1)
		} else {
			open = append(open, p)
		}
	}
	for i, p := range open {
		right.Set(p, pieces[i])
	}
	return right
}

func (d deal) judge(answers []answer) (*exercises.Failure, int) {
	if len(answers) == 0 {
		return nil, 0
	}
	got := answers[0]
	right := d.right(got)
	found := d.find(got, right)
	if found == nil {
		return nil, 1
	}
	marked := found.marks(got.Rows, right)
	yours := BoardOf("Yours", got.Rows, marked...)
	return found.failure(d.before(0), yours, BoardOf("Right", rowsOf(right), marked...)), 0
}

func (d deal) find(got answer, right grid.Grid[rune]) *finding {
	call := "`" + d.call() + "`"
	if len(got.Rows) == 0 {
		return d.noRows()
	}
	if found := findInShape(call, got.Rows, d.size); found != nil {
		return found
	}
	theirs := symbolsOf(got.Rows)
	if len(got.Lists) == 0 {
		return dealCalls.found(call + " never called `choose`.")
	}
	if found := d.findInLists(got); found != nil {
		return found
	}
	if !slices.Equal(squaresWith(theirs, portal), corners(d.size)) {
		return dealtPortals.found("The portals of " + call + " are not in the four corners.")
	}
	for _, symbol := range []rune{player, robot, scrap} {
		count := len(squaresWith(theirs, symbol))
		if count != strings.Count(dealtSymbols, string(symbol)) {
			return dealtCounts.found(fmt.Sprintf("%s put `%c` on %s.", call, symbol, engine.Count(count, "square")))
		}
	}
	if calls := len(got.Lists); calls != dealtPieces {
		return dealCalls.found(fmt.Sprintf("%s called `choose` %s.", call, engine.Count(calls, "time")))
	}
	if !grid.Equal(theirs, right) {
		return dealtElsewhere.found("The pieces of " + call + " are not on the squares that `choose` returned.")
	}
	return nil
}

func (d deal) noRows() *finding { return noDeal.found("`" + d.call() + "` returned no rows.") }

func (d deal) findInLists(got answer) *finding {
	empty := squaresWith(d.withPortals(), floor)
	chosen := d.chosen()
	for call := range min(len(got.Lists), dealtPieces) {
		when := fmt.Sprintf("At call number %d of `choose` in `%s`", call+1, d.call())
		if found := findInList(when, got.list(call), without(empty, chosen[:call]), dealtList); found != nil {
			return found
		}
	}
	return nil
}
