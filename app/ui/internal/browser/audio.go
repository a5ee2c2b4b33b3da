package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view/sound"
)

// PlaySound starts a sound and returns at once. A browser without audio stays silent.
func (t *Tab) PlaySound(tones sound.Sound) {
	_ = try(func() {
		if t.audio == nil { // made only now, since a browser allows sound only after a gesture
			t.audio = app.Window().Get("AudioContext").New()
		}
		if t.audio.Get("state").String() != "running" {
			t.audio.Call("resume")
		}
		afterBrowsersTurn(func() { t.playTones(tones) }) // the move is drawn first
	})
}

func (t *Tab) playTones(tones sound.Sound) {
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
