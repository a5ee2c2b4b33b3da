package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"robotworld/engine/grid"
)

// ErrUnknownRules refuses a link that was made with custom rules that are not at hand.
var ErrUnknownRules = errors.New("it needs custom rules that this page does not have")

// customMark ends the game's name in a link with custom rules. A release from
// before the rules key then refuses the link, where it would play another game.
const customMark = "-custom"

// CustomRules returns the names of a game's custom rules, sorted. A standard game has none.
func CustomRules(game Game) []string { return slices.Sorted(slices.Values(game.CustomRules())) }

// chooseRules returns game with those of its custom rules that a link is played
// by. With an error it returns game as it is.
func chooseRules(game Game, link Fields) (Game, error) {
	list, listed := link["rules"]
	marked := strings.HasSuffix(strings.ToLower(link["game"]), customMark)
	switch {
	case listed:
		named := strings.FieldsFunc(strings.ToLower(list), endsName)
		return withRules(game, append(named, link.countedRules(game)...))
	case link.leavesDealOpen():
		return game, nil
	case marked:
		return game, fmt.Errorf("%w, and the rules key that names them is missing", ErrUnknownRules)
	case len(link.countedRules(game)) > 0, link.drawsCustomPiece(game):
		return game, nil
	default:
		return withRules(game, nil)
	}
}

func withRules(game Game, wanted []string) (Game, error) {
	wanted = slices.Compact(slices.Sorted(slices.Values(wanted)))
	have := CustomRules(game)
	var missing []string
	for _, name := range wanted {
		if !slices.Contains(have, name) {
			missing = append(missing, Quote(name))
		}
	}
	switch {
	case missing != nil:
		const mostNamed = 10
		return game, fmt.Errorf("%w: %s", ErrUnknownRules, strings.Join(missing[:min(len(missing), mostNamed)], ", "))
	case len(wanted) == len(have):
		return game, nil
	default:
		return game.Only(wanted), nil
	}
}

func endsName(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// leavesDealOpen reports whether the link names no one game.
func (f Fields) leavesDealOpen() bool {
	_, drawn := f["board"]
	_, played := f["moves"]
	return !drawn && !played && strings.TrimSpace(f["seed"]) == ""
}

// countedRules returns the custom pieces that the link gives a count for.
func (f Fields) countedRules(game Game) []string {
	return slices.DeleteFunc(CustomRules(game), func(name string) bool { return f[name] == "" })
}

// drawsCustomPiece reports whether a person has typed a board with a custom
// piece on it. A link with game, v and seed comes from a page, which would have
// named any custom rules, so its symbols keep their standard meaning.
func (f Fields) drawsCustomPiece(game Game) bool {
	rules := CustomRules(game)
	if len(rules) == 0 || f["game"] != "" && f["v"] != "" && f["seed"] != "" {
		return false
	}
	kinds := NewestRules(game).Kinds()
	custom := slices.DeleteFunc(slices.Clone(kinds), func(kind Kind) bool {
		return !slices.Contains(rules, strings.ToLower(kind.Name))
	})
	symbols := BoardSymbols(custom)
	text, _ := grid.ReadText(f["board"], BoardSymbols(kinds)) // Deal reports a bad board
	for _, symbol := range text.Symbols.All() {
		if strings.ContainsRune(symbols, symbol) {
			return true
		}
	}
	return false
}

// pickSetup returns the game's own keys of a link. A deal that is left open gets
// one of each custom piece, unless the link counts them itself, so that a page
// shows its pieces without being asked.
func (r Record) pickSetup(link Fields) Fields {
	_, drawn := link["board"]
	if drawn || r.Seed != "" || len(link.countedRules(r.Game)) > 0 {
		return r.Rules().Setup(link)
	}
	asked := Fields{}
	maps.Copy(asked, link)
	for _, name := range CustomRules(r.Game) {
		asked[name] = "1"
	}
	return r.Rules().Setup(asked)
}
