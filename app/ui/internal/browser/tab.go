package browser

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/saves"
)

// Tab is the browser as the page logic uses it. Whatever it calls back, it
// calls through dispatch, so that the page is never changed while it is drawn.
type Tab struct {
	dispatch func(step func() (changed bool))
	turns    *turns
	outbox   outbox
	channel  app.Value // to the other tabs; nil where there is none
	untold   []any     // keys and texts that wait to go there
	audio    app.Value // nil until the first sound
	sounds   int       // how many have been asked for
	platform app.Value // the SCORM API; nil until it is found

	collection *time.Timer // of garbage; nil until the first drawing
}

// NewTab returns the tab that the program runs in.
func NewTab(dispatch func(step func() (changed bool))) *Tab {
	turns := newTurns()
	return &Tab{dispatch: dispatch, turns: turns, outbox: outbox{turns: turns}, channel: openChannel()}
}

// soon calls f in the page's own turn, and has the page drawn.
func (t *Tab) soon(f func()) {
	t.dispatch(func() bool {
		f()
		return true
	})
}

// Random returns one of 0 to n-1.
func (*Tab) Random(n int) int { return rand.IntN(n) }

// Stores returns the places where things can be kept.
func (t *Tab) Stores() saves.Stores {
	return saves.Stores{
		Database: &database{dispatch: t.dispatch, outbox: &t.outbox},
		Local:    storage("localStorage"),
		Tab:      storage("sessionStorage"),
		Tell:     t.tell,
	}
}

// Hidden reports whether nobody can see this tab.
func (*Tab) Hidden() bool { return document().Get("hidden").Bool() }

// Size returns the window's size in CSS pixels, shrunk by as much as the player has enlarged the text.
func (*Tab) Size() (width, height int) {
	const usualFont = 16
	style := app.Window().Call("getComputedStyle", document().Get("documentElement"))
	font, _ := strconv.Atoi(strings.TrimSuffix(style.Get("fontSize").String(), "px")) // a hidden frame has none
	width, height = app.Window().Size()
	scale := max(usualFont, font)
	return width * usualFont / scale, height * usualFont / scale
}

// ByTouch reports whether the main pointer is a finger.
func (*Tab) ByTouch() bool { return matchesMedia("(pointer: coarse)") }

// ReducedMotion reports whether the player has asked the system for less animation.
func (*Tab) ReducedMotion() bool { return matchesMedia("(prefers-reduced-motion: reduce)") }

func matchesMedia(query string) bool {
	return app.Window().Call("matchMedia", query).Get("matches").Bool()
}
