package players

import (
	"fmt"
	"slices"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/run"
	"robotworld/engine/run/bot"
)

// This file has the lessons of Run.

// noNeedlessRisk asks that a player trusts to luck only when nothing is safe, and never gives up.
type noNeedlessRisk struct{}

// deal makes one easy kind of run, which soon comes to an upgrade, and crowded ones, which soon need a way out.
func (noNeedlessRisk) deal(seed int) *game {
	const turns = 25
	kind := seed % kinds
	setup := engine.Fields{
		run.WaveKey:     strconv.Itoa([kinds]int{1, 14, 22, 18}[kind]),
		run.UpgradesKey: [kinds]string{"", "", "zap", "leap,leap"}[kind],
	}
	return newGame(run.Game{}, setup, seed, turns)
}

func (noNeedlessRisk) judge(games []*game, _ engine.Pace) (string, error) {
	for _, g := range games {
		for i, m := range g.moves {
			if better, failure := needlessRisk(m.before.(*run.World), m.action); better != nil {
				return "", g.mistake(i, better, failure)
			}
		}
	}
	return fmt.Sprintf("In %d runs your player took no risk that it could avoid.", len(games)), nil
}

// needlessRisk returns a safer action than the chosen one, or nil.
func needlessRisk(w *run.World, chosen engine.Action) (better engine.Action, failure exercises.Failure) {
	if w.Cleared() || isSafeInRun(w, chosen) {
		return nil, failure
	}
	failure = exercises.Failure{
		Mistake: "fatal-move",
		Message: "That was sure to be fatal.",
		Rule:    "Look for a safe step, teleport or use of a tool. With none of those, gamble on a teleport.",
	}
	gambles := chosen == run.Teleport{}
	if gambles {
		failure.Mistake = "needless-gamble"
		failure.Message = "With no safe teleport in hand, that was a gamble."
	}
	for _, a := range slices.Concat(bot.Steps(), []engine.Action{run.Teleport{}}, bot.Uses(w)) {
		if isSafeInRun(w, a) {
			return a, failure
		}
	}
	if safeLandings, _ := w.Odds(); safeLandings > 0 && !gambles {
		return run.Teleport{}, failure
	}
	return nil, failure
}

func isSafeInRun(w *run.World, a engine.Action) bool {
	if a == (run.Teleport{}) {
		return w.Teleports() > 0
	}
	outlook := w.Foresee(a)
	return outlook.Legal && !outlook.Fatal
}

// shelters asks for the first wave to be cleared by a step or two, and a wait.
type shelters struct{}

// deal takes a wave in which most safe steps lead to no shelter, so that none is found by chance.
func (shelters) deal(seed int) *game {
	g := newGame(run.Game{}, nil, seed, [kinds]int{2, 3, 3, 3}[seed%kinds])
	g.enough = func(_ move, now engine.World) bool { return now.(*run.World).Cleared() }
	start := g.world().(*run.World)
	if wayToClear(start, g.turns-1) != nil {
		return nil
	}
	safe, right := 0, 0
	for _, step := range bot.Steps() {
		if next, lives := bot.TrySafely(start, step); lives {
			safe++
			if wayToClear(next, g.turns-1) != nil {
				right++
			}
		}
	}
	if right == 0 || 3*right > safe {
		return nil
	}
	return g
}

// wayToClear is the reference player. It returns the first action of a way to a shelter and a wait, or nil.
func wayToClear(w *run.World, turns int) engine.Action {
	if turns == 0 {
		return nil
	}
	if _, safe := bot.TrySafely(w, run.WaitOut{}); safe {
		return run.WaitOut{}
	}
	if turns == 1 {
		return nil
	}
	for _, step := range bot.Steps() {
		if next, lives := bot.TrySafely(w, step); lives && (next.Cleared() || wayToClear(next, turns-1) != nil) {
			return step
		}
	}
	return nil
}

func (shelters) judge(games []*game, _ engine.Pace) (string, error) {
	for _, g := range games {
		if g.world().(*run.World).Cleared() {
			continue
		}
		for i, m := range g.moves {
			left := g.turns - i
			next, lives := bot.TrySafely(m.before.(*run.World), m.action)
			if lives && (next.Cleared() || wayToClear(next, left-1) != nil) {
				continue
			}
			return "", g.mistake(i, wayToClear(m.before.(*run.World), left), exercises.Failure{
				Mistake: "shelter-missed",
				Message: fmt.Sprintf("That would have cleared the wave in %s.", engine.Count(left, "turn")),
				Rule:    "Take the shortest way to a square on which you can stay until the last robot has crashed.",
			})
		}
	}
	return fmt.Sprintf("Like the reference player, yours cleared all %d waves in the fewest turns.", len(games)), nil
}
