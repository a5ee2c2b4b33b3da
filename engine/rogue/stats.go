package rogue

import "fmt"

// StatKind says what one part of the status line shows.
type StatKind uint8

// The parts of the status line.
const (
	DepthStat StatKind = iota
	HPStat
	AttackStat
	GoldStat
	DefenceStat
	ExperienceStat
)

// Stat is one part of the status line.
type Stat struct {
	Kind StatKind
	Text string // "Hits:17(21)"
}

// StatusLine returns the parts of the status line, in order.
func (o Observation) StatusLine() []Stat {
	player, career := o.view.Player(), o.view.Career()
	depth, _ := o.view.Depth()
	experienceLevel := o.view.Ruleset().Growth.Level(career.Experience)
	return []Stat{
		{DepthStat, fmt.Sprintf("Level:%d", depth)},
		{HPStat, fmt.Sprintf("Hits:%d(%d)", player.HP(), player.MaxHP())},
		{AttackStat, fmt.Sprintf("Str:%d(%d)", player.Attack(), career.BestAttack)},
		{GoldStat, fmt.Sprintf("Gold:%d", player.Wealth())},
		{DefenceStat, fmt.Sprintf("Armor:%d", player.Defence())},
		{ExperienceStat, fmt.Sprintf("Exp: %d/%d", experienceLevel, career.Experience)},
	}
}
