package versions

import (
	"strconv"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/content/enemies"
	"robotworld/engine/rogue/internal/halls"
	"robotworld/engine/rogue/rules"
)

func TestHallsHaveNoDeadEndsAndQuietEntrances(t *testing.T) {
	for seed := range 150 {
		dice, b := engine.NewDice(strconv.Itoa(seed)), rules.NewBuilder(&version2.Ruleset)
		version2.dungeon.build(b, &dice)
		for depth, level := range b.Levels() {
			terrain := grid.Map(grid.New[rune](level.Width(), level.Height()), func(p grid.Point, _ rune) rune {
				if kind := level.ThingsAt(p).Terrain(); kind != nil {
					return kind.Symbol
				}
				return grid.Empty
			})
			if !halls.IsOpen(terrain) {
				t.Fatalf("seed %d, level %d:\n%s", seed, depth+1, grid.WriteText(terrain))
			}
			for c := range level.Actors() {
				if c.At.StraightSteps(level.Entrance()) <= wakeRange {
					t.Errorf("seed %d, level %d: %s hears the player arrive", seed, depth+1, c.Kind().Some(1))
				}
			}
			if isLast := depth == len(b.Levels())-1; level.Has(enemies.Guardian) != isLast {
				t.Errorf("seed %d, level %d has the guardian: %t", seed, depth+1, !isLast)
			}
		}
	}
}
