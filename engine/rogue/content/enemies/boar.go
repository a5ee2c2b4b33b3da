package enemies

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// Boar charges along a line.
var Boar = &rules.Kind{
	Name: "boar", Symbol: 'O', HP: 7, Attack: 14, Defence: 6, Damage: 5, Worth: 5,
	Behaviour: charger{}, OnDaze: giveUpCharge, Fierce: true, Sleeps: true,
	About: "Lowers its head, then charges 5 squares over friend and foe. A wall hurts and dazes it, and a pit ends it.",
}

const (
	chargeLength = 5
	crashDaze    = 3 // turns
	crashDamage  = 3
)

// heading is a boar's memory: the way that it is about to charge, or 0.
type heading grid.Direction

type charger struct{}

func (charger) Reach(s rules.Situation) []grid.Point {
	toward := rules.Recall[heading](s)
	if toward == 0 {
		return nil
	}
	return lane(s.Level(), s.Position(), grid.Direction(toward))
}

func (charger) Plan(s rules.Situation) string {
	if toward := rules.Recall[heading](s); toward != 0 {
		return "It will charge " + grid.Direction(toward).String() + ", wherever you go."
	}
	return "It is lining up with you."
}

func giveUpCharge(s rules.Situation) { rules.Remember(s, heading(0)) }

func (charger) Decide(s rules.Situation) rules.Intent {
	if rules.Recall[heading](s) != 0 {
		return rules.Intent{Action: actionFunc(charge), Why: "it had lowered its head, and charged"}
	}
	return rules.Intent{Action: actionFunc(takeAim), Why: "it wants you in its row or column"}
}

// lane lists the floor that a charge would cross.
func lane(l *rules.Level, from grid.Point, toward grid.Direction) []grid.Point {
	line := l.Line(from, toward, chargeLength)
	if end := slices.IndexFunc(line, func(p grid.Point) bool { return !l.ThingsAt(p).Walkable() }); end >= 0 {
		return line[:end]
	}
	return line
}

// takeAim steps into line with the player, and there lowers its head.
func takeAim(t *rules.Turn) {
	s := t.Situation()
	var inLine []grid.Point
	for _, d := range grid.Cardinals() {
		inLine = append(inLine, lane(s.Level(), s.PlayerAt(), d)...)
	}
	walk(t, lineUp(s, inLine))
	if slices.Contains(inLine, s.Position()) {
		rules.Remember(s, heading(s.Position().Toward(s.PlayerAt())))
		report(t, "get ready to charge", "It marks its lane a turn before.")
	}
}

func charge(t *rules.Turn) {
	s := t.Situation()
	toward := grid.Direction(rules.Recall[heading](s))
	giveUpCharge(s)
	crossed := lane(s.Level(), s.Position(), toward)
	report(t, "charge", "It hits all that stands in its lane.")
	strikeAll(t, crossed)
	end := s.Position()
	for _, p := range crossed {
		if s.Free(p) {
			end = p
		}
	}
	_ = t.MoveTo(end) // refused only if it has no room to move at all
	switch ahead := end.Step(toward); {
	case len(crossed) == chargeLength: // it has run all the way
	case slices.Contains(crossed, ahead): // a creature has stopped it
	case s.Level().ThingsAt(ahead).Has(content.Pit):
		content.Fall(t)
	default:
		t.Daze(crashDaze)
		report(t, "crash", "What runs into a wall is hurt and dazed.")
		death := rules.Deed{Actor: t.Self(), Verb: "die", Rule: "It fell under 0 HP.", Effect: engine.Destroy}
		t.Wound(crashDamage, death)
	}
}
