package engine

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// CheckCustom says what is wrong with the name or symbol of a custom kind that
// is to join the others of its game. The name is also a link key, so it must
// not be one of the game's setupKeys.
func CheckCustom(kind Kind, others []Kind, setupKeys ...string) error {
	key := strings.ToLower(kind.Name)
	switch {
	case key == "" || strings.ContainsFunc(key, endsName):
		return fmt.Errorf("the name %s must be one word, such as “rook”", Quote(kind.Name))
	case slices.Contains(keyNames[:], key) || slices.Contains(setupKeys, key):
		return fmt.Errorf("the name %s already has a meaning in links; choose another", Quote(kind.Name))
	case kind.Drawable && !fitsBoardText(kind.Symbol):
		return fmt.Errorf("%s needs a symbol that board text can hold, such as a capital letter, not %q", Quote(kind.Name), kind.Symbol)
	}
	for _, other := range others {
		if strings.EqualFold(other.Name, kind.Name) {
			return fmt.Errorf("two pieces have the name %s; choose another", Quote(kind.Name))
		}
		if kind.Drawable && other.Drawable && other.Symbol == kind.Symbol {
			return fmt.Errorf("%s and %s both have the symbol %q; choose another", Quote(other.Name), Quote(kind.Name), kind.Symbol)
		}
	}
	return nil
}

// fitsBoardText reports whether a symbol reads back as itself. Board text is
// read in upper case, and a slash ends a row.
func fitsBoardText(symbol rune) bool {
	isSmallLetter := 'a' <= symbol && symbol <= 'z'
	return unicode.IsGraphic(symbol) && !unicode.IsSpace(symbol) && !isSmallLetter && symbol != '/'
}
