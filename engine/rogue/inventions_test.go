package rogue_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

// No built-in kind does what these do. They show that the rules leave room for it.

// shove pushes the actor beside the shover one square on. Its token is p and a direction.
type shove grid.Direction

var shoving = rules.Move{Name: "shove", Letters: "p", Read: func(moves string) (rules.Action, string, error) {
	if len(moves) < 2 || !strings.ContainsAny(moves[1:2], "2468") {
		return nil, "", errors.New("a shove needs a direction")
	}
	direction, _ := grid.DirectionOf(moves[1])
	return shove(direction), moves[2:], nil
}}

func (s shove) Token() string { return "p" + grid.Direction(s).Digit() }

func (s shove) Perform(t *rules.Turn) error {
	victim, ok := t.Other(t.Self().At.Step(grid.Direction(s)), "it was shoved")
	if !ok || !t.Level().Free(victim.Self().At.Step(grid.Direction(s))) {
		return errors.New("there is nobody to shove that way")
	}
	t.Report(rules.Remark{Clause: t.Self().Kind().Does(1, "shove") + " " + victim.Self().Kind().The()}, t.Self().At)
	return victim.MoveTo(victim.Self().At.Step(grid.Direction(s)))
}

// deed makes an Action of a function. It is for creatures, so no link holds its token.
type deed func(t *rules.Turn) error

func (deed) Token() string                 { return "" }
func (d deed) Perform(t *rules.Turn) error { return d(t) }

func creature(name string, decide mind) *rogue.Kind {
	symbol := rune(strings.ToUpper(name)[0])
	return &rogue.Kind{Name: name, Symbol: symbol, HP: 2, Attack: 9, Damage: 2, Behaviour: decide}
}

func always(action rogue.Action) mind {
	return func(rogue.Situation) rogue.Intent { return rogue.Intent{Action: action, Why: "it always does"} }
}

var (
	bull = creature("bull", always(shove(grid.Right)))
	newt = creature("newt", always(rogue.Walk(grid.Down)))

	mould = creature("mould", always(deed(func(t *rules.Turn) error {
		return t.Create(t.Self().Kind(), t.Self().At.Step(grid.Right))
	})))

	toad = creature("toad", func(s rogue.Situation) rogue.Intent {
		for _, seen := range s.Sees(3) {
			if seen.Kind().IsPlayer() {
				return rogue.Intent{Why: "it spits at what it sees", Action: deed(func(t *rules.Turn) error {
					t.Strike(seen.At, rules.BlowOf(t.Self()))
					return nil
				})}
			}
		}
		return rogue.Intent{}
	})

	imp = creature("imp", always(deed(func(t *rules.Turn) error {
		if victim, ok := t.Other(t.Self().At.Step(grid.Left), ""); ok && victim.Self().Purse().Len() > 0 {
			t.Hold(victim.TakeFromPurse(0))
		}
		return nil
	})))

	// pacer turns round at a wall, so it has to remember its heading.
	pacer = creature("pacer", func(s rogue.Situation) rogue.Intent {
		heading := map[bool]grid.Direction{false: grid.Right, true: grid.Left}
		back := rogue.Recall[bool](s)
		if !s.Free(s.Position().Step(heading[back])) {
			back = !back
			rogue.Remember(s, back)
		}
		return rogue.Intent{Action: rogue.Walk(heading[back]), Why: "it paces"}
	})

	// hare walks to the farthest carrot.
	hare = creature("hare", func(s rogue.Situation) rogue.Intent {
		carrots := s.Smells(rogue.Carrot)
		if len(carrots) == 0 {
			return rogue.Intent{}
		}
		step, _ := s.TowardSquare(carrots[len(carrots)-1].At)
		return rogue.Intent{Action: step, Why: "it likes a walk"}
	})

	// juggler picks up a carrot and drops it again.
	juggler = creature("juggler", func(s rogue.Situation) rogue.Intent {
		if place, ok := s.Carried(rogue.Carrot); ok {
			return rogue.Intent{Action: rogue.Handle{Verb: rogue.Drop, Place: place}, Why: "it juggles"}
		}
		if take, ok := s.Take(rogue.Carrot); ok {
			return rogue.Intent{Action: take, Why: "it juggles"}
		}
		step, _ := s.Toward(rogue.Carrot, 3)
		return rogue.Intent{Action: step, Why: "it wants a carrot"}
	})
)

