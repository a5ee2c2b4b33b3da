package play_test

import (
	"errors"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// This file is a whole game, to copy as the start of a new one: a walk to the end of a corridor.
// In package main, with func main() { ui.Run(corridorPage{}) }, it is a page of its own.

// corridor is the game, and also the one version of its rules.
type corridor struct {
	engine.NoCustomRules
	engine.NoBaseGame
}

var walker = engine.Kind{Name: "player", Label: "player", Symbol: '@', About: "You. Walk to the end."}

func (corridor) Name() string                      { return "corridor" }
func (corridor) Version() int                      { return 1 }
func (c corridor) Rules(int) engine.Rules          { return c }
func (corridor) Kinds() []engine.Kind              { return []engine.Kind{walker} }
func (corridor) Setup(engine.Fields) engine.Fields { return engine.Fields{} }

func (corridor) Deal(engine.Fields, *engine.Dice) (engine.World, []string, error) {
	return walk{length: 4}, nil, nil
}

func (corridor) ReadMove(moves string) (engine.Action, string, error) {
	if moves[:1] != (forward{}).Token() {
		return nil, moves, errors.New("the only move is f")
	}
	return forward{}, moves[1:], nil
}

// forward is the one action, and also the event that tells of it.
type forward struct{}

func (forward) Token() string   { return "f" }
func (forward) Tell(int) string { return "you walk on" }
func (forward) Explain() string { return "There is no other way." }
func (forward) Cue() engine.Cue { return engine.Cue{} }

// walk is one position.
type walk struct {
	engine.NoScore
	length, steps int
}

func (w walk) Play(engine.Action, *engine.Dice) (engine.World, []engine.Event, error) {
	w.steps++ // w is a copy, so the old world stays as it is
	return w, []engine.Event{forward{}}, nil
}

func (w walk) Status() engine.Status {
	if w.steps == w.length-1 {
		return engine.Won
	}
	return engine.Playing
}

func (w walk) Verdict() engine.Verdict {
	if w.Status() == engine.Playing {
		return engine.Verdict{}
	}
	return engine.Verdict{Outcome: "You win", Cause: "you reached the end"}
}

func (w walk) Observe() engine.Observation { return w }
func (w walk) Player() grid.Point          { return grid.Pt(w.steps, 1) }
func (w walk) Look(p grid.Point) string    { return engine.Sentence("floor at " + p.Place()) }
func (w walk) Survey() string              { return engine.Sentence("you stand at " + w.Player().Place()) }

func (w walk) Board() grid.Grid[engine.Square] {
	board := grid.New[engine.Square](w.length, grid.MinSide)
	board.Set(w.Player(), engine.Square{Kinds: walker.Name})
	return board
}

func (w walk) Symbols() grid.Grid[rune] {
	symbols := grid.Filled(w.length, grid.MinSide, grid.Empty)
	symbols.Set(w.Player(), walker.Symbol)
	return symbols
}

// corridorPage puts the game on the page.
type corridorPage struct {
	play.AnySeed
	play.OnlyFreePlay
	play.NoWays
	play.UsualTab
	play.NoPuzzles
	play.NoPar
	play.NoWaves
}

func (corridorPage) Rules() engine.Game                   { return corridor{} }
func (corridorPage) Controls(m *play.Match) play.Controls { return corridorControls{match: m} }

func (corridorPage) Profile(int) play.Profile {
	return play.Profile{Title: "The Corridor", Short: "Corridor", Blank: grid.Empty, Single: "@"}
}

func (corridorPage) Assess(engine.World, engine.Pace) (play.Assessment, error) {
	return play.Assessment{Text: "Nothing is in the way."}, nil
}

// corridorControls turns input into the one action.
type corridorControls struct {
	play.NoPreview
	play.UsualKeys
	play.NoStages
	match *play.Match
}

func (corridorControls) Directions() string       { return "Walk to the right." }
func (c corridorControls) Step(grid.Direction)    { c.match.Play(forward{}) }
func (c corridorControls) Click(grid.Point)       { c.match.Play(forward{}) }
func (corridorControls) Moved()                   {}
func (corridorControls) Commands() []view.Command { return nil }
func (corridorControls) Decorate(*scene.Scene)    {}
func (corridorControls) UnderBoard() view.Part    { return nil }
func (corridorControls) Panel() view.Part         { return nil }
func (corridorControls) Ending() play.Ending      { return play.Ending{} }
