package describe

import (
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// Stats returns the status line.
func Stats(v rules.View) string {
	p, career := v.Player(), v.Career()
	depth, _ := v.Depth()
	return fmt.Sprintf("Level:%d Hits:%d(%d) Str:%d(%d) Gold:%d Armor:%d Exp: %d/%d",
		depth, p.HP(), p.MaxHP(), p.Attack(), career.BestAttack, p.Wealth(), p.Defence(), experienceLevel(v), career.Experience)
}

func experienceLevel(v rules.View) int { return v.Ruleset().Growth.Level(v.Career().Experience) }

// Goal says in one line what the player should do now, or how the game ended.
func Goal(v rules.View) string {
	quest := v.Ruleset().Quest
	_, last := v.Depth()
	at, known := nearest(v, v.Objective())
	switch {
	case v.Status() != engine.Playing:
		return Verdict(v).String()
	case v.Objective() == quest.Key && known && v.ActorAt(at) != nil && at != v.Player().At && v.Ruleset().Warns:
		return engine.Sentence(v.ActorAt(at).Kind().The() + " stands on " + quest.Key.The() + ". Kill it or move it, and pick " + quest.Key.The() + " up")
	case v.Objective() == quest.Stairs && known:
		return fmt.Sprintf("Take %s when you are ready. The %s lies on level %d.", quest.Stairs.The(), quest.Key.Noun(), last)
	case v.Objective() == quest.Stairs:
		return fmt.Sprintf("Find %s. The %s lies on level %d.", quest.Stairs.The(), quest.Key.Noun(), last)
	case v.Lacks(quest.Exit):
		return "This map has no exit: roam as long as you like."
	case v.Objective() == quest.Key && known && at == v.Player().At:
		return "You stand on " + quest.Key.The() + ". Pick it up."
	case v.Objective() == quest.Key && known && v.Dark():
		return "Go to " + quest.Key.The() + " and pick it up."
	case v.Objective() == quest.Key:
		return "Find " + quest.Key.The() + " and pick it up."
	case v.Keyless():
		return "The exit is open. Get to it."
	case !known:
		return "You have " + quest.Key.The() + ". Find the exit."
	}
	return "Carry " + quest.Key.The() + " to the exit."
}

// nearest returns the nearest square on which the player knows a thing of a kind to lie.
func nearest(v rules.View, kind *rules.Kind) (at grid.Point, known bool) {
	here := v.Player().At
	for p := range v.Squares() {
		things, _ := v.ThingsAt(p)
		if things.Has(kind) && (!known || here.StraightSteps(p) < here.StraightSteps(at)) {
			at, known = p, true
		}
	}
	return at, known
}

// Reminder names something in the pack that the player had better use now, or is "".
func Reminder(v rules.View) string {
	p := v.Player()
	for b := range p.Pack().Batches() {
		if b.Benefit().Heals > 0 && 3*p.HP() <= p.MaxHP() {
			return "You are badly hurt: use " + b.Kind().The() + " to heal."
		}
	}
	for b := range p.Pack().Batches() {
		if p.WouldGainFrom(b.Item) {
			return engine.Sentence(b.Kind().The() + " helps only once you use it")
		}
	}
	return ""
}

// Verdict says how the game ended. It is the zero value while the game goes on.
func Verdict(v rules.View) engine.Verdict {
	switch {
	case v.Status() == engine.Playing:
		return engine.Verdict{}
	case v.Status() == engine.Lost && v.Career().KilledBy.IsPlayer():
		return engine.Verdict{Outcome: "You lose", Cause: "your own blow killed you"}
	case v.Status() == engine.Lost:
		return engine.Verdict{Outcome: "You lose", Cause: v.Career().KilledBy.Some(1) + " killed you"}
	case v.Keyless():
		return engine.Verdict{Outcome: "You win", Cause: "you reached the exit"}
	}
	return engine.Verdict{Outcome: "You win", Cause: "you escaped with " + v.Ruleset().Quest.Key.The()}
}

// Summary returns a few short lines about the game, for its end.
func Summary(v rules.View) []string {
	if parts := v.ScoreParts(); parts != nil {
		return []string{scoreInWords(parts)}
	}
	var lines []string
	if depth, last := v.Depth(); last > 1 {
		lines = append(lines, fmt.Sprintf("Reached level %d of %d", depth, last))
	}
	return append(lines,
		fmt.Sprintf("%d gold", v.Player().Wealth()),
		engine.Count(v.Career().Kills, "creature")+" slain",
		fmt.Sprintf("Experience level %d, with %s", experienceLevel(v), engine.Count(v.Career().Experience, "point")))
}

func scoreInWords(parts []rules.ScorePart) string {
	var words []string
	for _, part := range parts {
		words = append(words, fmt.Sprint(part.For, " ", part.Points))
	}
	return "Points for " + strings.Join(words, ", ")
}
