// Package describe turns a position into a board to draw and words to read. All
// that is for the player is made from a [rules.View], and so gives no secret away.
package describe

import (
	"fmt"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// Describer has the words that differ between versions: [ByNumbers] or [ByAdvice].
type Describer interface {
	// Creature returns the sentences about a creature in sight. Empty ones are left out.
	Creature(v rules.View, c rules.Placed) []string
	// Item returns the sentences about the top thing of a square.
	Item(v rules.View, item rules.Item) []string
	// Goal says in one line what the player should do now, or how the game ended.
	Goal(v rules.View) string
}

// Look tells in a few sentences what is on p.
func Look(d Describer, v rules.View, p grid.Point) string {
	things, seen := v.ThingsAt(p)
	switch {
	case !v.Contains(p):
		return "That is off the map."
	case !seen:
		return "You have not seen this square."
	}
	var sentences []string
	if !v.Sees(p) {
		sentences = append(sentences, "Out of sight, as you remember it.")
	}
	switch actor := v.ActorAt(p); {
	case actor != nil && actor.IsPlayer():
		sentences = append(sentences, numbersOf(actor))
	case actor != nil:
		sentences = append(sentences, d.Creature(v, rules.Placed{Creature: actor, At: p})...)
	case things.Len() > 0:
		sentences = append(sentences, d.Item(v, things.At(0))...)
		sentences = append(sentences, openOrShut(v, things.At(0)))
		things = things.Without(0)
	default:
		sentences = append(sentences, "Bare floor.")
	}
	if things.Len() > 0 {
		sentences = append(sentences, "Also here: "+rules.ListKinds(slices.Collect(things.Batches()))+".")
	}
	if by := v.ThreatsAt(p); by != nil {
		sentences = append(sentences, "Threatened by "+listThreats(by)+".")
	}
	return join(sentences)
}

// join leaves out the sentences that are empty.
func join(sentences []string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// openOrShut is "" for anything but the exit.
func openOrShut(v rules.View, item rules.Item) string {
	quest := v.Ruleset().Quest
	switch {
	case !item.Kind().Is(quest.Exit):
		return ""
	case v.CheckExit() == nil:
		return "It is open."
	}
	return "It is shut until you carry " + quest.Key.The() + "."
}

func numbersOf(c *rules.Creature) string {
	numbers := fmt.Sprintf("%s: %d of %d HP, defence %d", c.Kind().Some(1), c.HP(), c.MaxHP(), c.Defence())
	if c.Attack() > 0 {
		numbers += fmt.Sprintf(", attack %d, damage %d", c.Attack(), c.Damage())
	}
	return engine.Sentence(numbers)
}

func belongings(c *rules.Creature) string {
	carried := slices.AppendSeq(slices.Collect(c.Purse().Batches()), c.Pack().Batches())
	if len(carried) == 0 {
		return ""
	}
	return "It carries " + rules.ListKinds(carried) + "."
}

// blowsToKill minds that a thing at 0 HP is still there.
func blowsToKill(blow rules.Blow, target rules.Thing) int { return target.HP()/blow.Damage + 1 }

// listThreats names creatures with their damage: "a toad (2 damage) and a boar (5 damage)".
func listThreats(by []rules.Placed) string {
	var names []string
	for _, c := range by {
		names = append(names, fmt.Sprintf("%s (%d damage)", c.Kind().Some(1), c.Damage()))
	}
	return engine.List(names, "and")
}

// Label names an item in a list: "sword (+2 attack, +1 damage), 7 HP left". It
// leaves out the damage where the note already shows it, as that of food does.
func Label(item rules.Item) string {
	kind := item.Kind()
	label := kind.Noun() + item.Note()
	noteShowsDamage := kind.WearsOut || item.Benefit() != rules.NewItem(kind).Benefit()
	if item.HP() < item.MaxHP() && !noteShowsDamage {
		return fmt.Sprintf("%s, %d HP left", label, item.HP())
	}
	return label
}
