package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// This file finds whether an answer is wrong. explain.go says which rule a wrong board or status breaks.

func judgeStart(rows []string, got answer) *exercises.Failure {
	found := findInStart(rows, got)
	if found == nil {
		return nil
	}
	marked := found.marks(got.Rows, symbolsOf(rows))
	yours := BoardOf("Yours", got.Rows, marked...)
	return found.failure(BoardOf("Given to Game", rows), yours, BoardOf("Right", rows, marked...))
}

func findInStart(rows []string, got answer) *finding {
	switch {
	case got.Status != playing:
		message := fmt.Sprintf("In a new game, `status` returned %s.", quote(got.Status))
		return explainEarlyEnd(firstPosition(rows), got.Status).found(message)
	case len(got.Rows) == 0:
		return emptyRows()
	case !slices.Equal(got.Rows, rows):
		return cmp.Or(
			findInShape("`rows`", got.Rows, sizeOf(symbolsOf(rows))),
			firstBoard.found("In a new game, `rows` did not return the board that was given."))
	case len(got.Lists) > 0:
		return chooseNotNeeded.found("Your game called `choose` before any move.")
	default:
		return nil
	}
}

func emptyRows() *finding { return noRows.found("`rows` returned an empty list.") }

// findInShape finds rows that are no board of a size. The source names the function that returned them.
func findInShape(source string, rows []string, size grid.Point) *finding {
	if len(rows) != size.Y {
		const message = "%s returned %s, but the board has %d."
		return boardSize.found(fmt.Sprintf(message, source, engine.Count(len(rows), "row"), size.Y))
	}
	for y, row := range rows {
		for x, symbol := range []rune(row) {
			if lessonOf[symbol] == 0 {
				const message = "%s returned a board with %s at `%s`."
				return unknownSymbol.found(fmt.Sprintf(message, source, quote(string(symbol)), pair(grid.Pt(x, y))))
			}
		}
		if len(row) != size.X {
			const message = "%s returned the row %s, but the board is %d wide."
			return boardSize.found(fmt.Sprintf(message, source, quote(row), size.X))
		}
	}
	return nil
}

// findInList compares a list that choose was given with the right one.
func findInList(when string, list, right []grid.Point, usual mistake) *finding {
	extra := without(list, right)
	missing := without(right, list)
	swapped := make([]grid.Point, len(list))
	for i, p := range list {
		swapped[i] = grid.Pt(p.Y, p.X)
	}
	switch {
	case len(extra) > 0 && len(list) == len(right) && len(without(right, swapped)) == 0:
		return pairsSwapped.found(when+", your list had `(y, x)` in place of `(x, y)`.", missing...)
	case len(extra) > 0:
		return usual.found(fmt.Sprintf("%s, your list should not have had %s.", when, nameSquares(extra)), extra...)
	case len(missing) > 0:
		return usual.found(fmt.Sprintf("%s, your list lacked %s.", when, nameSquares(missing)), missing...)
	case len(list) > len(right):
		return squareTwice.found(when + ", your list had a square more than once.")
	default:
		return nil
	}
}

func (t turn) judge(got answer) *exercises.Failure {
	found := t.find(got)
	if found == nil {
		return nil
	}
	rows := got.Rows
	if rows == nil {
		rows = t.before.rows()
	}
	marked := found.marks(rows, symbolsOf(t.after.rows()))
	yourTitle := "Yours"
	rightTitle := "Right"
	if got.Status != t.after.status() {
		yourTitle += ": " + got.Status
		rightTitle += ": " + t.after.status()
	}
	return found.failure(t.showBefore(), BoardOf(yourTitle, rows, marked...), t.after.show(rightTitle, marked...))
}

func (t turn) showBefore() exercises.Board { return t.before.show("Before " + t.Call()) }

// find returns the mistake in an answer that comes first in the order of a turn, or nil.
func (t turn) find(got answer) *finding {
	if got.Moved != (t.refusal == nil) {
		const message = "`%s` returned `%s`, but it should return `%s`."
		return t.explainResult().found(fmt.Sprintf(message, t.Call(), pythonBool(got.Moved), pythonBool(!got.Moved)))
	}
	if t.before.status() != playing {
		return t.findInStatus(got)
	}
	return cmp.Or(t.findInChoice(got), t.findInBoard(got), t.findInStatus(got))
}

// explainResult returns the rule by which a move is played or refused.
func (t turn) explainResult() mistake {
	switch {
	case errors.Is(t.refusal, engine.ErrGameOver):
		return moveAfterEnd
	case errors.Is(t.refusal, robots.ErrTooFar):
		return tooFar
	case errors.Is(t.refusal, robots.ErrOffBoard):
		return offBoard
	case errors.Is(t.refusal, robots.ErrWall):
		return intoWall
	case errors.Is(t.refusal, robots.ErrOtherPlayer):
		return ontoOtherPlayer
	case t.after.status() != playing:
		return fatalRefused
	case t.teleports():
		return portalRefused
	case t.before.Mode() == robots.Coop:
		return wrongTurn
	case t.By == grid.Pt(0, 0):
		return stayRefused
	default:
		return moveRefused
	}
}

func (t turn) findInChoice(got answer) *finding {
	switch calls := len(got.Lists); {
	case !t.teleports() && calls == 0:
		return nil
	case !t.teleports():
		return chooseNotNeeded.found("`" + t.Call() + "` called `choose`, but the player did not step onto a portal.")
	case calls == 0:
		return chooseNotCalled.found("`" + t.Call() + "` leads onto a portal, but your game did not call `choose`.")
	case calls > 1:
		return chooseCalledAgain.found(fmt.Sprintf("`%s` called `choose` %d times.", t.Call(), calls))
	}
	found := findInList("When `"+t.Call()+"` called `choose`", got.list(0), t.landings, landingList)
	if found != nil && found.mistake == landingList && slices.Equal(found.squares, []grid.Point{t.before.Player()}) {
		found.mistake = squareJustLeft
	}
	return found
}

// findInBoard compares no board of a game that is over, unless it shows why a game has not been won.
func (t turn) findInBoard(got answer) *finding {
	status := t.after.status()
	if status == lost || got.Status != playing || slices.Equal(got.Rows, t.after.rows()) {
		return nil
	}
	after := "After `" + t.Call() + "`, "
	if found := findInShape(after+"`rows`", got.Rows, t.before.Size()); found != nil {
		return found
	}
	theirs := symbolsOf(got.Rows)
	wrong := differences(theirs, symbolsOf(t.after.rows()))
	return t.explainBoard(theirs).found(after + "your board is wrong at " + nameSquares(wrong) + ".")
}

func (t turn) findInStatus(got answer) *finding {
	right := t.after.status()
	if got.Status == right {
		return nil
	}
	const message = "After `%s`, `status` returned %s, but it should return %s."
	return t.explainStatus(got).found(fmt.Sprintf(message, t.Call(), quote(got.Status), quote(right)))
}

// quote writes a student's string as code. A backquote in it would end the code early.
func quote(text string) string {
	return "`" + strings.ReplaceAll(fmt.Sprintf("%.80q", text), "`", `\x60`) + "`"
}
