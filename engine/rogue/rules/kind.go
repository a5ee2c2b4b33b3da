package rules

import (
	"cmp"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// PlayerSymbol is the symbol of the player's kind.
const PlayerSymbol = '@'

// Kind is all that things of one sort have in common. With a Behaviour it is a
// creature, with a Terrain it stays where it is, and otherwise it is an item.
// Worlds point to it, so it must not change once a game has been dealt.
type Kind struct {
	Name    string // one word in lower case, for links and the page's hooks
	Label   string // what a person calls it, if not its Name
	Article string // "some" or "the", where "a" or "an" would be wrong
	Plural  string // "mice", where adding s or es would be wrong
	Symbol  rune   // in board text; a letter is upper case
	Picture string // SVG text; see [engine.Kind]
	About   string // its line in "How to play"

	HP, Attack, Defence, Damage int
	Worth                       int // the experience for killing it, or the value of money

	Behaviour Behaviour // makes it a creature
	Fierce    bool      // it goes for the player
	Touchy    bool      // it is peaceful until it is hurt
	Tame      bool      // the player changes places with it, and can rescue it
	Food      *Kind     // it loses 1 HP a round, and eats this to make up
	Stamina   int       // hunger takes that HP only once in so many rounds
	Sleeps    bool      // it does nothing until it wakes; see [Ruleset.WakeRange]
	Lure      *Kind     // wakes it from as far as the player does
	// OnDaze makes it give up what it was about to do when it is dazed. It may be nil.
	OnDaze func(s Situation)

	Effect     Effect // of using it; nil if it has no use
	Tool       Tool   // what comes of aiming it; nil if it cannot be aimed
	WearsOut   bool   // each use as a tool takes 1 HP, and at 0 it is gone
	Transports bool   // as a tool it can take the player where he cannot walk
	Fixed      bool   // it can be walked over, but not picked up
	Snare      bool   // the player must tear it down before he can enter its square
	Money      bool   // it goes into a purse, and not into a pack
	Litter     bool   // it lies under everything else, and is not worth a mention
	Scenery    bool   // it is too common to be listed in a survey
	Plentiful  bool   // drawn maps have so many that exploring passes them by

	Terrain Terrain // decides what comes of a step at it
}

// Terrain is the behaviour of a thing that stays on its square, such as a wall
// or a way out. No route leads across it.
type Terrain interface {
	// Enter is called in place of a step onto its square. An error refuses the step.
	Enter(t *Turn, at grid.Point) error
	// Opaque reports whether it blocks the view.
	Opaque() bool
	// Breakable reports whether blows can open a way through it.
	Breakable() bool
}

// Is reports whether k is other or a variety of it, as a cave spider is a spider.
// Varieties have the same symbol.
func (k *Kind) Is(other *Kind) bool { return k == other || k.Symbol == other.Symbol }

// IsPlayer reports whether this is the player's kind.
func (k *Kind) IsPlayer() bool { return k.Symbol == PlayerSymbol }

// Acts reports whether things of this kind take turns.
func (k *Kind) Acts() bool { return k.Behaviour != nil || k.IsPlayer() }

// Noun returns what a person calls it: "cave spider".
func (k *Kind) Noun() string { return cmp.Or(k.Label, k.Name) }

// The names a thing that the player has in mind: "the spider", "you".
func (k *Kind) The() string {
	if k.IsPlayer() {
		return "you"
	}
	return "the " + k.Noun()
}

// Some names n things of this kind: "a spider", "3 spiders", "some dust", "you".
func (k *Kind) Some(n int) string {
	switch {
	case k.IsPlayer():
		return "you"
	case n > 1:
		return strconv.Itoa(n) + " " + k.several()
	case k.Article != "":
		return k.Article + " " + k.Noun()
	}
	return engine.WithArticle(k.Noun())
}

// several names more than one, without a number: "spiders", "lots of dust".
func (k *Kind) several() string {
	switch {
	case k.Plural != "":
		return k.Plural
	case k.Article == "some":
		return "lots of " + k.Noun()
	}
	return beforeS(k.Noun()) + "s"
}

// Does joins n actors to a verb: "you pick up", "a rabbit starves", "3 spiders miss".
func (k *Kind) Does(n int, verb string) string {
	if k.IsPlayer() || n > 1 {
		return k.Some(n) + " " + verb
	}
	stem, particle, _ := strings.Cut(verb, " ")
	return strings.TrimSpace(k.Some(1) + " " + beforeS(stem) + "s " + particle)
}

// beforeS adds the e that some words need before an s: "foxes", "smashes".
func beforeS(word string) string {
	for _, ending := range []string{"s", "sh", "ch", "x"} {
		if strings.HasSuffix(word, ending) {
			return word + "e"
		}
	}
	return word
}
