package describe

import (
	"robotworld/engine"
	"robotworld/engine/rogue/rules"
)

// WasteOfUse says why using an item now would be a waste, or is "".
func WasteOfUse(v rules.View, item rules.Item) string {
	player, benefit := v.Player(), item.Benefit()
	switch {
	case benefit.Slot != "" && !player.WouldGainFrom(item):
		return engine.Sentence(item.Kind().The() + item.Note() + " is no better than what you use now")
	case benefit.Heals > 0 && benefit == rules.Benefit{Heals: benefit.Heals} && player.HP() >= player.MaxHP():
		return "You are at full health, so " + item.Kind().The() + " would heal nothing."
	default:
		return ""
	}
}

// WasteOfStrike says why striking an item would be a waste, or is "".
func WasteOfStrike(v rules.View, item rules.Item) string {
	kind, blow := item.Kind(), rules.BlowOf(v.Player())
	switch {
	case !blow.Lands(item):
		return "Your blow would do nothing to " + kind.The() + ", and would cost a turn."
	case kind.Effect == nil && !kind.Money:
		return ""
	case blow.Damage > item.HP():
		return "Your blow would destroy " + kind.The() + item.Note() + "."
	default:
		return "Your blow would damage " + kind.The() + item.Note() + "."
	}
}
