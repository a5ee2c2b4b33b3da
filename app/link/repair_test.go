package link_test

import (
	"net/url"
	"strings"
	"testing"

	"robotworld/app/link"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

const site = "https://school.example/game/?week=3#"

func receive(text string) (link.Link, error) { return link.Parse(text, robots.Game{}, rogue.Game{}) }

// sentLinks end in every sort of key, some of them in punctuation of their own.
func sentLinks(t *testing.T) (links []link.Link) {
	t.Helper()
	for _, fields := range []engine.Fields{
		{"seed": "123456"}, {"seed": "hello!"}, {"seed": "etc."}, {"seed": "(a)"},
		{"seed": "9", "size": "20x20", "robots": "10"},
		{"seed": "9", "moves": "8865", "turns": "4"}, {"seed": "9", "title": "Why not?"},
		{"seed": "9", "tools": "undo,hint"}, {"seed": "9", "tools": ""},
		{"board": "@*..R/...../....."}, {"game": "rogue", "board": "@ A/###/*)!"},
		{"game": "rogue", "seed": "7", "moves": "55", "redo": "5"},
	} {
		l, err := link.Read(fields, robots.Game{}, rogue.Game{})
		if err != nil {
			t.Fatal(err)
		}
		links = append(links, l.Whole(l.Record))
	}
	return links
}

func after(text string) func(string) string {
	return func(fragment string) string { return site + fragment + text }
}

func everyFewCharacters(mark string) func(string) string {
	return func(fragment string) string {
		return site + strings.NewReplacer("%2", "%"+mark+"2", "e", "e"+mark).Replace(fragment) + mark
	}
}

func TestLinkOpensTheGameThatWasSentAfterMailAndChat(t *testing.T) {
	escapeAmpersands := strings.NewReplacer("%", "%25", "&", "%26")
	for name, alter := range map[string]func(string) string{
		"as it is":           after(""),
		"&amp;":              func(f string) string { return site + strings.ReplaceAll(f, "&", "&amp;") },
		"&amp; twice":        func(f string) string { return "#" + strings.ReplaceAll(f, "&", "&amp;amp;") },
		"&#38;":              func(f string) string { return site + strings.ReplaceAll(f, "&", "&#38;") },
		"& escaped":          func(f string) string { return site + escapeAmpersands.Replace(f) },
		"all escaped":        func(f string) string { return site + url.QueryEscape(f) },
		"escaped twice":      func(f string) string { return "#" + url.QueryEscape(url.QueryEscape(f)) },
		"with its # escaped": func(f string) string { return "https://school.example/" + url.QueryEscape("#"+f) },
		"full stop":          after("."),
		"bracket":            after(")"), "both": after(")."), "shout": after("!!"), "comma": after(","),
		"curly quote": after("%E2%80%9D"), "backtick": after("%60"), "space": after("%20"),
		"in curly quotes":  func(f string) string { return "“" + site + f + "”." },
		"in backticks":     func(f string) string { return "`" + f + "`" },
		"in angles":        func(f string) string { return " <" + site + f + ">\n" },
		"zero-width space": everyFewCharacters("\u200b"),
		"direction mark":   everyFewCharacters("%E2%80%8E"), "soft hyphen": everyFewCharacters("%c2%ad"),
	} {
		for _, sent := range sentLinks(t) {
			text := alter(sent.Sent())
			got, err := receive(text)
			if sent.Title() != "" { // marks inside a title stay
				got = got.WithTitle(sent.Title())
			}
			if err != nil || got.Cut() != nil || got.Doubt() != nil || got.String() != sent.String() {
				t.Errorf("%s: %s\n gave %s (%v, %v)", name, text, got, err, got.Cut())
			}
		}
	}
}

func TestLinkThatIsCutAnywhereAfterItsVersionSaysSo(t *testing.T) {
	for _, sent := range sentLinks(t) {
		whole := sent.Sent()
		for length := strings.Index(whole, "&end=") + 2; length < len(whole); length++ {
			got, err := receive(site + whole[:length])
			if err == nil && got.Cut() == nil && got.String() != sent.String() {
				t.Errorf("%s\n passes for whole, and is not %s", whole[:length], whole)
			}
		}
	}
}

func TestSentLinkMayBeAddedTo(t *testing.T) {
	sent := sentLinks(t)[0].Sent()
	for _, text := range []string{sent + "&moves=5", sent + "7", sent + "&embed=1&"} {
		if l, err := receive(text); err != nil || l.Cut() != nil || strings.Contains(l.SaveName(), "end") {
			t.Errorf("%s gave %s (%v, %v)", text, l, err, l.Cut())
		}
	}
}

func TestTypedLinkIsRepairedOnlyWherePunctuationCannotBelong(t *testing.T) {
	for _, c := range []struct{ text, opens, offers string }{
		{"seed=9&moves=88.", "seed=9&moves=88", ""},
		{"seed=9&size=20x20)", "seed=9&size=20x20", ""},
		{"seed=9&tools=undo%E2%80%9D", "seed=9&tools=undo", ""},
		{"seed=9.", "seed=9%2E", "seed=9"},
		{"game=robots&v=1&seed=hello!", "game=robots&v=1&seed=hello%21", "game=robots&v=1&seed=hello"},
		{"seed=hello%21", "seed=hello%21", ""},
		{"seed=9%E2%80%9D", "seed=9%E2%80%9D", "seed=9"},
		{"seed=...", "seed=..%2E", ""},
		{"board=@.R/.../...", "board=@.R/.../..%2E", ""},
		{"board=@.R/.../....", "board=@.R/.../...%2E", "board=@.R/.../..%2E"},
		{"board=@../.../...R", "board=@../.../...R", ""},
		{"seed=1&title=%E2%80%8Fab.", "seed=1&title=%E2%80%8Fab%2E", ""},
	} {
		l, err := receive(c.text)
		offers := ""
		if l.Doubt() != nil {
			offers = l.Doubt().Without.String()
		}
		if err != nil || l.String() != c.opens || offers != c.offers {
			t.Errorf("%s opens %s and offers %q (%v)", c.text, l, offers, err)
		}
	}
}
