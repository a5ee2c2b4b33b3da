package enginetest

import (
	"cmp"
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"robotworld/engine"
)

// Laws describes random play of one game, to check what holds in all games.
type Laws struct {
	Game engine.Game
	// Version picks one version of the rules. 0 means every version.
	Version int
	// Setup draws a setup that can be dealt.
	Setup func(*rapid.T) engine.Fields
	// Action draws an action to try; it may be one that is refused.
	Action func(*rapid.T, engine.World) engine.Action
	// Holds checks the game's own laws on each position.
	Holds func(*rapid.T, engine.World)
}

// Check plays random games, with undo and redo among the moves. It checks that
// Step leaves its input unchanged, that a refusal changes nothing, that a
// replay equals live play, and that a record survives its own link.
func (l Laws) Check(t *testing.T) {
	t.Helper()
	FixSeed(t)
	l.checkKinds(t)
	first := cmp.Or(l.Version, 1)
	last := cmp.Or(l.Version, l.Game.Version())
	for version := first; version <= last; version++ {
		t.Run(fmt.Sprint("v", version), func(t *testing.T) { l.checkVersion(t, version) })
	}
}

// checkKinds holds what [engine.AllKinds] relies on.
func (l Laws) checkKinds(t *testing.T) {
	t.Helper()
	first := map[string]engine.Kind{}
	for _, kind := range engine.AllKinds(l.Game) {
		first[kind.Name] = kind
	}
	for version := 1; version <= l.Game.Version(); version++ {
		for _, kind := range l.Game.Rules(version).Kinds() {
			old := first[kind.Name]
			if kind.Label != old.Label || kind.Symbol != old.Symbol || kind.Picture != old.Picture {
				t.Errorf("version %d changes the look of the %s; give the new kind a new name", version, old.Label)
			}
		}
	}
}

func (l Laws) checkVersion(t *testing.T, version int) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		record := engine.Record{Game: l.Game, Version: version}
		record.Setup = record.Rules().Setup(l.Setup(t))
		record.Seed = rapid.StringMatching(`[a-z0-9]{1,8}`).Draw(t, "seed")
		session, err := engine.Open(record, engine.Unpaced)
		if err != nil {
			t.Fatal(err)
		}
		live := []engine.State{session.State()}
		for range rapid.IntRange(0, 80).Draw(t, "length") {
			switch rapid.IntRange(0, 11).Draw(t, "command") {
			case 10:
				session.Undo()
			case 11:
				session.Redo()
			default:
				live = l.checkMove(t, session, live)
			}
			if state := session.State(); !reflect.DeepEqual(state, live[state.Turn]) {
				t.Fatalf("turn %d differs from when it was played", state.Turn)
			}
			l.Holds(t, session.State().World)
		}
		l.checkLink(t, session, live)
	})
}

// FixSeed makes property tests repeatable, unless -rapid.seed names another seed.
func FixSeed(t *testing.T) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		if err := seed.Value.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
}

func (l Laws) checkMove(t *rapid.T, session *engine.Session, live []engine.State) []engine.State {
	before := session.State()
	action := l.Action(t, before.World)
	read, rest, err := session.Rules().ReadMove(action.Token() + "5")
	if err != nil || rest != "5" || read.Token() != action.Token() {
		t.Fatalf("token %q reads back as %v, %q, %v", action.Token(), read, rest, err)
	}
	if session.Play(action) != nil {
		if session.State().Turn != before.Turn {
			t.Fatal("a refused action cost a turn")
		}
		return live
	}
	for _, event := range session.Events() {
		if event.Explain() == "" {
			t.Fatalf("%#v has no explanation", event)
		}
	}
	if session.Len() > session.State().Turn {
		return live // the same move again: the turns after it still stand
	}
	return append(live[:before.Turn+1], session.State())
}

// checkLink replays the link from a fresh deal. Had any Step changed its
// input, an earlier live state would now differ from its replay.
func (l Laws) checkLink(t *rapid.T, session *engine.Session, live []engine.State) {
	link := session.Record().String()
	if strings.ContainsAny(link, " #\n") {
		t.Fatalf("%q is not safe in an address", link)
	}
	copied, err := open(l.Game, link)
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(copied.Record(), session.Record()) {
		t.Fatalf("%s came back as %s", link, copied.Record())
	}
	for turn, state := range live {
		copied.Seek(turn)
		if !reflect.DeepEqual(copied.State(), state) {
			t.Fatalf("turn %d of %s differs from live play", turn, link)
		}
	}
}
