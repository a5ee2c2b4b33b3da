package solver

import (
	"robotworld/engine"
	"robotworld/engine/robots"
)

// Trying a move costs about one unit for each robot and baseCost besides, so
// the number of positions in a budget falls as the robots grow in number.
const (
	baseCost     = 10
	unitsInAll   = 11_000_000
	unitsPerPace = 1_500 // between two calls of pace
)

// budget counts the positions that a piece of work looks at, and paces it.
type budget struct {
	spent   int
	limit   int // where the present stage of the work must stop
	total   int
	perPace int // positions between two calls of pace
	pace    engine.Pace
	err     error // from pace
}

func newBudget(w *robots.World, pace engine.Pace) *budget {
	cost := baseCost + w.RobotsLeft()
	total := unitsInAll / cost
	return &budget{limit: total, total: total, perPace: max(1, unitsPerPace/cost), pace: pace}
}

// spend pays for one position, and reports whether the work may go on.
func (b *budget) spend() bool {
	if b.exhausted() {
		return false
	}
	if b.spent%b.perPace == 0 {
		b.report()
	}
	b.spent++
	return b.err == nil
}

// report calls pace, unless that has already abandoned the work.
func (b *budget) report() {
	if b.err == nil {
		b.err = b.pace(b.spent, b.total)
	}
}

func (b *budget) exhausted() bool { return b.spent >= b.limit || b.err != nil }

// allow begins a stage of the work that may use one part in n of the total, or
// as much of that as is left.
func (b *budget) allow(n int) { b.limit = min(b.total, b.spent+b.total/n) }
