package repair

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/run"
)

const site = "https://school.example/game/#"

// listed returns the fragments of the links in a pasted list.
func listed(t *testing.T, list string) (fragments []string) {
	t.Helper()
	lines, err := Lines(list, AtMailWidth, engine.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines {
		for _, link := range line.Links() {
			fragments = append(fragments, Fragment(link))
		}
	}
	return fragments
}

func TestTheAddressIsDroppedAndAWallIsNot(t *testing.T) {
	for text, want := range map[string]string{
		"#seed=7":                            "seed=7",
		"index.html?seed=8#seed=7":           "seed=7",
		"https://x.example/a;id=1/#seed=7":   "seed=7",
		"https://x.example/?game=rogue&seed": "",
		"board=#@#/R.*&tools":                "board=#@#/R.*&tools",
		"title=Why?&board=#@R":               "title=Why?&board=#@R",
	} {
		if got := Fragment(text); got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}

func TestEachInvisibleIsDroppedFromLinksNamesAndWrappedWords(t *testing.T) {
	for _, invisible := range invisibles {
		if escaped := url.QueryEscape(invisible.plain); invisible.escaped != escaped {
			t.Errorf("%q is escaped as %s, not as %s", invisible.plain, escaped, invisible.escaped)
		}
		if got := DropInvisible("Zo" + invisible.plain + "ë"); got != "Zoë" {
			t.Errorf("the name is %q", got)
		}
		for _, mark := range []string{invisible.plain, invisible.escaped, strings.ToLower(invisible.escaped)} {
			if got := Fragment(site + "se" + mark + "ed=1" + mark + "2"); got != "seed=12" {
				t.Errorf("the link is %q", got)
			}
			expectWordAcross(t, mark)
		}
	}
}

func TestAWordIsReadAcrossEachGap(t *testing.T) {
	for _, gap := range append([]string{"<wbr>", "<br />\n> "}, gaps...) {
		expectWordAcross(t, gap)
	}
}

func expectWordAcross(t *testing.T, gap string) {
	t.Helper()
	for _, sign := range equalSigns {
		r := Reader{Text: "k" + gap + "ey" + sign + "ab" + gap + "cd. More"}
		if !r.AcceptKey("key") || r.Letters(9) != "abcd" || r.Text[r.At:] != ". More" {
			t.Errorf("%q is read up to %d", r.Text, r.At)
		}
	}
}

func TestEscapedAmpersandsAreUndoneInAnyMixAndNumber(t *testing.T) {
	const sent = "seed=9&moves=55"
	for _, first := range ampersands {
		for _, again := range ampersands {
			arrived := site + strings.Replace(sent, "&", first+strings.Repeat(again[1:], 9), 1)
			got := append(listed(t, "Ada "+arrived), Fragment(arrived), Fragment(OneLink(arrived)))
			if !slices.Equal(got, []string{sent, sent, sent}) {
				t.Errorf("%s gives %q", arrived, got)
			}
		}
	}
}

func TestALinkInAListKeepsOnlyTheCommasThatAreItsOwn(t *testing.T) {
	const upgrades = run.UpgradesKey + "=leap,mine"
	for written, want := range map[string]string{
		"seed=9&moves=55,late":    "seed=9&moves=55",
		"seed=9&moves=55).":       "seed=9&moves=55",
		"seed=a,b.":               "seed=a,b.",
		"seed=9&tools=undo,hint,": "seed=9&tools=undo,hint",
		upgrades + ";":            upgrades,
	} {
		if got := listed(t, "Ada "+site+written); !slices.Equal(got, []string{want}) {
			t.Errorf("%s gives %q", written, got)
		}
	}
}
