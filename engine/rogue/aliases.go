package rogue

import (
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// This file repeats a few names of the packages rules and content, so that a
// student's first creature or player needs only this one import.

type (
	// Kind is all that things of one sort have in common; see [rules.Kind].
	Kind = rules.Kind
	// Thing is anything on the map; see [rules.Thing].
	Thing = rules.Thing
	// Actor is a thing that takes a turn each round; see [rules.Actor].
	Actor = rules.Actor
	// Behaviour is a creature's mind; see [rules.Behaviour].
	Behaviour = rules.Behaviour
	// Situation is what a behaviour may ask; see [rules.Situation].
	Situation = rules.Situation
	// Intent is a chosen action and the reason for it; see [rules.Intent].
	Intent = rules.Intent
	// Action is what an actor does with its turn; see [rules.Action].
	Action = rules.Action
	// Walk is a step, an attack or a wait; see [rules.Walk].
	Walk = rules.Walk
	// Handle is the action of doing a verb to one thing; see [rules.Handle].
	Handle = rules.Handle
	// Verb is something that can be done to a thing at hand; see [rules.Verb].
	Verb = rules.Verb
)

// The verbs of a [Handle].
const (
	PickUp = rules.PickUp
	Drop   = rules.Drop
	Use    = rules.Use
	Strike = rules.Strike
)

// Wait lets a turn go by.
const Wait = rules.Wait

// AnyDistance is farther than any walk on any map.
const AnyDistance = rules.AnyDistance

// The kinds of version 1, for a creature to look for or a page to replace.
var (
	Player      = content.Player
	Rabbit      = content.Rabbit
	Spider      = content.Spider
	Leprechaun  = content.Leprechaun
	Carrot      = content.Carrot
	Dust        = content.Dust
	Gold        = content.Gold
	Sword       = content.Sword
	Armour      = content.Armour
	Potion      = content.Potion
	Amulet      = content.Amulet
	Exit        = content.Exit
	Stairs      = content.Stairs
	Wall        = content.Wall
	CrackedWall = content.CrackedWall
)

// Remember makes a value the creature's memory, which undo restores; see [rules.Remember].
func Remember[T comparable](s Situation, memory T) { rules.Remember(s, memory) }

// Recall returns what the creature last gave to [Remember], or else the zero T.
func Recall[T comparable](s Situation) T { return rules.Recall[T](s) }
