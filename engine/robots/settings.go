package robots

import "robotworld/engine"

// Settings describe a board to deal at random.
type Settings struct {
	Width, Height          int
	Robots, Diagonal, Fast int // how many of each type
	Scrap, Walls           int
	Portals                string // "corners", a count, or squares such as "2.3,8.8"
	Mode                   Mode
}

// Classic returns the settings of a link that names none.
func Classic() Settings {
	return Settings{Width: 12, Height: 12, Robots: 3, Scrap: 3, Portals: inCorners, Mode: Solo}
}

// Mode says how many play, and whether together.
type Mode string

// The modes, spelled as a link has them.
const (
	Solo   Mode = "solo"
	Coop   Mode = "coop"
	Versus Mode = "versus"
)

func (m Mode) players() int {
	if m == Solo {
		return 1
	}
	return 2
}

// Preset is a named choice of settings for the settings dialog.
type Preset struct {
	Name, About string
	Settings    Settings
	Fair        bool // whether to look for a deal with a sure win
}

// Presets returns the ready-made settings, the classic game first.
func Presets() []Preset {
	return []Preset{
		{"Classic", "Three robots, three scrap piles, and always a way to win.", Classic(), true},
		{"Pure chance", "The classic board as it falls. A portal may be your only hope.", Classic(), false},
		{"Big field", "Eight robots, and room to herd them.",
			Settings{Width: 20, Height: 20, Robots: 8, Scrap: 8, Portals: inCorners, Mode: Solo}, true},
		{"Mixed pack", "Plain, diagonal and fast robots among walls.",
			Settings{Width: 14, Height: 14, Robots: 2, Diagonal: 2, Fast: 1, Scrap: 6, Walls: 8,
				Portals: inCorners, Mode: Solo}, true},
		{"Co-op", "Two players take turns as the bait. Both must survive.",
			Settings{Width: 12, Height: 12, Robots: 5, Scrap: 4, Portals: inCorners, Mode: Coop}, true},
		{"Versus", "Wreck more robots than your rival, or lead one onto them.",
			Settings{Width: 14, Height: 14, Robots: 7, Scrap: 5, Portals: inCorners, Mode: Versus}, false},
	}
}

// RobotKeys lists the link key that counts each type of robot in a version, the custom ones last.
func (g Game) RobotKeys(version int) []string {
	return append([]string{RobotsKey, DiagonalKey, FastKey}, g.rules(version).customKeys()...)
}

// ReadSettings reads a link's setup by one version of the rules. It refuses a value
// that cannot be read, and settings that cannot be dealt. The counts of custom
// robots are checked too, but stay in the link; see [Game.RobotKeys].
func (g Game) ReadSettings(version int, link engine.Fields) (Settings, error) {
	plan, err := g.rules(version).readPlan(link)
	return plan.Settings, err
}
