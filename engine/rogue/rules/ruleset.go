package rules

import "robotworld/engine/grid"

// Ruleset is what may differ between versions of the game, once it has been dealt.
type Ruleset struct {
	Player *Kind
	Moves  []Move // what the player can do
	Quest  Quest
	// Replaced says which kind is made where another is asked for.
	Replaced map[*Kind]*Kind
	// Custom says that there are kinds or moves from outside the project, which might do anything.
	Custom bool

	// OnArrival is done when the player has come onto a square: [GatherMoney], [TellWhatIsHere].
	OnArrival []func(player *Turn)
	// OnKill is done when a creature is killed: [RewardOwnKills] or [RewardAllKills].
	OnKill func(t *Turn, k Kill)
	// OnSquareCleared is done when an attack has destroyed its target: [TakeSquare] or [StayPut].
	OnSquareCleared func(attacker *Turn, at grid.Point)
	// OnSighting is done when a round ends with dangers in sight: [AnnounceEachTime] or [AnnounceOnce].
	OnSighting func(t *Turn, dangers []Placed)
	// OnLeaving is done when the player takes the stairs or the exit: [RewardSpeed], [RescueEscort].
	OnLeaving []func(player *Turn)

	MarksThreats bool // the squares where the player would be hurt are marked; see [Warner]
	DangerRange  int  // from how many steps away an enemy is a danger; see [View.Dangers]
	TorchRange   int  // so many steps round the player are in sight, even behind a corner
	WakeRange    int  // from how many steps away a sleeper hears the player
	PackSize     int  // how many things the player can carry; 0 is any number
	Growth       Growth
	Rescue       Rescue
	Scoring      *Scoring // nil in a game without a score
}

// Quest names what the player must reach: the stairs of each level, then the
// key, and then the exit that it opens.
type Quest struct{ Stairs, Key, Exit *Kind }

// Includes reports whether a kind is one of the three.
func (q Quest) Includes(kind *Kind) bool {
	return kind.Is(q.Stairs) || kind.Is(q.Key) || kind.Is(q.Exit)
}

func applyAll(steps []func(player *Turn), player *Turn) {
	for _, step := range steps {
		step(player)
	}
}
