package main

import (
	"cmp"
	"fmt"
	"log"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/bot"
	"robotworld/engine/rogue/rules"
)

const (
	rogueVersion = 2
	nearSteps    = 5     // an enemy in sight within so many steps makes a turn a decision
	longestGame  = 1_000 // turns; then the agent is counted as stuck
)

// tally is how one agent did in all its dungeons.
type tally struct {
	turns, decisions atomic.Int64
	winningTurns     []int
	deaths           map[string]int // by the killer's name
	lastLevels       [5]int         // how many died on each
	stuck, wounds    int
	scores, rescued  []float64
}

func reportDungeons(seeds int) {
	fmt.Printf("\nRogue version %d, seeds 1 to %d:\n\n", rogueVersion, seeds)
	fmt.Println("| agent | wins | median turns of a win | turns with an enemy near or a choice " +
		"| mean score | mean rabbits | mean HP lost | stuck | deaths by level | killed by |")
	fmt.Println("|---|---:|---:|---:|---:|---:|---:|---:|---|---|")
	for _, agent := range []struct {
		name string
		make func() engine.Agent
	}{
		{"walks and hits", func() engine.Agent { return bot.Walker{} }},
		{"looks two turns ahead", func() engine.Agent { return &bot.Planner{TurnsAhead: 2} }},
		{"looks three ahead, without tools", func() engine.Agent { return &bot.Planner{IgnoresTools: true} }},
		{"looks three turns ahead", func() engine.Agent { return new(bot.Planner) }},
	} {
		t := playDungeons(seeds, agent.make)
		fmt.Printf("| %s | %.0f%% | %s | %d%% | %.0f | %.1f | %d | %d | %v | %s |\n", agent.name,
			100*float64(len(t.winningTurns))/float64(seeds), median(t.winningTurns),
			100*t.decisions.Load()/t.turns.Load(),
			mean(t.scores), mean(t.rescued), t.wounds/seeds, t.stuck, t.lastLevels, shares(t.deaths))
	}
}

func playDungeons(seeds int, newAgent func() engine.Agent) *tally {
	t := &tally{deaths: map[string]int{}}
	contest := arena.Contest{Game: rogue.Game{}, Version: rogueVersion, Seeds: arena.Seeds(seeds), Turns: longestGame}
	for _, result := range arena.Play(contest, func() engine.Agent { return t.watch(newAgent()) }) {
		if result.Err != nil {
			log.Fatalf("%s: %v", result.Link, result.Err)
		}
		end := result.End.World.(*rogue.World).View()
		t.scores, t.rescued = append(t.scores, float64(end.Score())), append(t.rescued, float64(end.Career().Rescued))
		t.wounds += end.Career().Wounds
		switch depth, _ := end.Depth(); end.Status() {
		case engine.Won:
			t.winningTurns = append(t.winningTurns, result.End.Turn)
		case engine.Lost:
			t.deaths[end.Career().KilledBy.Name]++
			t.lastLevels[depth-1]++
		default:
			t.stuck++
		}
	}
	return t
}

// watch counts an agent's turns, and those of them that are a decision.
func (t *tally) watch(agent engine.Agent) engine.Agent {
	return engine.AgentFunc(func(seen engine.Observation) engine.Action {
		v := seen.(rogue.Observation).View()
		isNear := func(c rules.Placed) bool { return c.At.StraightSteps(v.Player().At) <= nearSteps }
		t.turns.Add(1)
		if v.OnStairs() || slices.ContainsFunc(v.Dangers(), isNear) {
			t.decisions.Add(1)
		}
		return agent.Act(seen)
	})
}

func median(values []int) string {
	if len(values) == 0 {
		return ""
	}
	return fmt.Sprint(slices.Sorted(slices.Values(values))[len(values)/2])
}

// shares lists each name with its part of all the counts, the largest first.
func shares(counts map[string]int) string {
	total := 0
	for _, count := range counts {
		total += count
	}
	var parts []string
	mostFirst := func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(counts), mostFirst) {
		parts = append(parts, fmt.Sprintf("%s %d%%", name, 100*counts[name]/total))
	}
	return strings.Join(parts, ", ")
}

func reportDeals(seeds int) {
	fmt.Printf("\nSeeds of 1 to %d where stairs, amulet or exit cannot be reached: %d\n", seeds, unreachable(seeds))
}

func unreachable(seeds int) (count int) {
	for _, seed := range arena.Seeds(seeds) {
		record := engine.Record{Game: rogue.Game{}, Version: rogueVersion, Seed: seed}
		session, err := engine.Open(record, engine.Unpaced)
		if err != nil || !session.State().World.(*rogue.World).CanBeFinished() {
			count++
		}
	}
	return count
}
