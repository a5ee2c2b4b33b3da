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

// customSuffix ends the game's name in a link with custom rules. A release from
// before the rules key then refuses the link, where it would play another game.
const customSuffix = "-custom"

// CustomRules returns the names of a game's custom rules, sorted. A standard game has none.
func CustomRules(game Game) []string { return slices.Sorted(slices.Values(game.CustomRules())) }

// chooseRules returns r's game with those of its custom rules that a link is
// played by. With an error it returns the game as it is.
func (r Record) chooseRules(link Fields) (Game, error) {
	game := r.Game
	counted := link.countedRules(r.Game)
	marked := strings.HasSuffix(strings.ToLower(link.Get(GameKey)), customSuffix)
	switch {
	case link.Has(RulesKey):
		named := strings.FieldsFunc(strings.ToLower(link.Get(RulesKey)), endsName)
		return withRules(game, append(named, counted...))
	case link.leavesDealOpen():
		return game, nil
	case marked:
		return game, fmt.Errorf("%w, and the rules key that names them is missing", ErrUnknownRules)
	case len(counted) > 0, r.drawsCustomPiece(link):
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
	return !f.Has(BoardKey) && !f.Has(MovesKey) && strings.TrimSpace(f.Get(SeedKey)) == ""
}

// countedRules returns the custom pieces that the link gives a count for.
func (f Fields) countedRules(game Game) []string {
	return slices.DeleteFunc(CustomRules(game), func(name string) bool { return f[name] == "" })
}

// drawsCustomPiece reports whether a person has typed a board with a custom
// piece on it. A link with game, v and seed comes from a page, which would have
// named any custom rules, so its symbols keep their standard meaning.
func (r Record) drawsCustomPiece(link Fields) bool {
	rules := CustomRules(r.Game)
	fromPage := link.Get(GameKey) != "" && link.Get(VersionKey) != "" && link.Get(SeedKey) != ""
	if len(rules) == 0 || fromPage {
		return false
	}
	kinds := r.Rules().Kinds()
	custom := slices.DeleteFunc(slices.Clone(kinds), func(kind Kind) bool {
		return !slices.Contains(rules, strings.ToLower(kind.Name))
	})
	symbols := BoardSymbols(custom)
	text, _ := grid.ReadText(link.Get(BoardKey), BoardSymbols(kinds)) // Deal reports a bad board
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
	if link.Has(BoardKey) || r.Seed != "" || len(link.countedRules(r.Game)) > 0 {
		return r.Rules().Setup(link)
	}
	asked := Fields{}
	maps.Copy(asked, link)
	for _, name := range CustomRules(r.Game) {
		asked[name] = "1"
	}
	return r.Rules().Setup(asked)
}
