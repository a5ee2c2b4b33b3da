package bot

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// What a [Planner] thinks things are worth.
const (
	gameWorth    = 100_000
	keyWorth     = 200
	hpWorth      = 14
	enemyWorth   = 4 // to be rid of one, and again for each point of experience that it gives
	enemyHPWorth = 3
	rabbitWorth  = 20
	thingWorth   = 6 // in the pack
	useWorth     = 6 // of a tool
	coinWorth    = 10
)

// judge says how good a position is for the player.
type judge struct {
	toGoal grid.Distances
	haste  int // what a step is worth
}

func newJudge(v rules.View, goal grid.Point, haste int) judge {
	passable := func(p grid.Point) bool { return isPassable(v, p) }
	return judge{grid.Flood(v, []grid.Point{goal}, rules.AnyDistance, passable), haste}
}

func (j judge) worth(w *rules.World) int {
	v := w.View()
	switch v.Status() {
	case engine.Won:
		return gameWorth
	case engine.Lost:
		return -gameWorth
	}
	player := v.Player()
	steps, _ := j.toGoal.At(player.At)
	sum := hpWorth*player.HP() + coinWorth*player.Purse().Len() - j.haste*steps
	for item := range player.Pack().All() {
		switch kind := item.Kind(); {
		case kind.Is(v.Ruleset().Quest.Key):
			sum += keyWorth
		case kind.WearsOut:
			sum += useWorth * item.HP()
		default:
			sum += thingWorth + hpWorth*item.Benefit().Heals/2
		}
	}
	for c := range w.Level().Actors() {
		switch {
		case c.Hostile():
			sum -= enemyWorth*(1+c.Kind().Worth) + enemyHPWorth*c.HP()
		case c.Kind().Tame:
			sum += rabbitWorth
		}
	}
	return sum
}
