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
	hidden     bool // a ghost has taken the layer on which it was leaving
}

// Animation is the drawing of one turn's events. In the zero value nothing moves.
type Animation struct {
	blows    []engine.Cue
	journeys []journey
	odd      bool
}

// Animate works out the drawing of the events of a turn.
func Animate(events []engine.Event, turn int) Animation {
	a := Animation{journeys: make([]journey, 0, len(events)), odd: turn%2 == 1}
	index := make(map[engine.PieceID]int, len(events))
	for _, event := range events {
		cue := event.Cue()
		switch cue.Effect {
		case engine.NoEffect:
		case engine.Hit, engine.Miss:
			a.blows = append(a.blows, cue)
		case engine.Slide, engine.Teleport, engine.Destroy:
			if _, known := index[cue.Piece]; !known {
				index[cue.Piece] = len(a.journeys)
				a.journeys = append(a.journeys, beginJourney(cue))
			}
			a.journeys[index[cue.Piece]].extend(cue)
		}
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

// Play adds an animation to a scene that has all its ghosts.
func (s *Scene) Play(a Animation) {
	edit := func(at grid.Point) *Overlay {
		o := s.overlays.edit(at)
		o.motion.odd = a.odd
		return o
	}
	for _, blow := range a.blows {
		edit(blow.From).move("lunge", blow.To.Sub(blow.From))
		if blow.Effect == engine.Hit {
			edit(blow.To).Marks |= Struck
		}
	}
	for i := range a.journeys {
		switch j := &a.journeys[i]; {
		case j.destroyed:
			edit(j.from).depart(j)
			edit(j.to).Marks |= Blast
		case j.teleported:
			edit(j.from).Marks |= Warp
			edit(j.to).move("teleport", j.from.Sub(j.to))
		case j.from != j.to:
			edit(j.to).move("slide", j.from.Sub(j.to))
		}
	}
}

func (o *Overlay) move(class string, offset grid.Point) {
	o.motion.class = class
	o.motion.offset = offset
}

// depart draws a piece on its way to its end. Once a ghost has hidden it, it must not leave a second time.
func (o *Overlay) depart(j *journey) {
	j.hidden = j.hidden || o.Ghost != ""
	if !j.hidden {
		o.motion.departed = j.kind
		o.motion.end = j.to.Sub(j.from)
	}
}

// StillOutside stops all motion outside the rectangle from first to last. Each
// moving square is a layer for the browser to paint, even where nobody sees it,
// and hundreds of them hold up the next click. Call it before the scene is shown.
func (s *Scene) StillOutside(first, last grid.Point) {
	for _, overlay := range s.overlays.list {
		if at := overlay.at; at.X < first.X || at.X > last.X || at.Y < first.Y || at.Y > last.Y {
			overlay.motion = motion{}
			overlay.Marks &^= Blast | Struck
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
