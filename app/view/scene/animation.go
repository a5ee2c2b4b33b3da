package scene

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// motion is how a square's top piece, and a piece that has left it for good,
// move on the screen. The style sheet does the moving, so input never waits.
type motion struct {
	class    string     // "slide", "teleport", "lunge" or ""
	offset   grid.Point // where the piece comes from or strikes at
	departed string     // the kind of a piece that went from here to its end
	end      grid.Point // the offset of that end
	odd      bool       // the turn's parity, so that the same motion twice plays twice
}

// style gives the offsets that no class stands for: those longer than a step, and a departure's.
func (m motion) style() (css string) {
	if m.offset.KingSteps(grid.Point{}) > 1 {
		css += fmt.Sprintf("--dx:%d;--dy:%d;", m.offset.X, m.offset.Y)
	}
	if m.departed != "" {
		css += fmt.Sprintf("--ex:%d;--ey:%d;", m.end.X, m.end.Y)
	}
	return css
}

// journey is all that one piece did in a turn.
type journey struct {
	kind       string
	from, to   grid.Point
	teleported bool
	destroyed  bool
}

// Animation is the drawing of one turn's events. In the zero value nothing moves.
type Animation struct {
	squares  map[grid.Point]Overlay
	journeys []journey
	odd      bool
}

// Animate works out the drawing of the events of a turn.
func Animate(events []engine.Event, turn int) Animation {
	a := Animation{squares: make(map[grid.Point]Overlay, len(events)), odd: turn%2 == 1}
	index := make(map[engine.PieceID]int, len(events))
	for _, event := range events {
		cue := event.Cue()
		switch cue.Effect {
		case engine.NoEffect:
		case engine.Hit, engine.Miss:
			a.drawBlow(cue)
		case engine.Slide, engine.Teleport, engine.Destroy:
			if _, known := index[cue.Piece]; !known {
				index[cue.Piece] = len(a.journeys)
				a.journeys = append(a.journeys, beginJourney(cue))
			}
			a.journeys[index[cue.Piece]].extend(cue)
		}
	}
	for _, j := range a.journeys {
		a.drawJourney(j)
	}
	return a
}

func beginJourney(cue engine.Cue) journey {
	if cue.Effect == engine.Destroy {
		return journey{kind: cue.Kind, from: cue.To}
	}
	return journey{kind: cue.Kind, from: cue.From}
}

func (j *journey) extend(cue engine.Cue) {
	j.to = cue.To
	j.destroyed = j.destroyed || cue.Effect == engine.Destroy
	if cue.Effect == engine.Teleport {
		j.from = cue.From
		j.teleported = true
	}
}

func (a Animation) drawBlow(cue engine.Cue) {
	a.move(cue.From, "lunge", cue.To.Sub(cue.From))
	if cue.Effect == engine.Hit {
		a.change(cue.To, func(o *Overlay) { o.Marks |= Struck })
	}
}

func (a Animation) drawJourney(j journey) {
	switch {
	case j.destroyed:
		a.change(j.from, func(o *Overlay) {
			o.motion.departed = j.kind
			o.motion.end = j.to.Sub(j.from)
		})
		a.change(j.to, func(o *Overlay) { o.Marks |= Blast })
	case j.teleported:
		a.change(j.from, func(o *Overlay) { o.Marks |= Warp })
		a.move(j.to, "teleport", j.from.Sub(j.to))
	case j.from != j.to:
		a.move(j.to, "slide", j.from.Sub(j.to))
	}
}

func (a Animation) move(at grid.Point, class string, offset grid.Point) {
	a.change(at, func(o *Overlay) {
		o.motion.class = class
		o.motion.offset = offset
	})
}

func (a Animation) change(at grid.Point, f func(*Overlay)) {
	overlay := a.squares[at]
	overlay.motion.odd = a.odd
	f(&overlay)
	a.squares[at] = overlay
}

// Play adds an animation to a scene that has all its ghosts.
func (s *Scene) Play(a Animation) {
	for at, drawn := range a.squares {
		s.change(at, func(o *Overlay) {
			if o.Ghost != "" {
				// A ghost takes the departed piece's layer, and that piece must not leave twice.
				drawn.motion.departed = ""
				a.squares[at] = drawn
			}
			o.Marks |= drawn.Marks
			o.motion = drawn.motion
		})
	}
}

// StillOutside stops all motion outside the rectangle from first to last. Each
// moving square is a layer for the browser to paint, even where nobody sees it,
// and hundreds of them hold up the next click. Call it before the scene is shown.
func (s *Scene) StillOutside(first, last grid.Point) {
	for at, overlay := range s.overlays {
		if at.X < first.X || at.X > last.X || at.Y < first.Y || at.Y > last.Y {
			overlay.motion = motion{}
			overlay.Marks &^= Blast | Struck
			s.overlays[at] = overlay
		}
	}
}

// Trace leaves a ghost wherever a piece began the animation's turn.
func (s *Scene) Trace(a Animation) {
	for _, j := range a.journeys {
		if j.from != j.to {
			s.AddGhost(j.from, j.kind)
		}
	}
}
