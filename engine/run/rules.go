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

// Limits on a start that a link asks for.
const (
	mostSide     = 14 // squares that fit a phone
	lastStart    = 99 // wave
	mostUpgrades = 99
)

// rules is one version of the game. It implements [engine.Rules].
type rules struct {
	base        robots.Game // RobotWars, with the special robots added
	baseVersion int
	specials    []special
	upgrades    []*Upgrade

	side      int // of the square board
	supplies  []supply
	sureWaves int // so many can always be won without luck

	firstTeleports, mostTeleports int
	wrecksPerTeleport             int // while waiting it out
	prices                        prices
}

// Kinds lists the player, the robots, the scenery and the upgrades.
func (r *rules) Kinds() []engine.Kind {
	kinds := slices.DeleteFunc(r.base.Rules(r.baseVersion).Kinds(), func(k engine.Kind) bool { return k.Name == "player2" })
	for i, kind := range kinds {
		if kind.Name == "portal" {
			kinds[i].About = "Sends you to a safe square for free. Robots use it too."
		}
	}
	for _, u := range r.upgrades {
		kinds = append(kinds, u.Kind)
	}
	return kinds
}

// Setup picks the keys that give a run another start.
func (r *rules) Setup(link engine.Fields) engine.Fields {
	setup := engine.Fields{}
	if board, drawn := link["board"]; drawn {
		setup["board"] = board
	}
	if wave := link["wave"]; wave != "" && wave != "1" {
		setup["wave"] = wave
	}
	if link["upgrades"] != "" {
		setup["upgrades"] = link["upgrades"]
	}
	return setup
}

// Deal makes the first position. It leaves the dice as they are; see [diceFor].
func (r *rules) Deal(setup engine.Fields, dice *engine.Dice) (engine.World, []string, error) {
	w := &World{rules: r, wave: 1, teleports: r.firstTeleports}
	if text, set := setup["wave"]; set {
		var err error
		w.wave, err = strconv.Atoi(text)
		if err != nil || w.wave < 1 || w.wave > lastStart {
			return nil, nil, fmt.Errorf("wave needs a whole number from 1 to %d, not %s", lastStart, engine.Quote(text))
		}
	}
	if err := r.giveUpgrades(w, setup["upgrades"]); err != nil {
		return nil, nil, err
	}
	board, drawn := setup["board"]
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
	drawn, notices, err := r.base.Rules(r.baseVersion).Deal(engine.Fields{"board": board}, &engine.Dice{})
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
