package run

import (
	"fmt"
	"strings"

	"robotworld/engine"
)

// prices say what earns how many points.
type prices struct {
	wreck int // for each robot
	chain int // for each robot, times the others that end in the same round
	crush int // more for a robot under a pushed heap
}

// earn scores one round.
func (t *turn) earn(wrecks, crushed int) {
	t.earned.add(t.rules.prices, wrecks, crushed)
	t.scored.add(t.rules.prices, wrecks, crushed)
}

// Scored says where points came from. It is the event of a turn that earns some.
type Scored struct {
	Wrecks       int
	LongestChain int // the most wrecks in one round

	ForWrecks, ForChains, ForCrushing int
}

func (s *Scored) add(price prices, wrecks, crushed int) {
	s.Wrecks += wrecks
	s.LongestChain = max(s.LongestChain, wrecks)
	s.ForWrecks += price.wreck * wrecks
	s.ForChains += price.chain * wrecks * (wrecks - 1)
	s.ForCrushing += price.crush * crushed
}

// Points returns the sum.
func (s Scored) Points() int { return s.ForWrecks + s.ForChains + s.ForCrushing }

// Sources lists the parts of the sum, such as "30 for 3 wrecks".
func (s Scored) Sources() []string {
	sources := []string{fmt.Sprintf("%d for %s", s.ForWrecks, engine.Count(s.Wrecks, "wreck"))}
	switch {
	case s.LongestChain == s.Wrecks && s.ForChains > 0:
		sources = append(sources, fmt.Sprintf("%d for the chain", s.ForChains))
	case s.ForChains > 0:
		sources = append(sources, fmt.Sprintf("%d for chains", s.ForChains))
	}
	if s.ForCrushing > 0 {
		sources = append(sources, fmt.Sprintf("%d for crushing", s.ForCrushing))
	}
	return sources
}

// Tell implements [engine.Event].
func (s Scored) Tell(int) string {
	if s.Points() == s.ForWrecks {
		return "+" + s.Sources()[0]
	}
	return fmt.Sprintf("+%d (%s)", s.Points(), strings.Join(s.Sources(), ", "))
}

// Explain implements [engine.Event].
func (s Scored) Explain() string {
	const rule = "Robots that are wrecked in the same turn are a chain, which is worth more."
	return "You score " + strings.Join(s.Sources(), " and ") + ". " + rule
}

// Cue implements [engine.Event].
func (Scored) Cue() engine.Cue { return engine.Cue{Kind: "scrap"} }
