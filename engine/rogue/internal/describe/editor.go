package describe

import (
	"slices"
	"strings"

	"robotworld/engine"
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
	var names, obstacles []string
	for _, kind := range needed {
		if !level.Leads(v.Player().At, kind, rules.Pile.Passable) {
			return withoutAWay(w, needed, kind)
		}
		names = append(names, kind.The())
		obstacles = append(obstacles, inTheWay(level, v.Player().At, kind)...)
	}
	text = "The player can reach " + strings.Join(names, " and ")
	if obstacles != nil {
		slices.Sort(obstacles)
		text += ", by breaking through " + engine.List(slices.Compact(obstacles), "and")
	}
	text += "."
	if v.Keyless() {
		text += " There is no " + quest.Key.Noun() + ", so the exit is open."
	}
	return true, text
}

// inTheWay names what must be broken on the shortest way to a thing, unless there is a way round.
func inTheWay(level *rules.Level, start grid.Point, kind *rules.Kind) (names []string) {
	if level.Leads(start, kind, rules.Pile.Walkable) {
		return nil
	}
	passable := func(p grid.Point) bool { return level.ThingsAt(p).Passable() }
	there := func(p grid.Point) bool { return level.ThingsAt(p).Has(kind) }
	for _, p := range grid.Route(level, start, passable, there) {
		if things := level.ThingsAt(p); things.Breakable() {
			names = append(names, things.Terrain().Some(1))
		}
	}
	return names
}

// withoutAWay is [Feasibility] where the player cannot walk to one of the things that
// he needs. It says that the map cannot be won only where that is certain.
func withoutAWay(w *rules.World, needed []*rules.Kind, cutOff *rules.Kind) (ok bool, text string) {
	level, start := w.Level(), w.View().Player().At
	cannotWalk := "The player cannot walk to " + cutOff.The() + "."
	if w.View().Ruleset().Custom {
		return false, cannotWalk + " The map can be won only if a tool, or a piece or move of your own, gets him there."
	}
	tool := transportInReach(level, start)
	notSolid := func(things rules.Pile) bool { return !things.Solid() }
	for _, kind := range needed {
		if !level.Leads(start, kind, notSolid) { // no tool goes through a wall
			tool = nil
			cutOff = kind
		}
	}
	if tool == nil {
		return false, "The player cannot reach " + cutOff.The() + ", so the map cannot be won."
	}
	return true, cannotWalk + " He may get there with " + tool.The() + ": play the map to be sure."
}

// transportInReach returns a tool that the player can walk to, and that can take him further; or nil.
func transportInReach(level *rules.Level, start grid.Point) *rules.Kind {
	tried := map[*rules.Kind]bool{}
	for p := range level.Squares() {
		for item := range level.ThingsAt(p).All() {
			kind := item.Kind()
			if kind.Transports && !tried[kind] && level.Leads(start, kind, rules.Pile.Passable) {
				return kind
			}
			tried[kind] = true
		}
	}
	return nil
}
