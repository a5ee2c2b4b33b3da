package run

import (
	"fmt"
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// clearance is how far around the player a wave begins with nothing on the board.
const clearance = 2

// longestWalk is how many turns [World.walkWins] tries for.
const longestWalk = 30

// supply says how many of one piece the waves have.
type supply struct {
	symbol    rune
	firstWave int
	count     int // in the first wave that has any
	growth    int // how many more come in ten waves
	most      int // where it stops growing
	further   int // how much more clearance it needs, so that the first turn is safe
}

// inWave returns the count in a wave from the first on.
func (s supply) inWave(wave int) int {
	return max(s.count, min(s.most, s.count+(wave-s.firstWave)*s.growth/10))
}

// purpose says what some dice are for. It is a part of their seed, so its spelling never changes.
type purpose string

const (
	forDeal    purpose = "deal"
	forLanding purpose = "landing"
	forOffers  purpose = "offers"
	forPortals purpose = "portals"
)

// diceFor returns dice for one purpose, and leaves the run's own as they are.
// So a seed has the same waves for everybody, however they play.
func diceFor(run engine.Dice, use purpose, wave, turn int) engine.Dice {
	return engine.NewDice(fmt.Sprintln(run.Roll(1<<30), use, wave, turn))
}

// dealWave returns the first position of a wave, as the symbols of board text.
// An early wave is dealt again until it has been seen to be won.
func (r *rules) dealWave(wave int, run engine.Dice) grid.Grid[rune] {
	dice := diceFor(run, forDeal, wave, 0)
	for {
		symbols := r.scatter(wave, &dice)
		trial := World{rules: r, wave: wave}
		trial.begin(symbols)
		if wave > r.sureWaves || trial.walkWins(&dice) {
			return symbols
		}
	}
}

func (r *rules) scatter(wave int, dice *engine.Dice) grid.Grid[rune] {
	symbols := grid.Filled(r.side, r.side, grid.Empty)
	middle := grid.Pt(r.side/2, r.side/2)
	symbols.Set(middle, '@')
	var free []grid.Point
	for _, s := range r.supplies {
		if wave < s.firstWave {
			continue
		}
		free = free[:0]
		for p, symbol := range symbols.All() {
			inCorner := p.StraightSteps(middle) == r.side-1 // where no robot could be lured into scrap
			if symbol == grid.Empty && !inCorner && p.KingSteps(middle) > clearance+s.further {
				free = append(free, p)
			}
		}
		for range s.inWave(wave) {
			symbols.Set(engine.TakeAny(&free, dice), s.symbol)
		}
	}
	return symbols
}

// walkWins takes one walk of random safe steps, and reports whether it cleared
// the wave with no portal used. Such a walk proves that the wave needs no luck,
// and costs far less than a search. No upgrade changes what a safe step does,
// so the proof holds whichever of them the player has.
func (w *World) walkWins(dice *engine.Dice) bool {
	for range longestWalk {
		w = w.randomSafeStep(dice)
		if w == nil || w.field.RobotsLeft() == 0 {
			return w != nil
		}
	}
	return false
}

func (w *World) randomSafeStep(dice *engine.Dice) *World {
	all := grid.Directions()
	for left := all[:]; len(left) > 0; {
		next, certain := w.Try(Step(engine.TakeAny(&left, dice)))
		if certain && next.Status() == engine.Playing && next.portalDice == w.portalDice {
			return next
		}
	}
	return nil
}

// Newcomers returns the kinds that this wave is the first to have.
func (w *World) Newcomers() []engine.Kind {
	return slices.DeleteFunc(w.rules.Kinds(), func(kind engine.Kind) bool {
		return w.wave == 1 || !slices.ContainsFunc(w.rules.supplies, func(s supply) bool {
			return s.symbol == kind.Symbol && s.firstWave == w.wave
		})
	})
}
