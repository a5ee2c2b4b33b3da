package game

import (
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// fixedMatches hold every rule and each of its rare corners, so that none is left to luck. Each is written as in a
// link, but a portal leads to the square with a plus. With no plus there, it leads to the square just left.
var fixedMatches = map[lesson][]string{
	moving: {
		"..../.@../.... 1,0 1,1 -1,-1 0,0",
		"..../...@/.... 1,0 1,1 1,-1 -1,0",                // off an edge
		"..../..@./.... 1,1 1,1 0,0",                      // into a corner, and off it
		"...../.@.../...../..... 2,0 2,2 2,1 1,2 3,0 1,0", // too far
		"@.. 0,1 1,0",
	},
	portals: {
		"O...O/.@.../...+./O...O -1,-1 -1,0",
		"O@..O/...../O...O -1,0 -1,0", // back to the square just left, and through the same portal again
		"O..+/.@../.... -1,-1 0,1",    // to a corner that has no portal
		"O.../..@./.... 1,1",
		"O.@O/..../O..O -2,0 1,-1", // refused, so no portal is used
		"O@.+O -1,0 1,0",
	},
	dealing: {
		"O.R.O/.*@../R..*./O.R*O",
		"R@R/**R",
		"..*/@../...",
	},
	pursuit: {
		"R...@./....../...... 0,0 1,0",                      // along a row
		"R...../....../....@./...... 0,0 0,0 0,0",           // diagonally, though the row is further
		"R............./............@. 1,0",                 // from far away
		"R...@/...../..... 0,1",                             // toward the new square
		"R.@./..../.... 1,0 1,0 -2,0",                       // a refusal gives the robots no turn
		"R.@./..../.... 0,0 1,0",                            // next to the player, and onto the square just left
		"R*..../....../....@./R..... 0,0",                   // past scrap, and side by side
		"R.....R/......./...@.../......./*..R..* 0,0",       // all of them
		"O@...O/....../.*...R/+...../O.R..O -1,0",           // toward the landing
		"O@....O/......./...*.../......R/O.....O -1,0 -1,0", // the empty squares change
		"O@...O/....../.R..../....../O...+O -1,0",           // a landing may be next to a robot
		"@..../.*.../....R 1,0",                             // next to scrap
	},
	crashes: {
		"@*../..../...R 1,0 0,1 0,0",                       // onto scrap, and no move after that
		".@*R 1,0",                                         // the robot would crash there too
		"@.*/.../... 1,0 1,0",                              // with no robots
		"@R../..../.... 1,0 0,1",                           // onto a robot
		"@RR 1,0",                                          // onto two that would crash there
		"@.R./..../...R 1,0 0,0",                           // caught
		"@../.R./... 0,0",                                  // caught while staying
		"R*.@R 0,0",                                        // caught while another crashes
		"R.R/.@./... 0,0 0,0",                              // the last two meet on the player
		"R.R../.@.../....R 0,0",                            // two of three do
		"R*...@/....../....../.....R 0,0 0,0",              // a robot on scrap
		"R*.@/..../.... 0,0 0,1 0,0",                       // the last one, and no move after that
		"R......./.*.@...R/R....... 0,0",                   // two on one pile
		"R*..@..*R/........./........./....R.... 0,0",      // two on two piles
		"R.../...@/R... 0,0",                               // the last two meet
		".R......./R...@...R/.R....... 0,0 0,0",            // two meet, and a third hits their pile
		"R....../..@...R/R...... 0,0 -1,0",                 // the player does
		"R......./R..@...R/R....... 0,0 0,0",               // three meet
		"R.....R/...@.../R.....R/......./...R... 0,0",      // two pairs meet
		"RRR..@/....../...... 0,0",                         // one steps where another is leaving
		"R.../.R../..../...@ 0,0",                          // the same, diagonally
		"RR*..@ 0,0 0,0",                                   // the same, and the first one crashes
		"O@....O/......./......./R.R...R/O..+..O 0,0 -1,0", // a new pile is no landing
		"O@..O/...+R/O...O -1,0",                           // caught at the landing
		"O@..O/..+*R/O...O -1,0",                           // won at the landing
		"O@O/*R*/O*O -1,0",                                 // only the square just left is empty
	},
	walls: {
		"@#../..../...R 1,0 0,1",
		"@#./#../... 1,1 0,-1",            // between two walls
		"R#..@/...../..... 0,0 0,1",       // a robot waits, and then goes on
		"R..../.#.../....@ 0,0",           // it does not go round
		"R#.../#..../....@ 0,0",           // it goes between two walls
		"RR#..@/....../....../.....R 0,0", // another crashes into it
		"O@#.O/.#.+./O...O -1,0",
	},
	diagonals: {
		"D..../...../...../....@ 0,0 0,0",
		"....../....../D....@/...... 0,0",        // level, beside the middle
		"....../....../D....@/....../...... 0,0", // level, in the very middle
		"..../D.@./..../.... 0,0",                // too far to pounce
		"D.@./..../.... -1,0",                    // it pounces
		"@D./.../... 1,0",
		"D...../R....@/...... 0,0",         // it meets a plain robot
		"R*..@/...../...../D.... 0,0",      // it is the last robot
		"D.../.*../..../...@ 0,0",          // it is the only one, and crashes
		"D.../.#../..../...@ 0,0",          // at a wall
		"O@...O/..+.../....../R....D -1,0", // its square is no landing
	},
	twoPlayers: {
		"@......./......../P......R 1,0 1,0 0,0",
		"@P....../......../.......R 1,0 0,-1 0,1 -1,1 1,0", // refusals use up no turn
		"@.....P/......./......./...R... 0,0 0,0",          // whom the robots chase
		"@....P/....../....../....../..D... 0,0 0,0",
		"@..PR/...../..... 0,0 0,0",                   // the second is caught in the first one's turn
		"P..@.R/....../...... 0,0 0,0",                // and the other way round
		"@..../...../P*..R 0,0 1,0",                   // the second runs into scrap
		"O@..PO/....../.+..../....../O...RO -1,0 1,0", // the other player's square is no landing
		"@..*R/...../P.... 0,0 0,0",
	},
}

const landingMark = '+'

// sketch is a fixed match, which can be turned and mirrored.
type sketch struct {
	rows  []string // with the landing mark
	moves []grid.Point
}

func readSketch(text string) sketch {
	words := strings.Fields(text)
	s := sketch{rows: strings.Split(words[0], "/")}
	for _, word := range words[1:] {
		numbers, _ := readNumbers(word) // a test plays them all
		s.moves = append(s.moves, grid.Pt(numbers[0], numbers[1]))
	}
	return s
}

// mirrored returns the sketch upside down.
func (s sketch) mirrored() sketch {
	mirror := sketch{rows: slices.Clone(s.rows)}
	slices.Reverse(mirror.rows)
	for _, by := range s.moves {
		mirror.moves = append(mirror.moves, grid.Pt(by.X, -by.Y))
	}
	return mirror
}

// turned returns the sketch after a quarter turn.
func (s sketch) turned() sketch {
	flipped := sketch{rows: transposed(s.rows)}
	for _, by := range s.moves {
		flipped.moves = append(flipped.moves, grid.Pt(by.Y, by.X))
	}
	return flipped.mirrored()
}

func (s sketch) anyWayUp(dice *engine.Dice) sketch {
	if dice.Roll(2) == 0 {
		s = s.mirrored()
	}
	for range dice.Roll(4) {
		s = s.turned()
	}
	return s
}

// widened adds floor at the right and below, and drops the portals that are then in no corner.
// Turning alone would let a program learn a small sketch in all its eight forms.
func (s sketch) widened(dice *engine.Dice) sketch {
	const most = 4
	narrow := symbolsOf(s.rows)
	wide := grid.Filled(narrow.Width()+1+dice.Roll(most), narrow.Height()+1+dice.Roll(most), floor)
	for p, symbol := range narrow.All() {
		if symbol != portal || p == grid.Pt(0, 0) {
			wide.Set(p, symbol)
		}
	}
	return sketch{rowsOf(wide), s.moves}
}

func (s sketch) match() match {
	var m match
	for _, row := range s.rows {
		m.rows = append(m.rows, strings.ReplaceAll(row, string(landingMark), string(floor)))
	}
	marked := squaresWith(symbolsOf(s.rows), landingMark)
	now := firstPosition(m.rows)
	for _, by := range s.moves {
		move := Move{By: by}
		landings := now.play(move).landings
		for _, wanted := range append([]grid.Point{now.Player()}, marked...) {
			if i := slices.Index(landings, wanted); i >= 0 {
				move.Pick = i
			}
		}
		m.moves = append(m.moves, move)
		now = now.play(move).after
	}
	return m
}
