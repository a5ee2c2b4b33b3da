package engine_test

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"robotworld/engine"
	"robotworld/engine/enginetest"
)

func TestLinksAreReadLikeAQueryString(t *testing.T) {
	seven := engine.Fields{"seed": "7"}
	for link, want := range map[string]engine.Fields{
		"":                        {},
		"&&seed=6&=x&seed=7&":     seven,
		"%73eed=%37":              seven,
		"a%zz=1&seed=7":           seven,
		"board=#@#/R.*&tools":     {"board": "#@#/R.*", "tools": ""},
		"title=Why?&board=#@R":    {"title": "Why?", "board": "#@R"},
		"title=a+b%20c%2B=d;e":    {"title": "a b c+=d;e"},
		"title=100%&x=%4%41%zz%%": {"title": "100%", "x": "%4A%zz%%"},
	} {
		if got, err := engine.ParseLink(link); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q reads as %#v, %v", link, got, err)
		}
	}
}

func TestBrokenEscapeInTheGameItselfIsRefused(t *testing.T) {
	for _, pair := range []string{"50%", "%", "seed=5%", "board=%23%2", "moves=5%zz"} {
		fields, err := engine.ParseLink(pair + "&embed=1")
		if err == nil || !strings.Contains(err.Error(), "“"+pair+"”") ||
			!maps.Equal(fields, engine.Fields{"embed": "1"}) {
			t.Errorf("%s gives %#v, %v", pair, fields, err)
		}
	}
}

func TestOverlongTextIsRefusedBeforeAnythingIsAllocated(t *testing.T) {
	longest := "title=" + strings.Repeat("x", engine.MaxLinkBytes-len("title="))
	if _, err := engine.ParseLink(longest); err != nil {
		t.Errorf("a link at the limit gives %v", err)
	}
	overlong := longest + "x"
	for _, read := range []func(string) (engine.Fields, error){engine.ParseLink, engine.Unseal} {
		var err error
		allocations := testing.AllocsPerRun(1, func() { _, err = read(overlong) })
		if allocations > 0 || !errors.Is(err, engine.ErrLinkTooLong) {
			t.Errorf("got %v after %v allocations", err, allocations)
		}
	}
}

func TestAnyFieldsSurviveALinkAndASeal(t *testing.T) {
	enginetest.FixSeed(t)
	text := rapid.OneOf(
		rapid.StringMatching(`[%&=#+?/ ,.@*~_2FCa\n-]{1,6}`),
		rapid.StringN(1, 6, -1),
		rapid.Just("\xff"),
		rapid.Just("board"),
	)
	rapid.Check(t, func(t *rapid.T) {
		fields := engine.Fields(rapid.MapOf(text, rapid.OneOf(text, rapid.Just(""))).Draw(t, "fields"))
		link := fields.String()
		if strings.ContainsAny(link, " \n\"'<>#()") || strings.TrimRight(link, ".,*_~-") != link {
			t.Fatalf("%q would not survive a mail", link)
		}
		if got, err := engine.ParseLink(link); err != nil || !maps.Equal(got, fields) {
			t.Fatalf("%q reads as %#v, %v", link, got, err)
		}
		if got, err := engine.Unseal(engine.Seal(fields)); err != nil || !maps.Equal(got, fields) {
			t.Fatalf("%q unseals as %#v, %v", link, got, err)
		}
	})
}

func TestEveryCutAndEveryChangeBreaksASeal(t *testing.T) {
	sealed := engine.Seal(engine.Fields{"seed": "12", "moves": "5566"})
	for i := range len(sealed) {
		for _, damaged := range []string{sealed[:i], sealed[:i] + "X" + sealed[i+1:]} {
			if _, err := engine.Unseal(damaged); !errors.Is(err, engine.ErrDamaged) {
				t.Errorf("%q gives %v", damaged, err)
			}
		}
	}
}

