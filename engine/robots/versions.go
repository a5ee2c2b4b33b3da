package robots

import "robotworld/engine"

// rules is one version of RobotWars. It implements [engine.Rules].
type rules struct {
	types    []RobotType   // of robots, the custom ones last
	custom   []RobotType   // those of the types that [Game.With] has added
	scenery  []engine.Kind // all that is neither a player nor a robot
	defaults Settings      // for the keys that a link leaves out
}

// versions holds every version, oldest first. Links name them, so none of them
// ever changes: a change to the rules or the dealing is a new value at the end.
var versions = []rules{
	{
		types:    []RobotType{plainRobot, diagonalRobot, fastRobot},
		scenery:  []engine.Kind{scrapKind, portalKind, wallKind, wreckKind},
		defaults: Classic(),
	},
}

// Kinds lists the players, the robots and then everything else.
func (r rules) Kinds() []engine.Kind {
	kinds := make([]engine.Kind, 0, len(playerKinds)+len(r.types)+len(r.scenery))
	kinds = append(kinds, playerKinds[:]...)
	for _, robotType := range r.types {
		kinds = append(kinds, robotType.kind())
	}
	return append(kinds, r.scenery...)
}
