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

// reader looks at the page, and checks what it shows.
type reader struct{ *window }

// Link reads a link with the browser's games.
func (r reader) Link(address string) link.Link {
	r.Browser.t.Helper()
	l, err := link.Parse(address, play.Games(r.Browser.Games).Rules()...)
	if err != nil {
		r.Browser.t.Fatalf("%s: %v", address, err)
	}
	return l
}

// Match returns the game on the screen or under it, or nil.
func (r reader) Match() *play.Match {
	if game := r.Page.Screens.Subject().Game; game != nil {
		return game.Match()
	}
	return nil
}

// Record returns the game on the screen.
func (r reader) Record() engine.Record { return r.Match().Session().Record() }

// Scene returns the board that shows, in the middle of the page or as a part of it, or nil.
func (r reader) Scene() *scene.Scene {
	if picture := r.Page.View().Scene; picture != nil {
		return picture
	}
	for _, board := range partsOf[view.Board](r) {
		return board.Scene
	}
	return nil
}

// Hook returns one of the board's data attributes.
func (r reader) Hook(name string) string { return r.Scene().Hooks[name] }

// Position returns the status, the turn and the squares that show.
func (r reader) Position() string {
	return r.Hook("status") + " " + r.Hook("turn") + "\n" + squares(r.Scene().Squares)
}

func squares(board grid.Grid[engine.Square]) string {
	var text strings.Builder
	for _, square := range board.All() {
		text.WriteString(square.Kinds + ",")
	}
	return text.String()
}

// Sees fails the test unless the board shows what the engine makes of a link.
func (r reader) Sees(address string) {
	r.Browser.t.Helper()
	session, err := engine.Open(r.Link(address).Record, engine.Unpaced)
	if err != nil {
		r.Browser.t.Fatalf("%s: %v", address, err)
	}
	state := session.State()
	heading, _, _ := strings.Cut(enginetest.Hooks(state), "\n")
	if r.Position() != heading+"\n"+squares(state.World.Board()) {
		r.Browser.t.Fatalf("the board shows %.200s\nwant %.200s\n%s", r.Record(), address, r.Page.View().Status)
	}
}

// Marked lists, in reading order, the squares that have a class or a kind.
func (r reader) Marked(word string) (found []grid.Point) {
	picture := r.Scene()
	class := slices.Index(scene.CellNames[:], "class")
	for at, square := range picture.Squares.All() {
		if slices.Contains(strings.Fields(picture.Cell(at)[class]+" "+square.Kinds), word) {
			found = append(found, at)
		}
	}
	return found
}

// ExpectMarked fails the test unless just these squares have a class or a kind.
func (r reader) ExpectMarked(word string, want ...grid.Point) {
	r.Browser.t.Helper()
	if got := r.Marked(word); !slices.Equal(got, want) {
		r.Browser.t.Errorf("%q is at %v, want %v", word, got, want)
	}
}

// Hears fails the test unless the message line has all of the texts.
func (r reader) Hears(texts ...string) {
	r.Browser.t.Helper()
	r.expect("the message line", r.Page.View().Status, texts)
}

// Reads fails the test unless Text has all of the texts.
func (r reader) Reads(texts ...string) {
	r.Browser.t.Helper()
	r.expect("the page", r.Text(), texts)
}

// Alerts fails the test unless the alert has all of the texts. Given none, there must be no alert.
func (r reader) Alerts(texts ...string) {
	r.Browser.t.Helper()
	r.expect("the alert", strings.Join(r.Page.View().Alert.Texts, " "), texts)
}

// Notices fails the test unless the notices have all of the texts. Given none, there must be no notice.
func (r reader) Notices(texts ...string) {
	r.Browser.t.Helper()
	r.expect("the notice", strings.Join(r.Page.View().Notices.Texts, " "), texts)
}

func (r reader) expect(what, got string, texts []string) {
	r.Browser.t.Helper()
	lacking := slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(got, text) })
	if lacking || texts == nil && got != "" {
		r.Browser.t.Errorf("%s says %q, want %q", what, got, texts)
	}
}

// Ending returns the actions of the buttons at the end of a game, in order.
func (r reader) Ending() (actions []string) {
	for _, panel := range partsOf[view.Panel](r) {
		for _, part := range flatten(panel.Parts) {
			if button, ok := part.(view.Command); ok && strings.HasPrefix(panel.Class, "ending") {
				actions = append(actions, button.Action)
			}
		}
	}
	return actions
}

// Button returns the button with an action's name, if one shows.
func (r reader) Button(action string) (view.Command, bool) {
	buttons := partsOf[view.Command](r)
	i := slices.IndexFunc(buttons, func(c view.Command) bool { return c.Action == action })
	if i < 0 {
		return view.Command{}, false
	}
	return buttons[i], true
}

// Shows reports whether a button with an action's name shows.
func (r reader) Shows(action string) bool {
	_, found := r.Button(action)
	return found
}

// Field returns the first field that has text in its label.
func (r reader) Field(label string) view.Field {
	r.Browser.t.Helper()
	return find(r, label, func(f view.Field) string { return f.Label })
}

// StepUntil does what is due in a held tab until a button shows.
func (r reader) StepUntil(action string) {
	r.Browser.t.Helper()
	for !r.Shows(action) {
		if !r.Step() {
			r.Browser.t.Fatalf("the button %q never came", action)
		}
	}
}

func find[P view.Part](r reader, text string, label func(P) string) P {
	r.Browser.t.Helper()
	parts := partsOf[P](r)
	i := slices.IndexFunc(parts, func(p P) bool { return strings.Contains(label(p), text) })
	if i < 0 {
		r.Browser.t.Fatalf("there is no %T with %q in\n%s", *new(P), text, r.Text())
	}
	return parts[i]
}
