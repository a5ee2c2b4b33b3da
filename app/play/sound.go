package play

import (
	"strconv"

	"robotworld/app/view"
	"robotworld/app/view/sound"
	"robotworld/engine"
)

const soundNote = "sound"

// soundIsOn follows the player's choice. Before any, a page in a frame keeps
// quiet, since it is a guest in somebody's course.
func (s Services) soundIsOn() bool {
	on, err := strconv.ParseBool(s.Saves.Note(soundNote)["on"])
	if err != nil {
		return !s.Share.Site.Framed
	}
	return on
}

// Sound plays a sound, if sound is on. Call it only in answer to the player.
func (s Services) Sound(tones sound.Sound) {
	if s.soundIsOn() {
		s.Speaker(tones)
	}
}

// SoundSwitch returns the command that turns sound on and off.
func (s Services) SoundSwitch() view.Command {
	on := s.soundIsOn()
	return view.Command{Action: "sound", Label: "Sound", Pressed: view.Pressed(on), Place: view.Switches, Run: func() {
		s.Saves.SetNote(soundNote, engine.Fields{"on": strconv.FormatBool(!on)})
		s.Sound(sound.OfTurn(nil, engine.Playing))
	}}
}
