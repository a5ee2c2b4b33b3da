// Package versions holds each version of Rogue's rules as a value, and deals games by it.
package versions

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/rogue/internal/describe"
	"robotworld/engine/rogue/rules"
)

// Version is all that a link's v key decides. No code asks for its number.
type Version struct {
	Describer describe.Describer
	Ruleset   rules.Ruleset
	kinds     []*rules.Kind // for board text and the help
	dungeon   dungeonPlan

	// What [With] found.
	countable []*rules.Kind
	notices   []string
	err       error
}

// dungeonPlan is a version's way of making dungeons.
type dungeonPlan interface {
	// build adds every level at once, so that a seed gives the same dungeon however it is played.
	build(b *rules.Builder, dice *engine.Dice)
}

// Released lists the versions from 1 up. Links depend on them, so none may change.
var Released = []*Version{version1, version2}

// Kinds implements [engine.Rules].
func (v *Version) Kinds() []engine.Kind {
	unseen := engine.Kind{Name: describe.Unseen, Label: describe.Unseen, Symbol: ' '}
	return append(v.pageKinds(v.kinds), unseen)
}

func (v *Version) pageKinds(kinds []*rules.Kind) []engine.Kind {
	described := make([]engine.Kind, 0, len(kinds)+1) // with room for what is unseen
	for _, k := range kinds {
		described = append(described, engine.Kind{
			Name: k.Name, Label: k.Noun(), Symbol: k.Symbol, HP: k.HP, About: k.About, Picture: k.Picture,
			Drawable: !k.Is(v.Ruleset.Quest.Stairs), // a drawn map has only one level
		})
	}
	return described
}

// Setup implements [engine.Rules].
func (v *Version) Setup(link engine.Fields) engine.Fields {
	setup := v.pickCounts(link)
	if board, drawn := link.Lookup(engine.BoardKey); drawn {
		setup.Set(engine.BoardKey, board)
	}
	return setup
}

// ReadMove implements [engine.Rules].
func (v *Version) ReadMove(moves string) (engine.Action, string, error) {
	return rules.ReadMove(v.Ruleset.Moves, moves)
}

// Deal makes the first position: of the board in setup, or else of a dungeon.
func (v *Version) Deal(setup engine.Fields, dice *engine.Dice) (*rules.World, []string, error) {
	if v.err != nil {
		return nil, nil, v.err
	}
	extras, err := v.readCounts(setup)
	if err != nil {
		return nil, nil, err
	}
	notices := slices.Clone(v.notices)
	if !setup.Has(engine.BoardKey) {
		world, err := v.dealDungeon(extras, dice)
		return world, notices, err
	}
	if len(extras) > 0 {
		notices = append(notices, "A drawn map has only what is drawn on it, so the counts in the link are not used.")
	}
	world, assumed, err := v.readMap(setup.Get(engine.BoardKey))
	return world, append(notices, assumed...), err
}

// dealDungeon adds the extras last, so that the rest is as it would be without them.
func (v *Version) dealDungeon(extras []extra, dice *engine.Dice) (*rules.World, error) {
	b := rules.NewBuilder(&v.Ruleset)
	v.dungeon.build(b, dice)
	for _, level := range b.Levels() {
		if err := addExtras(b, level, extras, dice); err != nil {
			return nil, err
		}
	}
	return b.Finish(rules.Dark), nil
}
