package rogue101

import (
	"slices"
	"strconv"

	"robotworld/app/input"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

// slotKeys lie one under the other, beside the keys that move.
var slotKeys = [...]string{"R", "F", "V"}

// slotCommands has a button for each place of the pack, also for an empty one.
func (t *tactics) slotCommands() (commands []view.Command) {
	for i, key := range slotKeys {
		command := view.Command{
			Action: "slot-" + strconv.Itoa(i+1), Label: "Item " + strconv.Itoa(i+1), Class: "slot", Keys: key,
			Place: view.UnderBoard, Disabled: true,
			Run: func() { t.match.Messages.Say("That place of your pack is empty.") },
		}
		if thing := t.slots[i]; thing.Count > 0 {
			kind := thing.Kind()
			command.Label = view.Capital(kind.Noun())
			command.Picture = view.SpriteOf(t.rules, kind.Name)
			if kind.WearsOut {
				command.Detail = "×" + strconv.Itoa(thing.HP())
			}
			command.Tip = kind.About
			command.Pressed = view.Pressed(t.inHand != nil && t.inHand.First == thing.First)
			command.Disabled = !t.match.Playing()
			command.Run = func() { t.takeOut(thing) }
		}
		commands = append(commands, command)
	}
	return commands
}

// slotKinds is what each button of the pack stands for, or last stood for if it is empty.
type slotKinds [len(slotKeys)]*rules.Kind

// arrangeHistory goes through all the turns, so that the buttons are the same however the game has been opened.
func (t *tactics) arrangeHistory() {
	session := t.match.Session()
	now := t.match.Turn()
	for turn := range session.Len() + 1 {
		session.Seek(turn)
		t.arrangePack()
	}
	session.Seek(now)
	t.arrangePack()
}

// arrangePack gives each thing the button that its kind had last, so that no key changes its meaning in a fight.
func (t *tactics) arrangePack() {
	turn := t.match.Turn()
	var before slotKinds
	if turn > 0 {
		before = t.slotKinds[turn-1]
	}
	kinds := before
	var places [len(slotKeys)]rules.Batch
	unplaced := t.view().Slots()
	take := func(place int, fits func(rules.Batch) bool) {
		if i := slices.IndexFunc(unplaced, fits); i >= 0 && places[place].Count == 0 {
			places[place] = unplaced[i]
			kinds[place] = unplaced[i].Kind()
			unplaced = slices.Delete(unplaced, i, i+1)
		}
	}
	for place, kind := range before {
		take(place, func(thing rules.Batch) bool { return thing.Kind() == kind })
	}
	for place := range places {
		take(place, func(rules.Batch) bool { return true })
	}
	t.slots = places
	if turn == len(t.slotKinds) {
		t.slotKinds = append(t.slotKinds, kinds)
	}
	t.slotKinds[turn] = kinds
}

func optionFor(thing rules.Batch, detail string, take func()) option {
	return option{kind: thing.Kind().Name, label: thing.Kind().Noun() + thing.Note(), detail: detail, take: take}
}

// chooseUse asks which thing to use, unless there is only one.
func (t *tactics) chooseUse() {
	t.match.Interrupt()
	var options []option
	for _, thing := range t.view().Slots() {
		options = append(options, optionFor(thing, thing.Kind().About, func() { t.takeOut(thing) }))
	}
	switch {
	case !t.match.Ready():
	case len(options) == 0:
		t.match.Messages.Say("You carry nothing to use.")
	case len(options) == 1:
		options[0].take()
	default:
		t.showOptions("Use which?", options)
	}
}

// takeOut takes a tool in hand or puts it away again. Any other thing is used at once.
func (t *tactics) takeOut(thing rules.Batch) {
	t.match.Interrupt()
	switch kind := thing.Kind(); {
	case !t.match.Ready():
	case kind.Tool == nil:
		t.playUnlessWaste("Use", rogue.Handle{Verb: rogue.Use, Place: thing.First})
	case t.inHand != nil && t.inHand.First == thing.First:
		t.inHand = nil
		t.match.Messages.Say("You put " + kind.The() + " away.")
	default:
		t.inHand = &thing
		t.match.Messages.Say(t.howToAim() + " " + kind.About)
	}
}

// howToAim says in words what the marks show.
func (t *tactics) howToAim() string {
	var ways []string
	for _, target := range t.targets() {
		if d := t.world().Player().Toward(target); d != grid.Stay {
			ways = append(ways, d.String())
		}
	}
	kind := t.inHand.Kind()
	text := "Aim " + engine.List(ways, "or")
	if ways == nil {
		text = "There is nothing to aim at from here"
	}
	if kind.Effect != nil {
		text += "; pick your own square to " + kind.Effect.Verb() + " it"
	}
	return text + "."
}

// useToward is the use of the tool in hand. On the player's own square that is its plain use, or else a wait.
func (t *tactics) useToward(d grid.Direction) engine.Action {
	switch {
	case d != grid.Stay:
		return rules.Aim{Place: t.inHand.First, Toward: d}
	case t.inHand.Kind().Effect != nil:
		return rogue.Handle{Verb: rogue.Use, Place: t.inHand.First}
	default:
		return rogue.Wait
	}
}

// targets lists the squares that the tool in hand could act on.
func (t *tactics) targets() (squares []grid.Point) {
	if t.inHand == nil {
		return nil
	}
	for _, d := range grid.Cardinals() {
		if target, err := t.view().TargetOf(rules.Aim{Place: t.inHand.First, Toward: d}); err == nil {
			squares = append(squares, target)
		}
	}
	if t.inHand.Kind().Effect != nil {
		squares = append(squares, t.world().Player())
	}
	return squares
}

// TakeKey implements [play.Controls].
func (t *tactics) TakeKey(key input.Intent) bool {
	putsAway := t.inHand != nil && key.Special == input.Escape
	if putsAway {
		t.takeOut(*t.inHand)
	}
	return putsAway
}

// pickUp offers an exchange where the pack is full.
func (t *tactics) pickUp() {
	v := t.view()
	floor, _ := v.ThingsAt(v.Player().At)
	found, err := rogue.PickUp.Targets(v.Player().Creature, floor)
	if err != nil || v.CheckRoomFor(found[0].Kind()) == nil || !t.match.Ready() {
		t.choose("Pick up", rogue.PickUp)
		return
	}
	var options []option
	for _, thing := range v.Slots() {
		options = append(options, optionFor(thing, "", func() { t.play(rules.Exchange(thing.First)) }))
	}
	t.match.Interrupt()
	t.showOptions("Your pack is full. Leave what for "+found[0].Kind().The()+"?", options)
}
