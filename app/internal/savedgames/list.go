package savedgames

import (
	"cmp"
	"fmt"
	"strings"

	"robotworld/app/internal/saves"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// pageLength is how many more saves the list shows at a time.
const pageLength = 200

// savedHooks are on each button that opens a save.
var savedHooks = map[string]string{"saved": "true"}

// list is the rows of the dialog. A deleted save keeps its row, with a way back.
type list struct {
	dialog *Dialog

	all     []saves.Save
	shown   int
	deleted map[int]func() // by place in all: what brings the save back
	rows    *view.Fixed    // nil when out of date
}

func (l *list) part() view.Part {
	switch {
	case l.deleted == nil: // it has not been read yet
		return nil
	case len(l.all) == 0:
		return view.Soft("Each game that you play and each board that you draw is kept here, until you delete it.")
	case l.rows != nil:
		return l.rows
	}
	l.rows = &view.Fixed{Box: view.NewBox("saves")}
	for i := range min(l.shown, len(l.all)) {
		l.rows.Parts = append(l.rows.Parts, l.row(i))
	}
	if older := len(l.all) - l.shown; older > 0 {
		label := fmt.Sprintf("Show older saves (%d)", older)
		l.rows.Parts = append(l.rows.Parts, view.Command{Action: "older", Label: label, Run: func() {
			l.shown += pageLength
			l.rows = nil
		}})
	}
	return l.rows
}

func (l *list) row(i int) view.Part {
	entry := l.entry(l.all[i])
	if undo, isDeleted := l.deleted[i]; isDeleted {
		bringBack := view.IconButton("undelete", "undo", "Bring back "+entry.Label, func() {
			undo()
			delete(l.deleted, i)
			l.rows = nil
		})
		return view.NewBox("items", view.Soft("Deleted:", entry.Label), bringBack)
	}
	remove := view.IconButton("delete", "delete", "Delete "+entry.Label+", "+entry.Detail, func() {
		l.deleted[i] = l.dialog.library.Delete(l.all[i])
		l.rows = nil
	})
	remove.Tip = "Delete"
	return view.NewBox("items", entry, remove)
}

// entry returns the button that opens a save.
func (l *list) entry(save saves.Save) view.Command {
	if save.Err != nil {
		return view.Command{
			Icon: "download", Label: "A save that cannot be opened",
			Detail: engine.Sentence(save.Err.Error()) + " Download it as it is.",
			Run:    func() { l.dialog.share.Download("robotworld-set-aside.txt", save.Text) },
		}
	}
	record := save.Link.Record
	game := l.dialog.games.Profile(record).Title
	if save.IsDraft() {
		versionLine := strings.ReplaceAll(grid.VersionLine(record.Version), "\n", "/")
		size, _, _ := strings.Cut(strings.TrimPrefix(record.Setup.Get(engine.BoardKey), versionLine), "/")
		return view.Command{
			Hooks: savedHooks, Icon: "edit", Label: "Draft of a " + game + " board",
			Detail: l.detail(save, strings.Replace(size, " ", " by ", 1)),
			Run:    l.dialog.dialogs.Closing(func() { l.dialog.page.OpenDraft(save) }),
		}
	}
	start := "seed " + engine.Quote(record.Seed)
	if record.Setup.Get(engine.BoardKey) != "" {
		start = "a drawn board"
	}
	if save.Link.Title() != "" {
		start = game
	}
	if student := save.Owner().Student; student != "" {
		start += " · ID " + student
	}
	return view.Command{
		Hooks: savedHooks, Picture: view.SpriteOf(record.Game, "player"), Label: cmp.Or(save.Link.Title(), game),
		Detail: l.detail(save, save.State(), start),
		Run:    l.dialog.dialogs.Closing(func() { l.dialog.page.Resume(save) }),
	}
}

// detail adds the version to some facts about a save, if its game has several, and the time.
func (l *list) detail(save saves.Save, facts ...string) string {
	if record := save.Link.Record; record.Game.Version() > 1 {
		facts = append(facts, fmt.Sprint("version ", record.Version))
	}
	return strings.Join(append(facts, l.dialog.page.LocalTime(save.SavedAt)), " · ")
}
