package game

import (
	"fmt"
	"slices"
	"strings"

	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// Move is one call of the student's move.
type Move struct {
	By grid.Point // dx and dy
	// Pick is the number of the empty square that a portal leads to, counting round and round in reading order.
	Pick int
}

// Call writes the move as Python does.
func (m Move) Call() string { return "move" + pair(m.By) }

// match is a [script] of a new game and some moves.
type match struct {
	rows  []string
	moves []Move
}

// noMoves follows a board that has none. Its last dots would otherwise be taken for the end of a sentence.
const noMoves = "start"

func (m match) String() string {
	words := []string{strings.Join(m.rows, "/")}
	for _, move := range m.moves {
		word := fmt.Sprintf("%d,%d", move.By.X, move.By.Y)
		if move.Pick > 0 {
			word += fmt.Sprint(",", move.Pick)
		}
		words = append(words, word)
	}
	if len(m.moves) == 0 {
		words = append(words, noMoves)
	}
	return strings.Join(words, " ")
}

func (m match) questions() []question {
	questions := []question{askForGame(m.rows)}
	for _, move := range m.moves {
		questions = append(questions, askForMove(move))
	}
	return questions
}

// turns plays the match by the rules.
func (m match) turns() []turn {
	turns := make([]turn, len(m.moves))
	now := firstPosition(m.rows)
	for i, move := range m.moves {
		turns[i] = now.play(move)
		now = turns[i].after
	}
	return turns
}

func (m match) judge(answers []answer) (*exercises.Failure, int) {
	turns := m.turns()
	for i, got := range answers {
		var failure *exercises.Failure
		if i == 0 {
			failure = judgeStart(m.rows, got)
		} else {
			failure = turns[i-1].judge(got)
		}
		if failure != nil {
			return failure, i
		}
	}
	return nil, len(answers)
}

func (m match) before(question int) exercises.Board {
	if question == 0 {
		return BoardOf("Given to Game", m.rows)
	}
	return m.turns()[question-1].showBefore()
}

func (m match) preview() []exercises.Board {
	if len(m.moves) == 0 {
		return []exercises.Board{m.before(0)}
	}
	last := m.turns()[len(m.moves)-1]
	return []exercises.Board{last.showBefore(), last.after.show("Right: " + last.after.status())}
}

func (m match) frames(answers []answer) []exercises.Board {
	turns := m.turns()
	var frames []exercises.Board
	title := "A new game"
	right := firstPosition(m.rows)
	rows := m.rows
	for i, got := range answers {
		if i > 0 {
			title = fmt.Sprintf("%s returned %s", turns[i-1].Call(), pythonBool(got.Moved))
			right = turns[i-1].after
		}
		if got.Status != playing {
			title += ": " + got.Status
		}
		if got.Rows != nil {
			rows = got.Rows
		}
		var wrong []grid.Point
		if right.status() == playing {
			wrong = differences(symbolsOf(rows), symbolsOf(right.rows()))
		}
		frames = append(frames, BoardOf(title, rows, wrong...))
	}
	return frames
}

func (m match) upTo(question int) script { return match{m.rows, slices.Clip(m.moves[:question])} }

func pythonBool(value bool) string {
	if value {
		return "True"
	}
	return "False"
}
