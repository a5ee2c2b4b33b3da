package browser

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/saves"
	"robotworld/app/internal/share"
	"robotworld/app/play"
)

// Tab is the browser as the page logic uses it. Whatever it calls back, it
// calls through dispatch, so that the page is never changed while it is drawn.
type Tab struct {
	dispatch func(step func() (changed bool))
	channel  app.Value // to the other tabs; nil where there is none
	audio    app.Value // nil until the first sound
}

// NewTab returns the tab that the program runs in.
func NewTab(dispatch func(step func() (changed bool))) *Tab {
	return &Tab{dispatch: dispatch, channel: openChannel()}
}

// soon calls f in the page's own turn, and has the page drawn.
func (t *Tab) soon(f func()) {
	t.dispatch(func() bool {
		f()
		return true
	})
}

// Now returns the time.
func (*Tab) Now() time.Time { return time.Now() }

// After calls step once delay has passed and the browser has had a turn.
func (t *Tab) After(delay time.Duration, step func() (changed bool)) {
	if delay > 0 {
		time.AfterFunc(delay, func() { t.dispatch(step) })
		return
	}
	afterBrowsersTurn(func() { t.dispatch(step) })
}

// Random returns one of 0 to n-1.
func (*Tab) Random(n int) int { return rand.IntN(n) }

// Site says where the page runs.
func (*Tab) Site() share.Site {
	return share.Site{
		Address: Address(), Path: Path(), Hosted: Hosted(), Reachable: Reachable(),
		Framed: Framed(), Sandboxed: Sandboxed(), Standalone: Standalone(), Packed: packedLink(),
	}
}

// Stores returns the places where things can be kept.
func (t *Tab) Stores() saves.Stores {
	return saves.Stores{Database: &database{dispatch: t.dispatch}, Local: Storage{}, Tab: Storage{session: true}, Tell: t.tell}
}

// Fragment is [Fragment].
func (*Tab) Fragment() string { return Fragment() }

// PushFragment is [PushFragment].
func (*Tab) PushFragment(fragment string) { PushFragment(fragment) }

// ReplaceFragment is [ReplaceFragment].
func (*Tab) ReplaceFragment(fragment string) { ReplaceFragment(fragment) }

// Hidden is [Hidden].
func (*Tab) Hidden() bool { return Hidden() }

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

// Today asks the browser, since Go keeps the time zone's offset from when it started.
func (*Tab) Today() time.Time {
	now := app.Window().Get("Date").New()
	return time.Date(now.Call("getFullYear").Int(), time.Month(now.Call("getMonth").Int()+1), now.Call("getDate").Int(), 0, 0, 0, 0, time.UTC)
}

// LocalTime is [LocalTime].
func (*Tab) LocalTime(t time.Time) string { return LocalTime(t) }

// Copy is [Copy].
func (t *Tab) Copy(text string, done func(copied bool)) {
	Copy(text, func(copied bool) { t.soon(func() { done(copied) }) })
}

// Download is [Download].
func (*Tab) Download(name, text string) { Download(name, text) }

// Report is [PostResult], with the score if there is one.
func (*Tab) Report(r play.Result) {
	message := resultMessage(r.Game, string(r.Status), r.Turns, r.Par, r.Link)
	if r.Score != nil {
		message["score"] = *r.Score
	}
	post(message)
}
