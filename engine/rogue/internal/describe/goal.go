package describe

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// goal is the part of [Describer.Goal] that all versions share.
func goal(v rules.View) string {
	quest := v.Ruleset().Quest
	_, last := v.Depth()
	at, known := nearest(v, v.Objective())
	whereKeyLies := fmt.Sprintf("The %s lies on level %d.", quest.Key.Noun(), last)
	switch {
	case v.Status() != engine.Playing:
		return Verdict(v).String()
	case v.Objective() == quest.Stairs && known:
		return "Take " + quest.Stairs.The() + " when you are ready. " + whereKeyLies
	case v.Objective() == quest.Stairs:
		return "Find " + quest.Stairs.The() + ". " + whereKeyLies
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
			at = p
			known = true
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
