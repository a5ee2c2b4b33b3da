package rogue_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

var (
	fox    = &rogue.Kind{Name: "fox", Symbol: 'F', Picture: "<svg/>", About: "Sly.", HP: 8, Attack: 9, Damage: 6, Behaviour: poacher{}}
	elixir = &rogue.Kind{Name: "Elixir", Label: "elixir", Symbol: 'E', Effect: content.Medicine{Heals: 30}}
	foxes  = rogue.Game{}.With(fox, elixir)
)

// refusal returns why a game refuses a link, or nil.
func refusal(game engine.Game, link string) error {
	fields, err := engine.ParseLink(link)
	if err != nil {
		return err
	}
	record, err := engine.ReadRecord(fields, game)
	if err != nil {
		return err
	}
	_, err = engine.Open(record, engine.Unpaced)
	return err
}

func symbolsOf(s *engine.Session) string { return grid.WriteText(s.State().World.Symbols()) }

func TestOneValueIsListedDrawnLookedAtAndExplained(t *testing.T) {
	want := engine.Kind{Name: "fox", Label: "fox", Symbol: 'F', Drawable: true, HP: 8, About: "Sly.", Picture: "<svg/>"}
	if countable := foxes.Countable(); !slices.Contains(engine.NewestRules(foxes).Kinds(), want) || len(countable) != 2 || countable[0] != want {
		t.Errorf("got %v, and can count %v", engine.NewestRules(foxes).Kinds(), countable)
	}
	g := playCustom(t, foxes, "@e#/f r/FR#", "6")
	for _, c := range [][2]string{
		{g.Story(1), "You step right; you find an elixir; a fox attacks a rabbit."},
		{g.Events()[2].Explain(), "The fox at column 1, row 2 stepped right, because it smells a rabbit."},
		{g.world().Look(grid.Pt(1, 1)), "A fox: 8 of 8 HP, defence 0, attack 9, damage 6. Your blow would land: 3 hits to finish it. " +
			"It is peaceful now, but its blow would land on you."},
		{fox.Some(2), "2 foxes"},
		{(&rogue.Kind{Name: "mouse", Plural: "mice"}).Some(2), "2 mice"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestACountAddsToADungeonAndChangesNothingElse(t *testing.T) {
	plain := symbolsOf(enginetest.Open(t, rogue.Game{}, "seed=7"))
	s := enginetest.Open(t, foxes, "seed=7&fox=03&elixir=20")
	dealt := symbolsOf(s)
	if strings.Count(dealt, "F") != 3 || strings.Count(dealt, "E") != 20 || strings.NewReplacer("F", " ", "E", " ").Replace(dealt) != plain {
		t.Errorf("got\n%swant it to be\n%swith 3 foxes and 20 elixirs", dealt, plain)
	}
	link := s.Record().String()
	if want := "game=rogue-custom&v=1&rules=elixir,fox&seed=7&elixir=20&fox=3"; link != want {
		t.Errorf("got %s, want %s", link, want)
	}
	if symbolsOf(enginetest.Open(t, rogue.Game{}.With(elixir).With(fox), link)) != dealt {
		t.Error("the order of With changed the deal")
	}
	for _, link := range []string{"seed=7", "seed=7&rules=fox", "seed=7&fox=0", "seed=7&spider=3"} {
		if symbolsOf(enginetest.Open(t, foxes, link)) != plain {
			t.Errorf("%s is not the standard dungeon", link)
		}
	}
}

func TestBadCountsAreRefused(t *testing.T) {
	for _, count := range []string{"many", "-1", "21", "1.5", "99999999999999999999"} {
		err := refusal(foxes, "seed=7&fox="+count)
		if want := "the key fox needs a whole number from 0 to 20, not “" + count + "”"; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	crowd := engine.Fields{}
	var kinds []*rogue.Kind
	for _, symbol := range "0123456789BDEFHIJKMNOPQTUV" {
		kinds = append(kinds, &rogue.Kind{Name: "k" + string(symbol), Symbol: symbol})
		crowd[strings.ToLower("k"+string(symbol))] = "20"
	}
	if err := refusal(rogue.Game{}.With(kinds...), "seed=7&"+crowd.String()); err == nil || !strings.Contains(err.Error(), "no room left") {
		t.Errorf("520 things on a level: %v", err)
	}
	if notices := enginetest.Open(t, foxes, "board=@A*/.../...&fox=3").Notices(); len(notices) != 1 || !strings.Contains(notices[0], "counts") {
		t.Errorf("a count with a board: %q", notices)
	}
}

func TestAReplacedKindIsNamedInLinks(t *testing.T) {
	lazy := *rogue.Rabbit
	lazy.HP, lazy.Behaviour = 40, always(rogue.Wait)
	custom := rogue.Game{}.With(&lazy)
	g := playCustom(t, custom, "R C/###/@A*", "5")
	if !slices.Equal(g.find("rabbit"), []grid.Point{{}}) || g.Notices() != nil || len(engine.NewestRules(custom).Kinds()) != len(rogue.Game{}.Rules(1).Kinds()) {
		t.Errorf("the rabbit is on %v, with notices %q", g.find("rabbit"), g.Notices())
	}
	if err := refusal(rogue.Game{}, g.Record().String()); !errors.Is(err, engine.ErrUnknownRules) || !strings.Contains(err.Error(), "“rabbit”") {
		t.Errorf("the standard game says %v", err)
	}
	standard := play(t, "R C/###/@A*", "5")
	if replay := enginetest.Open(t, custom, standard.Record().String()); !reflect.DeepEqual(replay.State(), standard.State()) {
		t.Error("a standard link was played with the custom rabbit")
	}
	dungeon := game{enginetest.Open(t, custom, "seed=7&rules=rabbit"), t}
	if hp := dungeon.world().Square(dungeon.find("rabbit")[0]).HP; hp != 40 {
		t.Errorf("the dungeon's rabbit has %d HP", hp)
	}
}

func TestThePlayerAndTheQuestCanBeReplaced(t *testing.T) {
	hero, orb := *rogue.Player, *content.Amulet
	hero.HP, hero.Damage, orb.Name = 50, 0, "orb"
	custom := rogue.Game{}.With(&hero, &orb)
	g := playCustom(t, custom, "@A*/R##/###", "")
	want := []string{"The orb takes the place of the amulet, because both have the symbol 'A'. To have both, choose another symbol."}
	if hp, _ := g.world().Health(); hp != 50 || !slices.Equal(g.Notices(), want) || g.world().Goal() != "Find the orb and pick it up." {
		t.Errorf("got %d HP, %q and %q", hp, g.Notices(), g.world().Goal())
	}
	if look := g.world().Look(grid.Pt(0, 1)); !strings.Contains(look, "do no harm") || len(custom.Countable()) > 0 {
		t.Errorf("got %q, and can count %v", look, custom.Countable())
	}
}

func TestClashesAreRefusedClearly(t *testing.T) {
	with := func(name string, symbol rune) rogue.Game {
		return foxes.With(&rogue.Kind{Name: name, Symbol: symbol, Behaviour: poacher{}})
	}
	move := func(name, letters string) rogue.Game {
		return foxes.WithMoves(rules.Move{Name: name, Letters: letters, Read: shoving.Read})
	}
	for want, custom := range map[string]rogue.Game{
		"two pieces have the name “fox”":           with("fox", 'X'),
		"two pieces have the name “spider”":        with("spider", 'X'),
		"two pieces have the name “unseen”":        with("unseen", 'X'),
		"“fox” and “frog” both have the symbol":    with("frog", 'F'),
		"“gold” and “gnome” both have the symbol":  with("gnome", 'G'),
		"“stairs” and “bat” both have the symbol":  with("bat", '>'),
		"“player” and “twin” both have the symbol": with("twin", '@'),
		"“seed” already has a meaning in links":    with("seed", 'X'),
		"“big cat” must be one word":               with("big cat", 'X'),
		"such as a capital letter, not 'x'":        with("ox", 'x'),
		"a kind is nil":                            foxes.With(nil),
		"the ghost has -1 HP":                      foxes.With(&rogue.Kind{Name: "ghost", Symbol: 'X', HP: -1}),
		"has a Behaviour and a Terrain":            foxes.With(&rogue.Kind{Name: "ent", Symbol: 'X', Behaviour: poacher{}, Terrain: pit{}}),
		"“handle” and “grab” both start with 'g'":  move("grab", "xg"),
		"two pieces have the name “Fox”":           move("Fox", "x"),
		"“jump” needs Letters":                     move("jump", "&"),
		"“jump” has no Read function":              foxes.WithMoves(rules.Move{Name: "jump", Letters: "j"}),
	} {
		if _, err := engine.Open(engine.NewRecord(custom, nil, "1"), engine.Unpaced); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestACustomMoveIsNamedInLinks(t *testing.T) {
	link := playCustom(t, foxes.WithMoves(shoving), "@R /###/###", "p6").Record().String()
	if err := refusal(foxes, link); !errors.Is(err, engine.ErrUnknownRules) || !strings.Contains(err.Error(), "“shove”") {
		t.Errorf("a game without the move says %v", err)
	}
	if err := refusal(foxes.WithMoves(shoving), strings.Replace(link, ",shove", "", 1)); err == nil {
		t.Error("a link played a move that it does not name")
	}
}

func TestOpenRefusesAVersionThatIsNotThere(t *testing.T) {
	for _, version := range []int{0, rogue.Game{}.Version() + 1} {
		if _, err := engine.Open(engine.Record{Game: rogue.Game{}, Version: version}, engine.Unpaced); err == nil {
			t.Errorf("version %d was dealt", version)
		}
	}
}

func TestAnAgentCannotReachTheWorld(t *testing.T) {
	seen := enginetest.Open(t, rogue.Game{}, "seed=1").State().World.Observe()
	_, isOwn := seen.(rogue.Observation)
	_, showsAll := seen.(interface{ Symbols() grid.Grid[rune] })
	if !isOwn || showsAll {
		t.Errorf("an agent is given a %T", seen)
	}
}