// trick is the effect of an item that is used up if the deed works.
type trick struct {
	does string
	deed deed
}

func (*trick) Verb() string                       { return "use" }
func (e *trick) Benefit(rules.Item) rules.Benefit { return rules.Benefit{Other: e.does} }

func (e *trick) Apply(t *rules.Turn, place int) (string, error) {
	if err := e.deed(t); err != nil {
		return "", err
	}
	t.TakeFromPack(place)
	return "", nil
}

var (
	wand = &rogue.Kind{Name: "wand", Symbol: 'W', Effect: &trick{"swaps places", func(t *rules.Turn) error {
		other, ok := t.Other(t.Self().At.Step(grid.Right), "a wand moved it")
		if !ok {
			return errors.New("there is nobody on your right")
		}
		return t.Swap(other)
	}}}
	kit = &rogue.Kind{Name: "kit", Symbol: 'K', Effect: &trick{"builds a wall", func(t *rules.Turn) error {
		return t.Create(rogue.CrackedWall, t.Self().At.Step(grid.Right))
	}}}
	urn = &rogue.Kind{Name: "urn", Symbol: 'U', Effect: &trick{"throws a carrot", func(t *rules.Turn) error {
		return t.Lay(t.Self().At.Add(grid.Pt(2, 0)), rules.NewItem(rogue.Carrot))
	}}}
	dud = &rogue.Kind{Name: "dud", Symbol: 'D', Effect: &trick{"explodes", func(t *rules.Turn) error {
		t.Strike(t.Self().At, rules.Blow{Attack: 50, Damage: 50})
		return nil
	}}}
)

// pit is terrain that can be entered, and hurts.
type pit struct{}

func (pit) Opaque() bool    { return false }
func (pit) Breakable() bool { return false }

func (pit) Enter(t *rules.Turn, at grid.Point) error {
	if err := t.MoveTo(at); err != nil {
		return err
	}
	t.Strike(at, rules.Blow{Attack: 50, Damage: 3, From: t.Level().ThingsAt(at).Terrain()})
	return nil
}

var inventions = rogue.Game{}.
	With(bull, newt, mould, toad, imp, pacer, hare, juggler, wand, kit, urn, dud).
	With(&rogue.Kind{Name: "pit", Symbol: 'O', Terrain: pit{}}).
	WithMoves(shoving)

func TestInventions(t *testing.T) {
	for name, c := range map[string]struct{ board, moves, after, story string }{
		"the player shoves":     {"@R /###/###", "p6", "@ R/###/###", "You shove the rabbit."},
		"the shoved still acts": {"BN /## /@##", "5", "B  /##N/@##", "You wait; a bull shoves the newt."},
		"it acts only once":     {"@N #/## #/## #", "p6", "@  #/##N#/## #", "You shove the newt."},
		"the player is shoved": {"B@!/###/###", "5", "B @/###/###",
			"You wait; a bull shoves you; you step right; you find a potion."},
		"the young act next time": {"M   /####/@###", "55", "MMM /####/@###", "You wait."},
		"a blow from afar":        {"@  T/####/####", "5", "@  T/####/####", "You wait; a toad hits you for 2."},
		"out of range":            {"@   T/#####/#####", "5", "@   T/#####/#####", "You wait."},
		"behind a wall":           {"@ #T/####/####", "5", "@ #T/####/####", "You wait."},
		"a thief drops his loot":  {"@GI/###/###", "6ga6", "  @/###/###", "You kill the imp; you find some gold."},
		"the farthest smell":      {"CH  C/#####/@####", "5", "C H C/#####/@####", "You wait."},
		"a creature's own pack":   {"JC#/###/@##", "555", " J#/###/@##", "You wait; a juggler drops a carrot."},
		"a swap": {"@WR/###/###", "6gaua", " R@/###/###",
			"You use the wand (swaps places); you step right."},
		"a block":                 {"@K /###/###", "6gaua", " @~/###/###", "You use the kit (builds a wall)."},
		"a throw":                 {"@U  /####/####", "6gaua", " @ C/####/####", "You use the urn (throws a carrot)."},
		"a trap hurts the player": {"@O#/###/###", "6", " @#/###/###", "You step right; a pit hits you for 3."},
		"a trap kills a creature": {"N##/O##/##@", "5", " ##/O##/##@", "You wait; a pit kills a newt."},
		"two traps":               {"NN#/OO#/##@", "5", "  #/OO#/##@", "You wait; 2 pits kill 2 newts."},
	} {
		g := playCustom(t, inventions, c.board, c.moves)
		after := strings.ReplaceAll(strings.Trim(enginetest.Picture(g.Rules(), g.world()), "|\n"), "|\n|", "/")
		if story := g.Story(g.Len()); after != c.after || story != c.story {
			t.Errorf("%s: got %q and %q, want %q and %q", name, after, story, c.after, c.story)
		}
	}
}

