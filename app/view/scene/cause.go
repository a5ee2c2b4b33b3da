package scene

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Cause is what has ended a game: where that was, and who did it.
type Cause struct {
	places []grid.Point // where a player fell, or else where the game was decided
	mark   SquareMarks  // of the places
	blows  []engine.Cue // the steps and strikes of others that ended a player
	steps  []engine.Cue // a player's own step to his end, where nobody struck him
}

// CauseOf reads the cause of a game's end from the events of its last round.
func CauseOf(world engine.World, events []engine.Event) Cause {
	cues := make([]engine.Cue, len(events))
	var crashes []grid.Point
	fall := Cause{mark: Fallen}
	for i, event := range events {
		cue := event.Cue()
		cues[i] = cue
		switch {
		case cue.Effect != engine.Destroy:
		case isPlayer(cue):
			fall.addFall(cue.To, cues[:i])
		case !slices.Contains(crashes, cue.To):
			crashes = append(crashes, cue.To)
		}
	}
	switch {
	case fall.places != nil:
		return fall
	case world.Status() == engine.Lost: // a game need not tell of it
		fall.addFall(world.Player(), cues)
		return fall
	case world.Status() == engine.Playing: // the turns have run out
		return Cause{}
	case crashes != nil:
		return Cause{places: crashes, mark: Decisive}
	default:
		return Cause{places: []grid.Point{world.Player()}, mark: Decisive}
	}
}

func isPlayer(cue engine.Cue) bool { return cue.Kind == "player" || cue.Kind == "player2" }

// addFall notes that a player fell on a square, and what had reached that square by then.
func (c *Cause) addFall(at grid.Point, before []engine.Cue) {
	if slices.Contains(c.places, at) {
		return
	}
	c.places = append(c.places, at)
	var blows, steps []engine.Cue
	for _, cue := range before {
		sameOrigin := func(other engine.Cue) bool { return other.From == cue.From }
		switch {
		case cue.To != at || cue.Effect != engine.Slide && cue.Effect != engine.Hit:
		case isPlayer(cue):
			steps = []engine.Cue{cue}
		case !slices.ContainsFunc(blows, sameOrigin):
			blows = append(blows, cue)
		}
	}
	c.blows = append(c.blows, blows...)
	if blows == nil {
		c.steps = append(c.steps, steps...)
	}
}

// Tell says in words what [Scene.ShowCause] draws.
func (c Cause) Tell(game engine.Game) (words string) {
	const mostPlaces = 3
	for _, at := range c.places[:min(len(c.places), mostPlaces)] {
		words += " The end came at " + at.Place() + "."
	}
	for _, kind := range engine.AllKinds(game) {
		for _, blow := range c.blows {
			if blow.Kind == kind.Name {
				words += " The " + kind.Label + " struck from " + blow.From.Place() + "."
			}
		}
	}
	return words
}

// ShowCause marks where the game ended. It draws each killer where it struck from, with an arrow.
// Call it after [Scene.Play], since its signs take the layer that a flash would.
func (s *Scene) ShowCause(c Cause) {
	for _, at := range c.places {
		o := s.overlays.edit(at)
		o.Marks = o.Marks&^(Blast|Struck) | c.mark
		o.motion.departed = ""
	}
	for _, blow := range c.blows {
		s.pointFrom(blow)
		s.Mark(blow.From, Culprit)
	}
	for _, step := range c.steps {
		s.pointFrom(step)
	}
	if c.mark == Fallen && s.CursorID() == "" {
		s.Focus = c.places[0]
	}
}

func (s *Scene) pointFrom(cue engine.Cue) {
	if cue.From == cue.To { // a trap under the player, say
		return
	}
	o := s.overlays.edit(cue.From)
	o.Marks &^= Blast | Struck | Idle
	o.motion = motion{}
	o.Cover = cue.Kind
	o.arrow = cue.From.Toward(cue.To).Digit()
}
