package pagetest

import (
	"slices"
	"strings"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
)

// Small games that many tests play.
const (
	// Quiet has its robot walled in, so the game never ends.
	Quiet = "board=......../......../......../...@..../......../......../......%23%23/......%23R"
	// Sheltered is won by staying three times, which is its par, and lost by a step to the right.
	Sheltered = "board=@*..R/...../....."
	// Larder is a Rogue map with a carrot, a sword, the amulet and the exit in a row.
	Larder = "game=rogue&board=@C)+A*/%23%23%23%23%23%23/%23%23%23%23%23%23"
)

// Link reads a link with the browser's games.
func (t *Tab) Link(address string) link.Link {
	t.Browser.t.Helper()
	l, err := link.Parse(address, play.Games(t.Browser.Games).Rules()...)
	if err != nil {
		t.Browser.t.Fatalf("%s: %v", address, err)
	}
	return l
}

// Match returns the game on the screen or under it, or nil.
func (t *Tab) Match() *play.Match {
	if game := t.Page.Screens.Subject().Game; game != nil {
		return game.Match()
	}
	return nil
}

// Record returns the game on the screen.
func (t *Tab) Record() engine.Record { return t.Match().Session().Record() }

// Hook returns one of the board's data attributes.
func (t *Tab) Hook(name string) string { return t.Page.View().Scene.Hooks[name] }

// Position returns the status, the turn and the squares that show.
func (t *Tab) Position() string {
	return t.Hook("status") + " " + t.Hook("turn") + "\n" + squares(t.Page.View().Scene.Squares)
}

func squares(board grid.Grid[engine.Square]) string {
	var text strings.Builder
	for _, square := range board.All() {
		text.WriteString(square.Kinds + ",")
	}
	return text.String()
}

// Sees fails the test unless the board shows what the engine makes of a link.
func (t *Tab) Sees(address string) {
	t.Browser.t.Helper()
	session, err := engine.Open(t.Link(address).Record, engine.Unpaced)
	if err != nil {
		t.Browser.t.Fatalf("%s: %v", address, err)
	}
	state := session.State()
	heading, _, _ := strings.Cut(enginetest.Hooks(state), "\n")
	if t.Position() != heading+"\n"+squares(state.World.Board()) {
		t.Browser.t.Fatalf("the board shows %.200s\nwant %.200s\n%s", t.Record(), address, t.Page.View().Status)
	}
}

// Marked lists, in reading order, the squares that have a class or a kind.
func (t *Tab) Marked(word string) (found []grid.Point) {
	picture := t.Page.View().Scene
	class := slices.Index(scene.CellNames[:], "class")
	for at, square := range picture.Squares.All() {
		if slices.Contains(strings.Fields(picture.Cell(at)[class]+" "+square.Kinds), word) {
			found = append(found, at)
		}
	}
	return found
}

// ExpectMarked fails the test unless just these squares have a class or a kind.
func (t *Tab) ExpectMarked(word string, want ...grid.Point) {
	t.Browser.t.Helper()
	if got := t.Marked(word); !slices.Equal(got, want) {
		t.Browser.t.Errorf("%q is at %v, want %v", word, got, want)
	}
}

// Hears fails the test unless the message line has all of the texts.
func (t *Tab) Hears(texts ...string) {
	t.Browser.t.Helper()
	t.expect("the message line", t.Page.View().Status, texts)
}

// Reads fails the test unless [Tab.Text] has all of the texts.
func (t *Tab) Reads(texts ...string) {
	t.Browser.t.Helper()
	t.expect("the page", t.Text(), texts)
}

// Alerts fails the test unless the alert has all of the texts. Given none, there must be no alert.
func (t *Tab) Alerts(texts ...string) {
	t.Browser.t.Helper()
	t.expect("the alert", strings.Join(t.Page.View().Alert.Texts, " "), texts)
}

// Notices is [Tab.Alerts] for the notices.
func (t *Tab) Notices(texts ...string) {
	t.Browser.t.Helper()
	t.expect("the notice", strings.Join(t.Page.View().Notices.Texts, " "), texts)
}

func (t *Tab) expect(what, got string, texts []string) {
	t.Browser.t.Helper()
	lacking := slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(got, text) })
	if lacking || texts == nil && got != "" {
		t.Browser.t.Errorf("%s says %q, want %q", what, got, texts)
	}
}

// Ending returns the actions of the buttons at the end of a game, in order.
func (t *Tab) Ending() (actions []string) {
	for _, panel := range Parts[view.Panel](t) {
		for _, part := range flatten(panel.Parts) {
			if button, ok := part.(view.Command); ok && strings.HasPrefix(panel.Class, "ending") {
				actions = append(actions, button.Action)
			}
		}
	}
	return actions
}

// Saved returns the entries of Saved games that can be opened.
func (t *Tab) Saved() (entries []string) {
	t.Browser.t.Helper()
	t.Do("saved")
	for _, button := range Parts[view.Command](t) {
		if button.Hooks["saved"] != "" {
			entries = append(entries, caption(button))
		}
	}
	t.Do("close")
	return entries
}

// ExpectSaved fails the test unless Saved games has one entry for each text, in this order.
func (t *Tab) ExpectSaved(texts ...string) {
	t.Browser.t.Helper()
	if got := t.Saved(); !slices.EqualFunc(got, texts, strings.Contains) {
		t.Browser.t.Errorf("Saved games has %q, want %q", got, texts)
	}
}

// OpenSaved opens the entry of Saved games that has a text.
func (t *Tab) OpenSaved(text string) {
	t.Browser.t.Helper()
	t.Do("saved")
	t.Choose(text)
}

// StepUntil does what is due in a held tab until a button shows.
func (t *Tab) StepUntil(action string) {
	t.Browser.t.Helper()
	for !t.Shows(action) {
		if !t.Step() {
			t.Browser.t.Fatalf("the button %q never came", action)
		}
	}
}

// Release ends Held and Slow, and lets the tab finish its work.
func (t *Tab) Release() {
	t.Held, t.Slow = false, false
	t.Browser.Settle()
}
