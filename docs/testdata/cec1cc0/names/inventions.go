package main

import (
	"errors"
	"fmt"
	"log"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// rogue.md, "Adding a creature".

// collector asks its Situation everything.
type collector struct{}

var _ rogue.Behaviour = collector{}

func (collector) Decide(s rogue.Situation) rogue.Intent {
	turns := rogue.Recall[int](s) + 1
	rogue.Remember(s, turns)
	_, carries := s.Carried(club)
	fmt.Println("collector:", turns, s.Self().HP(), s.Position(), s.StandsOn(club), carries,
		s.Free(grid.Pt(0, 0)), s.Width(), s.Height(), len(s.Sees(1)), len(s.Smells(club)), s.Roll(100))

	if bite, ok := s.Beside(rogue.Player); ok {
		return rogue.Intent{Action: bite, Why: "you are near"}
	}
	if take, ok := s.Take(club); ok {
		return rogue.Intent{Action: take, Why: "it wants a club"}
	}
	if equip, ok := s.Equip(); ok {
		return rogue.Intent{Action: equip, Why: "it has a club"}
	}
	if step, ok := s.Toward(club, 5); ok {
		return rogue.Intent{Action: step, Why: "it sees a club"}
	}
	if step, ok := s.TowardSquare(grid.Pt(0, 2)); ok {
		return rogue.Intent{Action: step, Why: "it goes home"}
	}
	return rogue.Intent{Action: s.Wander(), Why: "it is at home"}
}

// planter marks no square, and plants a carrot under itself.
type planter struct{}

var _ rules.Warner = planter{}

func (planter) Reach(rogue.Situation) []grid.Point { return nil }
func (planter) Plan(rogue.Situation) string        { return "plants a carrot" }

func (planter) Decide(rogue.Situation) rogue.Intent {
	return rogue.Intent{Action: plant{}, Why: "it always does"}
}

// rogue.md, "Adding an item, terrain or action".

// plant is a creature's action.
type plant struct{}

func (plant) Token() string               { return "" }
func (plant) Perform(t *rules.Turn) error { return t.Create(rogue.Carrot, t.Self().At) }

// rest is a player's action.
type rest struct{}

var resting = rules.Move{Name: "rest", Letters: "z", Read: func(moves string) (rules.Action, string, error) {
	return rest{}, moves[1:], nil
}}

func (rest) Token() string { return "z" }

func (rest) Perform(t *rules.Turn) error {
	t.Heal(1)
	return nil
}

// giving is the effect of an item that goes to the creature below.
type giving struct{}

var _ rules.Effect = giving{}

func (giving) Verb() string                     { return "give" }
func (giving) Benefit(rules.Item) rules.Benefit { return rules.Benefit{Other: "makes a friend"} }

func (giving) Apply(t *rules.Turn, place int) (string, error) {
	friend, ok := t.Other(t.Self().At.Step(grid.Down), "it was given a present")
	if !ok {
		return "", errors.New("there is nobody below you")
	}
	friend.Hold(t.TakeFromPack(place))
	return "", nil
}

// jumping is a tool that moves the player two squares.
type jumping struct{}

var _ rules.Tool = jumping{}

func (jumping) Verb() string { return "use" }

func (jumping) Target(_ *rules.Level, from grid.Point, toward grid.Direction) (grid.Point, error) {
	return from.Step(toward).Step(toward), nil
}

func (jumping) Apply(t *rules.Turn, _ int, target grid.Point) {
	if err := t.MoveTo(target); err != nil {
		log.Fatal(err)
	}
}

// thorns are terrain that hurts.
type thorns struct{}

var _ rules.Terrain = thorns{}

func (thorns) Opaque() bool    { return false }
func (thorns) Breakable() bool { return false }

func (thorns) Enter(t *rules.Turn, at grid.Point) error {
	if err := t.MoveTo(at); err != nil {
		return err
	}
	t.Strike(at, rules.Blow{Attack: 50, Damage: 6})
	return nil
}

var club = &rogue.Kind{Name: "club", Symbol: '1', Effect: content.Weapon{Attack: 1, Damage: 2}}

var inventions = rogue.Game{}.WithMoves(resting).With(
	club,
	&rogue.Kind{Name: "bun", Symbol: '2', HP: 2, Effect: content.Food{}},
	&rogue.Kind{Name: "pill", Symbol: '3', Effect: content.Medicine{Heals: 1}},
	&rogue.Kind{Name: "coat", Symbol: '4', Effect: content.Protection{Defence: 1}},
	&rogue.Kind{Name: "present", Symbol: '5', Effect: giving{}},
	&rogue.Kind{Name: "pole", Symbol: '6', Tool: jumping{}},
	&rogue.Kind{Name: "thorn", Symbol: '7', Terrain: thorns{}},
	&rogue.Kind{Name: "collector", Symbol: '8', HP: 3, Behaviour: collector{}},
	&rogue.Kind{
		Name: "planter", Symbol: '9', HP: 3, Behaviour: planter{}, Fierce: true,
		Picture: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 2h2L1 0z"/></svg>`,
	},
)

func playInventions() {
	playMap("@#   /##   /  1 8", "55555")
	playMap("@7234/#####/#####", "6z6gaua6gaua6gaua")
	playMap("@5#/#9#/###", "6gaua")
	playMap("@6# /####/####", "6gata6")
}

// playMap prints where some moves leave the player, with his health and the size of his pack.
func playMap(board, moves string) {
	record := engine.NewRecord(inventions, engine.Fields{"board": "RobotWorld rules 2/" + board}, "0")
	record.Moves = moves
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		log.Fatal(err)
	}
	known := session.State().World.(*rogue.World).Observe().(rogue.Observation)
	hp, _ := known.Health()
	fmt.Println("player:", known.Player(), hp, len(known.Inventory()))
}
