package describe

import (
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// Unseen is what the board calls a square that the player has never seen.
const Unseen = "unseen"

// Board returns every [Square].
func Board(v rules.View) grid.Grid[engine.Square] {
	board := grid.New[engine.Square](v.Width(), v.Height())
	for y := range board.Height() {
		row := board.Row(y)
		for x := range row {
			row[x] = Square(v, grid.Pt(x, y))
		}
	}
	return board
}

// Square returns p as the player knows it.
func Square(v rules.View, p grid.Point) engine.Square {
	things, seen := v.ThingsAt(p)
	if !seen {
		return engine.Square{Kinds: Unseen}
	}
	square := engine.Square{Kinds: kindNames(things), Remembered: !v.Sees(p)}
	if actor := v.ActorAt(p); actor != nil {
		square.Kinds = strings.TrimSpace(actor.Kind().Name + " " + square.Kinds)
		square.HP = actor.HP()
		square.MaxHP = actor.MaxHP()
	} else if things.Len() > 0 {
		top := things.At(0)
		square.HP = top.HP()
		square.MaxHP = top.MaxHP()
	}
	return square
}

func kindNames(things rules.Pile) string {
	switch things.Len() { // nearly every square is one of these, and needs no new string
	case 0:
		return ""
	case 1:
		return things.At(0).Kind().Name
	}
	names := make([]string, 0, things.Len())
	for item := range things.All() {
		names = append(names, item.Kind().Name)
	}
	return strings.Join(names, " ")
}
