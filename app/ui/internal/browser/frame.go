package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/play"
	"robotworld/engine"
)

// framed reports whether the page is inside another page.
func framed() bool { return !app.Window().Get("parent").Equal(app.Window()) }

// forgetful reports whether the page is in a frame whose storage goes when the browser closes.
// WebKit does that to a frame of another site, and nothing that a page can try tells so.
func forgetful() bool {
	const webKit = "Apple Computer, Inc." // the HTML standard gives each engine its vendor
	ancestors := app.Window().Get("location").Get("ancestorOrigins")
	if !framed() || app.Window().Get("navigator").Get("vendor").String() != webKit || !ancestors.Truthy() {
		return false
	}
	return ancestors.Index(ancestors.Length()-1).String() != location("origin")
}

// Report tells the host page that play has ended a game.
func (*Tab) Report(r play.GameReport) {
	message := map[string]any{
		"subject": "robotworld.result",
		"game":    r.Game,
		"status":  string(r.Status),
		"turns":   r.Turns,
		"par":     nil,
		"link":    r.Link,
	}
	if r.Par > 0 {
		message["par"] = r.Par
	}
	if r.Score != nil {
		message["score"] = *r.Score
	}
	if r.Best != nil {
		message["best"] = map[string]any{"status": string(engine.Won), "turns": r.Best.Turns, "link": r.Best.Link}
	}
	post(message)
}

// PostHeight tells the host page the height that the game needs, in pixels.
func PostHeight(height int) { post(map[string]any{"subject": "lti.frameResize", "height": height}) }

func post(message map[string]any) {
	if framed() {
		// Any page may embed the game, and the messages hold nothing secret.
		app.Window().Get("parent").Call("postMessage", message, "*")
	}
}

// Navigate loads an address in an iframe without adding to the history.
func Navigate(frame app.Value, address string) {
	_ = try(func() { frame.Get("contentWindow").Get("location").Call("replace", address) })
}
