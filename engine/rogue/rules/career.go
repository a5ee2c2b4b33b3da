package rules

import (
	"fmt"

	"robotworld/engine"
)

// Career is what the player has done so far.
type Career struct {
	Experience, Kills, BestAttack int
	Rescued, TimeBonus            int
	Wounds                        int   // all the HP that blows have taken from him
	KilledBy                      *Kind // nil while he lives
}

// Growth says when the player reaches a new experience level, and what it adds.
type Growth struct {
	SecondLevelAt int // points, above 0; each later level takes twice as many
	HP, Attack    int
}

// Level returns the experience level that so many points give.
func (g Growth) Level(points int) int {
	level := 1
	for needed := g.SecondLevelAt; points >= needed; needed *= 2 {
		level++
	}
	return level
}

// Kill is the death of a creature by a blow, a crash or a fall.
type Kill struct {
	Victim   *Creature
	ByPlayer bool // it was his own blow
}

// RewardOwnKills gives the player experience for what his own blows kill.
func RewardOwnKills(t *Turn, k Kill) {
	if k.ByPlayer {
		gainExperience(t, k.Victim.kind.Worth)
	}
}

// RewardAllKills also gives him experience for each enemy that dies in another way.
func RewardAllKills(t *Turn, k Kill) {
	if k.ByPlayer || !k.Victim.Hostile() {
		RewardOwnKills(t, k)
		return
	}
	player, found := t.Other(t.round.world.at, t.why)
	if found && player.id == playerID { // once he is dead, another may stand there
		gainExperience(player, k.Victim.kind.Worth)
	}
}

func gainExperience(player *Turn, points int) {
	career := &player.round.world.career
	growth := player.ruleset().Growth
	before := growth.Level(career.Experience)
	career.Kills++
	career.Experience += points
	gained := growth.Level(career.Experience) - before
	if gained <= 0 {
		return
	}
	player.change(func(c *Creature) { c.attack += gained * growth.Attack })
	player.Grow(gained * growth.HP)
	const rule = "Each experience level adds %d to your maximum HP and %d to your attack."
	player.Report(Remark{
		Clause: fmt.Sprint("you reach experience level ", before+gained),
		Rule:   fmt.Sprintf(rule, growth.HP, growth.Attack),
	})
}

// Scoring is the points for each thing that the player does. His gold counts as it is.
type Scoring struct {
	Level, Win int // for each level that he leaves, and for the way out
	Experience int // for each point of it
	Rescue     int
	// Rounds is what a level may take. Each round that he does not need is a point.
	Rounds int
}

// ScorePart is the points that the player has for one reason.
type ScorePart struct {
	For    string
	Points int
}

// ScoreParts lists where the score comes from. It is nil in a game without one.
func (v View) ScoreParts() []ScorePart {
	scoring, career := v.w.ruleset.Scoring, v.w.career
	if scoring == nil {
		return nil
	}
	progress := (v.w.depth - 1) * scoring.Level
	if v.w.status == engine.Won {
		progress += scoring.Level + scoring.Win
	}
	return []ScorePart{
		{"levels", progress},
		{"speed", career.TimeBonus},
		{"enemies", career.Experience * scoring.Experience},
		{"rescues", career.Rescued * scoring.Rescue},
		{"gold", v.Player().Wealth()},
	}
}

// Score adds up the [View.ScoreParts].
func (v View) Score() (sum int) {
	for _, part := range v.ScoreParts() {
		sum += part.Points
	}
	return sum
}

// RewardSpeed gives a point for each of the [Scoring.Rounds] that the player has not needed.
func RewardSpeed(player *Turn) {
	w := player.round.world
	needed := player.round.before.rounds + 1
	w.career.TimeBonus += max(0, w.ruleset.Scoring.Rounds-needed)
}