func TestRefusedInventionsCostNothing(t *testing.T) {
	for _, c := range []struct {
		custom       rogue.Game
		board, moves string
		action       engine.Action
		want         string
	}{
		{inventions, "@R#/###/###", "", shove(grid.Right), "there is nobody to shove that way"},
		{inventions, "@W /###/###", "6ga", rogue.Handle{Verb: rogue.Use}, "there is nobody on your right"},
		{inventions, "@K#/###/###", "6ga", rogue.Handle{Verb: rogue.Use}, "that square is taken"},
		{inventions, "@U /###/###", "6ga", rogue.Handle{Verb: rogue.Use}, "the map ends there"},
		{inventions, "@O /###/###", "6", rogue.Handle{Verb: rogue.PickUp}, "the pit cannot be picked up"},
		// No link of the standard game could hold it.
		{rogue.Game{}, "@R /###/###", "", shove(grid.Right), "that is not a move of this game"},
	} {
		g := playCustom(t, c.custom, c.board, c.moves)
		before := enginetest.Hooks(g.State())
		if err := g.Play(c.action); err == nil || err.Error() != c.want || enginetest.Hooks(g.State()) != before {
			t.Errorf("%s: got %v, want %q", c.board, err, c.want)
		}
	}
}

func TestAPlayerCanDieByHisOwnItem(t *testing.T) {
	g := playCustom(t, inventions, "@D /###/###", "6gaua")
	if got := g.State().Verdict(); got != "You lose: your own blow killed you." || g.find("player") != nil {
		t.Errorf("got %q", got)
	}
}

func TestUndoRestoresACreaturesMemory(t *testing.T) {
	g := playCustom(t, inventions, "P  #/####/@###", "")
	var path []int
	record := func() { path = append(path, g.find("pacer")[0].X) }
	for range 3 {
		g.do(rogue.Wait)
		record()
	}
	// Twice it stands in the middle, and only its memory says which way to go on.
	g.Undo()
	g.Undo()
	g.do(rogue.Wait)
	record()
	g.Redo()
	g.do(rogue.Wait)
	record()
	if want := []int{1, 2, 1, 2, 0}; !slices.Equal(path, want) {
		t.Errorf("the pacer went %v, want %v", path, want)
	}
}

func TestACreatureSeesNearestFirst(t *testing.T) {
	var seen []string
	eagle := creature("eagle", func(s rogue.Situation) rogue.Intent {
		for _, thing := range s.Sees(2) {
			seen = append(seen, fmt.Sprint(thing.Kind().Name, thing.At.Sub(s.Position())))
		}
		seen = append(seen, fmt.Sprint(s.Width(), s.Height()))
		return rogue.Intent{}
	})
	playCustom(t, rogue.Game{}.With(eagle), "C E#G/     /@ ! )", "5")
	if got, want := strings.Join(seen, " "), "wall{1 0} carrot{-2 0} potion{0 2} 5 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLawsHoldWithInventions(t *testing.T) {
	enginetest.Laws{
		Game:  inventions,
		Setup: func(t *rapid.T) engine.Fields { return anyMap(t, "      BNMTIPHJWKUDORSCG#*") },
		Action: func(t *rapid.T, w engine.World) engine.Action {
			if rapid.IntRange(0, 4).Draw(t, "shove") == 4 {
				return shove(grid.Right)
			}
			return anyAction(t, w)
		},
		Holds: func(t *rapid.T, world engine.World) {
			w := world.(*rogue.World)
			hp, _ := w.Health()
			stands := w.View().ActorAt(w.Player()) == w.View().Player().Creature
			if alive := hp >= 0; stands != alive || alive == (w.Status() == engine.Lost) || w.Survey() == "" {
				t.Fatalf("the player has %d HP in a game that is %s; on his square: %t", hp, w.Status(), stands)
			}
		},
	}.Check(t)
}