func TestRecordPutsItsLongKeysLast(t *testing.T) {
	r := engine.Record{
		Game: newTally(), Version: 2, Seed: "a b", Setup: engine.Fields{"board": "@.#/R*.", "mode": "coop"},
		Moves: "12", Redo: "3", Turns: 2, Hints: 1, Undos: 4,
	}
	want := "game=tally&v=2&seed=a+b&turns=2&hints=1&mode=coop&undos=4&board=@.%23/R*.&moves=12&redo=3"
	if r.String() != want {
		t.Errorf("got  %s\nwant %s", r, want)
	}
}

func TestLinkWithoutAVersionKeepsTheFirstRules(t *testing.T) {
	if got := enginetest.Open(t, newTally(), "seed=1").Record().Version; got != 1 {
		t.Errorf("got version %d", got)
	}
}

// grown is a game whose second version has a key and a move that the first lacks.
type grown struct{ tally }

func (g grown) Rules(version int) engine.Rules { return []engine.Rules{g.tally, g}[version-1] }

func (grown) Setup(link engine.Fields) engine.Fields { return engine.Fields{"pace": link["pace"]} }

func (grown) ReadMove(moves string) (engine.Action, string, error) { return digit(1), moves[1:], nil }

func TestEachVersionReadsItsOwnKeysAndMoves(t *testing.T) {
	for link, second := range map[string]bool{"v=1&seed=1": false, "seed=1": false, "v=2&seed=1": true, "": true} {
		record, err := readLink(t, link+"&pace=fast", grown{newTally()})
		if err != nil || (record.Setup["pace"] == "fast") != second {
			t.Errorf("%q has the setup %v, %v", link, record.Setup, err)
		}
		record.Moves = "x"
		if _, err := engine.Open(record, engine.Unpaced); (err == nil) != second {
			t.Errorf("%q reads the new move with %v", link, err)
		}
	}
}

func TestADrawnBoardBringsItsVersion(t *testing.T) {
	game := grown{newTally()}
	for board, want := range map[string]int{"@..": 1, "RobotWorld rules 1/@..": 1, "RobotWorld rules 2/@..": 2} {
		setup := engine.Fields{"board": board}
		read, err := engine.ReadRecord(setup, game)
		if made := engine.NewRecord(game, setup, "0"); err != nil || read.Version != want || made.Version != want {
			t.Errorf("%q is read as version %d and dealt as %d, want %d (%v)",
				board, read.Version, made.Version, want, err)
		}
	}
	tooNew := engine.NewRecord(game, engine.Fields{"board": "RobotWorld rules 3/@.."}, "0")
	if _, err := engine.Open(tooNew, engine.Unpaced); !errors.Is(err, engine.ErrTooNew) {
		t.Errorf("a board of version 3 is opened with %v", err)
	}
}

func TestBadRecordsNameTheirCause(t *testing.T) {
	for _, c := range []struct{ key, value, want string }{
		{"game", "chess", "there is no game “chess”; choose tally"},
		{"game", strings.Repeat("é", 1000), "“" + strings.Repeat("é", 24) + "…”"},
		{"v", "0", "v starts at 1"},
		{"v", "3", "newer release: it needs version 3 of the rules, and this page has up to version 2"},
		{"v", "-1", "the key v needs a whole number"},
		{"hints", "99999999999x", "the key hints needs a whole number"},
		{"undos", "99999999999999999999999.5", "the key undos needs a whole number"},
		{"restarts", "-99999999999", "the key restarts needs a whole number"},
		{"turns", "99999999999999999999", "the key turns needs a whole number"},
		{"undos", "-1", "the key undos needs a whole number"},
	} {
		_, err := engine.ReadRecord(engine.Fields{c.key: c.value}, newTally())
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestRecordHoldsItsOwnBeginnings(t *testing.T) {
	whole := enginetest.Open(t, newTally(), "seed=1&moves=12&redo=3").Record()
	for link, want := range map[string]bool{
		"seed=1": true, "seed=1&moves=123&undos=7": true, "seed=1&moves=1&redo=2": true,
		"seed=1&moves=1234": false, "seed=1&moves=1&redo=3": false, "seed=2": false, "seed=1&v=2": false,
	} {
		if got := whole.Holds(enginetest.Open(t, newTally(), link).Record()); got != want {
			t.Errorf("%s: got %t", link, got)
		}
	}
}
