package game

import "strings"

// lesson is the number of a step. Each step's cases hold only what it and the steps before it teach.
type lesson int

const (
	moving lesson = iota + 1
	portals
	dealing
	pursuit
	crashes
	walls
	diagonals
	twoPlayers
)

// The symbols of a board.
const (
	floor    = '.'
	player   = '@'
	partner  = 'P'
	robot    = 'R'
	diagonal = 'D'
	scrap    = '*'
	portal   = 'O'
	wall     = '#'
)

// lessonOf says when each symbol is first seen.
var lessonOf = map[rune]lesson{
	floor: moving, player: moving, portal: portals, robot: dealing, scrap: dealing,
	wall: walls, diagonal: diagonals, partner: twoPlayers,
}

// needs returns the first lesson after which a student can play all of a match.
func (m match) needs() lesson {
	needed := moving
	text := strings.Join(m.rows, "")
	for _, symbol := range text {
		needed = max(needed, lessonOf[symbol])
	}
	if needed == dealing && len(m.moves) > 0 {
		needed = pursuit
	}
	for _, t := range m.turns() {
		needed = max(needed, t.needs())
	}
	return needed
}

func (t turn) needs() lesson {
	if t.after.status() != playing {
		return crashes
	}
	for _, step := range t.robotSteps() {
		if step.crashes || t.follows(step) {
			return crashes
		}
	}
	return moving
}
