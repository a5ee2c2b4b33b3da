package view

import (
	"strings"

	"robotworld/app/input"
	"robotworld/app/internal/work"
	"robotworld/engine"
)

// Part is a piece of a screen or a dialog: one of the types in this package.
// A nil part is an empty place. It keeps the parts after it where they are.
type Part interface{ part() }

// Text is a paragraph. It is never read as HTML.
type Text struct {
	Class string
	Text  string
	Live  bool // a screen reader says it when it changes
}

// Soft returns a paragraph in a paler colour, for what matters less.
func Soft(sentences ...string) Text { return Text{Class: "soft", Text: strings.Join(sentences, " ")} }

// Capital returns a name as a label: "fox" becomes "Fox".
func Capital(name string) string { return strings.TrimSuffix(engine.Sentence(name), ".") }

// Heading is the title of a part of a dialog.
type Heading string

// Box holds other parts. The style sheet lays them out by its class.
type Box struct {
	Class string
	Label string            // names it as a group, for a screen reader
	Hooks map[string]string // data attributes to find it by, without "data-"
	Parts []Part
}

// NewBox returns a box with no label.
func NewBox(class string, parts ...Part) Box { return Box{Class: class, Parts: parts} }

// Row sets parts side by side.
func Row(parts ...Part) Box { return NewBox("row", parts...) }

// Panel is a section of the screen.
type Panel struct {
	Class   string
	Title   string // shown at its top
	Label   string // names it for a screen reader
	Scrolls bool   // it takes the keyboard, so that the arrows can scroll it
	Parts   []Part
}

// Fixed holds many parts that seldom change. It is drawn again only when
// another *Fixed takes its place.
type Fixed struct{ Box }

// Field is a labelled input or text area. With no handler it is text to select and copy.
type Field struct {
	Label    string
	Value    string
	Type     string // "number" or "range"; "" for text
	Lines    int    // more than 0 makes a text area
	Min, Max int    // of a number or a range
	Hook     string // the name of a data attribute to find it by
	Example  string
	Class    string
	OnInput  func(value string)
	OnChange func(value string) // when the user has finished typing
}

// Check is a labelled checkbox, or a radio button where it has a Group.
type Check struct {
	Label    string
	Group    string
	Checked  bool
	OnChange func(checked bool)
}

// Choices gathers checks under a heading.
type Choices struct {
	Legend string
	Checks []Check
}

// FilePicker is a button that asks for a file.
type FilePicker struct {
	Label    string
	Multiple bool               // several files may be chosen
	OnPick   func([]input.File) // is given at least one
	Hook     string             // the name of a data attribute to find it by
}

// Anchor leads to another page or file.
type Anchor struct {
	Label    string
	Address  string
	Download bool   // it saves the file, and opens no new tab
	Action   string // with an Icon, it looks like a button
	Icon     string
}

// ScrollMark is a place that is scrolled into view each time that its number changes.
type ScrollMark int

// Progress shows how far long work has come, with a button that calls it off.
type Progress struct {
	Label string
	work.Progress
	Cancel Command
}

// ProgressOf returns a worker's progress once its work is slow, and otherwise nil.
func ProgressOf(worker *work.Worker, label string, cancel func()) Part {
	progress, slow := worker.Progress()
	if !slow {
		return nil
	}
	return Progress{label, progress, Command{Action: "cancel", Label: "Cancel", Run: cancel}}
}

func (Text) part()       {}
func (Heading) part()    {}
func (Box) part()        {}
func (Panel) part()      {}
func (Command) part()    {}
func (Field) part()      {}
func (Check) part()      {}
func (Choices) part()    {}
func (FilePicker) part() {}
func (Anchor) part()     {}
func (ScrollMark) part() {}
func (Progress) part()   {}
