package versions

import (
	"slices"
	"strconv"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

func TestStairsAmuletAndExitCanAlwaysBeReached(t *testing.T) {
	for i, version := range Released {
		quest := version.Ruleset.Quest
		for seed := range 400 { // the benchmark deals 10,000
			dice, b := engine.NewDice(strconv.Itoa(seed)), rules.NewBuilder(&version.Ruleset)
			version.dungeon.build(b, &dice)
			for depth, level := range b.Levels() {
				last := depth == len(b.Levels())-1
				if reaches(level, quest.Stairs) == last || reaches(level, quest.Key) != last || reaches(level, quest.Exit) != last {
					t.Fatalf("version %d, seed %d: level %d has the wrong goals in reach", i+1, seed, depth+1)
				}
			}
		}
	}
}

func reaches(level *rules.Level, kind *rules.Kind) bool {
	targets := level.Find(kind)
	walkable := func(p grid.Point) bool { return level.ThingsAt(p).Walkable() }
	return targets != nil && grid.Route(level, level.Entrance(), walkable, func(p grid.Point) bool { return slices.Contains(targets, p) }) != nil
}

func TestSpidersGrowStrongerWithDepth(t *testing.T) {
	above := 0
	for i, s := range version1.dungeon.(roomDungeon) {
		strongest := 0
		for _, l := range s.scattered {
			if l.kind.Is(content.Spider) {
				strongest = max(strongest, l.kind.HP*l.kind.Attack*l.kind.Damage)
				if (l.kind == content.Spider) != (i == 0) {
					t.Errorf("level %d has the %s", i+1, l.kind.Noun())
				}
			}
		}
		if strongest < above {
			t.Errorf("level %d is weaker than the one above", i+1)
		}
		above = strongest
	}
}

func TestExperienceLevelsComeAtDoublingPoints(t *testing.T) {
	for points, want := range map[int]int{0: 1, 9: 1, 10: 2, 19: 2, 20: 3, 40: 4, 76: 4, 80: 5, 159: 5, 160: 6} {
		if got := version1.Ruleset.Growth.Level(points); got != want {
			t.Errorf("%d points give level %d, want %d", points, got, want)
		}
	}
}
