package describe

import (
	"strings"

	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// What is in this file is for the editor, and so sees the whole level.

// Symbols returns the level as the symbols of board text, with the stairs as an exit.
func Symbols(w *rules.World) grid.Grid[rune] {
	level, quest := w.Level(), w.View().Ruleset().Quest
	symbols := grid.Filled(level.Width(), level.Height(), grid.Empty)
	for p := range level.Squares() {
		switch things := level.ThingsAt(p); {
		case level.ActorAt(p) != nil:
			symbols.Set(p, level.ActorAt(p).Kind().Symbol)
		case things.Has(quest.Stairs):
			symbols.Set(p, quest.Exit.Symbol)
		case things.Len() > 0:
			symbols.Set(p, things.At(0).Kind().Symbol)
		}
	}
	symbols.Set(w.View().Player().At, rules.PlayerSymbol) // dead or alive: a map needs him
	return symbols
}

// Feasibility says in a sentence whether the way to win this level is there. It
// minds walls, not creatures.
func Feasibility(w *rules.World) (ok bool, text string) {
	v, level := w.View(), w.Level()
	quest := v.Ruleset().Quest
	if v.Objective() != quest.Stairs && !level.Has(quest.Exit) {
		return false, "The map has no exit, so it can be played but not won."
	}
	needed := []*rules.Kind{v.Objective()}
	if v.Objective() == quest.Key {
		needed = append(needed, quest.Exit)
	}
	var names []string
	how := ""
	for _, kind := range needed {
		if !level.Leads(v.Player().At, kind, rules.Pile.Passable) {
			return false, "The player cannot reach " + kind.The() + ", so the map cannot be won."
		}
		if !level.Leads(v.Player().At, kind, rules.Pile.Walkable) {
			how = ", by breaking through a cracked wall"
		}
		names = append(names, kind.The())
	}
	text = "The player can reach " + strings.Join(names, " and ") + how + "."
	if v.Keyless() {
		text += " There is no " + quest.Key.Noun() + ", so the exit is open."
	}
	return true, text
}
