package describe

import (
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/internal/travel"
	"robotworld/engine/rogue/rules"
	"robotworld/engine/stable"
)

// mostNamed keeps a survey short enough to listen to.
const mostNamed = 3

// mention is something worth naming, and where it is.
type mention struct {
	name string
	at   grid.Point
}

// Survey tells where the things that matter are. The most urgent comes first.
func Survey(v rules.View) string {
	if v.Status() != engine.Playing {
		return Verdict(v).String()
	}
	here := v.Player().At
	threats, peaceful := creatures(v)
	goals, others := things(v)
	parts := []string{"No threats in sight."}
	if threats != nil {
		parts = []string{markedMoves(v), readOut("Threats", threats, here)}
	}
	parts = append(parts,
		readOut("Goals", goals, here), readOut("Things", others, here), readOut("Peaceful", peaceful, here),
		directions(travel.Map{View: v}), openings(travel.Map{View: v}))
	return join(parts)
}

func creatures(v rules.View) (threats, peaceful []mention) {
	for _, c := range v.CreaturesInSight() {
		if c.Hostile() {
			threats = append(threats, mention{fmt.Sprintf("%s with %d HP", c.Kind().Noun(), c.HP()), c.At})
		} else {
			peaceful = append(peaceful, mention{c.Kind().Noun(), c.At})
		}
	}
	return threats, peaceful
}

// things lists the known things, apart from litter, scenery and solid walls.
func things(v rules.View) (goals, others []mention) {
	for p := range v.Squares() {
		pile, _ := v.ThingsAt(p)
		if pile.Solid() {
			continue
		}
		for _, b := range pile.Notable() {
			if v.Ruleset().Quest.Includes(b.Kind()) {
				goals = append(goals, mention{b.Kind().Noun(), p})
			} else if !b.Kind().Scenery {
				others = append(others, mention{b.Kind().Noun(), p})
			}
		}
	}
	return goals, others
}

// readOut names the nearest few and counts the rest.
func readOut(heading string, all []mention, here grid.Point) string {
	if len(all) == 0 {
		return ""
	}
	stable.Sort(all, func(a, b mention) int { return here.StraightSteps(a.at) - here.StraightSteps(b.at) })
	var named []string
	for _, m := range all[:min(len(all), mostNamed)] {
		named = append(named, m.name+", "+here.Bearing(m.at))
	}
	if more := len(all) - mostNamed; more > 0 {
		named = append(named, fmt.Sprint(more, " more"))
	}
	return heading + ": " + strings.Join(named, "; ") + "."
}

// directions gives the first straight part of the way on, since a bearing says
// nothing of the walls in between.
func directions(m travel.Map) string {
	here, target := m.Player().At, m.Objective()
	route, name := m.RouteTo(target), target.The()
	if route == nil {
		route = m.RouteToUnseen()
		name = "unseen ground"
	}
	if route == nil || m.Holds(here, target) {
		return ""
	}
	heading, steps := here.Toward(route[0]), 1
	for steps < len(route) && route[steps-1].Toward(route[steps]) == heading {
		steps++
	}
	return fmt.Sprintf("The way to %s starts %d %v.", name, steps, heading)
}

func openings(m travel.Map) string {
	var open []string
	for _, d := range grid.Cardinals() {
		if m.IsOpen(m.Player().At.Step(d)) {
			open = append(open, d.String())
		}
	}
	if open == nil {
		return "No way is open."
	}
	return "Open: " + strings.Join(open, ", ") + "."
}

// markedMoves says in words which of the player's moves end on a marked square, or is "".
func markedMoves(v rules.View) string {
	var marked []string
	here := v.Player().At
	if v.ThreatsAt(here) != nil {
		marked = append(marked, "your square")
	}
	for _, d := range grid.Cardinals() {
		if v.ThreatsAt(here.Step(d)) != nil {
			marked = append(marked, d.String())
		}
	}
	if marked == nil {
		return ""
	}
	return "Threatened: " + strings.Join(marked, ", ") + "."
}
