package robots

import "robotworld/engine"

// RobotCount is the setting that says how many robots of one type are dealt.
type RobotCount struct {
	Key     string // in a link
	Label   string // what a person calls one such robot
	Default int    // how many a new game gets
}

// RobotCounts lists a setting for each type of robot, the custom ones last.
func (g Game) RobotCounts() []RobotCount {
	r := g.newest()
	counts := []RobotCount{
		{"robots", plainRobot.Label, r.defaults.Robots},
		{"diagonal", diagonalRobot.Label, r.defaults.Diagonal},
		{"fast", fastRobot.Label, r.defaults.Fast},
	}
	for _, robotType := range r.custom {
		counts = append(counts, RobotCount{robotType.key(), robotType.Label, 1}) // as [engine.NewRecord] asks
	}
	return counts
}

// ReadSettings is [ReadSettings] for a game that may have custom robots. Their
// counts are checked too, but stay in the link; see [Game.RobotCounts].
func (g Game) ReadSettings(link engine.Fields) (Settings, error) {
	order, err := g.newest().readOrder(link)
	return order.Settings, err
}
