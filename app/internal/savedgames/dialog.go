// Package savedgames is the dialog that lists, opens, deletes, downloads and
// restores saved games and drafts.
package savedgames

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/share"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Page is what the dialog asks of the page.
type Page interface {
	OpenGame(whole link.Link)
	Resume(game saves.Save)
	OpenDraft(draft saves.Save)
	// OpenBoard shows board text in the editor. It reports whether text is a board.
	OpenBoard(text input.Text) bool
	// OpenOther opens a link that names no one game, such as an assignment's. It reports whether text is one.
	OpenOther(text string) bool
	// CatchUp lets the open screens take note of what has been restored.
	CatchUp()
	LocalTime(time.Time) string
}

// Dialog is one opening of Saved games.
type Dialog struct {
	page     Page
	loop     work.Loop
	games    play.Games
	library  *saves.Library
	messages *view.Messages
	dialogs  *view.Dialogs
	share    share.Sharer
	download view.Part // saves the open game as a file; nil where none is open

	list    list
	pasted  string
	worker  work.Worker
	outcome string
	open    bool
}

// Show opens the dialog.
func (d *Dialog) Show() {
	d.open = true
	d.dialogs.Push(view.Dialog{Title: "Saved games", Body: d.parts, OnClose: func() {
		d.worker.Stop()
		d.list.previewing.Stop()
	}})
	d.readList()
}

func (d *Dialog) readList() {
	work.Run(d.loop, &d.worker, d.library.List, func(all []saves.Save, _ error) { // it fails only when called off
		d.list.show(d, all)
	})
}

func (d *Dialog) parts() []view.Part {
	downloadAll := view.Command{Action: "download-all", Label: "Download all", Icon: "download", Run: d.downloadAll}
	openPasted := view.Command{Action: "open", Label: "Open", Disabled: d.pasted == "", Run: func() {
		d.openText(input.Text{Source: "This link", Data: d.pasted})
	}}
	openFirst := func(files []input.File) { d.OpenFile(files[0]) }
	picker := view.FilePicker{Label: "Open or restore a file", OnPick: openFirst}
	paste := view.Field{Label: "Or paste a link", Value: d.pasted, OnInput: func(value string) { d.pasted = value }}
	return []view.Part{
		view.NewBox("row files", d.download, downloadAll, picker),
		view.Row(paste, openPasted),
		view.Text{Text: d.outcome, Live: true},
		view.ProgressOf(&d.worker, "Going through the saves…", d.cancel),
		d.list.part(),
	}
}

func (d *Dialog) cancel() {
	d.worker.Stop()
	d.outcome = "Called off. Nothing has changed."
}

func (d *Dialog) downloadAll() {
	work.Run(d.loop, &d.worker, d.library.Backup, func(file string, _ error) { // it fails only when called off
		d.share.Download("robotworld-saved-games.txt", file)
	})
}

// OpenFile opens a downloaded game or board, or restores a download of all games.
func (d *Dialog) OpenFile(file input.File) {
	input.ReadFile(d.loop, file, saves.MaxBackupBytes, d.openText)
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
	if len(text.Data) <= assignment.MaxHandInBytes && d.page.OpenOther(grid.Decode(text.Data)) {
		return
	}
	l, err := link.ReadFile(text.Data, d.games.Rules()...)
	switch {
	case err == nil:
		d.dialogs.CloseAll()
		d.page.OpenGame(l)
	case !d.page.OpenBoard(text):
		d.refuse(text, err)
	}
}

func (d *Dialog) refuse(text input.Text, err error) {
	d.dialogs.CloseAll()
	d.messages.Alert(text.Source, err)
}

func (d *Dialog) restore(text input.Text) {
	if !d.open { // the file was dropped on the page
		d.dialogs.CloseAll()
		d.Show()
	}
	work.Run(d.loop, &d.worker, func(pace engine.Pace) (saves.Restored, error) {
		return d.library.Restore(text.Data, pace)
	}, func(restored saves.Restored, err error) {
		if err != nil {
			d.refuse(text, err)
			return
		}
		d.outcome = describe(restored)
		d.page.CatchUp()
		d.readList()
	})
}

func describe(r saves.Restored) string {
	var brought []string
	for _, amount := range r.Brought {
		brought = append(brought, engine.Count(amount.Count, amount.Noun))
	}
	text := "Restored " + cmp.Or(strings.Join(brought, ", "), "nothing new") + "."
	if r.Present > 0 {
		text += fmt.Sprintf(" Already here: %s.", engine.Count(r.Present, "save"))
	}
	if r.Damaged > 0 {
		text += fmt.Sprintf(" Left out, as cut short or garbled: %d.", r.Damaged)
	}
	if r.Cut {
		text += " The file lacks its end, so more may be missing."
	}
	return text
}
