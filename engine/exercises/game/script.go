package game

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// script is the calls of one case: a [match] or a [deal].
type script interface {
	// String writes it for a link; [readScript] reads it back.
	String() string
	questions() []question
	// judge returns the first mistake in the answers, and how many were right before it. Some may be missing.
	judge(answers []answer) (failure *exercises.Failure, right int)
	// before shows the board on which a question is asked.
	before(question int) exercises.Board
	// preview shows the last question, and the right answer if there is only one.
	preview() []exercises.Board
	// frames shows the board of each answer.
	frames(answers []answer) []exercises.Board
	// upTo returns the script without the questions after one.
	upTo(question int) script
	// smaller returns scripts that are like it and need no later lesson, the smallest first.
	smaller() []script
}

// Limits on a case from a link.
const (
	mostScripts = 2
	mostMoves   = 200
	mostNumber  = 1_000_000
)

// caseOf writes scripts one after the other: "O../.@./... 1,0,0 0,1,0;deal 4,3 0,5,2".
func caseOf(scripts ...script) exercises.Case {
	var texts []string
	for _, s := range scripts {
		texts = append(texts, s.String())
	}
	return exercises.Case(strings.Join(texts, ";"))
}

func readCase(c exercises.Case) (scripts []script, err error) {
	for text := range strings.SplitSeq(string(c), ";") {
		s, err := readScript(text)
		if err == nil && len(scripts) == mostScripts {
			err = errors.New("it has too many games")
		}
		if err != nil {
			return nil, fmt.Errorf("this case cannot be played: %w", err)
		}
		scripts = append(scripts, s)
	}
	return scripts, nil
}

func readScript(text string) (script, error) {
	words := strings.Fields(text)
	switch {
	case len(words) == 0:
		return nil, errors.New("it has no board")
	case words[0] == "deal":
		return readDeal(words[1:])
	case slices.Equal(words[1:], []string{noMoves}):
		return readMatch(words[0], nil)
	default:
		return readMatch(words[0], words[1:])
	}
}

func readDeal(words []string) (deal, error) {
	numbers, ok := readNumbers(strings.Join(words, ","))
	if !ok || len(numbers) != 2+dealtPieces || slices.Min(numbers) < 0 {
		return deal{}, fmt.Errorf("a deal needs a width, a height and %d picks", dealtPieces)
	}
	d := deal{grid.Pt(numbers[0], numbers[1]), numbers[2:]}
	if err := grid.CheckSize(d.size.X, d.size.Y); err != nil {
		return deal{}, err
	}
	if !d.fits() {
		return deal{}, errors.New("the pieces do not fit on its board")
	}
	return d, nil
}

func readMatch(board string, moves []string) (match, error) {
	m := match{rows: strings.Split(board, "/")}
	if len(moves) > mostMoves {
		return match{}, errors.New("it has too many moves")
	}
	for _, word := range moves {
		numbers, ok := readNumbers(word)
		if len(numbers) == 2 {
			numbers = append(numbers, 0)
		}
		if !ok || len(numbers) != 3 || numbers[2] < 0 {
			return match{}, errors.New("a move needs dx and dy, as in 1,0")
		}
		m.moves = append(m.moves, Move{grid.Pt(numbers[0], numbers[1]), numbers[2]})
	}
	return m, checkRows(m.rows)
}

func readNumbers(text string) (numbers []int, ok bool) {
	for word := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(word)
		if err != nil || n < -mostNumber || n > mostNumber {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}

// checkRows says why a game cannot begin with some rows, if it cannot.
func checkRows(rows []string) error {
	symbols := symbolsOf(rows)
	if !slices.Equal(rowsOf(symbols), rows) {
		return fmt.Errorf("its board must be a rectangle, with at most %d squares to a side", grid.MaxSide)
	}
	for _, symbol := range symbols.All() {
		if lessonOf[symbol] == 0 {
			return fmt.Errorf("%q stands for no piece", symbol)
		}
	}
	partners := len(squaresWith(symbols, partner))
	switch {
	case len(squaresWith(symbols, player)) != 1 || partners > 1:
		return fmt.Errorf("its board must have one %c, and at most one %c", player, partner)
	case partners > 0 && squaresWith(symbols, robot, diagonal) == nil:
		return errors.New("a board for two players needs a robot")
	case len(without(squaresWith(symbols, portal), corners(sizeOf(symbols)))) > 0:
		return errors.New("portals must be in corners")
	default:
		return nil
	}
}

func corners(size grid.Point) []grid.Point {
	return []grid.Point{grid.Pt(0, 0), grid.Pt(size.X-1, 0), grid.Pt(0, size.Y-1), grid.Pt(size.X-1, size.Y-1)}
}
