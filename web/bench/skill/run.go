package main

import (
	"fmt"
	"log"
	"math"
	"slices"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/grid"
	"robotworld/engine/run"
	"robotworld/engine/run/bot"
)

// results has one value for each seed in each of its lists.
type results struct {
	waves, scores, moves []float64
	alive                int
}

func play(seeds int, newAgent func() engine.Agent) (r results) {
	for _, result := range arena.Play(arena.Contest{Game: run.Game{}, Seeds: arena.Seeds(seeds)}, newAgent) {
		if result.Err != nil {
			log.Fatalf("%s: %v", result.Link, result.Err)
		}
		end := result.End.World.(*run.World)
		r.waves, r.scores = append(r.waves, float64(end.Wave())), append(r.scores, float64(end.Score()))
		r.moves = append(r.moves, float64(result.End.Turn))
		if end.Status() == engine.Playing {
			r.alive++
		}
	}
	return r
}

// always repeats one action, and takes the first upgrade.
func always(action engine.Action) func() engine.Agent {
	return func() engine.Agent {
		return engine.AgentFunc(func(seen engine.Observation) engine.Action {
			if seen.(*run.World).Cleared() {
				return run.Choose(0)
			}
			return action
		})
	}
}

func reportAgents(seeds int) {
	dice := engine.NewDice("agent")
	fmt.Printf("RobotWars Run, seeds 1 to %d:\n\n", seeds)
	fmt.Println("| agent | mean wave | furthest | mean score | mean moves | never died |")
	fmt.Println("|---|---:|---:|---:|---:|---:|")
	for _, agent := range []struct {
		name string
		make func() engine.Agent
	}{
		{"always stays", always(run.Step(grid.Stay))},
		{"always waits it out", always(run.WaitOut{})},
		{"always teleports", always(run.Teleport{})},
		{"random among safe steps", func() engine.Agent { return &random{dice: dice} }},
		{"greedy", func() engine.Agent { return &greedy{dice: dice} }},
		{"looking ahead", func() engine.Agent { return &bot.Planner{Dice: dice} }},
	} {
		r := play(seeds, agent.make)
		fmt.Printf("| %s | %.1f | %.0f | %.0f | %.0f | %d |\n",
			agent.name, mean(r.waves), slices.Max(r.waves), mean(r.scores), mean(r.moves), r.alive)
	}
}

// reportUpgrades compares, seed by seed, a planner that takes an upgrade
// whenever it is offered with one that never does.
func reportUpgrades(seeds int) {
	fmt.Printf("\nLooking ahead, seeds 1 to %d:\n", seeds)
	fmt.Println("\n| upgrade | mean wave, always taken | never taken | difference | seeds where it did better | worse |")
	fmt.Println("|---|---:|---:|---:|---:|---:|")
	newest, _, err := engine.NewestRules(run.Game{}).Deal(nil, new(engine.Dice))
	if err != nil {
		log.Fatal(err)
	}
	for _, upgrade := range newest.(*run.World).Upgrades() {
		with, without := play(seeds, ranking(upgrade, 1)), play(seeds, ranking(upgrade, -1))
		var gains []float64
		var better, worse int
		for i, wave := range with.waves {
			gains = append(gains, wave-without.waves[i])
			switch {
			case gains[i] > 0:
				better++
			case gains[i] < 0:
				worse++
			}
		}
		fmt.Printf("| %s | %.1f | %.1f | %+.1f ± %.1f | %d | %d |\n",
			upgrade.Label, mean(with.waves), mean(without.waves), mean(gains), standardError(gains), better, worse)
	}
}

func ranking(upgrade *run.Upgrade, rank int) func() engine.Agent {
	ranks := map[*run.Upgrade]int{upgrade: rank}
	return func() engine.Agent {
		return &bot.Planner{Dice: engine.NewDice("agent"), Rank: func(u *run.Upgrade) int { return ranks[u] }}
	}
}

func mean(values []float64) (sum float64) {
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

func standardError(values []float64) float64 {
	middle := mean(values)
	var squares []float64
	for _, v := range values {
		squares = append(squares, (v-middle)*(v-middle))
	}
	return math.Sqrt(mean(squares) / float64(len(values)))
}
