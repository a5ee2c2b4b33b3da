package engine

import (
	"strings"
)

// Square is one square as the player knows it, in flat values.
type Square struct {
	Kinds      string // the [Kind] names on it, top first, separated by spaces
	HP, MaxHP  int    // of the top thing; MaxHP is 0 where it has no hit points
	Remembered bool   // seen earlier, but out of sight now
}

// Top returns the name of the kind on top, or "" for an empty square.
func (s Square) Top() string {
	top, _, _ := strings.Cut(s.Kinds, " ")
	return top
}

// Kind describes one sort of piece for the board, the editor and the help.
type Kind struct {
	Name     string // one word, as in [Square.Kinds]; also names its picture
	Label    string // what a person calls it, such as "cracked wall"
	Symbol   rune   // shown in place of its picture
	Drawable bool   // whether Symbol stands for it in board text
	HP       int    // hit points when fresh; 0 where it has none
	About    string // its line in "How to play"
	// Picture is SVG text, for a kind that the site has no picture of. If it is
	// empty too, Symbol is drawn.
	Picture string
}

// BoardSymbols lists the symbols of board text for kinds, for [grid.ReadText].
func BoardSymbols(kinds []Kind) string {
	var symbols []rune
	for _, kind := range kinds {
		if kind.Drawable {
			symbols = append(symbols, kind.Symbol)
		}
	}
	return string(symbols)
}
