package view

import "robotworld/app/input"

// Dialog is a window over the screen.
type Dialog struct {
	Title    string
	Class    string
	Modeless bool              // the game goes on behind it
	Body     func() []Part     // called for each drawing
	Keys     map[string]func() // by digit
	OnClose  func()
	OnSubmit func()                      // for Enter in one of its fields
	OnKey    func(input.Key) (used bool) // gets each key before anything else does
}

// Dialogs is a stack of open dialogs. Only the top one shows.
type Dialogs struct {
	// OnPush is told of each dialog that opens.
	OnPush func()

	stack []*Dialog
}

// Top returns the dialog that shows, or nil.
func (d *Dialogs) Top() *Dialog {
	if len(d.stack) == 0 {
		return nil
	}
	return d.stack[len(d.stack)-1]
}

// Modal reports whether a dialog keeps input from the screen.
func (d *Dialogs) Modal() bool { return d.Top() != nil && !d.Top().Modeless }

// Push opens a dialog over a modal one, or in place of a modeless one.
func (d *Dialogs) Push(dialog Dialog) {
	d.PopModeless()
	d.stack = append(d.stack, &dialog)
	if d.OnPush != nil {
		d.OnPush()
	}
}

// Pop closes the top dialog, if there is one.
func (d *Dialogs) Pop() {
	closing := d.Top()
	if closing == nil {
		return
	}
	d.stack = d.stack[:len(d.stack)-1]
	if closing.OnClose != nil {
		closing.OnClose()
	}
}

// PopModeless closes the top dialog if it is modeless.
func (d *Dialogs) PopModeless() {
	if !d.Modal() {
		d.Pop()
	}
}

// CloseAll closes every dialog.
func (d *Dialogs) CloseAll() {
	for d.Top() != nil {
		d.Pop()
	}
}

// Closing returns a function that closes every dialog and then calls run.
func (d *Dialogs) Closing(run func()) func() {
	return func() {
		d.CloseAll()
		run()
	}
}

// Confirm asks before something that the user may regret. yes names it on its button.
func (d *Dialogs) Confirm(title, reason, yes string, run func()) {
	parts := []Part{Text{Text: reason}, Row(
		Command{Action: "refuse", Label: "No, go back", Primary: true, Run: d.Pop},
		Command{Action: "confirm", Label: yes, Run: d.Closing(run)})}
	d.Push(Dialog{Title: title, Class: "menu", Body: func() []Part { return parts }})
}
