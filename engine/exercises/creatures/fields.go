package creatures

import (
	"fmt"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// field is a Rogue map with one rabbit and some carrots.
type field struct{ grid.Grid[rune] }

func drawField(drawing string) field { return field{exercises.ReadDrawing(drawing)} }

// randomField returns a field whose carrots are so far apart that the route matters.
func randomField(seed string) field {
	const width, height, carrots = 22, 12, 12
	dice := engine.NewDice(seed)
	squares := grid.Filled(width, height, grid.Empty)
	squares.Set(grid.Pt(width/2, height/2), rogue.Rabbit.Symbol)
	scatter(squares, rogue.Carrot.Symbol, carrots, &dice)
	return field{squares}
}

// scatter puts a symbol on so many empty squares.
func scatter(squares grid.Grid[rune], symbol rune, count int, dice *engine.Dice) {
	for placed := 0; placed < count; {
		p := grid.Pt(dice.Roll(squares.Width()), dice.Roll(squares.Height()))
		if squares.At(p) == grid.Empty {
			squares.Set(p, symbol)
			placed++
		}
	}
}

// turned returns the field in one of the eight ways that it can be turned and mirrored, behind a margin of walls.
func (f field) turned(way int, margin grid.Point) field {
	size := grid.Pt(f.Width(), f.Height())
	place := func(p grid.Point) grid.Point {
		if way&1 != 0 {
			p.X = size.X - 1 - p.X
		}
		if way&2 != 0 {
			p.Y = size.Y - 1 - p.Y
		}
		if way&4 != 0 {
			p = grid.Pt(p.Y, p.X)
		}
		return p.Add(margin)
	}
	whole := size.Add(margin)
	if way&4 != 0 {
		whole = grid.Pt(size.Y, size.X).Add(margin)
	}
	squares := grid.Filled(whole.X, whole.Y, rogue.Wall.Symbol)
	for p, symbol := range f.All() {
		squares.Set(place(p), symbol)
	}
	return field{squares}
}

func (f field) find(kind *rogue.Kind) []grid.Point { return squaresWith(f.Grid, kind.Symbol) }

func squaresWith(symbols grid.Grid[rune], wanted rune) (squares []grid.Point) {
	for p, symbol := range symbols.All() {
		if symbol == wanted {
			squares = append(squares, p)
		}
	}
	return squares
}

// life adds a room for the player, who only watches, and lasts until the rabbit has starved.
func (f field) life(seed int) *life {
	rows := []string{fmt.Sprint(f.Width(), f.Height()+2)}
	for y := range f.Height() {
		rows = append(rows, strings.TrimRight(string(f.Row(y)), " ")) // for a shorter link
	}
	rows = append(rows, strings.Repeat("#", f.Width()), "@A*")
	food := rogue.Carrot.HP * len(f.find(rogue.Carrot))
	return &life{seed: seed, board: strings.Join(rows, "/"), kind: rogue.Rabbit, most: roundsOn(food)}
}

// roundsOn returns how many rounds a rabbit begins alive, if it finds so much food.
func roundsOn(food int) int { return rogue.Rabbit.HP + 1 + food }

// planner is the reference rabbit. It tries every order of the carrots, on a field without walls.
type planner struct{ routes int }

// mostFood gives up, and returns too little, once it has tried too many routes.
func (p *planner) mostFood(from grid.Point, hp int, carrots []grid.Point) (most int) {
	p.routes++
	for i, carrot := range carrots {
		steps := from.StraightSteps(carrot)
		if steps > hp+1 || p.routes > mostRoutes { // it eats before it starves, so it may arrive at -1
			continue
		}
		rest := slices.Delete(slices.Clone(carrots), i, i+1)
		fed := min(hp-steps+rogue.Carrot.HP, rogue.Rabbit.HP)
		most = max(most, rogue.Carrot.HP+p.mostFood(carrot, fed, rest))
	}
	return most
}

// mostRoutes keeps a field's search small, since a student's Python is slow.
const mostRoutes = 600
