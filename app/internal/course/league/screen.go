// Package league is the screen on which a class's players or creatures are ranked and replayed.
// It is made for a projector, so it shows no grade, and no name until the teacher asks. It only reads the marks.
package league

import (
	"strconv"

	"robotworld/app/input"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/page"
	"robotworld/app/internal/screen"
	"robotworld/app/view"
	"robotworld/engine/exercises/league"
)

// Class is what a league is made of.
type Class struct {
	Sheet  *marking.Sheet
	Secret string
	Blind  bool // no name may show
}

// Screen implements [screen.Screen].
type Screen struct {
	screen.Defaults
	page     *page.Page
	isBlind  bool
	contests []*contest

	shown      *contest
	showsNames bool
	showsAll   bool
	table      *view.Fixed // nil when it is out of date
	replay     *replay     // nil until an entry is chosen
	watched    int         // how many times that was
}

// Button opens the league of a marked class, and runs what has not been run. Keep it, so that leaving loses nothing.
// It is nil if nobody has written a player or a creature.
func Button(p *page.Page, class Class) view.Part {
	s := &Screen{page: p, isBlind: class.Blind}
	for _, kind := range league.Contests() {
		if entries := entriesFor(kind, class.Sheet, class.Secret); entries != nil {
			c := &contest{Contest: kind, browser: p.Browser, secret: class.Secret, entries: entries, changed: s.redraw}
			s.contests = append(s.contests, c)
		}
	}
	if s.contests == nil {
		return nil
	}
	s.shown = s.contests[0]
	return view.Command{Action: "league", Label: "Hold a league", Icon: "trophy", Once: true, Run: func() {
		s.page.Screens.Push(s, screen.FromPage)
		s.showNames(false)
		s.run()
	}}
}

func (s *Screen) run() { s.shown.start(s.page.Browser.BoxesAtOnce()) }

func (s *Screen) redraw() { s.table = nil }

func (s *Screen) turnTo(c *contest) {
	if c != s.shown {
		s.Close()
		s.shown, s.replay, s.showsAll = c, nil, false
		s.redraw()
		s.run()
	}
}

func (s *Screen) showNames(shows bool) {
	s.showsNames = shows
	s.redraw()
	if s.replay != nil {
		s.load(s.replay.entry, s.replay.game)
	}
}

func (s *Screen) nameOf(e *entry) string {
	if s.showsNames {
		return e.name
	}
	return s.shown.Noun + " " + strconv.Itoa(e.number)
}

// Pause stops a replay.
func (s *Screen) Pause() {
	if s.replay != nil {
		s.replay.Pause()
	}
}

// Close also calls the running off.
func (s *Screen) Close() {
	s.Pause()
	s.shown.stop()
}

// Commands is the way back.
func (s *Screen) Commands() []view.Command {
	back := view.Command{Action: "close", Label: "Back to the grades", Icon: "previous", Class: "back", Place: view.Bar}
	back.Run = s.page.Screens.Pop
	return []view.Command{back}
}

// Keys makes the arrows mean what they show.
func (s *Screen) Keys() view.Keys { return view.Keys{Fixed: true} }

// Press answers Escape, and the keys of a replay.
func (s *Screen) Press(key input.Intent) (used bool) {
	if key.Special == input.Escape && s.shown.isBusy() {
		s.shown.stop()
		return true
	}
	return s.replay != nil && s.replay.Press(key)
}
