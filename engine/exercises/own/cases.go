package own

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// start is a case on which the goal can be met.
type start struct {
	number int // names the case: a deal's seed, or else a drawn board's index times [ways], plus its way
	record engine.Record
	turns  int // that a program gets
}

// Effort is counted in moves that a search has tried, so that it gives up at the same point on any machine.
const (
	// A dealt board must be easy to search, since a student's Python is slow.
	easySearch = 2_500
	// A drawn board is the teacher's own choice.
	hardSearch = 150_000
	// usualEffort is the most that it may take, on average, to find a board to deal.
	usualEffort = 40_000
	// patience is how many times that a class's boards may take. Settings that pass [Plan.Check] never need it all.
	patience = 5
	dealing  = 200 // the effort of dealing one board
)

// search counts the effort on one board.
type search struct {
	effort, most int
	played       int  // the effort of playing whole games, which has no bound but their length
	isDealt      bool // a board that asks nothing of a program is then passed over
}

// spend reports whether the search may go on.
func (s *search) spend(effort int) bool {
	s.effort += effort
	return s.effort <= s.most
}

// try returns a start whose turns are 0 if the search has found no way.
func (p Plan) try(number int, record engine.Record, s *search) (start, error) {
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		return start{}, err
	}
	return start{number, record, p.Goal.aim.turns(session.State(), p.Number, s)}, nil
}

func (p Plan) tryDeal(number int) (s start, effort int, err error) {
	record, err := p.Role.rules.deal(p.keys, strconv.Itoa(number))
	if err != nil {
		return s, 0, err
	}
	done := search{most: easySearch, isDealt: true}
	s, err = p.try(number, record, &done)
	return s, dealing + done.effort + done.played, err
}

func (p Plan) tryDrawn(board, way int) (s start, effort int, err error) {
	done := search{most: hardSearch}
	s, err = p.try(board*ways+way, p.Role.rules.start(turned(p.drawn[board], way)), &done)
	return s, done.effort, err
}

var errTooFewBoards = errors.New("these settings give no board on which that can surely be done, or too few; " +
	"ask for less, or change the settings")

// deal finds so many boards. It gives up once that has taken too much effort for each.
func (p Plan) deal(count int, seed string, effortEach int, pace engine.Pace) (starts []start, err error) {
	const headStart = 4
	for try, spent := 0, 0; len(starts) < count; try++ {
		if spent > effortEach*(len(starts)+headStart) {
			return nil, errTooFewBoards
		}
		if err := pace(len(starts), count); err != nil {
			return nil, err
		}
		s, effort, err := p.tryDeal(exercises.CaseNumber(seed, try))
		if err != nil {
			return nil, err
		}
		spent += effort
		if s.turns > 0 {
			starts = append(starts, s)
		}
	}
	return starts, nil
}

// A board can be turned and mirrored in eight ways. A student's check has two of them, and marking the others.
const (
	ways        = 8
	visibleWays = 2
)

// wayOrder begins with the board as it is drawn, and the way that changes most.
var wayOrder = [ways]int{0, 7, 1, 2, 3, 4, 5, 6}

// turned mirrors a board from side to side, from top to bottom, and along its diagonal, by the three bits of way.
func turned(symbols grid.Grid[rune], way int) grid.Grid[rune] {
	width, height := symbols.Width(), symbols.Height()
	result := grid.New[rune](width, height)
	if way&4 != 0 {
		result = grid.New[rune](height, width)
	}
	for p, symbol := range symbols.All() {
		if way&1 != 0 {
			p.X = width - 1 - p.X
		}
		if way&2 != 0 {
			p.Y = height - 1 - p.Y
		}
		if way&4 != 0 {
			p = grid.Pt(p.Y, p.X)
		}
		result.Set(p, symbol)
	}
	return result
}

// variants returns up to so many different ways of a drawn board. The rules
// are not the same in every direction, so each is searched, and left out if the goal cannot be met on it.
func (p Plan) variants(board, most int, pace engine.Pace) (starts []start, err error) {
	var seen []grid.Grid[rune]
	for _, way := range wayOrder {
		symbols := turned(p.drawn[board], way)
		isSeen := slices.ContainsFunc(seen, func(other grid.Grid[rune]) bool { return grid.Equal(other, symbols) })
		if isSeen || len(starts) == most {
			continue
		}
		seen = append(seen, symbols)
		if err := pace(board, len(p.drawn)); err != nil {
			return nil, err
		}
		switch s, _, err := p.tryDrawn(board, way); {
		case err != nil:
			return nil, err
		case s.turns > 0:
			starts = append(starts, s)
		case way == 0:
			return nil, fmt.Errorf("on board %d no sure way was found to %s", board+1, p.Goal.demand(p.Number))
		}
	}
	return starts, nil
}

// hiddenBoards is how many boards marking deals for each that a student sees, so that chance matters less.
const hiddenBoards = 2

// cases returns the starts of each board: one if it is dealt, and its variants if it is drawn.
func (p Plan) cases(seed string, pace engine.Pace) (boards [][]start, err error) {
	count, most := p.Boards, visibleWays
	if seed != exercises.Seed(exercises.WorkshopSecret, p.id()) {
		count, most = hiddenBoards*p.Boards, ways
	}
	if !p.isDrawn() {
		starts, err := p.deal(count, seed, patience*usualEffort, pace)
		return slices.Collect(slices.Chunk(starts, 1)), err
	}
	for board := range p.drawn {
		starts, err := p.variants(board, most, pace)
		if err != nil {
			return nil, err
		}
		if len(starts) > visibleWays {
			starts = starts[visibleWays:]
		}
		boards = append(boards, starts)
	}
	return boards, nil
}

// open returns one case again.
func (p Plan) open(c exercises.Case, pace engine.Pace) (s start, err error) {
	number, notNumber := strconv.Atoi(string(c))
	isNumber := notNumber == nil && number >= 0
	switch {
	case c == exercises.Example && p.isDrawn():
		s, _, err = p.tryDrawn(0, 0)
	case c == exercises.Example:
		starts, err := p.deal(1, "example", patience*usualEffort, pace)
		if err != nil {
			return s, err
		}
		s = starts[0]
	case isNumber && !p.isDrawn():
		s, _, err = p.tryDeal(number)
	case isNumber && number < ways*len(p.drawn):
		s, _, err = p.tryDrawn(number/ways, number%ways)
	}
	if err == nil && s.turns == 0 {
		err = exercises.ErrNoSuchCase
	}
	return s, err
}

// Check refuses a plan that nobody can pass, or whose boards are slow to find.
// Otherwise it returns what a teacher should know of it, in sentences.
func (p Plan) Check(pace engine.Pace) (doubts []string, err error) {
	if !p.isDrawn() {
		_, err := p.deal(UsualDealt, "sample", usualEffort, pace)
		return nil, err
	}
	for board := range p.drawn {
		starts, err := p.variants(board, visibleWays+1, pace)
		if err != nil {
			return nil, err
		}
		if len(starts) <= visibleWays {
			const doubt = "Board %d can be turned in no way that students have not seen, so they can learn it by heart."
			doubts = append(doubts, fmt.Sprintf(doubt, board+1))
		}
		if _, effort, _ := p.tryDrawn(board, 0); effort > 2*easySearch { // variants has just tried it
			const doubt = "Board %d needs a long search, for which a student’s code may not have the steps."
			doubts = append(doubts, fmt.Sprintf(doubt, board+1))
		}
	}
	return doubts, nil
}
