package solver

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// jump is a safe way into a portal, and its prospects.
type jump struct {
	moves    []robots.Move // the last steps on the portal
	portal   grid.Point
	landings int
	sure     int  // landings from which a sure win exists
	counted  bool // false if the budget ran out, so that sure may be too low
}

// bestJump weighs the jumps that a finished search came across, nearest first
// and for as long as the budget lasts. ok is false if no portal can be reached.
func bestJump(s *search, o oracle) (best jump, ok bool) {
	for _, g := range s.gambles {
		if !g.isJump {
			continue
		}
		from := s.nodes[g.from].position
		s.scout.GoTo(from)
		j := jump{moves: s.movesTo(g.step), portal: g.move.From(s.scout.Player()), landings: g.ways}
		j.countSureLandings(s.scout, g.move, o, best)
		if !ok || j.counted && j.beats(best) {
			best = j
			ok = true
		}
		if o.budget.exhausted() {
			break
		}
	}
	return best, ok
}

// countSureLandings tries each landing of the move from where the scout is. It
// gives up as soon as the jump cannot beat its rival.
func (j *jump) countSureLandings(scout *robots.Scout, m robots.Move, o oracle, rival jump) {
	for landing := range j.landings {
		atBest := jump{landings: j.landings, sure: j.sure + j.landings - landing}
		if rival.counted && !atBest.beats(rival) || !o.budget.spend() {
			return
		}
		switch outcome, _ := scout.Try(m, landing); {
		case outcome.Status == engine.Won:
			j.sure++
		case outcome.Status == engine.Playing && outcome.OpenDraw == 0:
			answer := o.ask(outcome.Position)
			if answer == Unknown {
				return
			}
			if answer == SureWin {
				j.sure++
			}
		}
	}
	j.counted = true
}

func (j jump) beats(other jump) bool { return j.sure*other.landings > other.sure*j.landings }
