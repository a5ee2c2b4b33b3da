package page

import (
	"robotworld/app/input"
	"robotworld/app/internal/screen"
	"robotworld/app/play"
	"robotworld/app/view"
)

// Accidents keeps from the page the keys and clicks that were meant for something that has gone.
type Accidents struct {
	page     *Page
	guard    input.Guard
	clicks   input.Clicks
	heldKeys input.HeldKeys[keyContext]
}

// prompt is what the page asks of the player.
type prompt struct {
	screen  int
	dialog  *view.Dialog
	phase   play.Phase
	banners int
}

// meaning is what a key or a click would act on.
type meaning struct {
	dialog *view.Dialog
	target string
}

// keyContext is what a key is pressed for. A key that is held down stops counting when this changes.
type keyContext struct {
	screen  screen.Screen
	dialog  *view.Dialog
	walking bool
}

func newAccidents(p *Page) *Accidents {
	a := &Accidents{page: p}
	a.guard = input.Guard{Loop: p.Browser, Prompt: a.prompt}
	return a
}

func (a *Accidents) prompt() (now any, busy bool) {
	p := a.page
	alert, notices := p.Messages.Banners()
	phase, moving := a.phase()
	now = prompt{p.Screens.Changes(), p.Dialogs.Top(), phase, len(alert.Texts) + len(notices.Texts)}
	return now, moving || p.Screens.Waiting()
}

func (a *Accidents) phase() (phase play.Phase, moving bool) {
	if game := a.page.Screens.Subject().Game; game != nil {
		return game.Phase()
	}
	return play.Moving, false
}

// keyCounts guards only the keys that choose. A letter means the same on every screen.
func (a *Accidents) keyCounts(k input.Key) bool {
	p := a.page
	game := p.Screens.Subject().Game
	dialog := p.Dialogs.Top()
	meant := a.heldKeys.Counts(k, keyContext{p.Screens.Top(), dialog, game != nil && game.Match().Repeating()})

	act := input.Act{Key: k.Typed}
	switch phase, _ := a.phase(); {
	case k.Digit() != "" && phase == play.MustChoose:
		act = input.Act{Key: k.Digit(), Meaning: meaning{dialog, "a choice"}}
	case k.Digit() != "":
		act = input.Act{Key: k.Digit(), Meaning: meaning{dialog, ""}}
	case k.Confirms():
		act.Meaning = meaning{dialog, k.Focus.Button}
	}
	return a.guard.Counts(act) && meant
}

// HitCounts reports whether a touch or a click anywhere on the page is meant.
func (a *Accidents) HitCounts(hit input.Hit) bool {
	a.page.tools.used()
	if hit.ByScript() {
		if last, _ := a.guard.Resting(); !(input.Key{Typed: last.Key}).Confirms() { // those keys click as a script does
			a.guard.Forget()
		}
		return true
	}
	act := input.Act{At: hit.At, Reach: hit.Reach(), Ends: !hit.Down}
	act.Meaning = meaning{a.page.Dialogs.Top(), hit.Target}
	return a.guard.Counts(act) && (hit.Down || a.clicks.Counts(hit))
}

// Resting returns the key or the place that may have to wait for a pause; see [input.Guard].
func (a *Accidents) Resting() (input.Act, bool) {
	last, resting := a.guard.Resting()
	return last, resting && last.Meaning != nil
}

// Drops reports whether that key or place does nothing now, given the [input.Hit.Target] that it leads to.
func (a *Accidents) Drops(target string) bool {
	return a.guard.Drops(meaning{a.page.Dialogs.Top(), target})
}
