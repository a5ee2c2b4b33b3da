package browser

import (
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Now returns the time.
func (*Tab) Now() time.Time { return time.Now() }

// After calls step once delay has passed and the browser has had a turn.
func (t *Tab) After(delay time.Duration, step func() (changed bool)) {
	if delay > 0 {
		time.AfterFunc(delay, func() { t.dispatch(step) })
		return
	}
	t.turns.after(func() { t.dispatch(step) })
}

// Today asks the browser, since Go keeps the time zone's offset from when it started.
func (*Tab) Today() time.Time {
	now := app.Window().Get("Date").New()
	year := now.Call("getFullYear").Int()
	month := time.Month(now.Call("getMonth").Int() + 1)
	return time.Date(year, month, now.Call("getDate").Int(), 0, 0, 0, 0, time.UTC)
}

// timeFormat is made once, as that is slow and a list has many times.
var timeFormat = sync.OnceValue(func() app.Value {
	styles := map[string]any{"dateStyle": "medium", "timeStyle": "short"}
	return app.Window().Get("Intl").Get("DateTimeFormat").New([]any{}, styles)
})

// LocalTime writes a time as the user's browser is set to. A time out of range gives "".
func (*Tab) LocalTime(t time.Time) (text string) {
	_ = try(func() { text = timeFormat().Call("format", float64(t.UnixMilli())).String() })
	return text
}
