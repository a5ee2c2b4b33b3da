package versions

import (
	_ "embed" // for the first levels

	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/content/enemies"
	"robotworld/engine/rogue/content/tools"
	"robotworld/engine/rogue/internal/describe"
	"robotworld/engine/rogue/rules"
)

const wakeRange = 6

var kinds2 = []*rules.Kind{
	content.Player, enemies.Spider, enemies.Toad, enemies.Boar, enemies.Weaver, enemies.Leprechaun,
	enemies.Brood, enemies.Mite, enemies.Beetle, enemies.Guardian, content.TameRabbit,
	tools.Carrot, tools.Mallet, tools.Hook, tools.Mirror, tools.Spear, tools.Boots, tools.Stakes,
	content.LooseGold, content.Sword, content.Armour, content.Potion, content.Dust,
	content.Amulet, content.Exit, content.OpenStairs,
	content.Wall, content.CrackedWall, content.Pit, content.Fence, content.Web,
}

// version2 is a short dungeon of open halls, with marked threats, tools, a shop and a score.
var version2 = &Version{
	Describer: describe.ByAdvice{},
	Ruleset: rules.Ruleset{
		Player: content.Player,
		Moves:  []rules.Move{rules.Walking, rules.Handling, rules.Aiming, rules.Exchanging, rules.Descending},
		Quest:  rules.Quest{Stairs: content.OpenStairs, Key: content.Amulet, Exit: content.Exit},

		OnArrival:       []func(*rules.Turn){rules.GatherMoney, rules.TellWhatIsHere},
		OnKill:          rules.RewardAllKills,
		OnSquareCleared: rules.StayPut,
		OnSighting:      rules.AnnounceOnce,
		OnLeaving:       []func(*rules.Turn){rules.RewardSpeed, rules.RescueEscort},

		MarksThreats: true,
		DangerRange:  wakeRange + 1,
		TorchRange:   wakeRange + 1, // a sleeper is seen before it wakes
		WakeRange:    wakeRange,
		PackSize:     3,
		Growth:       rules.Growth{SecondLevelAt: 10, HP: 1, Attack: 1},
		Rescue:       rules.Rescue{Within: 3, HP: 3},
		Scoring:      &rules.Scoring{Level: 100, Win: 500, Experience: 5, Rescue: 100, Rounds: 150},
	},
	kinds: kinds2,
	dungeon: hallDungeon{
		kinds: kinds2,
		tools: []*rules.Kind{tools.Mallet, tools.Hook, tools.Mirror, tools.Spear, tools.Boots, tools.Stakes},
		levels: []hallLevel{
			{"the Gatehouse", gatehouse, feast},
			{"the Hall of Pillars", pillars, sword},
			{"the Webbed Caves", caves, armour},
			{"the Chasm", chasm, longSword},
			{title: "the Sanctum", layout: sanctum},
		},
	},
}

var (
	feast     = rules.Offer{Price: 40, Goods: content.Feast(4)}
	sword     = gearOffer(80, content.Sword, "One blow kills a toad.")
	armour    = gearOffer(90, content.ChainArmour, "Weavers and mites cannot bite you.")
	longSword = gearOffer(100, content.LongSword, "Four blows kill the guardian.")
)

func gearOffer(price int, gear *rules.Kind, use string) rules.Offer {
	return rules.Offer{Price: price, Goods: content.Outfit{Kind: gear, Use: use}}
}

var (
	//go:embed gatehouses/rooms.txt
	rooms string
	//go:embed gatehouses/ring.txt
	ring string
	//go:embed gatehouses/halls.txt
	threeHalls string
)

// Each first level teaches one thing at a time: gold lies in the way, then comes a lone
// spider, a tool, a boar beside a pit, a carrot before a rabbit, and at last a toad.
var gatehouse = drawnHalls{rooms, ring, threeHalls}

var pillars = randomHall{
	shapes: []string{"#", "#", "##/##", "#/#", "_"}, tries: 34,
	goal: '>', columns: []int{9, 15, 21},
	bands: []string{"OSS", "TSS", "OT", "SSSL", "TTS", "TSL", "TSSS"},
}

var caves = randomHall{
	shapes: []string{" ## /####/ ###", "###/## /#  ", " ##/###/###/ # ", "####/ ## ", "XX/X ", "X X/ X "}, tries: 50,
	goal: '>', columns: []int{9, 15, 21},
	bands: []string{"WSS", "NSSW", "WTS", "TSSS", "WOS", "WSSL"},
}

var chasm = randomHall{
	landmark: "___ /___ /    /    / __ / ___/ ___/  __/    /  __/ ___/ ___", landmarkX: 10,
	shapes: []string{"__/__", "___/ __", "_/_/_", "__", "#"}, tries: 24,
	goal: '>', columns: []int{8, 15, 21},
	bands: []string{"ESSTW", "TOEESS", "OEWSS", "OOTSS", "EESSW", "TTSSL"},
}

var sanctum = randomHall{
	landmark: "###   ###/#       #/#       #/    K    /#       #/#       #/###   ###", landmarkX: 11,
	shapes: []string{"###/#  /#  ", "####", "#/#/#", "#"}, tries: 20,
	goal: '*', columns: []int{8, 14, 21},
	bands: []string{"TOWSSSE", "NOESSTW", "TTOSSSW", "OOETWSS", "TTOESSS", "OOTSSSL"},
}
