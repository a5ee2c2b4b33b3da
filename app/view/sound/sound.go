// Package sound decides what a turn sounds like. A sound is a few tones, which
// the browser makes itself, so there are no audio files.
package sound

import (
	"math"

	"robotworld/engine"
)

// Tone is one note that fades out. Times are in seconds.
type Tone struct {
	Shape         string  // of the wave: "sine", "triangle", "square" or "sawtooth"
	From, To      float64 // the pitch in hertz, at its start and at its end
	Delay, Length float64
	Volume        float64 // from 0 to 1
}

// Sound is tones that are started together. Silence is nil.
type Sound []Tone

// longestChain is how many notes a chain climbs at most.
const longestChain = 6

var (
	step     = Sound{{"triangle", 240, 180, 0, 0.05, 0.1}}
	teleport = Sound{{"sine", 260, 1400, 0, 0.22, 0.14}}
	hit      = Sound{{"square", 200, 110, 0, 0.07, 0.06}}
	crash    = Sound{{"sawtooth", 150, 40, 0.05, 0.18, 0.12}}
	defeat   = Sound{{"sawtooth", 330, 50, 0.08, 0.6, 0.12}, {"triangle", 220, 40, 0.08, 0.7, 0.16}}
)

// Fanfare returns the sound of a success, such as a win or a cleared wave.
func Fanfare() Sound { return climb(0.25, 0.09, 0, 4, 7, 12) }

// OfTurn returns the sound of a turn in any game, given its events and the status after it.
func OfTurn(events []engine.Event, status engine.Status) (sound Sound) {
	count := map[engine.Effect]int{}
	for _, event := range events {
		count[event.Cue().Effect]++
	}
	switch {
	case status == engine.Lost:
		return defeat
	case count[engine.Destroy] > 1:
		scale := [longestChain]float64{0, 2, 4, 7, 9, 12}
		sound = append(climb(0.08, 0.045, scale[:min(count[engine.Destroy], longestChain)]...), crash...)
	case count[engine.Destroy] == 1:
		sound = crash
	case count[engine.Teleport] > 0:
		sound = teleport
	case count[engine.Hit] > 0:
		sound = hit
	default:
		sound = step
	}
	if status == engine.Won {
		return append(Fanfare(), sound...)
	}
	return sound
}

// climb plays notes one after the other. Each is given in semitones above a C.
func climb(delay, gap float64, notes ...float64) (sound Sound) {
	const c = 523.25
	for i, note := range notes {
		pitch := c * math.Exp2(note/12)
		sound = append(sound, Tone{"triangle", pitch, pitch, delay + gap*float64(i), 2.5 * gap, 0.14})
	}
	return sound
}
