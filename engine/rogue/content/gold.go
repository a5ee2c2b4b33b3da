package content

import "robotworld/engine/rogue/rules"

// Gold is money.
var Gold = &rules.Kind{
	Name: "gold", Article: "some", Symbol: 'G', HP: 1, Worth: 10, Money: true,
	About: "Pick it up to add to your Gold.",
}

// LooseGold is the gold of version 2.
var LooseGold = &rules.Kind{
	Name: "gold", Article: "some", Symbol: 'G', HP: 1, Worth: 10, Money: true,
	About: "Walk over it to pick it up. It buys one of three offers at the stairs.",
}

// Treasure is the gold of vaults and of the deeper levels.
var Treasure = &rules.Kind{
	Name: "gold", Label: "treasure", Article: "some", Symbol: 'G', HP: 1, Worth: 50, Money: true,
	About: Gold.About,
}
