package play

import (
	"time"

	"robotworld/app/internal/saves"
	"robotworld/app/internal/share"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/app/view/sound"
	"robotworld/engine"
)

// Services are what the page gives each of its screens and dialogs to work with.
type Services struct {
	Loop     work.Loop
	Messages *view.Messages
	Dialogs  *view.Dialogs
	Saves    *saves.Library
	Share    share.Sharer
	Navigate Navigation
	// Report tells a host page that a move has ended a game.
	Report func(Result)
	// Today is the date on the player's own calendar.
	Today func() time.Time
	// ByTouch says that the player most likely has a finger, and no mouse.
	ByTouch bool
	// ReducedMotion reports whether the player has asked the system for less animation.
	ReducedMotion func() bool
	// Speaker makes a sound, whatever the player wants. Use [Services.Sound].
	Speaker func(sound.Sound)
	// Copies makes the files that a teacher takes away.
	Copies share.Copies
	// Homework is the task that a match is played for, or nil.
	Homework Homework
}

// Navigation is the ways to leave a screen.
type Navigation struct {
	// Open opens a link, and resumes its autosave if it has one.
	Open func(link.Link)
	// OpenUnfinished is Open, but starts again where the saved game is over.
	OpenUnfinished func(link.Link)
	// Start opens a link at its beginning. What was played from it stays saved.
	Start func(link.Link)
	// NewGame deals again, from the link that NextDeal returns.
	NewGame  func()
	NextDeal func() link.Link
	// Continue goes on from another save of the open link, and then says a message, if any.
	Continue func(save saves.Save, message string)
	// Back returns to the game that the open one replaced, if CanGoBack.
	Back      func()
	CanGoBack func() bool
	// Edit opens the editor on the open game.
	Edit func()
}

// Result is how a game ended.
type Result struct {
	Game   string
	Status engine.Status
	Turns  int
	Par    int  // 0 if unknown
	Score  *int // nil in a game without one
	Link   string
}

// Switch returns the command that turns a preference on and off.
func (s Services) Switch(name, label string) view.Command {
	on := s.Saves.Prefers(name)
	return view.Command{Action: name, Label: label, Pressed: view.Pressed(on), Place: view.Switches, Run: func() {
		s.Saves.SetPreference(name, !on)
	}}
}

// SettingsForm is the content of a game's Settings dialog.
type SettingsForm interface {
	Parts() []view.Part
	// Chosen returns the link that deals with the settings, or why they are refused.
	Chosen() (link.Link, error)
}

// ShowSettings opens a form over a Deal button. Keep the form, so that closing it loses no edit.
func (s Services) ShowSettings(form SettingsForm) {
	deal := func() {
		if chosen, refusal := form.Chosen(); refusal == nil {
			s.Dialogs.CloseAll()
			s.startWithSettings(chosen)
		}
	}
	s.Dialogs.Push(view.Dialog{Title: "Settings", OnSubmit: deal, Body: func() []view.Part {
		reason := view.Text{Class: "refusal", Live: true}
		if _, refusal := form.Chosen(); refusal != nil {
			reason.Text = engine.Sentence(refusal.Error())
		}
		button := view.Command{Action: "deal", Label: "Deal", Primary: true, Disabled: reason.Text != "", Run: deal}
		return append(form.Parts(), view.NewBox("footer", reason, button))
	}})
}

// Confirm asks before something that the player may regret. yes names it on its button.
func (s Services) Confirm(title, reason, yes string, run func()) {
	run = s.Dialogs.Closing(run)
	s.Dialogs.Push(view.Dialog{Title: title, Class: "menu", Body: func() []view.Part {
		return []view.Part{
			view.Text{Text: reason},
			view.Row(view.Command{Action: "refuse", Label: "No, go back", Primary: true, Run: s.Dialogs.Pop}, view.Command{Action: "confirm", Label: yes, Run: run}),
		}
	}})
}

// StartClassic deals a game with its usual setup, and forgets the player's own.
func (m *Match) StartClassic(game engine.Game) { m.startWithSettings(m.link.Switch(game)) }

// startWithSettings deals from a link whose setup the player has chosen, and
// remembers that setup. What is chosen in a teacher's embed holds only there.
func (s Services) startWithSettings(chosen link.Link) {
	if !chosen.Embedded() {
		s.Saves.RememberSettings(chosen.Offering(link.Tools()))
	}
	s.Navigate.Start(chosen)
}
