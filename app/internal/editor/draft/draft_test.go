package draft_test

import (
	"testing"

	"robotworld/app/internal/editor/draft"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

var (
	yard    = draft.Palette{Kinds: engine.NewestRules(robots.Game{}).Kinds(), Blank: '.', Single: "@P"}
	dungeon = draft.Palette{Kinds: engine.NewestRules(rogue.Game{}).Kinds(), Blank: grid.Empty, Single: "@"}
)

func blank(palette draft.Palette) *draft.Draft {
	return draft.New([]draft.Palette{palette}, 1, grid.Filled(3, 3, grid.Empty))
}

func expectLine(t *testing.T, d *draft.Draft, want string) {
	t.Helper()
	if d.Line() != want {
		t.Errorf("got %q, want %q", d.Line(), want)
	}
}

func stroke(d *draft.Draft, symbol rune, squares ...grid.Point) {
	for _, at := range squares {
		d.Paint(at, symbol)
	}
	d.EndStroke()
}

func TestPaintingAPlayerMovesHim(t *testing.T) {
	d := blank(yard)
	stroke(d, 'R', grid.Pt(0, 0), grid.Pt(1, 0), grid.Pt(2, 0))
	stroke(d, 'P', grid.Pt(0, 2))
	stroke(d, '@', grid.Pt(1, 1), grid.Pt(1, 0))
	expectLine(t, d, "3 3/R@R/.../P..")
}

func TestUndoTakesBackWholeStrokes(t *testing.T) {
	d := blank(yard)
	stroke(d, '#', grid.Pt(0, 0), grid.Pt(1, 0))
	stroke(d, '*', grid.Pt(2, 2))
	stroke(d, '*', grid.Pt(2, 2)) // changes nothing, so there is nothing to undo
	d.Undo()
	expectLine(t, d, "3 3/##./.../...")
	d.Undo()
	if d.Undo(); d.CanUndo() || !d.CanRedo() {
		t.Error("the beginning is not the end of undo")
	}
	expectLine(t, d, "3 3/.../.../...")
	d.Redo()
	stroke(d, 'O', grid.Pt(1, 1))
	d.Redo()
	expectLine(t, d, "3 3/##./.O./...")
}

func TestUndoIsDeepButBounded(t *testing.T) {
	d := blank(yard)
	for n := range 600 {
		stroke(d, '@', grid.Pt(n%2, 0))
	}
	depth := 0
	for ; d.CanUndo(); d.Undo() {
		depth++
	}
	if depth != 500 {
		t.Errorf("%d strokes can be undone", depth)
	}
}

func TestResizeKeepsTheTopLeft(t *testing.T) {
	d := blank(yard)
	stroke(d, 'R', grid.Pt(0, 0), grid.Pt(2, 2))
	for _, size := range []grid.Point{{X: 2, Y: 3}, {X: 3, Y: 81}, {X: -1, Y: 1 << 30}} {
		if d.Resize(size.X, size.Y) == nil {
			t.Errorf("%v is allowed", size)
		}
	}
	if err := d.Resize(4, 4); err != nil {
		t.Fatal(err)
	}
	expectLine(t, d, "4 4/R.../..../..R./....")
	if stroke(d, '#', grid.Pt(3, 0)); d.Resize(3, 3) != nil {
		t.Fatal("the smallest size is refused")
	}
	expectLine(t, d, "3 3/R../.../..R")
}

func TestRefusedTextKeepsTheWork(t *testing.T) {
	d := blank(yard)
	if notices, err := d.Read("@@x\n . \n..r"); err != nil || len(notices) != 1 {
		t.Fatalf("an unplayable board gives %q, %v", notices, err)
	}
	if _, err := d.Read("@R"); err == nil {
		t.Error("one row is accepted")
	}
	expectLine(t, d, "3 3/@@./.../..R")
}

func TestEveryKindSurvivesTheTextAndTheLine(t *testing.T) {
	for _, palette := range []draft.Palette{yard, dungeon} {
		for _, kind := range palette.Kinds {
			if !kind.Drawable {
				continue
			}
			d, middle := blank(palette), grid.Pt(1, 1)
			d.Paint(middle, kind.Symbol)
			want := grid.New[engine.Square](3, 3)
			want.Set(middle, engine.Square{Kinds: kind.Name, HP: kind.HP, MaxHP: kind.HP})
			for _, text := range []string{d.Text(), d.Line()} {
				copied := blank(palette)
				if notices, err := copied.Read(text); err != nil || notices != nil || !grid.Equal(copied.Board(), want) {
					t.Errorf("%q came back as %q, %q, %v", text, copied.Text(), notices, err)
				}
			}
		}
	}
}
