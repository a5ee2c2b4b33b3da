package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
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

// CheckCustom says what is wrong with the name or symbol of a custom kind that
// is to join the others of its game. The name is also a link key, so it must
// not be one of the game's setupKeys.
func CheckCustom(kind Kind, others []Kind, setupKeys ...string) error {
	name := Quote(kind.Name)
	key := strings.ToLower(kind.Name)
	switch {
	case key == "" || strings.ContainsFunc(key, endsName):
		return fmt.Errorf("the name %s must be one word, such as “rook”", name)
	case slices.Contains(keyNames[:], key) || slices.Contains(setupKeys, key):
		return fmt.Errorf("the name %s already has a meaning in links; choose another", name)
	case kind.Drawable && !fitsBoardText(kind.Symbol):
		const message = "%s needs a symbol that board text can hold, such as a capital letter, not %q"
		return fmt.Errorf(message, name, kind.Symbol)
	}
	for _, other := range others {
		if strings.EqualFold(other.Name, kind.Name) {
			return fmt.Errorf("two pieces have the name %s; choose another", name)
		}
		if kind.Drawable && other.Drawable && other.Symbol == kind.Symbol {
			return fmt.Errorf("%s and %s both have the symbol %q; choose another", Quote(other.Name), name, kind.Symbol)
		}
	}
	return nil
}

// fitsBoardText reports whether a symbol reads back as itself. Board text is
// read in upper case, and a slash ends a row.
func fitsBoardText(symbol rune) bool {
	isSmallLetter := 'a' <= symbol && symbol <= 'z'
	isGraphic := strconv.IsGraphic(symbol) // the same as unicode's, whose tables would add to the download
	return isGraphic && !unicode.IsSpace(symbol) && !isSmallLetter && symbol != '/'
}
