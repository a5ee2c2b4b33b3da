package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"robotworld/engine"
)

// zoo is a game whose custom pieces are a fox (F) and an owl (O).
type zoo struct {
	tally
	rules []string
}

func (z zoo) Rules(int) engine.Rules          { return z }
func (z zoo) CustomRules() []string           { return z.rules }
func (z zoo) Only(rules []string) engine.Game { return zoo{z.tally, rules} }

func (zoo) Kinds() []engine.Kind {
	return []engine.Kind{
		{Name: "keeper", Symbol: '@', Drawable: true},
		{Name: "fox", Symbol: 'F', Drawable: true},
		{Name: "Owl", Symbol: 'O', Drawable: true},
	}
}

func (z zoo) Setup(link engine.Fields) engine.Fields {
	setup := engine.Fields{}
	for key, value := range link {
		if key == "board" || slices.Contains(z.rules, key) {
			setup[key] = value
		}
	}
	return setup
}

var customZoo = zoo{newTally(), []string{"owl", "fox"}}

func readLink(t *testing.T, link string, game engine.Game) (engine.Record, error) {
	t.Helper()
	fields, err := engine.ParseLink(link)
	if err != nil {
		t.Fatal(err)
	}
	return engine.ReadRecord(fields, game)
}

func TestACustomPageChoosesTheRulesOfEachLink(t *testing.T) {
	const standard, custom = "game=tally&v=1", "game=tally-custom&v=1&rules=fox,owl"
	for link, want := range map[string]string{
		// The link leaves the deal open.
		"":                      "game=tally-custom&v=2&rules=fox,owl&fox=1&owl=1",
		"v=1&game=Tally-Custom": custom + "&fox=1&owl=1",
		"v=1&fox=3":             custom + "&fox=3",
		"v=1&fox=0":             custom + "&fox=0",
		"v=1&rules=":            standard,
		// It names its rules.
		"seed=1&rules=OWL,+fox,fox":      custom + "&seed=1",
		"seed=1&rules=owl&fox=2":         custom + "&seed=1&fox=2",
		"seed=1&rules=owl&owl=3":         "game=tally-custom&v=1&rules=owl&seed=1&owl=3",
		"rules=&board=@F./.../...":       standard + "&seed=0&board=@F./.../...",
		custom + "&seed=1&fox=2&moves=1": custom + "&seed=1&fox=2&moves=1",
		// It is typed, and uses a custom piece.
		standard + "&seed=1&fox=3":      custom + "&seed=1&fox=3",
		"board=@f./.../...":             custom + "&seed=0&board=@f./.../...",
		standard + "&board=@O./.../...": custom + "&seed=0&board=@O./.../...",
		// The standard page could have made it.
		"seed=1":                               standard + "&seed=1",
		"moves=12":                             standard + "&moves=12",
		"board=Of+mice/3+3/@../.../...":        standard + "&seed=0&board=Of+mice/3+3/@../.../...",
		standard + "&seed=0&board=@F./.../...": standard + "&seed=0&board=@F./.../...",
	} {
		record, err := readLink(t, link, customZoo)
		if got := strings.Replace(record.String(), "%2E", ".", 1); err != nil || got != want {
			t.Errorf("%s\n got %s, %v\nwant %s", link, got, err, want)
		}
	}
}

func TestAPageRefusesRulesThatItLacksByName(t *testing.T) {
	made := engine.NewRecord(customZoo, nil, "1").String()
	for _, c := range []struct {
		page       engine.Game
		link, want string
	}{
		{newTally(), made, ": “fox”, “owl”"},
		{customZoo.Only([]string{"fox"}), made, ": “owl”"},
		{customZoo, "rules=rook", ": “rook”"},
		{customZoo, "game=tally-custom&seed=1", "is missing"},
	} {
		record, err := readLink(t, c.link, c.page)
		if !errors.Is(err, engine.ErrUnknownRules) || !strings.HasSuffix(err.Error(), c.want) || record.Game == nil {
			t.Errorf("%s: got %v, want %q", c.link, err, c.want)
		}
	}
}

func TestANewGameShowsEachCustomPieceUnlessItHasASeed(t *testing.T) {
	for seed, want := range map[string]string{"": "fox=1&owl=1", "7": ""} {
		if got := engine.NewRecord(customZoo, nil, seed).Setup.String(); got != want {
			t.Errorf("seed %q: got %q, want %q", seed, got, want)
		}
	}
}

func TestGamesUnderOtherRulesAreOtherGames(t *testing.T) {
	if engine.NewRecord(customZoo, nil, "1").Holds(engine.NewRecord(customZoo.Only(nil), nil, "1")) {
		t.Error("a custom game holds the standard one")
	}
}

func TestClashesAreNamed(t *testing.T) {
	for _, c := range []struct {
		name   string
		symbol rune
		want   string
	}{
		{"rook", 'K', ""},
		{"Türm", '♜', ""},
		{"", 'K', "must be one word"},
		{"big rook", 'K', "must be one word"},
		{"a,b", 'K', "must be one word"},
		{"Seed", 'K', "already has a meaning in links"},
		{"size", 'K', "already has a meaning in links"},
		{"owl", 'K', "two pieces have the name “owl”"},
		{"rook", 'F', "“fox” and “rook” both have the symbol 'F'"},
		{"rook", 'k', "such as a capital letter, not 'k'"},
		{"rook", 0, "such as a capital letter"},
		{"rook", ' ', "such as a capital letter"},
		{"rook", '/', "such as a capital letter"},
	} {
		kind := engine.Kind{Name: c.name, Symbol: c.symbol, Drawable: true}
		err := engine.CheckCustom(kind, customZoo.Kinds(), "size")
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q %q: got %v, want %q", c.name, c.symbol, err, c.want)
		}
	}
}

func TestNoCustomPieceMayHaveTheNameOfALinkKey(t *testing.T) {
	if err := engine.CheckCustom(engine.Kind{Name: "rook"}, nil); err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{"": true}
	for _, key := range engine.Keys() {
		if seen[key.String()] {
			t.Errorf("key %d has no name of its own", key)
		}
		seen[key.String()] = true
		for _, name := range []string{key.String(), strings.ToUpper(key.String())} {
			if engine.CheckCustom(engine.Kind{Name: name}, nil) == nil {
				t.Errorf("a piece may be called %s", name)
			}
		}
	}
}
