package run

import (
	"errors"

	"robotworld/engine"
	"robotworld/engine/robots"
)

// Try plays a without the dice and without events, for a search to build on.
// certain is false if a is refused, or if what comes of it is a secret.
func (w *World) Try(a engine.Action) (next *World, certain bool) {
	t, err := w.imagine(a)
	if err != nil {
		return nil, false
	}
	return &t.World, true
}

func (w *World) imagine(a engine.Action) (*turn, error) {
	if _, chooses := a.(Choose); chooses {
		return nil, errNeedsLuck
	}
	t := &turn{World: *w}
	return t, t.play(a)
}

// Outlook is what a player can work out about a step or a use before making it.
type Outlook struct {
	Legal bool
	Fatal bool
	// After is the position that it leads to. It is nil for a step onto a
	// portal, which is safe, but whose landing is a secret.
	After  *World
	Robots []robots.Arrival // where they would end
}

// Foresee tells what would come of a [Step] or a [Use].
func (w *World) Foresee(a engine.Action) Outlook {
	t, err := w.imagine(a)
	if err != nil {
		return Outlook{Legal: errors.Is(err, errNeedsLuck)}
	}
	outlook := Outlook{Legal: true, Fatal: t.cause != "", After: &t.World}
	for r := range t.field.Robots {
		outlook.Robots = append(outlook.Robots, robots.Arrival{Kind: r.Name, At: r.At})
	}
	for i := range t.round.Wrecks() {
		r := t.round.Wreck(i)
		outlook.Robots = append(outlook.Robots, robots.Arrival{Kind: r.Name, At: r.At, Crashes: true})
	}
	return outlook
}
