package versions

import (
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/internal/describe"
	"robotworld/engine/rogue/rules"
)

// version1 is a long dungeon of rooms, where creatures roll dice and give no warning.
var version1 = &Version{
	Describer: describe.ByNumbers{},
	Ruleset: rules.Ruleset{
		Player: content.Player,
		Moves:  []rules.Move{rules.Walking, rules.Handling},
		Quest:  rules.Quest{Stairs: content.Stairs, Key: content.Amulet, Exit: content.Exit},

		OnArrival:       []func(*rules.Turn){rules.TellWhatIsHere},
		OnKill:          rules.RewardOwnKills,
		OnSquareCleared: rules.TakeSquare,
		OnSighting:      rules.AnnounceEachTime,

		DangerRange: content.HuntingRange,
		Growth:      rules.Growth{SecondLevelAt: 10, HP: 3, Attack: 1},
	},
	kinds: []*rules.Kind{
		content.Player, content.Rabbit, content.Spider, content.Leprechaun,
		content.Carrot, content.Dust, content.Gold, content.Sword, content.Armour, content.Potion,
		content.Amulet, content.Exit, content.Stairs, content.Wall, content.CrackedWall,
	},
	// Armour stops a sort of spider only a level after that sort has first been met.
	dungeon: roomDungeon{
		{
			scattered: []lot{
				{content.Spider, 4, 5},
				{content.Sword, 1, 1}, {content.Potion, 1, 1}, {content.Gold, 3, 5},
			},
			vault: content.Armour,
		},
		{
			scattered: []lot{
				{content.CaveSpider, 4, 5}, {content.Leprechaun, 1, 1},
				{content.Armour, 1, 1}, {content.Potion, 1, 2}, {content.Gold, 4, 6},
			},
			vault: content.LongSword,
		},
		{
			scattered: []lot{
				{content.CaveSpider, 2, 3}, {content.WolfSpider, 3, 4},
				{content.LongSword, 1, 1}, {content.ChainArmour, 1, 1}, {content.Potion, 1, 2}, {content.Gold, 4, 6},
			},
			vault: content.Potion,
		},
		{
			scattered: []lot{
				{content.WolfSpider, 3, 4}, {content.TombSpider, 2, 4}, {content.Leprechaun, 1, 1},
				{content.RuneSword, 1, 1}, {content.Potion, 1, 2}, {content.Treasure, 2, 4},
			},
			vault: content.PlateArmour,
		},
		{
			scattered: []lot{
				{content.WolfSpider, 2, 3}, {content.TombSpider, 3, 5}, {content.Leprechaun, 1, 1},
				{content.PlateArmour, 1, 1}, {content.Potion, 1, 2}, {content.Treasure, 3, 5},
			},
			vault: content.Potion,
		},
	},
}
