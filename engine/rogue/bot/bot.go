// Package bot has agents that play Rogue One-oh-One, for tests and benchmarks: [Bot]
// is made for version 1, and [Walker] and [Planner] for version 2.
package bot

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// Bot plays one game. The zero Bot is a sensible player: it explores every
// level, lets enemies come to it, uses the best gear and heals when hurt.
type Bot struct {
	// IgnoresItems makes it pick up nothing but the amulet.
	IgnoresItems bool

	journey  *rogue.Journey
	ambushed bool // it waited for an enemy last turn
	heldUp   int  // turns in a row on which its journey got nowhere
}

// patience is how many turns the bot is held up before it forces its way.
const patience = 6

// Act implements [engine.Agent], for a game of Rogue.
func (b *Bot) Act(seen engine.Observation) engine.Action {
	return b.choose(seen.(rogue.Observation), rogue.Observation.Explore)
}

// choose sets out on a journey when there is nothing more pressing to do.
func (b *Bot) choose(seen rogue.Observation, setOut func(rogue.Observation) *rogue.Journey) engine.Action {
	for _, concern := range []func(rules.View) engine.Action{heal, b.fight, equip, b.collect, descend} {
		action := concern(seen.View())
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
		return forceWay(seen.View())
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

// fight hits the weakest enemy in reach, or waits once to get the first blow.
func (b *Bot) fight(v rules.View) engine.Action {
	enemies := slices.DeleteFunc(v.CreaturesInSight(), func(c rules.Placed) bool {
		return !c.Kind().Fierce || v.Player().At.StraightSteps(c.At) > 2
	})
	attack := attackWeakest(v, enemies)
	b.ambushed = len(enemies) > 0 && attack == nil && !b.ambushed
	if b.ambushed {
		return rogue.Wait
	}
	return attack
}

// forceWay attacks what is beside the player, but not a rabbit, which will move on or starve.
func forceWay(v rules.View) engine.Action {
	obstacles := slices.DeleteFunc(v.CreaturesInSight(), func(c rules.Placed) bool { return c.Kind().Is(rogue.Rabbit) })
	if attack := attackWeakest(v, obstacles); attack != nil {
		return attack
	}
	for _, d := range grid.Cardinals() {
		if things, _ := v.ThingsAt(v.Player().At.Step(d)); things.Breakable() {
			return rogue.Walk(d)
		}
	}
	return rogue.Wait
}

func (b *Bot) collect(v rules.View) engine.Action {
	floor, _ := v.ThingsAt(v.Player().At)
	for _, batch := range floor.Notable() {
		wanted := !b.IgnoresItems || batch.Kind().Is(content.Amulet)
		if wanted && rogue.PickUp.Allows(batch.Item) && v.CheckRoomFor(batch.Kind()) == nil {
			return rogue.Handle{Verb: rogue.PickUp, Place: batch.First}
		}
	}
	return nil
}
