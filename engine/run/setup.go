package run

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// The link keys of a setup, besides [engine.BoardKey].
const (
	WaveKey     = "wave"
	UpgradesKey = "upgrades"
)

// Limits on a start that a link asks for.
const (
	mostSide      = 14 // squares that fit a phone
	lastFirstWave = 99
	mostUpgrades  = 99
)

// Setup picks the keys that give a run another start.
func (r *rules) Setup(link engine.Fields) engine.Fields {
	setup := engine.Fields{}
	if board, drawn := link.Lookup(engine.BoardKey); drawn {
		setup.Set(engine.BoardKey, board)
	}
	if wave := link[WaveKey]; wave != "" && wave != "1" {
		setup[WaveKey] = wave
	}
	if link[UpgradesKey] != "" {
		setup[UpgradesKey] = link[UpgradesKey]
	}
	return setup
}

// Deal makes the first position. It leaves the dice as they are; see [diceFor].
func (r *rules) Deal(setup engine.Fields, dice *engine.Dice) (engine.World, []string, error) {
	w := &World{rules: r, wave: 1, teleports: r.firstTeleports}
	if text, set := setup[WaveKey]; set {
		var err error
		w.wave, err = strconv.Atoi(text)
		if err != nil || w.wave < 1 || w.wave > lastFirstWave {
			const message = "wave needs a whole number from 1 to %d, not %s"
			return nil, nil, fmt.Errorf(message, lastFirstWave, engine.Quote(text))
		}
	}
	if err := r.giveUpgrades(w, setup[UpgradesKey]); err != nil {
		return nil, nil, err
	}
	board, drawn := setup.Lookup(engine.BoardKey)
	if !drawn {
		w.begin(r.dealWave(w.wave, *dice))
		return w, nil, nil
	}
	symbols, notices, err := r.readBoard(board)
	if err != nil {
		return nil, nil, err
	}
	w.begin(symbols)
	return w, notices, nil
}

func (r *rules) giveUpgrades(w *World, list string) error {
	names := strings.FieldsFunc(strings.ToLower(list), func(c rune) bool { return c == ',' || c == ' ' })
	if len(names) > mostUpgrades {
		return fmt.Errorf("a run can start with %d upgrades at most", mostUpgrades)
	}
	for _, name := range names {
		i := slices.IndexFunc(r.upgrades, func(u *Upgrade) bool { return u.Name == name })
		if i < 0 {
			return fmt.Errorf("there is no upgrade %s", engine.Quote(name))
		}
		w.take(r.upgrades[i])
	}
	return nil
}

// readBoard lets RobotWars read and check board text.
func (r *rules) readBoard(board string) (grid.Grid[rune], []string, error) {
	drawn, notices, err := r.base.Rules(r.baseVersion).Deal(engine.BoardSetup(board), &engine.Dice{})
	if err != nil {
		return grid.Grid[rune]{}, nil, err
	}
	switch field := drawn.(*robots.World); {
	case field.Mode() != robots.Solo:
		err = errors.New("a run is for one player; take the P off the board")
	case max(field.Size().X, field.Size().Y) > mostSide:
		err = fmt.Errorf("the board of a run is %dx%[1]d at most", mostSide)
	}
	return drawn.Symbols(), notices, err
}
