package run

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/robots"
)

// rules is one version of the game. It implements [engine.Rules].
type rules struct {
	base        robots.Game // RobotWars, with the special robots added
	baseVersion int
	specials    []special
	upgrades    []*Upgrade

	side      int // of the square board
	supplies  []supply
	sureWaves int // how many of the first waves can always be won without luck

	firstTeleports, mostTeleports int
	wrecksPerTeleport             int // while waiting it out
	prices                        prices
}

// versions holds every version, oldest first. Links name them, so none of them
// ever changes: a change to the rules or the dealing is a new value at the end.
var versions = []*rules{
	{
		base:        robots.Game{}.With(bomber.RobotType).With(dozer.RobotType).With(sprinter.RobotType),
		baseVersion: 1,
		specials:    []special{bomber, dozer, sprinter},
		upgrades:    []*Upgrade{push, kick, leap, stomp, mine, decoy, powder, frost, zap},

		side: 13,
		supplies: []supply{
			{symbol: 'R', firstWave: 1, count: 6, growth: 10, most: 10},
			{symbol: '*', firstWave: 1, count: 2},
			{symbol: 'D', firstWave: 2, count: 1, growth: 5, most: 3},
			{symbol: '#', firstWave: 3, count: 3},
			{symbol: 'F', firstWave: 4, count: 1, growth: 5, most: 4},
			{symbol: 'O', firstWave: 5, count: 2},
			{symbol: 'B', firstWave: 6, count: 2, growth: 3, most: 6},
			{symbol: 'S', firstWave: 9, count: 2, growth: 20, most: 76, further: 1},
			{symbol: 'Z', firstWave: 7, count: 2, growth: 10, most: 12},
		},
		sureWaves: 5,

		firstTeleports:    1,
		mostTeleports:     3,
		wrecksPerTeleport: 8,
		prices:            prices{wreck: 10, chain: 5, crush: 20},
	},
}

// Kinds lists the player, the robots, the scenery and the upgrades.
func (r *rules) Kinds() []engine.Kind {
	kinds := r.base.Rules(r.baseVersion).Kinds()
	kinds = slices.DeleteFunc(kinds, func(k engine.Kind) bool { return k.Name == "player2" })
	for i, kind := range kinds {
		if kind.Name == "portal" {
			kinds[i].About = "Sends you to a safe square for free. Robots use it too."
		}
	}
	for _, u := range r.upgrades {
		kinds = append(kinds, u.Kind)
	}
	return kinds
}
