package rogue_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/content"
)

func TestRules(t *testing.T) {
	enginetest.Pictures(t, rogue.Game{}, "testdata/rules/*.txtar", details)
	enginetest.Pictures(t, rogue.Game{}, "testdata/rules2/*.txtar", func(w engine.World) string { return details(w) + threats(w) })
}

// details adds what a picture cannot show: the status line, the pack, and the
// squares that hold several things or something that can be hurt.
func details(world engine.World) string {
	w := world.(*rogue.World)
	lines := []string{w.Stats()}
	for _, c := range w.Inventory() {
		lines = append(lines, fmt.Sprintf("carries %d %s, in use: %t", c.Count, c.Label, c.InUse))
	}
	for p, square := range w.Board().All() {
		if 0 < square.MaxHP && square.MaxHP < content.Wall.HP && square.Kinds != "player" {
			lines = append(lines, fmt.Sprintf("%d,%d %s: %d HP", p.X, p.Y, square.Kinds, square.HP))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// TestGolden fails when a change would alter an existing link.
func TestGolden(t *testing.T) {
	enginetest.Golden(t, rogue.Game{}, "testdata/golden/*.txtar")
}

// TestPinned fails when a change would alter any turn of an existing link.
func TestPinned(t *testing.T) {
	t.Parallel()
	enginetest.Pinned(t, rogue.Game{}, "testdata/pinned-v1.txt", belongings)
	enginetest.Pinned(t, rogue.Game{}, "testdata/pinned-v2.txt", func(world engine.World) string {
		v := world.(*rogue.World).View()
		text := fmt.Append([]byte(belongings(world)), " ", v.Score())
		for _, threat := range v.Threats() {
			text = fmt.Append(text, " ", threat.At, threat.By.At)
		}
		for _, offer := range v.Offers() {
			kind, _, _ := offer.Describe(v)
			text = fmt.Append(text, " ", kind.Name, offer.Price)
		}
		return string(text)
	})
}

func belongings(world engine.World) string {
	w := world.(*rogue.World)
	text := []byte(w.Stats())
	for _, c := range w.Inventory() {
		text = fmt.Append(text, " ", c.Kind, c.Count, c.InUse, c.Drop.Token())
	}
	return string(text)
}

func TestLaws(t *testing.T) {
	enginetest.Laws{Game: rogue.Game{}, Setup: anySetup, Action: anyAction, Holds: func(t *rapid.T, w engine.World) {
		if err := checkPosition(w.(*rogue.World)); err != nil {
			t.Fatal(err)
		}
	}}.Check(t)
}

func anySetup(t *rapid.T) engine.Fields {
	if rapid.IntRange(0, 3).Draw(t, "dungeon") == 3 {
		return nil
	}
	return anyMap(t, "    RSLC.G)]!A*#~")
}

func anyMap(t *rapid.T, from string) engine.Fields {
	symbols := grid.New[rune](rapid.IntRange(3, 7).Draw(t, "width"), rapid.IntRange(3, 7).Draw(t, "height"))
	for p := range symbols.All() {
		symbols.Set(p, rapid.SampledFrom([]rune(from)).Draw(t, "symbol"))
	}
	symbols.Set(grid.Pt(1, 1), '@')
	return engine.Fields{"board": grid.WriteText(symbols)}
}

func anyAction(t *rapid.T, _ engine.World) engine.Action {
	if rapid.Bool().Draw(t, "handle") {
		return rogue.Handle{Verb: rogue.Verb(rapid.Uint8Max(3).Draw(t, "verb")), Place: rapid.IntRange(0, 1).Draw(t, "place")}
	}
	return rogue.Walk(rapid.SampledFrom([]grid.Direction{grid.Up, grid.Left, grid.Right, grid.Down, grid.Stay, grid.UpLeft}).Draw(t, "step"))
}

// checkPosition returns the first way in which w breaks a law of the game.
func checkPosition(w *rogue.World) error {
	players := 0
	for p, square := range w.Board().All() {
		kinds := strings.Fields(square.Kinds)
		for i, kind := range kinds {
			actor := slices.Contains([]string{"player", "rabbit", "spider", "leprechaun"}, kind)
			if actor && (i > 0 || square.Remembered) || (kind == "wall" || kind == "cracked") && len(kinds) > 1 {
				return fmt.Errorf("%v holds %q", p, square.Kinds)
			}
		}
		if square.HP < 0 || square.HP > square.MaxHP || w.Look(p) == "" {
			return fmt.Errorf("%v is %+v, and looks like %q", p, square, w.Look(p))
		}
		players += strings.Count(square.Kinds, "player")
	}
	if hp, _ := w.Health(); (players == 1) != (hp >= 0) || (hp < 0) != (w.Status() == engine.Lost) {
		return fmt.Errorf("%d players with %d HP in a game that is %s", players, hp, w.Status())
	}
	return checkChoices(w)
}

// checkChoices plays all that is on offer: nothing offered may be refused or go untold.
func checkChoices(w *rogue.World) error {
	for verb := range rogue.Strike + 1 {
		choices, err := w.Choices(verb)
		if (err == nil) != (len(choices) > 0) {
			return fmt.Errorf("%v offers %v with error %w", verb, choices, err)
		}
		for _, c := range choices {
			_, events, err := engine.Step(engine.State{World: w}, c.Action)
			if err != nil || engine.Narrate(events) == "" {
				return fmt.Errorf("to %v the %s is refused or untold: %w", verb, c.Label, err)
			}
		}
	}
	return nil
}
