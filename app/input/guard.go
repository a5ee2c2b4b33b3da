package input

import (
	"time"

	"robotworld/app/internal/work"
	"robotworld/engine/grid"
)

const (
	shortestPause = time.Second     // ends a series of taps or presses
	slowestPace   = 2 * time.Second // longer gaps are no pace to keep up
	watchInterval = 100 * time.Millisecond
	longestStall  = 250 * time.Millisecond // a page that is frozen shows nothing new, so more of that is no pause
)

// Act is one press of a key, or one touch or click.
type Act struct {
	Key string // "" for a pointer
	// At is where a pointer is in the window. Within Reach of that is the same place. Both are in CSS pixels.
	At    grid.Point
	Reach int
	// Ends says that this is the click after a touch, and no further tap.
	Ends bool
	// Meaning is what the act would do now. It must be comparable.
	Meaning any
}

func (a Act) repeats(last Act) bool {
	return a.Key == last.Key && a.At.KingSteps(last.At) <= max(a.Reach, last.Reach)
}

// Guard drops input that was meant for the screen before.
//
// When the page asks something new, the last key or place may get another meaning. It then rests
// until the player pauses for longer than the pace so far. Any other key or place counts at once.
type Guard struct {
	Loop work.Loop
	// Prompt returns a comparable value for what the page asks now, and whether that may change by itself.
	Prompt func() (prompt any, busy bool)

	last     Act // with the meaning that it had when it last counted
	meantFor any // the prompt at that time
	seen     any // the prompt at the latest look

	began     time.Time // when the last act came
	looked    time.Time
	pause     time.Duration // that would end the series
	left      time.Duration // of that pause
	watching  bool
	hasRested bool // so the page may still show it
}

// Counts takes note of an act, and reports whether it is meant for what shows now.
func (g *Guard) Counts(a Act) bool {
	now := g.Loop.Now()
	_, resting := g.Resting()
	g.hasRested = g.hasRested || resting
	repeats := a.repeats(g.last)
	if !a.Ends {
		g.pause = shortestPause
		if gap := now.Sub(g.began); repeats && gap <= slowestPace {
			g.pause = max(shortestPause, gap+gap/3) // nobody keeps a pace exactly
		}
		g.began = now
	}
	counts := !repeats || !g.Drops(a.Meaning)
	g.seen, _ = g.Prompt()
	if counts {
		g.meantFor = g.seen
	} else {
		a.Meaning = g.last.Meaning
	}
	g.last = a
	g.left = g.pause
	g.looked = now
	if !g.watching {
		g.watching = true
		g.Loop.After(watchInterval, g.watch)
	}
	return counts
}

// Resting returns the last act, and reports whether the page has asked something new since, with no pause.
func (g *Guard) Resting() (last Act, resting bool) {
	if g.left <= 0 {
		return g.last, false
	}
	prompt, _ := g.Prompt()
	return g.last, prompt != g.meantFor
}

// Drops reports whether the last act would be dropped if it came again with this meaning.
func (g *Guard) Drops(meaning any) bool {
	last, resting := g.Resting()
	return resting && meaning != last.Meaning
}

// Forget ends the series, as when a link or a script has brought the next screen.
func (g *Guard) Forget() { g.left = 0 }

// watch starts the pause again when the new prompt comes late, as at the end of a walk.
// It reports when a rest is over, so that the page is drawn.
func (g *Guard) watch() (changed bool) {
	now := g.Loop.Now()
	prompt, busy := g.Prompt()
	if g.left > 0 && (prompt != g.seen || busy && prompt == g.meantFor) {
		g.left = g.pause
	} else {
		g.left -= min(now.Sub(g.looked), longestStall)
	}
	g.seen = prompt
	g.looked = now
	g.watching = g.left > 0
	if g.watching {
		g.Loop.After(min(watchInterval, g.left), g.watch)
	}
	_, resting := g.Resting()
	changed = (g.hasRested || prompt != g.meantFor) && !resting
	g.hasRested = resting
	return changed
}
