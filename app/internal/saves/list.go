package saves

import (
	"cmp"
	"strings"

	"robotworld/engine"
	"robotworld/engine/stable"
)

// List returns the games with moves in them, the drafts and the saves that
// cannot be read, newest first. It leaves out those that another one contains.
func (l *Library) List(pace engine.Pace) ([]Save, error) {
	keys := l.keys("")
	all := make([]Save, 0, len(keys))
	for i, key := range keys {
		if err := pace(i, len(keys)); err != nil {
			return nil, err
		}
		if save := l.read(key); l.has(key) && save.worthKeeping() {
			all = append(all, save)
		}
	}
	return withoutCovered(all), nil
}

// candidate is a save with what [withoutCovered] sorts it by.
type candidate struct {
	save    *Save
	line    string // its start, owner and title, and then all its moves
	played  int    // the length of the moves that are not taken back
	helps   int    // of a win; 0 for any other save
	covered bool
}

// withoutCovered leaves out each save that another one covers. Of equal ones the first stays.
//
// Comparing all pairs would take minutes for 10,000 saves. But in reverse dictionary order,
// the saves that have all the moves of another stand right before it. So each is
// compared with just one: the nearest before it that has been played at least as far.
func withoutCovered(all []Save) []Save {
	candidates := make([]candidate, len(all))
	sorted := make([]*candidate, len(all))
	for i := range all {
		candidates[i] = newCandidate(&all[i])
		sorted[i] = &candidates[i]
	}
	stable.Sort(sorted, func(a, b *candidate) int {
		return cmp.Or(strings.Compare(b.line, a.line), b.played-a.played, cmp.Compare(a.helps, b.helps))
	})

	var before []*candidate // each has been played no further than the one before it
	for _, c := range sorted {
		for len(before) > 0 && before[len(before)-1].played < c.played {
			before = before[:len(before)-1]
		}
		c.covered = len(before) > 0 && before[len(before)-1].save.covers(*c.save)
		if !c.covered {
			before = append(before, c)
		}
	}

	kept := all[:0]
	for i, c := range candidates {
		if !c.covered {
			kept = append(kept, all[i])
		}
	}
	return kept
}

func newCandidate(save *Save) candidate {
	if save.Err != nil {
		return candidate{save: save, line: save.Text}
	}
	owner := save.Owner()
	parts := []string{save.key.start, save.key.sort, owner.Student, owner.Task, save.Link.Title(), save.moves()}
	c := candidate{save: save, line: strings.Join(parts, "\x00"), played: len(save.Link.Record.Moves)}
	if save.Status == engine.Won {
		c.helps = save.helps()
	}
	return c
}
