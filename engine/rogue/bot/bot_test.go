package bot_test

import (
	"flag"
	"strconv"
	"testing"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/enginetest"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/bot"
)

var dungeons = flag.Int("dungeons", 40, "how many dungeons each bot plays")

// finish lets an agent play the session to its end.
func finish(s *engine.Session, agent engine.Agent) error {
	for s.State().Status() == engine.Playing {
		if err := s.Play(agent.Act(s.State().World.Observe())); err != nil {
			return err
		}
	}
	return nil
}

// wins plays each dungeon with a fresh copy of the bot.
func wins(t *testing.T, name string, player bot.Bot) (won int) {
	t.Helper()
	turns, deathsByLevel := 0, map[int]int{}
	for seed := range *dungeons {
		s, b := enginetest.Open(t, rogue.Game{}, "seed="+strconv.Itoa(seed)), player
		if err := finish(s, &b); err != nil || s.State().Status() == engine.Draw {
			t.Fatalf("seed %d: the %s is stuck at turn %d (%v)", seed, name, s.State().Turn, err)
		}
		if s.State().Status() == engine.Won {
			won, turns = won+1, turns+s.State().Turn
		} else {
			depth, _ := s.State().World.(*rogue.World).View().Depth()
			deathsByLevel[depth]++
		}
	}
	t.Logf("the %s wins %d of %d, in %d turns on average", name, won, *dungeons, turns/max(1, won))
	t.Log("deaths by level:", deathsByLevel)
	return won
}

func TestDungeonsAreFairAndItemsMatter(t *testing.T) {
	t.Parallel()
	sensible := wins(t, "sensible bot", bot.Bot{})
	careless := wins(t, "bot that ignores items", bot.Bot{IgnoresItems: true})
	if percent := 100 * float64(sensible) / float64(*dungeons); percent < 50 || percent > 85 {
		t.Errorf("the sensible bot wins %v%%, want 50 to 85", percent)
	}
	if 2*careless >= sensible {
		t.Errorf("ignoring items wins %d against %d, want under half", careless, sensible)
	}
}

func TestTheBotPlaysAsAnAgentAndItsLinksReplay(t *testing.T) {
	contest := arena.Contest{Game: rogue.Game{}, Seeds: arena.Seeds(2)}
	for _, result := range arena.Play(contest, func() engine.Agent { return new(bot.Bot) }) {
		replay := enginetest.Open(t, rogue.Game{}, result.Link).State()
		if result.Err != nil || result.End.Status() == engine.Playing || enginetest.Hooks(replay) != enginetest.Hooks(result.End) {
			t.Errorf("%s: %s, with error %v; the replay is %s", result.Link, result.End.Status(), result.Err, replay.Status())
		}
	}
}

func TestEveryMenuMapCanBeWon(t *testing.T) {
	for _, m := range rogue.Maps() {
		s := enginetest.Open(t, rogue.Game{}, engine.Fields{"board": m.Board}.String())
		var player engine.Agent = new(bot.Bot)
		if rogue.MarksThreats(s.Record().Version) {
			player = new(bot.Planner)
		}
		if err := finish(s, player); err != nil || s.State().Status() != engine.Won || s.Notices() != nil {
			t.Errorf("%s: %s, with error %v and notices %q", m.Title, s.State().Status(), err, s.Notices())
		}
		t.Logf("%s: %d turns, %v", m.Title, s.State().Turn, s.State().World.(*rogue.World).StatusLine())
	}
}

// The benchmark plays 200 seeds. These few only notice an agent that is broken.
func TestInVersion2LookingAheadBeatsWalkingAndHitting(t *testing.T) {
	t.Parallel()
	wins := func(newAgent func() engine.Agent) (won int) {
		for _, result := range arena.Play(arena.Contest{Game: rogue.Game{}, Version: 2, Seeds: arena.Seeds(4), Turns: 1000}, newAgent) {
			if result.Err != nil {
				t.Errorf("%s: %v", result.Link, result.Err)
			}
			won += result.Score
		}
		return won
	}
	walker, planner := wins(func() engine.Agent { return bot.Walker{} }), wins(func() engine.Agent { return new(bot.Planner) })
	if walker > 0 || planner < 2 {
		t.Errorf("of 4 dungeons the walker wins %d and the planner %d", walker, planner)
	}
}
