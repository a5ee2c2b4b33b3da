package versions

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/dungeon"
	"robotworld/engine/rogue/rules"
)

// roomDungeon is the dungeon of version 1: levels of rooms and corridors, from the top down.
type roomDungeon []stock

// stock is what one level holds.
type stock struct {
	scattered []lot       // over the rooms, except the one where the player arrives
	vault     *rules.Kind // behind the cracked wall, with some treasure
}

// lot is a random number of things of one kind.
type lot struct {
	kind         *rules.Kind
	fewest, most int
}

func (d roomDungeon) build(b *rules.Builder, dice *engine.Dice) {
	for i, stock := range d {
		plan := dungeon.Dig(dice)
		level, _ := draw(b, []*rules.Kind{content.Wall, content.CrackedWall}, plan.Tiles)
		furnisher{b, level, plan, dice}.furnish(stock, i == len(d)-1)
	}
}

// furnisher turns a bare plan into a level.
type furnisher struct {
	builder *rules.Builder
	level   *rules.Level
	plan    dungeon.Plan
	dice    *engine.Dice
}

func (f furnisher) put(kind *rules.Kind, p grid.Point) { f.builder.Put(f.level, kind, p) }

func (f furnisher) furnish(s stock, last bool) {
	first := f.dice.Roll(len(f.plan.Rooms))
	arrival, others := f.plan.Rooms[first], slices.Delete(slices.Clone(f.plan.Rooms), first, first+1)
	f.builder.SetEntrance(f.level, arrival.Centre())
	f.placeGoal(last)
	for _, vault := range f.plan.Vaults {
		f.put(content.Treasure, vault)
		f.put(s.vault, vault)
	}
	for _, l := range s.scattered {
		f.scatter(l, others...)
	}
	// A rabbit soon starves, so it lives where the player will be in time to meet it.
	f.scatter(lot{content.Rabbit, 1, 2}, arrival)
	f.scatter(lot{content.Carrot, 2, 3}, arrival)
	f.scatter(lot{content.Carrot, 1, 3}, others...)
	f.scatter(lot{content.Dust, 10, 16}, f.plan.Rooms...)
}

// placeGoal uses the centres of rooms, where stairs and the exit bar no way.
func (f furnisher) placeGoal(last bool) {
	far := f.plan.Farthest(f.level.Entrance()).Centre()
	if !last {
		f.put(content.Stairs, far)
		return
	}
	f.put(content.Amulet, far)
	f.put(content.SpiderQueen, far)
	f.put(content.Exit, f.plan.Farthest(f.level.Entrance(), far).Centre())
}

func (f furnisher) scatter(l lot, rooms ...dungeon.Room) {
	for left := l.fewest + f.dice.Roll(l.most-l.fewest+1); left > 0; {
		p := rooms[f.dice.Roll(len(rooms))].Anywhere(f.dice)
		if isBare(f.level, p) {
			f.put(l.kind, p)
			left--
		}
	}
}

func isBare(level *rules.Level, p grid.Point) bool {
	return p != level.Entrance() && level.ThingsAt(p).Len() == 0 && level.ActorAt(p) == nil
}
