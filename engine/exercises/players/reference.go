package players

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// prospect is what the reference player sees in a position of RobotWars, by searching breadth first.
type prospect struct {
	win    []robots.Move // a shortest win that needs no luck, or nil
	portal []robots.Move // a shortest safe way onto a portal, if that is found before the win
	// known is false if the search was given up.
	known bool
}

// line is some moves, and the position that they lead to.
type line struct {
	position robots.Position
	moves    []robots.Move
}

// search gives up once it has come to so many positions.
func search(start *robots.World, most int) prospect {
	var found prospect
	scout := robots.NewScout(start)
	seen := map[robots.Position]bool{start.Position(): true}
	for queue := []line{{position: start.Position()}}; len(queue) > 0; queue = queue[1:] {
		if len(seen) > most {
			return prospect{}
		}
		scout.GoTo(queue[0].position)
		for _, d := range grid.Directions() {
			report, legal := scout.Try(robots.Move(d))
			longer := func() []robots.Move { return append(slices.Clip(queue[0].moves), robots.Move(d)) }
			switch {
			case !legal || report.Status == engine.Lost:
			case report.Teleports:
				if found.portal == nil {
					found.portal = longer()
				}
			case report.Status == engine.Won:
				return prospect{win: longer(), portal: found.portal, known: true}
			case !seen[report.Position]:
				seen[report.Position] = true
				queue = append(queue, line{report.Position, longer()})
			}
		}
	}
	found.known = true
	return found
}

// IsQuickToSearch reports whether a student's Python has the steps to search a position to its end.
func IsQuickToSearch(world *robots.World) bool { return search(world, smallSearch).known }

// firstMove returns the first move whose outlook is legal and fits.
func firstMove(world *robots.World, fits func(robots.Outlook) bool) (move robots.Move, found bool) {
	for _, d := range grid.Directions() {
		if outlook := world.Foresee(robots.Move(d)); outlook.Legal && fits(outlook) {
			return robots.Move(d), true
		}
	}
	return 0, false
}
