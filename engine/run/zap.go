package run

import (
	"errors"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// ErrNothingToZap refuses a zap that would be wasted.
var ErrNothingToZap = errors.New("no robot is next to you")

var zap = &Upgrade{
	Kind: engine.Kind{Name: "zap", Label: "Zap", Symbol: '!', About: "Turn every robot next to you into scrap."},
	Uses: 1,
	Tool: &Tool{Name: "zap", letter: 'z', use: func(t *turn, _ grid.Direction) error {
		hit := t.wreckAround(t.Player(), "your zap")
		if !hit {
			return ErrNothingToZap
		}
		return nil
	}},
}
