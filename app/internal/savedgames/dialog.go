// Package savedgames is the dialog that lists, opens, deletes, downloads and
// restores saved games and drafts.
package savedgames

import (
	"fmt"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Options are what the dialog needs of the page.
type Options struct {
	Games     play.Games
	Current   link.Link // the whole game on screen
	OpenGame  func(link.Link)
	OpenDraft func(saves.Save)
	// OpenOther opens a link that names no one game, such as an assignment's. It reports whether text is one.
	OpenOther func(text string) bool
	LocalTime func(time.Time) string
}

// Dialog is one opening of Saved games.
type Dialog struct {
	play.Services
	Options

	list    list
	pasted  string
	work    work.Worker
	outcome string
	open    bool
}

// New returns a dialog that is not shown yet.
func New(services play.Services, o Options) *Dialog {
	return &Dialog{Services: services, Options: o}
}

// Show opens the dialog.
func (d *Dialog) Show() {
	d.open = true
	d.Dialogs.Push(view.Dialog{Title: "Saved games", Body: d.parts, OnClose: d.work.Stop})
	d.readList()
}

func (d *Dialog) readList() {
	work.Run(d.Loop, &d.work, d.Saves.List, func(all []saves.Save, _ error) { // it fails only when called off
		d.list = newList(d.Services, d.Options, all)
	})
}

func (d *Dialog) parts() []view.Part {
	downloadAll := view.Command{Action: "download-all", Label: "Download all", Icon: "download", Run: d.downloadAll}
	openPasted := view.Command{Action: "open", Label: "Open", Disabled: d.pasted == "", Run: func() {
		d.openText(input.Text{Source: "This link", Data: d.pasted})
	}}
	return []view.Part{
		view.NewBox("row files", d.Share.DownloadCommand(d.Current), downloadAll, view.FilePicker{Label: "Open or restore a file", OnPick: d.OpenFile}),
		view.Row(view.Field{Label: "Or paste a link", Value: d.pasted, OnInput: func(value string) { d.pasted = value }}, openPasted),
		view.Text{Text: d.outcome, Live: true},
		view.ProgressOf(&d.work, "Going through the saves…", d.cancel),
		d.list.part(),
	}
}

func (d *Dialog) cancel() {
	d.work.Stop()
	d.outcome = "Called off. Nothing has changed."
}

func (d *Dialog) downloadAll() {
	work.Run(d.Loop, &d.work, d.Saves.Backup, func(file string, _ error) { // it fails only when called off
		d.Share.Download("robotworld-saved-games.txt", file)
	})
}

// OpenFile opens a downloaded game, or restores a download of all games.
func (d *Dialog) OpenFile(file input.File) {
	input.ReadFile(d.Loop, file, saves.MaxBackupBytes, d.openText)
}

func (d *Dialog) openText(text input.Text) {
	if text.Err != nil {
		d.refuse(text, text.Err)
		return
	}
	if saves.IsBackup(text.Data) {
		d.restore(text)
		return
	}
	if len(text.Data) <= assignment.MaxHandInBytes && d.OpenOther(grid.Decode(text.Data)) {
		return
	}
	l, err := link.ReadFile(text.Data, d.Games.Rules()...)
	if err != nil {
		d.refuse(text, err)
		return
	}
	d.Dialogs.CloseAll()
	d.OpenGame(l)
}

func (d *Dialog) refuse(text input.Text, err error) {
	d.Dialogs.CloseAll()
	d.Messages.Alert(text.Source, err)
}

func (d *Dialog) restore(text input.Text) {
	if !d.open { // the file was dropped on the page
		d.Dialogs.CloseAll()
		d.Show()
	}
	work.Run(d.Loop, &d.work, func(pace engine.Pace) (saves.Restored, error) {
		return d.Saves.Restore(text.Data, pace)
	}, func(restored saves.Restored, err error) {
		if err != nil {
			d.refuse(text, err)
			return
		}
		d.outcome = describe(restored)
		d.readList()
	})
}

func describe(r saves.Restored) string {
	text := "Restored " + engine.Count(r.Added, "save") + "."
	if r.Present > 0 {
		text += fmt.Sprintf(" Already here: %d.", r.Present)
	}
	if r.Damaged > 0 {
		text += fmt.Sprintf(" Left out, as cut short or garbled: %d.", r.Damaged)
	}
	if r.Cut {
		text += " The file lacks its end, so more may be missing."
	}
	return text
}
