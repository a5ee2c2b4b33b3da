package rogue

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/internal/describe"
)

// Choice is one thing that a verb can be done to, or several that are alike.
type Choice struct {
	Kind, Label string
	Count       int
	Action      engine.Action // does the verb to one of them
}

// Choices lists what v can be done to now. If that is nothing, the error says why.
func (o Observation) Choices(v Verb) ([]Choice, error) {
	if o.Status() != engine.Playing {
		return nil, engine.ErrGameOver
	}
	floor, _ := o.view.ThingsAt(o.Player())
	targets, err := v.Targets(o.view.Player().Creature, floor)
	var choices []Choice
	for _, b := range targets {
		label := describe.Label(b.Item)
		if b.InUse() {
			label += ", in use"
		}
		choices = append(choices, Choice{b.Kind().Name, label, b.Count, Handle{Verb: v, Place: b.First}})
	}
	return choices, err
}

// Waste says why an action would waste a thing or the turn, or is "".
func (o Observation) Waste(a engine.Action) string {
	h, _ := a.(Handle)
	pack := o.view.Player().Pack()
	floor, _ := o.view.ThingsAt(o.Player())
	switch {
	case h.Verb == Use && 0 <= h.Place && h.Place < pack.Len():
		return describe.WasteOfUse(o.view, pack.At(h.Place))
	case h.Verb == Strike && 0 <= h.Place && h.Place < floor.Len():
		return describe.WasteOfStrike(o.view, floor.At(h.Place))
	default:
		return ""
	}
}

// Carried is one line of the inventory: a thing, or several that are alike.
type Carried struct {
	Kind, Label string
	Count       int
	InUse       bool
	Use, Drop   engine.Action // Use is nil when it cannot be used, or must be aimed
}

// Inventory lists what the player carries, oldest first. Gold is on the status line.
func (o Observation) Inventory() []Carried {
	var inventory []Carried
	for b := range o.view.Player().Pack().Batches() {
		line := Carried{Kind: b.Kind().Name, Label: describe.Label(b.Item), Count: b.Count, InUse: b.InUse()}
		line.Drop = Handle{Verb: Drop, Place: b.First}
		if Use.Allows(b.Item) {
			line.Use = Handle{Verb: Use, Place: b.First}
		}
		inventory = append(inventory, line)
	}
	return inventory
}

// Outlook is what would come of an action, as far as the player can know.
type Outlook struct {
	Story  string // of the round
	Wounds int    // the HP that he would lose
	Fatal  bool
}

// Foresee plays an action in the world as the player imagines it. An error says why it would be refused.
func (o Observation) Foresee(a engine.Action) (Outlook, error) {
	next, events, err := o.view.Imagine().Play(a, new(engine.Dice))
	if err != nil {
		return Outlook{}, err
	}
	after := next.View()
	wounds := after.Career().Wounds - o.view.Career().Wounds
	return Outlook{Story: engine.Narrate(events), Wounds: wounds, Fatal: after.Status() == engine.Lost}, nil
}

// ActionAt returns what a click on p does: a wait on the player's own square, a
// step or an attack beside it. Any other square is not near, and takes a [Journey].
func (o Observation) ActionAt(p grid.Point) (a engine.Action, near bool) {
	if o.Player().StraightSteps(p) > 1 {
		return nil, false
	}
	return Walk(o.Player().Toward(p)), true
}
