package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Framed reports whether the page is inside another page.
func Framed() bool { return !app.Window().Get("parent").Equal(app.Window()) }

// Sandboxed reports whether the page is in a frame without an origin, where
// downloads and new tabs fail without a word.
func Sandboxed() bool { return Framed() && app.Window().Get("origin").String() == "null" }

// PostResult tells the host page that play has ended a game. par is 0 if unknown.
func PostResult(game, status string, turns, par int, link string) {
	post(resultMessage(game, status, turns, par, link))
}

func resultMessage(game, status string, turns, par int, link string) map[string]any {
	message := map[string]any{"subject": "robotworld.result", "game": game, "status": status, "turns": turns, "par": nil, "link": link}
	if par > 0 {
		message["par"] = par
	}
	return message
}

// PostHeight tells the host page the height that the game needs, in pixels.
func PostHeight(height int) { post(map[string]any{"subject": "lti.frameResize", "height": height}) }

func post(message map[string]any) {
	if Framed() {
		// Any page may embed the game, and the messages hold nothing secret.
		app.Window().Get("parent").Call("postMessage", message, "*")
	}
}

// Navigate loads an address in an iframe without adding to the history.
func Navigate(frame app.Value, address string) {
	_ = try(func() { frame.Get("contentWindow").Get("location").Call("replace", address) })
}
