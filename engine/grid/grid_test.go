package grid_test

import (
	"fmt"
	"testing"

	"robotworld/engine/grid"
)

func ExampleGrid() {
	board := grid.Filled(4, 3, '.')
	player := grid.Pt(1, 1)
	board.Set(player, '@')

	next := board.Clone()
	next.Set(player.Step(grid.UpRight), 'R')

	fmt.Print(grid.WriteText(next))
	fmt.Println(grid.Equal(board, next), next.Contains(grid.Pt(4, 0)))
	// Output:
	// 4 3
	// ..R.
	// .@..
	// ....
	// false false
}

func TestSquaresComeInReadingOrder(t *testing.T) {
	var got []int
	for _, n := range grid.Map(grid.New[bool](3, 2), func(p grid.Point, _ bool) int { return 10*p.Y + p.X }).All() {
		got = append(got, n)
	}
	if fmt.Sprint(got) != "[0 1 2 10 11 12]" {
		t.Errorf("got %v", got)
	}
}

func TestGridsOfDifferentShapesDiffer(t *testing.T) {
	if grid.Equal(grid.New[int](3, 4), grid.New[int](4, 3)) {
		t.Error("3 by 4 equals 4 by 3")
	}
}

func TestDirectionsLieAsOnANumberPad(t *testing.T) {
	middle := grid.Pt(1, 1)
	for i, d := range grid.Directions() {
		digit := "789456123"[i]
		square := grid.Pt(i%3, i/3)
		read, ok := grid.DirectionOf(digit)
		if !ok || read != d || d.Digit() != string(digit) || middle.Step(d) != square || middle.Toward(square) != d {
			t.Errorf("%v is not the key %c, which leads to %v", d, digit, square)
		}
	}
	for _, other := range []byte("0:/a\xff") {
		if d, ok := grid.DirectionOf(other); ok {
			t.Errorf("%q reads as %v", other, d)
		}
	}
}

func TestPlacesInWords(t *testing.T) {
	p := grid.Pt(2, 3)
	q := grid.Pt(1, 1)
	got := fmt.Sprintf("%s; %s; %s; %s; %d %d",
		p.Place(), p.Bearing(q), q.Bearing(grid.Pt(4, 1)), p.Bearing(p), p.KingSteps(q), p.StraightSteps(q))
	if want := "column 3, row 4; 2 up and 1 left; 3 right; here; 2 3"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
