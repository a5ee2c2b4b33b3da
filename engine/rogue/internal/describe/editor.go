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
	v := w.View()
	quest := v.Ruleset().Quest
	if v.Objective() != quest.Stairs && !w.Level().Has(quest.Exit) {
		return false, "The map has no exit, so it can be played but not won."
	}
	needed := []*rules.Kind{v.Objective()}
	if v.Objective() == quest.Key {
		needed = append(needed, quest.Exit)
	}
	var names []string
	how := ""
	for _, kind := range needed {
		if !reaches(w, kind, true) {
			return false, "The player cannot reach " + kind.The() + ", so the map cannot be won."
		}
		if !reaches(w, kind, false) {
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

// reaches reports whether a thing of this kind can be walked to. No walk
// crosses an exit: it is either shut or the end of the game.
func reaches(w *rules.World, kind *rules.Kind, breaking bool) bool {
	level, start := w.Level(), w.View().Player().At
	there := func(p grid.Point) bool { return level.ThingsAt(p).Has(kind) }
	open := func(p grid.Point) bool {
		things := level.ThingsAt(p)
		return things.Walkable() || breaking && things.Breakable()
	}
	return there(start) || grid.Route(level, start, open, there) != nil
}
