// Package bot is an [engine.Agent] that plays Rogue One-oh-One, for tests and benchmarks.
package bot

import (
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// Bot plays one game. The zero Bot is a sensible player: it explores every
// level, lets spiders come to it, uses the best gear and heals when hurt.
type Bot struct {
	// IgnoresItems makes it pick up nothing but the amulet.
	IgnoresItems bool

	journey  *rogue.Journey
	ambushed bool // it waited for a spider last turn
	heldUp   int  // turns in a row on which its journey got nowhere
}

// patience is how many turns the bot is held up before it forces its way.
const patience = 6

// Finish plays the session to its end.
func (b *Bot) Finish(s *engine.Session) error {
	for s.State().Status() == engine.Playing {
		if err := s.Play(b.Act(observe(s))); err != nil {
			return err
		}
	}
	return nil
}

// Act implements [engine.Agent], for a game of Rogue.
func (b *Bot) Act(seen engine.Observation) engine.Action {
	return b.choose(seen.(rogue.Observation), rogue.Observation.Explore)
}

// choose sets out on a journey when there is nothing more pressing to do.
func (b *Bot) choose(seen rogue.Observation, setOut func(rogue.Observation) *rogue.Journey) engine.Action {
	for _, concern := range []func(rogue.Observation) engine.Action{heal, b.fight, equip, b.collect} {
		action := concern(seen)
		if action != nil {
			b.journey = nil
			return action
		}
	}
	action := b.travel(seen, setOut)
	if action != rogue.Wait {
		b.heldUp = 0
		return action
	}
	b.heldUp++
	if b.heldUp > patience {
		return forceWay(seen)
	}
	return action
}

// travel goes on with the journey, or starts another, or else waits.
func (b *Bot) travel(seen rogue.Observation, setOut func(rogue.Observation) *rogue.Journey) engine.Action {
	if b.journey != nil {
		action, err := b.journey.Continue(seen)
		if err == nil {
			return action
		}
	}
	b.journey = setOut(seen)
	action, err := b.journey.Continue(seen)
	if err != nil {
		b.journey = nil
		return rogue.Wait
	}
	return action
}

// fight hits the weakest spider in reach, or waits once to get the first blow.
func (b *Bot) fight(seen rogue.Observation) engine.Action {
	spiders := around(seen, rogue.Spider, 2)
	if len(spiders) == 0 {
		b.ambushed = false
		return nil
	}
	attack := weakestBeside(seen, rogue.Spider)
	b.ambushed = attack == nil && !b.ambushed
	if b.ambushed {
		return rogue.Wait
	}
	return attack
}

// forceWay attacks a leprechaun or a cracked wall beside the player.
func forceWay(seen rogue.Observation) engine.Action {
	for _, obstacle := range []*rogue.Kind{rogue.Leprechaun, rogue.CrackedWall} {
		if attack := weakestBeside(seen, obstacle); attack != nil {
			return attack
		}
	}
	return rogue.Wait
}

// weakestBeside returns an attack on a neighbour of this kind, or nil.
func weakestBeside(seen rogue.Observation, kind *rogue.Kind) engine.Action {
	targets := around(seen, kind, 1)
	if len(targets) == 0 {
		return nil
	}
	attack, _ := seen.ActionAt(slices.MinFunc(targets, func(p, q grid.Point) int { return seen.Square(p).HP - seen.Square(q).HP }))
	return attack
}

// around returns the squares within reach that show this kind on top.
func around(seen rogue.Observation, kind *rogue.Kind, reach int) (found []grid.Point) {
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if p := seen.Player().Add(grid.Pt(x, y)); seen.Player().StraightSteps(p) <= reach && strings.HasPrefix(seen.Square(p).Kinds, kind.Name) {
				found = append(found, p)
			}
		}
	}
	return found
}

func (b *Bot) collect(seen rogue.Observation) engine.Action {
	choices, _ := seen.Choices(rogue.PickUp) // an error means none
	for _, c := range choices {
		if c.Kind == rogue.Amulet.Name || !b.IgnoresItems && c.Kind != rogue.Dust.Name {
			return c.Action
		}
	}
	return nil
}

// heal uses food or a potion as soon as none of it would be wasted.
func heal(seen rogue.Observation) engine.Action {
	hp, most := seen.Health()
	for _, c := range seen.Inventory() {
		if (c.Kind == rogue.Carrot.Name || c.Kind == rogue.Potion.Name) && points(c.Label) <= most-hp {
			return c.Use
		}
	}
	return nil
}

func equip(seen rogue.Observation) engine.Action {
	for _, kind := range []*rogue.Kind{rogue.Sword, rogue.Armour} {
		var best rogue.Carried
		for _, c := range seen.Inventory() {
			if c.Kind == kind.Name && (points(c.Label) > points(best.Label) || c.InUse && c.Label == best.Label) {
				best = c
			}
		}
		if best.Use != nil {
			return best.Use
		}
	}
	return nil
}

// points adds up the numbers in a label such as "sword (+2 attack, +1 damage)".
func points(label string) (sum int) {
	for digits := range strings.FieldsFuncSeq(label, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(digits) // a few digits always parse
		sum += n
	}
	return sum
}

func observe(s *engine.Session) rogue.Observation { return s.State().World.(*rogue.World).Observation }
