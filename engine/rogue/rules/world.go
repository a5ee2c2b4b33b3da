// Package rules is how a game of Rogue is played. It knows no particular creature or item.
//
// Everything on the map is a [Thing], and what things of one sort have in common
// is their [Kind]. A kind brings its own behaviour: a creature its [Behaviour],
// an item its [Effect] or [Tool], a wall or a way out its [Terrain].
//
// The player's keys and a creature's behaviour both choose an [Action], which
// performs itself through a [Turn]. That is the only way to change anything.
//
// A [World] never changes. [World.Play] makes the next one, which shares with it
// all that the round left alone. What the player may know of it is its [View].
//
// All that differs between versions is in a [Ruleset].
package rules

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// World is one position of a game. Make the first one with a [Builder].
type World struct {
	ruleset *Ruleset
	dark    bool // the player sees only along his line of sight
	keyless bool // no level had the key, so the exit is open

	level  Level
	below  []*Level // still as they were built
	depth  int
	lastID engine.PieceID
	rounds int // played on this level

	at        grid.Point // the player's square
	knowledge knowledge
	status    engine.Status
	career    Career
}

// Play returns the world after a whole round that begins with the player's action.
func (w *World) Play(a engine.Action, dice *engine.Dice) (*World, []engine.Event, error) {
	action, ok := a.(Action)
	if !ok {
		return nil, nil, errForeignMove
	}
	if w.status != engine.Playing {
		return nil, nil, engine.ErrGameOver
	}
	next := w.fork()
	r := round{world: next, before: w, dice: dice}
	if err := r.play(action); err != nil {
		return nil, nil, err
	}
	return next, r.events, nil
}

// fork returns a world that can be changed without changing w.
func (w *World) fork() *World {
	next := *w
	next.level = w.level.fork()
	next.knowledge = w.knowledge.fork()
	return &next
}

// Level returns the level that the player is on, with all its secrets.
func (w *World) Level() *Level { return &w.level }

// View returns what the player may know.
func (w *World) View() View { return View{w} }

// CanBeFinished reports whether the stairs of this level and of each below can be
// walked to, and on the last the key and the exit.
func (w *World) CanBeFinished() bool {
	quest, level, start := w.ruleset.Quest, &w.level, w.at
	reaches := func(kind *Kind) bool { return level.Leads(start, kind, Pile.Walkable) }
	for _, next := range w.below {
		if !reaches(quest.Stairs) {
			return false
		}
		level = next
		start = next.entrance
	}
	return (w.View().CheckExit() == nil || reaches(quest.Key)) && reaches(quest.Exit)
}

func (w *World) enterNextLevel(player *Creature) {
	w.level = w.below[0].fork()
	w.below = w.below[1:]
	w.depth++
	w.rounds = 0
	w.at = w.level.entrance
	w.level.addActor(player, w.at)
	w.knowledge = knowledge{}
	w.lookAround()
}

// put makes a new thing on a square of l.
func (w *World) put(l *Level, kind *Kind, p grid.Point) {
	if replacement, ok := w.ruleset.Replaced[kind]; ok {
		kind = replacement
	}
	if !kind.Acts() {
		l.lay(p, NewItem(kind))
		return
	}
	w.lastID++
	l.addActor(newCreature(kind, w.lastID), p)
}

// Builder sets out the levels of a new game.
type Builder struct {
	world World
	alone map[*Kind]Pile // all the squares that hold just one wall, say, share a pile
}

// NewBuilder starts on a game that has no level yet.
func NewBuilder(ruleset *Ruleset) *Builder {
	return &Builder{World{ruleset: ruleset, lastID: playerID, status: engine.Playing}, map[*Kind]Pile{}}
}

// AddLevel adds an empty level under the others.
func (b *Builder) AddLevel(size grid.Area) *Level {
	l := &Level{width: size.Width(), height: size.Height()}
	b.world.below = append(b.world.below, l)
	return l
}

// Levels returns the levels so far, from the top down.
func (b *Builder) Levels() []*Level { return b.world.below }

// SetEntrance says where the player arrives on a level. The square must be left free.
func (b *Builder) SetEntrance(l *Level, p grid.Point) { l.entrance = p }

// SetTitle names a level, in words that fit into a sentence: "the Chasm".
func (b *Builder) SetTitle(l *Level, title string) { l.title = title }

// SetOffers says what is for sale at the stairs of a level.
func (b *Builder) SetOffers(l *Level, offers ...Offer) { l.offers = offers }

// Put makes a thing on a square of a level. A creature needs one with no actor on it.
func (b *Builder) Put(l *Level, kind *Kind, p grid.Point) {
	if kind.Acts() || l.ThingsAt(p).Len() > 0 {
		b.world.put(l, kind, p)
	} else if pile, ok := b.alone[kind]; ok {
		l.setThings(p, pile)
	} else {
		b.world.put(l, kind, p)
		b.alone[kind] = l.ThingsAt(p)
	}
}

// Lighting says how much of a level the player sees.
type Lighting uint8

// The two lightings.
const (
	Lit  Lighting = iota // all of it
	Dark                 // his line of sight
)

// Finish puts the player on the first level, and ends the builder's work.
func (b *Builder) Finish(lighting Lighting) *World {
	w := b.world
	w.dark = lighting == Dark
	w.keyless = !slices.ContainsFunc(w.below, func(l *Level) bool { return l.Has(w.ruleset.Quest.Key) })
	w.career.BestAttack = w.ruleset.Player.Attack
	w.enterNextLevel(newCreature(w.ruleset.Player, playerID))
	w.memorise()
	return &w
}
