package league

import (
	"fmt"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/players"
	"robotworld/engine/robots"
	"robotworld/engine/run"
)

const (
	playersRule = "Each plays the same 20 whole games of RobotWars, for up to 40 moves. " +
		"Most wins come first, and then fewest moves in those wins."
	classicGames, classicTurns = 20, 40

	runnersRule     = "Each plays the same 5 runs, for up to 80 turns. Their scores are added up."
	runs, runsTurns = 5, 80
)

func open(game engine.Game, number int) *engine.Session {
	session, err := engine.Open(engine.NewRecordOfVersion(game, 1, nil, strconv.Itoa(number)), engine.Unpaced)
	if err != nil {
		panic(err) // every seed gives a game
	}
	return session
}

func dealClassic(seed string, pace engine.Pace) (play, error) {
	starts, err := some(classicGames, func(number int) *engine.Session {
		if start := open(robots.Game{}, number); players.IsQuickToSearch(start.State().World.(*robots.World)) {
			return start
		}
		return nil
	}, seed, pace)
	return playing{starts, classicTurns, scoreClassic}.play, err
}

func scoreClassic(s *engine.Session) (Score, string) {
	moves := engine.Count(s.Len(), "move")
	switch s.State().Status() {
	case engine.Won:
		return Score{Points: 1, Cost: s.Len()}, "won in " + moves
	case engine.Lost:
		return Score{}, "lost after " + moves
	default:
		return Score{}, "not won after " + moves
	}
}

func dealRuns(seed string, pace engine.Pace) (play, error) {
	starts, err := some(runs, func(number int) *engine.Session { return open(run.Game{}, number) }, seed, pace)
	return playing{starts, runsTurns, scoreRun}.play, err
}

func scoreRun(s *engine.Session) (Score, string) {
	w := s.State().World.(*run.World)
	return Score{Points: w.Score()}, fmt.Sprintf("%s, to wave %d", engine.Count(w.Score(), "point"), w.Wave())
}

// playing is a contest of players, in RobotWars or in Run.
type playing struct {
	starts []*engine.Session
	turns  int
	score  func(*engine.Session) (score Score, outcome string)
}

func (c playing) play(p *exercises.Program, r *referee) (games []Game, err error) {
	sessions := make([]*engine.Session, len(c.starts))
	for i, start := range c.starts {
		if sessions[i], err = engine.Open(start.Record(), engine.Unpaced); err != nil {
			return nil, err
		}
	}
	for turn := range c.turns {
		if err := p.Pace(turn, c.turns); err != nil {
			return nil, err
		}
		if err := takeTurn(players.Asking(p), r, sessions); err != nil {
			return nil, err
		}
	}
	for _, session := range sessions {
		record := session.Record()
		game := Game{Link: record.String(), Replay: func(bool) []exercises.Board { return replayOf(record) }}
		game.Score, game.Outcome = c.score(session)
		games = append(games, game)
	}
	return games, nil
}

func takeTurn(player players.Player, r *referee, sessions []*engine.Session) error {
	var turns []players.Turn
	for i, s := range sessions {
		if s.State().Status() == engine.Playing {
			turns = append(turns, players.Turn{Game: i, First: s.Len() == 0, World: s.State().World})
		}
	}
	actions, err := ask(r, turns, func(t players.Turn) int { return t.Game }, player.Choose)
	for i, action := range actions {
		if game := turns[i].Game; action != nil && sessions[game].Play(action) != nil {
			r.out[game] = "refused-move"
		}
	}
	return err
}
