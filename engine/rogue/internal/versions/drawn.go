package versions

import (
	"errors"
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// readMap makes a world of one level, all of it in view, from board text.
func (v *Version) readMap(board string) (*rules.World, []string, error) {
	text, err := grid.ReadText(board, engine.BoardSymbols(v.Kinds()))
	if err != nil {
		return nil, nil, err
	}
	b := rules.NewBuilder(&v.Ruleset)
	level, players := draw(b, v.kinds, text.Symbols)
	notices := text.Notices
	switch len(players) {
	case 0:
		start, ok := firstFree(level)
		if !ok {
			return nil, nil, errors.New("the map has no player, and no free square for him to start on")
		}
		b.SetEntrance(level, start)
		notices = append(notices, "The map has no player, so he starts on the first free square: "+start.Place()+".")
	case 1:
		b.SetEntrance(level, players[0])
	default:
		return nil, nil, fmt.Errorf("%s: too many players; a Rogue map has only one @", text.Where(players[1]))
	}
	quest := v.Ruleset.Quest
	if !level.Has(quest.Key) {
		notices = append(notices, "The map has no "+quest.Key.Noun()+", so any exit is open.")
	}
	if !level.Has(quest.Exit) {
		notices = append(notices, "The map has no exit, so it can be played but not won.")
	}
	return b.Finish(rules.Lit), notices, nil
}

// draw adds a level with all but the players, whose squares it returns.
func draw(b *rules.Builder, known []*rules.Kind, symbols grid.Grid[rune]) (level *rules.Level, players []grid.Point) {
	kinds := map[rune]*rules.Kind{}
	for _, kind := range known {
		kinds[kind.Symbol] = kind
	}
	level = b.AddLevel(symbols)
	for p, symbol := range symbols.All() {
		if symbol == rules.PlayerSymbol {
			players = append(players, p)
		} else if kind := kinds[symbol]; kind != nil {
			b.Put(level, kind, p)
		}
	}
	return level, players
}

func firstFree(level *rules.Level) (grid.Point, bool) {
	for p := range level.Squares() {
		if level.Free(p) {
			return p, true
		}
	}
	return grid.Point{}, false
}
