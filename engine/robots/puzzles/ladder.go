// Package puzzles holds the RobotWars boards that are the same for everybody:
// a ladder that teaches the game, and a board for each day.
package puzzles

import (
	"embed"
	"strings"

	"robotworld/engine"
	"robotworld/engine/robots"
)

// LadderVersion is the version of the rules under which each puzzle has its par.
const LadderVersion = 1

//go:embed ladder/*.txt
var boards embed.FS

// Puzzle is one step of the ladder. It is played with seed 0, like any drawn board.
type Puzzle struct {
	ID     string // names it in stored progress, so it never changes
	Title  string
	Lesson string // what the puzzle teaches
	Board  string // board text
	Par    int
}

// Record returns the start of the puzzle.
func (p Puzzle) Record() engine.Record {
	return engine.Record{Game: robots.Game{}, Version: LadderVersion, Setup: engine.BoardSetup(p.Board), Seed: "0"}
}

// entries lists the board files in order. A file's first line is its title.
var entries = []struct {
	id     string
	file   string
	par    int
	lesson string
}{
	{"mind-the-heap", "01-scrap.txt", 3,
		"A robot heads straight for you and never looks down. Get the scrap between you and it."},
	{"fender-bender", "02-collide.txt", 3,
		"Two robots that step on one square wreck each other. Make their paths meet."},
	{"hold-your-nerve", "03-stay.txt", 4,
		"Staying put is a move too. The shortest win here needs it."},
	{"keep-off-the-portals", "04-portal.txt", 4,
		"A portal sends you, or a robot, to a random square. For a sure win, keep everybody off them."},
	{"home-made-scrap", "05-pile.txt", 5,
		"A collision leaves a pile. Make one, then use it on the last robot."},
	{"roadblock", "06-wall.txt", 5,
		"A robot that heads into a wall stands still, and another can run into it."},
	{"crooked-company", "07-diagonal.txt", 6,
		"A diagonal robot swerves out of your row or column, and steps straight only to pounce."},
	{"double-time", "08-fast.txt", 6,
		"A fast robot takes two steps a turn. You cannot outrun it, but either step can wreck it."},
	{"bait-and-switch", "09-coop.txt", 7,
		"Two players take turns, and the robots chase whoever just moved. Both must survive."},
	{"seven-at-one-heap", "10-crowd.txt", 8,
		"A crowd is its own worst enemy. One pile in the right place can take all the rest."},
	{"the-courtyard", "11-courtyard.txt", 9,
		"Each type of robot takes its own way round the walls. " +
			"Let one wreck itself early, then bring the rest together."},
	{"night-shift", "12-final.txt", 12,
		"Everything at once. Look at each robot's reply before you move."},
}

// Ladder returns the puzzles, easiest first.
func Ladder() []Puzzle {
	ladder := make([]Puzzle, len(entries))
	for i, entry := range entries {
		file, _ := boards.ReadFile("ladder/" + entry.file) // a test plays every puzzle
		title, board, _ := strings.Cut(string(file), "\n")
		title = strings.TrimSpace(title)
		ladder[i] = Puzzle{ID: entry.id, Title: title, Lesson: entry.lesson, Board: board, Par: entry.par}
	}
	return ladder
}
