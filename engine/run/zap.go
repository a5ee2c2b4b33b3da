package run

import (
	"errors"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// ErrNothingToZap refuses a zap that would be wasted.
var ErrNothingToZap = errors.New("no robot is within two squares")

var zap = &Upgrade{
	Kind: engine.Kind{Name: "zap", Label: "Zap", Symbol: '!', About: "Turn every robot within two squares into scrap."},
	Uses: 2,
	Tool: &Tool{Name: "zap", letter: 'z', use: func(t *turn, _ grid.Direction) error {
		hit := t.wreckAround(t.Player(), 2, "your zap")
		if !hit {
			return ErrNothingToZap
		}
		return nil
	}},
}
