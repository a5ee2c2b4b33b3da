package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/robots"
)

// history is a session the plain way: it keeps every state.
type history struct {
	states []engine.State
	events [][]engine.Event
	moves  string
	at     int
}

func (h *history) play(d digit) {
	next, events, err := engine.Step(h.states[h.at], d)
	if err != nil {
		return
	}
	if !strings.HasPrefix(h.moves[h.at:], d.Token()) {
		h.states = append(h.states[:h.at+1], next)
		h.events = append(h.events[:h.at+1], events)
		h.moves = h.moves[:h.at] + d.Token()
	}
	h.at++
}

func (h *history) expect(t *rapid.T, s *engine.Session) {
	r := s.Record()
	if r.Moves != h.moves[:h.at] || r.Redo != h.moves[h.at:] || r.Turns != h.at || s.Len() != len(h.moves) {
		t.Fatalf("the record is %s, want turn %d of %s", r, h.at, h.moves)
	}
	if s.State() != h.states[h.at] || !slices.Equal(s.Events(), h.events[h.at]) {
		t.Fatalf("turn %d differs from when it was played", h.at)
	}
	if h.at > 0 && s.Story(h.at) != engine.Narrate(h.events[h.at]) {
		t.Fatalf("turn %d is told as %q", h.at, s.Story(h.at))
	}
}

func TestSessionAgreesWithKeepingEveryState(t *testing.T) {
	enginetest.FixSeed(t)
	rapid.Check(t, func(t *rapid.T) {
		s, err := engine.Open(engine.NewRecord(newTally(), nil, "1"), engine.Unpaced)
		if err != nil {
			t.Fatal(err)
		}
		h := &history{states: []engine.State{s.State()}, events: [][]engine.Event{nil}}
		goTo := func(turn int) { h.at = max(0, min(turn, len(h.moves))) }
		t.Repeat(map[string]func(*rapid.T){
			"": func(t *rapid.T) { h.expect(t, s) },
			"play": func(t *rapid.T) {
				d := digit(rapid.IntRange(0, 3).Draw(t, "digit"))
				for range rapid.SampledFrom([]int{1, 2, 31, 32, 33, 70}).Draw(t, "times") {
					h.play(d)
					if (s.Play(d) != nil) != (d == 0) {
						t.Fatalf("move %d is judged wrongly", d)
					}
				}
			},
			"undo":    func(*rapid.T) { s.Undo(); goTo(h.at - 1) },
			"redo":    func(*rapid.T) { s.Redo(); goTo(h.at + 1) },
			"restart": func(*rapid.T) { s.Restart(); goTo(0) },
			"seek": func(t *rapid.T) {
				turn := rapid.IntRange(-1, len(h.moves)+1).Draw(t, "turn")
				s.Seek(turn)
				goTo(turn)
			},
			"reopen": func(t *rapid.T) {
				s, err = engine.Open(s.Record(), engine.Unpaced)
				if err != nil {
					t.Fatal(err)
				}
			},
		})
	})
}

func TestRefusedMoveLeavesTheDiceAndTheTurn(t *testing.T) {
	before := enginetest.Open(t, newTally(), "seed=1&moves=1").State()
	if after, events, err := engine.Step(before, digit(0)); err == nil || after != before || events != nil {
		t.Errorf("got %v, %v, %v", after, events, err)
	}
}

