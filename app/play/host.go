package play

import (
	"strconv"
	"time"

	"robotworld/app/internal/share"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/notes"
	"robotworld/app/view"
	"robotworld/app/view/sound"
	"robotworld/engine"
)

// Host is what a game may use of the page that it is on.
type Host struct {
	Messages *view.Messages
	Dialogs  *view.Dialogs
	Share    share.Sharer
	Notes    *notes.Book
	Navigate Navigator
	Device   Device
	// KeyOf returns the key that a command of the screen has now. Do not call it while listing commands.
	KeyOf func(action string) string
}

// Navigator leads from one game to another.
type Navigator interface {
	// Link returns the link of the game that is open, if any. A link that is made from it is framed in the same way.
	Link() link.Link
	// Open opens a link, and resumes its autosave if it has one.
	Open(l link.Link)
	// OpenFound is Open for a link that takes a while to find.
	OpenFound(find func(engine.Pace) (link.Link, error))
	// OpenUnfinished is Open, but starts again where the saved game is over.
	OpenUnfinished(l link.Link)
	// HasSave reports whether a game from a start is saved, and is accepted.
	HasSave(start engine.Record, accepts func(saved link.Link) bool) bool
	// Start opens a link at its beginning. What was played from it stays saved.
	Start(l link.Link)
	// StartWithSettings is Start for a setup that the player has chosen, and remembers that setup.
	StartWithSettings(chosen link.Link)
	// PressTab does what a game's tab does.
	PressTab(game Game)
	// NewGame deals again, from the link that NextDeal returns.
	NewGame()
	NextDeal() link.Link
	// WayBack returns the function that goes back to the game that the open one replaced, or nil.
	WayBack() func()
}

// Device is the player's clock, screen and speaker, and any page around this one.
type Device interface {
	work.Loop
	// Today returns the date on the player's own calendar. Now does not follow a change of the clocks.
	Today() time.Time
	// ByTouch reports whether the main pointer is a finger.
	ByTouch() bool
	// ReducedMotion reports whether the player has asked the system for less animation.
	ReducedMotion() bool
	// PlaySound makes a sound, even if the player has turned sound off. Games use [Host.Sound].
	PlaySound(sound.Sound)
	// Report tells a page around this one that a move has ended a game.
	Report(GameReport)
}

// Switch returns the command that turns a preference on and off.
func (h Host) Switch(name, label string) view.Command {
	on := h.Notes.Prefers(name)
	return view.Command{
		Action: name, Label: label, Pressed: view.Pressed(on), Place: view.Switches,
		Run: func() { h.Notes.SetPreference(name, !on) },
	}
}

// soundIsOn follows the player's choice. Before any, a page in a frame keeps
// quiet, since it is a guest in somebody's course.
func (h Host) soundIsOn() bool {
	on, err := strconv.ParseBool(h.Notes.Get(notes.Sound, "")["on"])
	if err != nil {
		return !h.Share.Site.Framed
	}
	return on
}

// Sound plays a sound, if sound is on. Call it only in answer to the player.
func (h Host) Sound(tones sound.Sound) {
	if h.soundIsOn() {
		h.Device.PlaySound(tones)
	}
}

// SoundSwitch returns the command that turns sound on and off.
func (h Host) SoundSwitch() view.Command {
	on := h.soundIsOn()
	toggle := func() {
		h.Notes.Set(notes.Sound, "", engine.Fields{"on": strconv.FormatBool(!on)})
		h.Sound(sound.OfTurn(nil, engine.Playing))
	}
	return view.Command{Action: "sound", Label: "Sound", Pressed: view.Pressed(on), Place: view.Switches, Run: toggle}
}

// SettingsForm is the content of a game's Settings dialog.
type SettingsForm interface {
	Parts() []view.Part
	// Chosen returns the link that deals with the settings, or why they are refused.
	Chosen() (link.Link, error)
}

// ShowSettings opens a form over a Deal button. Keep the form, so that closing it loses no edit.
func (h Host) ShowSettings(form SettingsForm) {
	deal := func() {
		if chosen, refusal := form.Chosen(); refusal == nil {
			h.Dialogs.CloseAll()
			h.Navigate.StartWithSettings(chosen)
		}
	}
	h.Dialogs.Push(view.Dialog{Title: "Settings", OnSubmit: deal, Body: func() []view.Part {
		reason := view.Text{Class: "refusal", Live: true}
		if _, refusal := form.Chosen(); refusal != nil {
			reason.Text = engine.Sentence(refusal.Error())
		}
		button := view.Command{Action: "deal", Label: "Deal", Primary: true, Disabled: reason.Text != "", Run: deal}
		return append(form.Parts(), view.NewBox("footer", reason, button))
	}})
}

// StartClassic deals a game with its usual setup, and leaves the player's own under Ways to play.
func (h Host) StartClassic(game engine.Game) {
	h.Navigate.StartWithSettings(h.Navigate.Link().Switch(game))
}
