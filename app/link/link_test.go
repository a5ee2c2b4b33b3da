package link_test

import (
	"errors"
	"html"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"robotworld/app/link"
	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

var games = []engine.Game{robots.Game{}, rogue.Game{}}

func parse(t *testing.T, text string) link.Link {
	t.Helper()
	l, err := link.Parse(text, games...)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return l
}

func expectLink(t *testing.T, got link.Link, want string) {
	t.Helper()
	if got.String() != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWhatALinkLeavesOutHasItsDefault(t *testing.T) {
	for text, c := range map[string]struct {
		record    string
		openEnded bool
	}{
		"":                             {"game=robots&v=1", true},
		"game=Rogue&size=5x5&utm=mail": {"game=rogue&v=2", true},
		"game=rogue&seed=7":            {"game=rogue&v=1&seed=7", false},
		"seed=+word+&robots=3&scrap=0": {"game=robots&v=1&seed=word&scrap=0", false},
		"board=@../.../..R":            {"game=robots&v=1&seed=0&board=@../.../..R", false},
		"moves=5":                      {"game=robots&v=1&moves=5", false},
	} {
		if l := parse(t, text); l.Record.String() != c.record || l.OpenEnded() != c.openEnded {
			t.Errorf("%q is %s, open-ended %t", text, l.Record, l.OpenEnded())
		}
	}
}

func TestBadLinkFallsBackOnItsGameInItsFrame(t *testing.T) {
	overlong := "moves=" + strings.Repeat("5", engine.MaxLinkBytes)
	for _, fault := range []string{"v=99", "v=x", "turns=-1", "50%", "board=%2", overlong} {
		l, err := link.Parse("#game=rogue&seed=1&embed=1&tools=undo&"+fault, games...)
		if err == nil {
			t.Errorf("%.20s is accepted", fault)
		}
		expectLink(t, l, "game=rogue&v=2&embed=1&tools=undo")
	}
	l, _ := link.Parse("game=chess&embed=1", games...)
	expectLink(t, l, "game=robots&v=1&embed=1")
}

func TestLinksMadeFromAGame(t *testing.T) {
	l := parse(t, "seed=7&size=5x5&title=T&tools=&fair=0&edit=1&utm=mail")
	r := l.Record
	expectLink(t, l.Position(r), "game=robots&v=1&seed=7&fair=0&size=5x5&title=T&tools=&moves=")
	r.Moves, r.Redo, r.Turns, r.Undos = "5", "6", 1, 1
	expectLink(t, l.Start(r), "game=robots&v=1&seed=7&fair=0&size=5x5&title=T&tools=")
	expectLink(t, l.Position(r), "game=robots&v=1&seed=7&turns=1&fair=0&size=5x5&title=T&tools=&undos=1&moves=5")
	expectLink(t, l.Whole(r), "game=robots&v=1&seed=7&turns=1&fair=0&size=5x5&title=T&tools=&undos=1&moves=5&redo=6")
	expectLink(t, l.Next(), "game=robots&v=1&fair=0&size=5x5&title=T&tools=")
	expectLink(t, l.Switch(rogue.Game{}), "game=rogue&v=2&tools=")
	expectLink(t, l.DealVersion(rogue.Game{}, 1, nil), "game=rogue&v=1&tools=")
	titled := l.Deal(rogue.Game{}, engine.Fields{"board": "@A*"}).WithTitle("M")
	expectLink(t, titled, "game=rogue&v=1&seed=0&title=M&tools=&board=@A%2A")
	expectLink(t, l, "seed=7&edit=1&fair=0&size=5x5&title=T&tools=&utm=mail")
}

func TestEachDistinctLinkHasOneSaveName(t *testing.T) {
	seen := map[string]string{}
	for _, spellings := range [][]string{
		{"", "#", "game=robots", "game=ROBOTS&v=1", "edit=1"},
		{"game=rogue", "game=rogue&v=2"},
		{"game=rogue&v=1", "game=rogue&v=01"},
		{"game=rogue&board=RobotWorld+rules+2/@A*", "game=rogue&v=2&board=RobotWorld+rules+2/@A*"},
		{"game=rogue&v=1&board=RobotWorld+rules+2/@A*"},
		{"seed=7&title=a+b", "title=a%20b&v=1&seed=7"},
		{"seed=7"}, {"seed=7&embed=1"}, {"seed=7&tools="}, {"seed=7&moves="}, {"seed=7&moves=5"},
	} {
		name := parse(t, spellings[0]).SaveName()
		if other, taken := seen[name]; taken {
			t.Errorf("%q shares a save with %q", spellings[0], other)
		}
		seen[name] = spellings[0]
		for _, spelling := range spellings {
			if got := parse(t, spelling).SaveName(); got != name {
				t.Errorf("%q is saved as %q, not %q", spelling, got, name)
			}
		}
	}
}

func offered(l link.Link) (tools []link.Feature) {
	for _, tool := range link.Features() {
		if l.Offers(tool) {
			tools = append(tools, tool)
		}
	}
	return tools
}

func TestTools(t *testing.T) {
	for text, want := range map[string][]link.Feature{
		"": link.Features(), "tools=": nil, "tools=undone": nil, "tools=New,+undo,,later": {link.Undo, link.New},
	} {
		if got := offered(parse(t, text)); !reflect.DeepEqual(got, want) {
			t.Errorf("%q offers %v", text, got)
		}
		if got := offered(parse(t, parse(t, "tools=hint").Offering(want).String())); !reflect.DeepEqual(got, want) {
			t.Errorf("a link made to offer %v offers %v", want, got)
		}
	}
}

func TestLongTitleIsCutBetweenCharacters(t *testing.T) {
	if got := parse(t, "title=x"+strings.Repeat("🙂", 500)).Title(); got != "x"+strings.Repeat("🙂", 199) {
		t.Errorf("got %q", got)
	}
}

func TestNoCutInTheMovesGoesUnnoticed(t *testing.T) {
	session := enginetest.Open(t, rogue.Game{}, "board=@C+/A*%23/%23%23%23&moves=6ga6da4")
	text := link.Link{}.Position(session.Record()).String()
	for end := strings.Index(text, "&moves="); end <= len(text); end++ {
		l := parse(t, text[:end])
		opened, err := engine.Open(l.Record, engine.Unpaced)
		if err == nil {
			err = l.CheckWhole(opened)
		}
		if cut := err != nil && strings.Contains(err.Error(), "cut short"); cut != (end < len(text)) {
			t.Errorf("%s gives %v", text[:end], err)
		}
	}
}

func TestAnyGameSurvivesItsLinkItsFileAndItsSnippet(t *testing.T) {
	enginetest.FixSeed(t)
	rapid.Check(t, func(t *rapid.T) {
		r := engine.NewRecord(rapid.SampledFrom(games).Draw(t, "game"),
			engine.Fields{"board": rapid.StringMatching(`[@R#*. /\n§)\]!~]{0,20}`).Draw(t, "board")},
			rapid.StringMatching(`[a-z0-9&%+"é]{1,6}`).Draw(t, "seed"))
		r.Moves = rapid.StringMatching(`[1-9]*`).Draw(t, "moves")
		r.Redo = rapid.StringMatching(`[1-9]*`).Draw(t, "redo")
		r.Turns, r.Hints, r.Undos = len(r.Moves), rapid.IntRange(0, 9).Draw(t, "hints"), len(r.Redo)
		l := link.Link{}.Whole(r).WithTitle(rapid.StringOf(rapid.RuneFrom([]rune("a \"'<>&%#\n🙂"))).Draw(t, "title"))

		address := "https://x.example/?a&b#" + l.String()
		snippet := link.Snippet(address, address, l.Title())
		attributes := strings.Split(snippet, `"`)
		if len(attributes) != 19 || strings.Count(snippet, "<") != 6 || attributes[13] != attributes[1] {
			t.Fatalf("the snippet is %q", attributes)
		}
		for _, text := range []string{l.String(), l.File(), html.UnescapeString(attributes[1])} {
			if got, err := link.ReadFile(text, games...); err != nil || !reflect.DeepEqual(got, l) {
				t.Fatalf("%q came back as %s, %v", text, got, err)
			}
		}
	})
}

func TestGameFileSurvivesMailButNotDamage(t *testing.T) {
	l := parse(t, "game=rogue&v=1&seed=7&moves=555")
	file := l.File()
	fromWindows := "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n")
	for _, text := range []string{fromWindows, strings.Replace(file, "seed", "se\n  ed", 1), "\n" + file + "\n"} {
		if got, err := link.ReadFile(text, games...); err != nil || got.String() != l.String() {
			t.Errorf("%q reads as %s, %v", text, got, err)
		}
	}
	for end := range len(file) - 1 {
		if got, err := link.ReadFile(file[:end], games...); err == nil {
			t.Errorf("%q reads as %s", file[:end], got)
		}
	}
	for want, text := range map[error]string{
		engine.ErrDamaged:     strings.Replace(file, "555", "565", 1),
		engine.ErrTooNew:      strings.Replace(file, "v=1", "v=99", 1),
		engine.ErrLinkTooLong: file + strings.Repeat("\n", engine.MaxLinkBytes),
	} {
		if _, err := link.ReadFile(text, games...); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
