package game

import (
	"robotworld/engine/grid"
)

// question is one call of the student's code.
type question struct {
	Ask  string   `json:"ask"`            // "game", "move" or "deal"
	Rows []string `json:"rows,omitempty"` // of a new game
	By   []int    `json:"by,omitempty"`   // dx and dy
	Size []int    `json:"size,omitempty"` // the width and height of a deal
	// Picks say what choose returns, call by call: the square with that number in its list, in reading order.
	Picks []int `json:"picks,omitempty"`
}

// answer is what came of a call.
type answer struct {
	Moved  bool     `json:"moved"`
	Status string   `json:"status"`
	Rows   []string `json:"rows"` // may be nil once the game is over
	// Lists are what choose was given, call by call.
	Lists [][][2]int `json:"lists"`
}

// list returns the squares of one call of choose.
func (a answer) list(call int) []grid.Point {
	squares := make([]grid.Point, len(a.Lists[call]))
	for i, square := range a.Lists[call] {
		squares[i] = grid.Pt(square[0], square[1])
	}
	return squares
}

func askForGame(rows []string) question { return question{Ask: "game", Rows: rows} }

func askForMove(m Move) question {
	return question{Ask: "move", By: []int{m.By.X, m.By.Y}, Picks: []int{m.Pick}}
}

func askForDeal(size grid.Point, picks []int) question {
	return question{Ask: "deal", Size: []int{size.X, size.Y}, Picks: picks}
}
