package arena_test

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

// cautious takes the first move that is not fatal.
func cautious() engine.Agent {
	return engine.AgentFunc(func(seen engine.Observation) engine.Action {
		world := seen.(*robots.World)
		for _, d := range grid.Directions() {
			if outlook := world.Foresee(robots.Move(d)); outlook.Legal && !outlook.Fatal {
				return robots.Move(d)
			}
		}
		return robots.Move(grid.Stay)
	})
}

func ExamplePlay() {
	contest := arena.Contest{Game: robots.Game{}, Seeds: arena.Seeds(3)}
	for _, result := range arena.Play(contest, cautious) {
		fmt.Println(result.Score, result.Link)
	}
	// Output:
	// 0 game=robots&v=1&seed=1&turns=4&moves=7115
	// 0 game=robots&v=1&seed=2&turns=5&moves=77425
	// 1 game=robots&v=1&seed=3&turns=5&moves=79961
}

func TestADrawnBoardIsPlayedByItsOwnVersion(t *testing.T) {
	waiter := func() engine.Agent {
		return engine.AgentFunc(func(engine.Observation) engine.Action { return rogue.Wait })
	}
	for board, want := range map[string]string{"@ A/###/*##": "&v=1&", "RobotWorld rules 2/@ A/###/*##": "&v=2&"} {
		contest := arena.Contest{Game: rogue.Game{}, Setup: engine.BoardSetup(board), Seeds: arena.Seeds(1), Turns: 1}
		if result := arena.Play(contest, waiter)[0]; result.Err != nil || !strings.Contains(result.Link, want) {
			t.Errorf("%q is played as %s (%v)", board, result.Link, result.Err)
		}
	}
}

func TestEachLinkReplaysItsGameInSeedOrder(t *testing.T) {
	contest := arena.Contest{
		Game: robots.Game{}, Setup: engine.Fields{"fast": "1"}, Seeds: arena.Seeds(50), Turns: 6,
		Score: func(end engine.State) int { return end.Turn },
	}
	stopped := 0
	for i, result := range arena.Play(contest, cautious) {
		replay := enginetest.Open(t, robots.Game{}, result.Link)
		if result.Err != nil || result.Seed != contest.Seeds[i] || replay.Record().Seed != result.Seed {
			t.Fatalf("result %d is %+v", i, result)
		}
		sameEnd := enginetest.Hooks(replay.State()) == enginetest.Hooks(result.End)
		if !sameEnd || result.Score != replay.Len() || replay.Len() > 6 {
			t.Errorf("%s is not the game that scored %d", result.Link, result.Score)
		}
		if result.End.Status() == engine.Playing {
			stopped++
		}
	}
	if stopped == 0 {
		t.Error("no game was stopped at the limit")
	}
}

func TestABrokenAgentFailsOnlyItsOwnGame(t *testing.T) {
	for want, fault := range map[string]func(seen engine.Observation, never chan bool) engine.Action{
		`the agent panicked at arena_test.go:\d+: oops`: func(engine.Observation, chan bool) engine.Action {
			panic("oops")
		},
		`the agent panicked at arena_test.go:\d+: .*range`: func(seen engine.Observation, _ chan bool) engine.Action {
			return robots.Move(seen.Board().At(grid.Pt(-1, 0)).HP)
		},
		`the agent gave no answer in 10s`: func(_ engine.Observation, never chan bool) engine.Action {
			<-never
			return nil
		},
		`the agent stopped without an answer`: func(engine.Observation, chan bool) engine.Action {
			runtime.Goexit()
			return nil
		},
		`the agent returned nil`: func(engine.Observation, chan bool) engine.Action {
			return nil
		},
		`the move “6” .right. was refused: a wall`: func(engine.Observation, chan bool) engine.Action {
			return robots.Move(grid.Right)
		},
	} {
		// In a bubble the clock jumps ahead whenever all goroutines wait.
		synctest.Test(t, func(t *testing.T) {
			never := make(chan bool)
			defer close(never)
			var agents atomic.Int32
			contest := arena.Contest{
				Game:  robots.Game{},
				Setup: engine.BoardSetup("@#R/.../..."),
				Seeds: arena.Seeds(5),
				Turns: 3,
			}
			results := arena.Play(contest, func() engine.Agent {
				broken := agents.Add(1) == 1
				turn := 0
				return engine.AgentFunc(func(seen engine.Observation) engine.Action {
					turn++
					if broken && turn == 2 {
						return fault(seen, never)
					}
					return robots.Move(grid.Stay)
				})
			})
			checkOneFailure(t, results, "^on turn 2, "+want)
		})
	}
}

func checkOneFailure(t *testing.T, results []arena.Result, want string) {
	t.Helper()
	failures := 0
	for _, result := range results {
		turns := 3
		if result.Err != nil {
			failures++
			turns = 1
			if !regexp.MustCompile(want).MatchString(result.Err.Error()) {
				t.Errorf("got %q, want %q", result.Err, want)
			}
		}
		if got := enginetest.Open(t, robots.Game{}, result.Link).Len(); got != turns {
			t.Errorf("%s: %s has %d turns, want %d", want, result.Link, got, turns)
		}
	}
	if failures != 1 {
		t.Errorf("%s: %d games failed", want, failures)
	}
}

func TestAGameThatCannotBeginSaysWhy(t *testing.T) {
	panics := func(robots.Chase) (grid.Direction, string) { panic("oops") }
	broken := robots.RobotType{Name: "broken", Symbol: 'B', Chaser: robots.ChaserFunc(panics)}
	for want, result := range map[string]arena.Result{
		"^the game cannot be dealt: a robot, creature or item panicked at arena_test.go": arena.Play(
			arena.Contest{Game: robots.Game{}.With(broken), Seeds: arena.Seeds(1)}, cautious)[0],
		"^the game cannot be dealt: .*at least one robot": arena.Play(
			arena.Contest{Game: robots.Game{}, Setup: engine.Fields{"robots": "0"}, Seeds: arena.Seeds(1)},
			cautious)[0],
		"^the game cannot be dealt: .*version 99": arena.Play(
			arena.Contest{Game: robots.Game{}, Version: 99, Seeds: arena.Seeds(1)}, cautious)[0],
		"^making the agent panicked": arena.Play(
			arena.Contest{Game: robots.Game{}, Seeds: arena.Seeds(1)}, func() engine.Agent { panic("oops") })[0],
	} {
		if result.Err == nil || !regexp.MustCompile(want).MatchString(result.Err.Error()) {
			t.Errorf("got %v, want %q", result.Err, want)
		}
	}
}
