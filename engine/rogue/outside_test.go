package rogue_test

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/bot"
	"robotworld/engine/rogue/rules"
)

// This file and inventions_test.go use only what another module can import.

// mind makes a Behaviour of a function.
type mind func(s rogue.Situation) rogue.Intent

func (m mind) Decide(s rogue.Situation) rogue.Intent { return m(s) }

var ownRabbit = &rogue.Kind{
	Name: "rabbit", Symbol: 'R', HP: 10, Defence: 2, Worth: 1, Food: rogue.Carrot,
	Behaviour: mind(func(s rogue.Situation) rogue.Intent {
		if s.StandsOn(rogue.Carrot) {
			return rogue.Intent{Action: rogue.Wait}
		}
		step, _ := s.Toward(rogue.Carrot, rogue.AnyDistance)
		return rogue.Intent{Action: step}
	}),
}

var ownSpider = &rogue.Kind{
	Name: "spider", Symbol: 'S', HP: 6, Attack: 8, Defence: 3, Damage: 1, Worth: 3, Fierce: true,
	Behaviour: mind(func(s rogue.Situation) rogue.Intent {
		near := func(prey *rogue.Kind) (rogue.Walk, bool) { return s.Toward(prey, 7) }
		for _, find := range []func(*rogue.Kind) (rogue.Walk, bool){s.Beside, near} {
			for _, prey := range []*rogue.Kind{rogue.Player, rogue.Rabbit} {
				if step, ok := find(prey); ok {
					return rogue.Intent{Action: step}
				}
			}
		}
		return rogue.Intent{Action: s.Wander()}
	}),
}

var ownPotion = &rogue.Kind{Name: "potion", Symbol: '!', HP: 1, Effect: tonic{}}

type tonic struct{}

func (tonic) Verb() string                     { return "drink" }
func (tonic) Benefit(rules.Item) rules.Benefit { return rules.Benefit{Heals: 12} }

func (tonic) Apply(t *rules.Turn, place int) (string, error) {
	healed := t.Heal(t.TakeFromPack(place).Benefit().Heals)
	return fmt.Sprint("heal ", healed, " HP"), nil
}

func TestKindsRebuiltOutsideGiveTheSameGames(t *testing.T) {
	rebuilt := rogue.Game{}.With(ownRabbit, ownSpider, ownPotion)
	var stories []string
	for seed, setup := range []engine.Fields{nil, {"board": rogue.Maps()[1].Board}, {"board": rogue.Maps()[2].Board}} {
		standard := openRecord(t, engine.NewRecordOfVersion(rogue.Game{}, 1, setup, strconv.Itoa(seed)))
		outside := openRecord(t, engine.NewRecord(rebuilt, setup, strconv.Itoa(seed)))
		var player bot.Bot
		for standard.State().Status() == engine.Playing {
			action := player.Act(standard.State().World.Observe())
			game{standard, t}.do(action)
			game{outside, t}.do(action)
			if got, want := lastTurn(outside), lastTurn(standard); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s:\ngot  %v\nwant %v", outside.Record(), got[1:], want[1:])
			}
			stories = append(stories, outside.Story(outside.Len()))
		}
	}
	for _, clause := range []string{"drink the potion and heal", "a spider hits you", "a spider attacks a rabbit", "a rabbit eats a carrot"} {
		if !strings.Contains(strings.Join(stories, " "), clause) {
			t.Errorf("no turn had %q, so the games prove too little", clause)
		}
	}
}

func lastTurn(s *engine.Session) []any {
	w := s.State().World.(*rogue.World)
	return []any{w.Board(), s.State().Dice, w.Stats(), w.Inventory(), s.Story(s.Len())}
}

// playCustom opens a drawn map under all of a game's custom rules, and makes the moves.
func playCustom(t *testing.T, custom rogue.Game, board, moves string) game {
	t.Helper()
	record := engine.NewRecord(custom, engine.Fields{"board": board}, "0")
	record.Moves = moves
	return game{enginetest.Open(t, custom, record.String()), t}
}
