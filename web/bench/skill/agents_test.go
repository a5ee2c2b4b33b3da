package main

import (
	"testing"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/run"
	"robotworld/engine/run/bot"
)

// The full report, over 200 seeds, is in ./build.sh bench.
func TestMoreThoughtReachesMoreWaves(t *testing.T) {
	wavesBefore := 0
	for i, newAgent := range []func() engine.Agent{
		func() engine.Agent { return &random{dice: engine.NewDice("1")} },
		func() engine.Agent { return &greedy{dice: engine.NewDice("1")} },
		func() engine.Agent { return &bot.Planner{Dice: engine.NewDice("1")} },
	} {
		waves := 0
		for _, result := range arena.Play(arena.Contest{Game: run.Game{}, Seeds: arena.Seeds(6)}, newAgent) {
			if result.Err != nil || result.End.Status() != engine.Lost {
				t.Fatalf("agent %d is %s at %.80s (%v)", i, result.End.Status(), result.Link, result.Err)
			}
			waves += result.End.World.(*run.World).Wave()
		}
		if 2*waves < 3*wavesBefore {
			t.Errorf("agent %d reaches %d waves in all, and the one before it %d", i, waves, wavesBefore)
		}
		wavesBefore = waves
	}
}
