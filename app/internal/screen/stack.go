package screen

import (
	"errors"
	"slices"

	"robotworld/app/internal/work"
	"robotworld/app/view"
	"robotworld/engine"
)

// Browser is what the stack needs of the browser.
type Browser interface {
	work.Loop
	// PushFragment changes the address so that Back returns to the old one; ReplaceFragment does not.
	PushFragment(fragment string)
	ReplaceFragment(fragment string)
}

// Stack is the open screens. It changes the address when they change.
type Stack struct {
	// Home opens a screen, when the only one is popped.
	Home func()

	browser  Browser
	messages *view.Messages
	dialogs  *view.Dialogs
	ground   Subject // what is under all screens

	screens     []Screen // the top one is last
	changes     int
	addressName string // "" while the address names none of the screens
	wait        *wait  // nil unless a screen is on its way
}

// NewStack returns an empty stack, for a page whose default game has these rules.
func NewStack(browser Browser, messages *view.Messages, dialogs *view.Dialogs, rules engine.Game) *Stack {
	return &Stack{browser: browser, messages: messages, dialogs: dialogs, ground: Subject{
		Rules:   engine.Record{Game: rules, Version: rules.Version()},
		Handout: func() (Handout, error) { return Handout{}, errors.New("no game is open") },
		NewTab:  func() view.Part { return nil },
	}}
}

// Top returns the screen that shows, or nil before the first.
func (s *Stack) Top() Screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

// Has reports whether a screen is open, on top or under another.
func (s *Stack) Has(screen Screen) bool { return slices.Contains(s.screens, screen) }

// Changes counts the times that another screen has come to the top.
func (s *Stack) Changes() int { return s.changes }

// Subject returns what the top screen is about.
func (s *Stack) Subject() Subject {
	subject := s.ground
	for _, screen := range s.screens {
		subject = screen.Subject(subject)
	}
	return subject
}

// Push shows a screen over the top one.
func (s *Stack) Push(next Screen, from Origin) { s.PushOver(s.Top(), next, from) }

// Replace closes every screen, and shows another.
func (s *Stack) Replace(next Screen, from Origin) { s.PushOver(nil, next, from) }

// PushOver closes the screens above base, and shows another in their place.
// If that one is open already, it goes back to it.
func (s *Stack) PushOver(base, next Screen, from Origin) {
	if s.Has(next) {
		s.PopTo(next)
		return
	}
	if from == FromPage && next.Address().Name == "" {
		s.giveUpWaiting()
	}
	s.closeAbove(base)
	if base != nil {
		base.Pause()
	}
	s.screens = append(s.screens, next)
	s.changes++

	switch address := next.Address(); {
	case address.Name == "":
	case from == FromAddress:
		s.addressName = address.Name
	case address.Name != s.addressName:
		s.addressName = address.Name
		s.browser.PushFragment(address.Fragment)
	default:
		s.ShowAddress()
	}
}

// Pop closes the top screen, and goes back to the one under it.
func (s *Stack) Pop() {
	if len(s.screens) < 2 {
		s.Home()
		return
	}
	s.PopTo(s.screens[len(s.screens)-2])
}

// PopTo goes back to a screen that is open.
func (s *Stack) PopTo(screen Screen) {
	s.giveUpWaiting()
	if screen == s.Top() {
		s.dialogs.CloseAll()
		return
	}
	address := s.Address()
	s.closeAbove(screen)
	s.changes++
	if s.Address() != address {
		s.ShowAddress()
	}
	screen.Resume()
}

// closeAbove also ends all that belongs to the screen that has been showing.
func (s *Stack) closeAbove(base Screen) {
	s.StopWaiting()
	s.dialogs.CloseAll()
	s.messages.Clear()
	staying := slices.Index(s.screens, base) + 1
	for _, screen := range slices.Backward(s.screens[staying:]) {
		screen.Close()
	}
	s.screens = slices.Delete(s.screens, staying, len(s.screens))
}

// Address returns that of the topmost screen that has one.
func (s *Stack) Address() Address {
	for _, screen := range slices.Backward(s.screens) {
		if address := screen.Address(); address.Name != "" {
			return address
		}
	}
	return Address{}
}

// ShowAddress writes [Stack.Address] in the address bar, with no new entry in the history.
func (s *Stack) ShowAddress() {
	if address := s.Address(); address.Name != "" {
		s.addressName = address.Name
		s.browser.ReplaceFragment(address.Fragment)
	}
}

// ForgetAddress notes that the address bar names something that is not open.
func (s *Stack) ForgetAddress() { s.addressName = "" }

// CatchUp tells each screen that other tabs may have saved something.
func (s *Stack) CatchUp() {
	if s.Waiting() {
		s.WhenReady(s.CatchUp) // what is on its way may be out of date by then
		return
	}
	for _, screen := range slices.Clone(s.screens) { // following another tab changes the stack
		screen.CatchUp(screen == s.Top() && s.dialogs.Top() == nil)
	}
}

// Interrupt stops a walk or a replay that goes on by itself.
func (s *Stack) Interrupt() {
	if game := s.Subject().Game; game != nil {
		game.Match().Interrupt()
	}
}
