// Package share gets links and files out of the page, also where a frame
// forbids the clipboard, downloads or new tabs.
package share

import (
	"robotworld/app/link"
	"robotworld/app/view"
)

// Site is where the page runs, and what that allows.
type Site struct {
	Address    string // without the fragment
	Path       string // tells this copy of the site from others on its host
	Hosted     bool   // it came from a web server
	Reachable  bool   // its address can work on another computer
	Framed     bool   // it is inside another page
	Sandboxed  bool   // downloads and new tabs fail there with no error
	Forgetful  bool   // what it saves there is gone when the browser closes
	Standalone bool   // it is a copy in one file
	NoPython   bool   // it cannot run code
	Packed     string // the fragment to open when the address has none, in a copy that a teacher has downloaded
}

// Browser is what sharing needs of the browser.
type Browser interface {
	// Copy puts text on the clipboard, and tells done whether that was allowed.
	Copy(text string, done func(copied bool))
	// Download offers text as a file to save.
	Download(name, text string)
}

// Copies is what making a copy of the site needs of the browser.
type Copies interface {
	// OneFile passes done the text of a page that needs no other file. It has the games' program,
	// or else the second program, the workshop and Python.
	OneFile(withPython bool, progress func(done, total int), done func(page string, err error))
	// CodeBytes is the size of those three while they are packed.
	CodeBytes() int
	// Deflate passes text as raw deflate data to done, or "" if the browser cannot make that.
	Deflate(text string, done func(packed string))
}

// Sharer copies and downloads, with the dialogs that go with that.
type Sharer struct {
	Site    Site
	Browser Browser
	Dialogs *view.Dialogs
}

// Address returns the whole address of a link, for a window of its own.
func (s Sharer) Address(l link.Link) string {
	return s.Site.Address + "#" + l.WithEmbedded(false).Sent()
}

// Download saves text as a file. A frame may forbid that and give no error, so
// there the text is shown as well.
func (s Sharer) Download(name, text string) {
	if !s.Site.Sandboxed {
		s.Browser.Download(name, text)
	}
	if s.Site.Framed {
		label := "This frame may block downloads. You can copy this text and save it as " + name + "."
		s.showText(view.Dialog{Title: "Download"}, view.Field{Label: label, Value: text, Lines: 6})
	}
}

// ShowToCopy copies text where that is allowed, and always shows it.
func (s Sharer) ShowToCopy(title, label, text string) {
	s.showText(view.Dialog{Title: title}, view.Field{Label: label, Value: text, Lines: 4}).Copy(text)
}

// showText opens a dialog with a field to select, a button that copies it, and any further parts.
func (s Sharer) showText(dialog view.Dialog, field view.Field, further ...view.Part) *Copier {
	copier := s.NewCopier()
	dialog.Body = func() []view.Part {
		button := copier.Button("copy", "Copy", field.Value)
		return append([]view.Part{field, view.Row(button), copier.Outcome(field.Value)}, further...)
	}
	s.Dialogs.Push(dialog)
	return copier
}

// NewTab returns the toolbar's way from a frame to a tab of its own, which opens an address.
func (s Sharer) NewTab(address string) view.Part {
	const label = "Play in a new tab"
	if s.Site.Hosted && !s.Site.Sandboxed {
		return view.Anchor{Action: "newtab", Label: label, Icon: "external", Address: address}
	}
	return view.Command{Action: "newtab", Label: label, Icon: "external", Place: view.Bar, Run: func() {
		s.ShowToCopy(label, "This frame cannot open tabs. Paste this link into a new one.", address)
	}}
}
