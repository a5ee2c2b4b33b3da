package bot

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/run"
)

// TrySafely returns the position after a, and whether the player is sure to live through a.
func TrySafely(w *run.World, a engine.Action) (next *run.World, safe bool) {
	next, certain := w.Try(a)
	return next, certain && next.Status() == engine.Playing
}

// Steps lists the nine steps.
func Steps() (all []engine.Action) {
	for _, d := range grid.Directions() {
		all = append(all, run.Step(d))
	}
	return all
}

// Uses lists the ways to use the tools in stock.
func Uses(w *run.World) (all []engine.Action) {
	for _, stock := range w.Stock() {
		for _, d := range grid.Directions() {
			if stock.Uses > 0 && (stock.Tool.Reach == 0) == (d == grid.Stay) {
				all = append(all, run.Use{Tool: stock.Tool, Toward: d})
			}
		}
	}
	return all
}
