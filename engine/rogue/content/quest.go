package content

import (
	"errors"

	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// Stairs lead down a level.
var Stairs = &rules.Kind{
	Name: "stairs", Article: "the", Symbol: '>', HP: highHP, Defence: highDefence, Terrain: wayDown{},
	About: "They lead down a level. There is no way back.",
}

// OpenStairs are the stairs of version 2. The player can stand on them, and goes down by a [rules.Descent].
var OpenStairs = &rules.Kind{
	Name: "stairs", Article: "the", Symbol: '>', HP: highHP, Defence: highDefence, Fixed: true,
	About: "Stand on them to spend your gold and go down. There is no way back.",
}

// Amulet is the key to the exit.
var Amulet = &rules.Kind{
	Name: "amulet", Article: "the", Symbol: 'A', HP: highHP, Defence: highDefence,
	About: "What you came for. Pick it up: it opens the exit.",
}

// Exit is where the game is won.
var Exit = &rules.Kind{
	Name: "exit", Article: "the", Symbol: '*', HP: highHP, Defence: highDefence, Terrain: wayOut{},
	About: "Step on it with the amulet to win.",
}

type wayDown struct{ flat }

func (wayDown) Enter(t *rules.Turn, _ grid.Point) error { return t.TakeStairs() }

type wayOut struct{ flat }

func (wayOut) Enter(t *rules.Turn, at grid.Point) error {
	if !t.Self().IsPlayer() {
		return errors.New("the exit is for the player alone")
	}
	if err := t.View().CheckExit(); err != nil {
		return err
	}
	if err := t.MoveTo(at); err != nil {
		return err
	}
	t.Win()
	const rule = "Stepping on the open exit wins at once: no creature acts after it."
	t.Report(rules.Remark{Clause: "you are out", Rule: rule})
	return nil
}
