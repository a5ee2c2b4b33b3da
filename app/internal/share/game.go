package share

import (
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// ShowGame opens the Share dialog for a game that is shown as l says.
func (s Sharer) ShowGame(l link.Link, record engine.Record) {
	position := s.Address(l.Position(record))
	start := s.Address(l.Start(record))
	copier := s.NewCopier()
	chosen := position
	choice := func(label, address string) view.Check {
		return view.Check{Label: label, Group: "share", Checked: chosen == address, OnChange: func(bool) {
			chosen = address
			copier.Copy(chosen)
		}}
	}
	s.Dialogs.Push(view.Dialog{Title: "Share", Class: "corner", Modeless: true, Body: func() []view.Part {
		checks := []view.Check{choice("this position", position), choice("the same start", start)}
		return []view.Part{
			view.Field{Label: "Link", Value: chosen, Hook: "link"},
			view.Choices{Legend: "It opens", Checks: checks},
			view.Row(copier.Button("copy", "Copy", chosen), s.DownloadCommand(l.Whole(record))),
			copier.Outcome(chosen),
			s.warnIfUnreachable(),
		}
	}})
	copier.Copy(chosen)
}

// ShowResult copies and shows the link to a finished game.
func (s Sharer) ShowResult(title string, l link.Link) {
	field := view.Field{Label: "Hand in this link. It replays every move you made.", Value: s.Address(l), Hook: "link"}
	dialog := view.Dialog{Title: title, Class: "corner", Modeless: true}
	s.showText(dialog, field, s.warnIfUnreachable()).Copy(field.Value)
}

// DownloadCommand returns the command that saves a link's game as a file.
func (s Sharer) DownloadCommand(l link.Link) view.Command {
	return view.Command{Action: "download", Label: "Download game", Icon: "download", Run: func() {
		s.Download("robotworld-"+l.Record.Game.Name()+".txt", l.WithEmbedded(false).File())
	}}
}

func (s Sharer) warnIfUnreachable() view.Part {
	if s.Site.Reachable {
		return nil
	}
	return view.Soft(
		"This page has no address that others can reach. They can paste the link under Saved games in their own copy,",
		"or you can put the game on a web site and share from there.")
}
