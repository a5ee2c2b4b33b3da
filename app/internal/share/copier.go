package share

import (
	"slices"

	"robotworld/app/view"
)

// Copier copies text for one dialog, and says how that went.
type Copier struct {
	browser       Browser
	text, outcome string
}

// NewCopier returns a copier that has copied nothing yet.
func (s Sharer) NewCopier() *Copier { return &Copier{browser: s.Browser} }

// Copy puts text on the clipboard.
func (c *Copier) Copy(text string) {
	c.browser.Copy(text, func(copied bool) {
		c.text = text
		if copied {
			c.outcome = "Copied."
		} else {
			c.outcome = "No clipboard here: select it and copy."
		}
	})
}

// Button returns a button that copies text.
func (c *Copier) Button(action, label, text string) view.Command {
	return view.Command{Action: action, Label: label, Icon: "copy", Run: func() { c.Copy(text) }}
}

// Outcome says how the last copy went, as long as it was of one of the texts that are shown.
func (c *Copier) Outcome(shown ...string) view.Part {
	line := view.Text{Class: "soft outcome", Live: true}
	if slices.Contains(shown, c.text) {
		line.Text = c.outcome
	}
	return line
}
