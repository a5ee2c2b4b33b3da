// Package puzzles holds the RobotWars boards that are the same for everybody:
// a ladder that teaches the game, and a board for each day.
package puzzles

import (
	_ "embed" // for the board files
	"strings"

	"robotworld/engine"
	"robotworld/engine/robots"
)

// LadderVersion is the version of the rules under which each puzzle has its par.
const LadderVersion = 1

// The board files. An embed.FS would add a file system to the download.
var (
	//go:embed ladder/01-scrap.txt
	scrapFile string
	//go:embed ladder/02-collide.txt
	collideFile string
	//go:embed ladder/03-stay.txt
	stayFile string
	//go:embed ladder/04-portal.txt
	portalFile string
	//go:embed ladder/05-pile.txt
	pileFile string
	//go:embed ladder/06-wall.txt
	wallFile string
	//go:embed ladder/07-diagonal.txt
	diagonalFile string
	//go:embed ladder/08-fast.txt
	fastFile string
	//go:embed ladder/09-coop.txt
	coopFile string
	//go:embed ladder/10-crowd.txt
	crowdFile string
	//go:embed ladder/11-courtyard.txt
	courtyardFile string
	//go:embed ladder/12-final.txt
	finalFile string
)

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
// The boards were found by a search over piece placements on set layouts.
var entries = []struct {
	id     string
	file   string
	par    int
	lesson string
}{
	{"mind-the-heap", scrapFile, 3,
		"A robot heads straight for you and never looks down. Get the scrap between you and it."},
	{"fender-bender", collideFile, 3,
		"Two robots that step on one square wreck each other. Make their paths meet."},
	{"hold-your-nerve", stayFile, 4,
		"Staying put is a move too. The shortest win here needs it."},
	{"keep-off-the-portals", portalFile, 4,
		"A portal sends you, or a robot, to a random square. For a sure win, keep everybody off them."},
	{"home-made-scrap", pileFile, 5,
		"A collision leaves a pile. Make one, then use it on the last robot."},
	{"roadblock", wallFile, 5,
		"A robot that heads into a wall stands still, and another can run into it."},
	{"crooked-company", diagonalFile, 6,
		"A diagonal robot swerves out of your row or column, and steps straight only to pounce."},
	{"double-time", fastFile, 6,
		"A fast robot takes two steps a turn. You cannot outrun it, but either step can wreck it."},
	{"bait-and-switch", coopFile, 7,
		"Two players take turns, and the robots chase whoever just moved. Both must survive."},
	{"seven-at-one-heap", crowdFile, 8,
		"A crowd is its own worst enemy. One pile in the right place can take all the rest."},
	{"the-courtyard", courtyardFile, 9,
		"Each type of robot takes its own way round the walls. " +
			"Let one wreck itself early, then bring the rest together."},
	{"night-shift", finalFile, 12,
		"Everything at once. Look at each robot's reply before you move."},
}

// Ladder returns the puzzles, easiest first.
func Ladder() []Puzzle {
	ladder := make([]Puzzle, len(entries))
	for i, entry := range entries {
		title, board, _ := strings.Cut(entry.file, "\n")
		title = strings.TrimSpace(title)
		ladder[i] = Puzzle{ID: entry.id, Title: title, Lesson: entry.lesson, Board: board, Par: entry.par}
	}
	return ladder
}
