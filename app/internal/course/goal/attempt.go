package goal

import (
	"iter"

	"robotworld/app/play"
	"robotworld/engine"
)

// Attempt is a student's game as far as it has been played.
type Attempt struct {
	Game    play.Game
	Session *engine.Session // only to read
	Par     int             // 0 if it is not known; see [Goal.UsesPar]
}

// Status says whether the game goes on, or how it ended.
func (a Attempt) Status() engine.Status { return a.Session.State().Status() }

// Turns returns how many turns have been played. Those that were taken back do not count.
func (a Attempt) Turns() int { return a.Session.State().Turn }

// Wave returns the wave that has been reached, or 0 in a game without waves.
func (a Attempt) Wave() int { return a.Game.Wave(a.Session.State().World) }

// History gives the state after each turn, with what happened in that turn.
// It plays the whole game again, so ask the quick questions first.
func (a Attempt) History() iter.Seq2[engine.State, []engine.Event] {
	return func(yield func(engine.State, []engine.Event) bool) {
		replay := *a.Session // a copy has a cursor of its own
		for turn := 1; turn <= a.Turns(); turn++ {
			replay.Seek(turn)
			if !yield(replay.State(), replay.Events()) {
				return
			}
		}
	}
}
