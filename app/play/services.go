package play

import (
	"robotworld/app/link"
	"robotworld/app/saves"
	"robotworld/app/share"
	"robotworld/app/task"
	"robotworld/app/view"
	"robotworld/engine"
)

// Services are what the page gives each of its screens and dialogs to work with.
type Services struct {
	Loop     task.Loop
	Messages *view.Messages
	Dialogs  *view.Dialogs
	Saves    *saves.Library
	Share    share.Sharer
	Navigate Navigation
	// Report tells a host page that a move has ended a game.
	Report func(Result)
}

// Navigation is the ways to leave a screen.
type Navigation struct {
	// Open opens a link, and resumes its autosave if it has one.
	Open func(link.Link)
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
	Par    int // 0 if unknown
	Link   string
}

// Switch returns the command that turns a preference on and off.
func (s Services) Switch(name, label string) view.Command {
	on := s.Saves.Prefers(name)
	return view.Command{Action: name, Label: label, Pressed: view.Pressed(on), Place: view.Switches, Run: func() {
		s.Saves.SetPreference(name, !on)
	}}
}

// DealButton returns the foot of a settings dialog. It deals from the link that
// the player has chosen, or shows why that is refused.
func (s Services) DealButton(chosen link.Link, refusal error) view.Part {
	reason := view.Text{Class: "refusal", Live: true}
	if refusal != nil {
		reason.Text = engine.Sentence(refusal.Error())
	}
	deal := s.Dialogs.Closing(func() { s.startWithSettings(chosen) })
	return view.NewBox("footer", reason, view.Command{Action: "deal", Label: "Deal", Primary: true, Disabled: refusal != nil, Run: deal})
}

// startWithSettings deals from a link whose setup the player has chosen, and
// remembers that setup. What is chosen in a teacher's embed holds only there.
func (s Services) startWithSettings(chosen link.Link) {
	if !chosen.Embedded() {
		s.Saves.RememberSettings(chosen.Offering(link.Tools()))
	}
	s.Navigate.Start(chosen)
}
