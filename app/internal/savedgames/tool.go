package savedgames

import (
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/editor"
	"robotworld/app/internal/page"
	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/app/view"
)

// Tool puts Saved games in the menu, and opens the files that are dropped on the page.
func Tool(p *page.Page) page.Tool {
	return page.Tool{
		Commands: func() []view.Command {
			show := func() { newDialog(p).Show() }
			saved := view.Command{Action: "saved", Label: "Saved games", Icon: "open", Run: show}
			if !p.Screens.Subject().Homework { // there only a notice about storage leads to it
				saved.Place = view.Menu
			}
			return []view.Command{saved}
		},
		OnDrop: func(file input.File) { newDialog(p).OpenFile(file) },
	}
}

func newDialog(p *page.Page) *Dialog {
	d := &Dialog{
		page: pageOfDialog{p}, loop: p.Browser, games: p.Games, library: p.Saves,
		messages: p.Messages, dialogs: p.Dialogs, share: p.Share,
	}
	if game := p.Screens.Subject().Game; game != nil {
		d.download = p.Share.DownloadCommand(game.Match().Link().Whole(game.Match().Record()))
	}
	return d
}

type pageOfDialog struct{ page *page.Page }

func (p pageOfDialog) OpenGame(whole link.Link)       { p.page.Lobby.Restore(whole) }
func (p pageOfDialog) Resume(game saves.Save)         { p.page.Resume(game) }
func (p pageOfDialog) OpenDraft(draft saves.Save)     { editor.OpenDraft(p.page, draft) }
func (p pageOfDialog) OpenBoard(text input.Text) bool { return editor.OpenBoard(p.page, text) }
func (p pageOfDialog) OpenOther(text string) bool     { return p.page.RoutePasted(text) }
func (p pageOfDialog) CatchUp()                       { p.page.Screens.CatchUp() }
func (p pageOfDialog) LocalTime(at time.Time) string  { return p.page.Browser.LocalTime(at) }
