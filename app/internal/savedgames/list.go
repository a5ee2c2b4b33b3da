package savedgames

import (
	"cmp"
	"fmt"
	"strings"

	"robotworld/app/internal/saves"
	"robotworld/app/internal/work"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// savedHooks are on each button that opens a save.
var savedHooks = map[string]string{"saved": "true"}

// list is the rows of the dialog. A deleted save keeps its row, with a way back.
type list struct {
	dialog *Dialog

	all     []saves.Save
	rows    view.PagedList
	deleted map[int]func() // by place in all: what brings the save back

	previews   map[int]preview // by place in all
	previewing work.Worker
}

// show puts saves in place of those that the list had.
func (l *list) show(d *Dialog, all []saves.Save) {
	l.previewing.Stop()
	*l = list{dialog: d, all: all, deleted: map[int]func(){}, previews: map[int]preview{}}
	l.rows = view.PagedList{Len: len(all), OnMore: l.makePreviews, Row: func(i int) view.Part {
		return &view.Fixed{Box: l.row(i)}
	}}
	l.makePreviews()
}

func (l *list) part() view.Part {
	switch {
	case l.dialog == nil: // it has not been read yet
		return nil
	case len(l.all) == 0:
		return view.Soft("Each game that you play and each board that you draw is kept here, until you delete it.")
	default:
		return view.NewBox("saves", l.rows.Parts()...)
	}
}

func (l *list) row(i int) view.Box {
	entry := l.entry(l.all[i], l.previews[i])
	if undo, isDeleted := l.deleted[i]; isDeleted {
		bringBack := view.IconButton("undelete", "undo", "Bring back "+entry.Label, func() {
			undo()
			delete(l.deleted, i)
			l.rows.Refresh(i)
		})
		return view.NewBox("items", view.Soft("Deleted:", entry.Label), bringBack)
	}
	remove := view.IconButton("delete", "delete", "Delete "+entry.Label+", "+entry.Detail, func() {
		l.deleted[i] = l.dialog.library.Delete(l.all[i])
		l.rows.Refresh(i)
	})
	remove.Tip = "Delete"
	return view.NewBox("items", entry, remove)
}

// entry returns the button that opens a save.
func (l *list) entry(save saves.Save, shown preview) view.Command {
	if save.Err != nil {
		return view.Command{
			Icon: "download", Label: "A save that cannot be opened",
			Detail: engine.Sentence(save.Err.Error()) + " Download it as it is.",
			Run:    func() { l.dialog.share.Download("robotworld-set-aside.txt", save.Text) },
		}
	}
	picture := shown.picture
	if picture == nil {
		picture = &view.BoardPicture{} // it keeps the room, so that no button moves when the picture comes
	}
	record := save.Link.Record
	game := l.dialog.games.Profile(record).Title
	if save.IsDraft() {
		versionLine := strings.ReplaceAll(grid.VersionLine(record.Version), "\n", "/")
		size, _, _ := strings.Cut(strings.TrimPrefix(record.Setup.Get(engine.BoardKey), versionLine), "/")
		return view.Command{
			Hooks: savedHooks, Board: picture, Label: "Draft of a " + game + " board",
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
	facts := append([]string{save.State()}, shown.facts...)
	return view.Command{
		Hooks: savedHooks, Board: picture, Label: cmp.Or(save.Link.Title(), game),
		Detail: l.detail(save, append(facts, start)...),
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
