package versions

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
	"robotworld/engine/stable"
)

// MaxCount is the most things of one custom kind that a link can ask for on each level.
const MaxCount = 20

// safeDistance is how many steps around the entrance get no extras.
const safeDistance = 2

// extra is what a link's fox=3 asks for.
type extra struct {
	kind  *rules.Kind
	count int
}

// Key returns the name of a custom kind or move as links spell it.
func Key(name string) string { return strings.ToLower(name) }

// Countable lists the kinds that a link can ask for by their [Key].
func (v *Version) Countable() []engine.Kind { return v.pageKinds(v.countable) }

// pickCounts gives each count one spelling, and keeps a wrong one as it is.
func (v *Version) pickCounts(link engine.Fields) engine.Fields {
	counts := engine.Fields{}
	for _, kind := range v.countable {
		key := Key(kind.Name)
		text := strings.TrimSpace(link[key])
		if count, err := strconv.Atoi(text); err == nil {
			text = strconv.Itoa(count)
		}
		if text != "" && text != "0" {
			counts[key] = text
		}
	}
	return counts
}

// readCounts goes by name, so that the order in which kinds were added changes no deal.
func (v *Version) readCounts(setup engine.Fields) (extras []extra, err error) {
	counts := v.pickCounts(setup)
	for _, kind := range v.countable {
		key := Key(kind.Name)
		text, asked := counts[key]
		if !asked {
			continue
		}
		count, err := strconv.Atoi(text)
		if err != nil || count < 0 || count > MaxCount {
			wrong := engine.Quote(text)
			return nil, fmt.Errorf("the key %s needs a whole number from 0 to %d, not %s", key, MaxCount, wrong)
		}
		extras = append(extras, extra{kind, count})
	}
	stable.Sort(extras, func(a, b extra) int { return strings.Compare(Key(a.kind.Name), Key(b.kind.Name)) })
	return extras, nil
}

// addExtras puts each extra thing on a random bare square.
func addExtras(b *rules.Builder, level *rules.Level, extras []extra, dice *engine.Dice) error {
	if len(extras) == 0 {
		return nil
	}
	bare := slices.DeleteFunc(slices.Collect(level.Squares()), func(p grid.Point) bool {
		return !isBare(level, p) || level.Entrance().StraightSteps(p) <= safeDistance
	})
	for _, e := range extras {
		if e.count > len(bare) {
			return fmt.Errorf("a level has no room left for %s; ask for fewer things", e.kind.Some(e.count))
		}
		for range e.count {
			b.Put(level, e.kind, engine.TakeAny(&bare, dice))
		}
	}
	return nil
}
