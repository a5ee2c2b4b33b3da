package robots

import (
	"errors"
	"fmt"
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// emptyDot is the visible way to write an empty square in board text.
const emptyDot = '.'

// dealBoard makes the first position of a drawn board.
func (r rules) dealBoard(board, modeText string) (engine.World, []string, error) {
	text, usualMode, err := r.readBoard(board)
	if err != nil {
		return nil, nil, err
	}
	mode, err := readMode(modeText, usualMode)
	switch {
	case err != nil:
		return nil, nil, err
	case mode.players() > usualMode.players():
		return nil, nil, fmt.Errorf("the mode %s needs two players, but the board has no second player (P)", mode)
	case mode.players() < usualMode.players():
		return nil, nil, errors.New("the mode solo is for one player, but the board has two; choose coop or versus")
	}
	return newWorld(text.Symbols, r.types, mode), text.Notices, nil
}

// boardSetup returns the keys of a drawn board, less a mode that goes without saying.
func (r rules) boardSetup(board, modeText string) engine.Fields {
	setup := engine.BoardSetup(board)
	_, usualMode, _ := r.readBoard(board) // Deal reports a bad board
	if mode, err := readMode(modeText, usualMode); err != nil {
		setup[ModeKey] = modeText
	} else if mode != usualMode {
		setup[ModeKey] = string(mode)
	}
	return setup
}

// readBoard reads and checks board text. It also returns the mode that the
// board is played in when a link names none.
func (r rules) readBoard(board string) (grid.Text, Mode, error) {
	text, err := grid.ReadText(board, engine.BoardSymbols(r.Kinds())+string(emptyDot))
	if err != nil {
		return grid.Text{}, "", err
	}
	first := playerKinds[0].Symbol
	second := playerKinds[1].Symbol
	seen := map[rune]bool{}
	for p, symbol := range text.Symbols.All() {
		if seen[symbol] && (symbol == first || symbol == second) {
			const message = "%s: too many players; a board has one %c and at most one %c"
			return grid.Text{}, "", fmt.Errorf(message, text.Where(p), first, second)
		}
		seen[symbol] = true
	}
	hasRobot := slices.ContainsFunc(r.types, func(t RobotType) bool { return seen[t.Symbol] })
	switch {
	case !seen[first]:
		return grid.Text{}, "", errors.New("the board has no player; put an @ on it")
	case !hasRobot:
		return grid.Text{}, "", fmt.Errorf("the board has no robot; put an %s on it", r.robotSymbols())
	case seen[second]:
		return text, Coop, nil
	default:
		return text, Solo, nil
	}
}

// robotSymbols lists the symbols of all robots: "R, D or F".
func (r rules) robotSymbols() string {
	var symbols []string
	for _, robotType := range r.types {
		symbols = append(symbols, string(robotType.Symbol))
	}
	return engine.List(symbols, "or")
}
