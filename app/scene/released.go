package scene

import "robotworld/engine/grid"

// Haunt is the earlier name of [Scene.AddGhost].
func (s *Scene) Haunt(at grid.Point, kind string) { s.AddGhost(at, kind) }
