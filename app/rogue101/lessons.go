package rogue101

import (
	"robotworld/app/view"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

// lessons explains each sort of thing once, when it first matters. That takes the place of a page of rules.
type lessons struct {
	introduced map[string]bool // the kinds that the player has been told of, by name
	knowsZero  bool            // the player has been told that an enemy lives on at 0 HP
}

// next returns the one lesson that matters most in a position, or "".
func (l *lessons) next(w *rogue.World) string {
	v := w.View()
	if key := v.Ruleset().Quest.Key; v.Player().Carries(key) && !l.introduced[key.Name] {
		l.introduced[key.Name] = true
		return w.Goal()
	}
	if !l.knowsZero {
		for _, c := range v.Dangers() {
			if c.HP() == 0 {
				l.knowsZero = true
				return "At 0 HP " + c.Kind().The() + " is still alive: all things die under 0."
			}
		}
	}
	kind := l.newcomer(v)
	if kind == nil {
		return ""
	}
	l.introduced[kind.Name] = true
	if kind.Tool == nil && len(v.Dangers()) > 0 {
		return introduce(kind) + " Keep off the red squares."
	}
	return introduce(kind)
}

func introduce(kind *rules.Kind) string { return view.Capital(kind.Noun()) + ": " + kind.About }

// newcomer returns a kind that has not been explained yet, and is awake in sight or lies underfoot.
func (l *lessons) newcomer(v rules.View) *rules.Kind {
	for _, c := range v.CreaturesInSight() {
		if !c.Asleep() && !l.introduced[c.Kind().Name] {
			return c.Kind()
		}
	}
	for _, kind := range toolsUnderfoot(v) {
		if !l.introduced[kind.Name] {
			return kind
		}
	}
	return nil
}

func toolsUnderfoot(v rules.View) (kinds []*rules.Kind) {
	floor, _ := v.ThingsAt(v.Player().At)
	for b := range floor.Batches() {
		if b.Kind().Tool != nil {
			kinds = append(kinds, b.Kind())
		}
	}
	return kinds
}