func TestHelpsAreCounted(t *testing.T) {
	s := enginetest.Open(t, newTally(), "seed=1&moves=123&hints=2&undos=5")
	play := func(d digit) {
		if err := s.Play(d); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct {
		name  string
		do    func()
		undos int
	}{
		{"undo", func() { s.Undo() }, 6},
		{"redo", func() { s.Redo() }, 6},
		{"looking back", func() { s.Seek(1); play(2); s.Seek(3) }, 6},
		{"playing on", func() { play(4) }, 6},
		{"playing otherwise from a look back", func() { s.Seek(1); play(5); play(5) }, 7},
		{"starting again", func() { s.Restart(); s.Undo(); play(6) }, 7},
		{"playing otherwise after an undo and a look around", func() { s.Undo(); s.Seek(1); s.Seek(0); play(7) }, 8},
	} {
		step.do()
		if s.Record().Undos != step.undos {
			t.Fatalf("after %s there are %d undos, want %d", step.name, s.Record().Undos, step.undos)
		}
	}
	s.CountHint()
	if s.Record().Hints != 3 {
		t.Errorf("there are %d hints", s.Record().Hints)
	}
}

func TestCountsOfHelpsNeverOverflow(t *testing.T) {
	for _, count := range []string{"2147483647", "2147483648", "99999999999999999999"} {
		s := enginetest.Open(t, newTally(), "seed=1&moves=123&hints="+count+"&undos="+count)
		s.CountHint()
		s.Undo()
		s.Seek(0)
		if err := s.Play(digit(4)); err != nil {
			t.Fatal(err)
		}
		got := s.Record().String()
		want := "game=tally&v=1&seed=1&turns=1&hints=2147483647&undos=2147483647&moves=4"
		if got != want {
			t.Errorf("from %s: got %s, want %s", count, got, want)
		}
	}
}

func TestLongestGameIsADrawAndCheapToGoAboutIn(t *testing.T) {
	game := newTally()
	s := enginetest.Open(t, game, "seed=1&moves="+strings.Repeat("1", engine.MaxTurns))
	if state := s.State(); state.Status() != engine.Draw || !strings.Contains(state.Verdict(), "20,000 turns") {
		t.Errorf("it is %s: %s", state.Status(), state.Verdict())
	}
	if err := s.Play(digit(1)); !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("one more move gives %v", err)
	}
	for _, turn := range []int{19_999, 1, 10_016, 10_017, 0, 19_999} {
		*game.steps = 0
		s.Seek(turn)
		if *game.steps > 32 {
			t.Errorf("going to turn %d replays %d turns", turn, *game.steps)
		}
	}
	if err := s.Play(digit(9)); err != nil || s.State().Status() != engine.Won {
		t.Errorf("a win on the last turn is %s, %v", s.State().Status(), err)
	}
}

func TestOpenNamesTheRefusedMoveAndKeepsThoseBefore(t *testing.T) {
	for moves, want := range map[string]string{
		"1203": "move 3 is refused: nought is no move",
		"12x3": "move 3 is refused: that is no digit",
		"120x": "move 3 is refused: nought is no move",
		"1911": "move 3 is refused: the game is over",
	} {
		s, err := engine.Open(engine.Record{Game: newTally(), Version: 1, Moves: moves}, engine.Unpaced)
		refused, ok := errors.AsType[*engine.MoveError](err)
		if !ok || refused.Error() != want || s.Record().Moves != moves[:2] {
			t.Errorf("%s gives %v, want %q", moves, err, want)
		}
	}
}

func TestTooManyMovesAreRefusedBeforeAnyIsPlayed(t *testing.T) {
	game := newTally()
	most := strings.Repeat("1", engine.MaxTurns)
	for _, r := range []engine.Record{{Moves: most + "1"}, {Moves: "1", Redo: most}} {
		r.Game = game
		r.Version = 1
		if _, err := engine.Open(r, engine.Unpaced); !errors.Is(err, engine.ErrTooManyMoves) || *game.steps > 0 {
			t.Errorf("got %v after %d turns", err, *game.steps)
		}
	}
}

func TestOpenReportsProgressAndCanBeAbandoned(t *testing.T) {
	game := newTally()
	stop := errors.New("stop")
	s, err := engine.Open(engine.Record{Game: game, Version: 1, Moves: "1234", Redo: "5"}, func(done, total int) error {
		if done == 3 && total == 5 {
			return stop
		}
		return nil
	})
	if s != nil || !errors.Is(err, stop) || *game.steps != 3 {
		t.Errorf("got %v after %d turns", err, *game.steps)
	}
}

func TestSameStartSeesThroughSpelling(t *testing.T) {
	const board = "board=@../.../..R"
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"seed=7", "game=ROBOTS&v=1&seed=007&size=12X12&robots=3&title=Mine&moves=5&undos=2", true},
		{board, "seed=0&board=3+3%0D%0A@%0D%0A%0D%0A++r", true},
		{"seed=7", "seed=8", false},
		{"seed=7", "seed=7&scrap=4", false},
		{board, board + "&seed=1", false},
		{board, "board=@../.*./..R", false},
		{"board=@.P/.../..R", "board=@.P/.../..R&mode=versus", false},
	} {
		got := enginetest.Open(t, robots.Game{}, c.a).SameStart(enginetest.Open(t, robots.Game{}, c.b))
		if got != c.same {
			t.Errorf("%s and %s: got %t", c.a, c.b, got)
		}
	}
}
