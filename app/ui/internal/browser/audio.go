package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view/sound"
)

// latestStart is how long after its move a sound still belongs to it.
const latestStart = 200 * time.Millisecond

// PlaySound starts a sound and returns at once. A sound that the browser holds back is dropped.
// A browser without audio stays silent.
func (t *Tab) PlaySound(tones sound.Sound) {
	if t.audio != nil {
		t.startSound(tones)
		return
	}
	// A browser allows sound only after a gesture. To set it up is slow, so the first move is painted before.
	BeforePaint(func() { t.turns.after(func() { t.startSound(tones) }) })
}

func (t *Tab) startSound(tones sound.Sound) {
	_ = try(func() {
		if t.audio == nil {
			t.audio = app.Window().Get("AudioContext").New()
		}
		t.sounds++
		if t.audioRuns() {
			t.turns.after(func() { t.playTones(tones) }) // the move is drawn first
			return
		}
		number := t.sounds
		asked := time.Now()
		settle(t.audio.Call("resume"), func(app.Value, bool) {
			if number == t.sounds && time.Since(asked) < latestStart {
				t.playTones(tones)
			}
		})
	})
}

func (t *Tab) audioRuns() bool { return t.audio.Get("state").String() == "running" }

func (t *Tab) playTones(tones sound.Sound) {
	if !t.audioRuns() { // its clock stands still, so all tones would start together later
		return
	}
	now := t.audio.Get("currentTime").Float()
	for _, tone := range tones {
		_ = try(func() { t.playTone(tone, now+tone.Delay) })
	}
}

func (t *Tab) playTone(tone sound.Tone, start float64) {
	const silent = 0.001 // a fade cannot reach 0
	end := start + tone.Length
	glide := func(value app.Value, from, to float64) {
		value.Call("setValueAtTime", from, start)
		value.Call("exponentialRampToValueAtTime", to, end)
	}
	oscillator := t.audio.Call("createOscillator")
	volume := t.audio.Call("createGain")
	oscillator.Set("type", tone.Shape)
	glide(oscillator.Get("frequency"), tone.From, tone.To)
	glide(volume.Get("gain"), tone.Volume, silent)
	oscillator.Call("connect", volume)
	volume.Call("connect", t.audio.Get("destination"))
	oscillator.Call("start", start)
	oscillator.Call("stop", end)
}
