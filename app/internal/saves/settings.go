package saves

import (
	"robotworld/app/link"
	"robotworld/app/notes"
	"robotworld/engine"
)

// RememberSettings makes a link's setup the one that its game's plain link deals on this
// site. A plain link brings the usual setup back, and the player's stays in [Library.OwnSettings].
func (l *Library) RememberSettings(chosen link.Link) {
	game := chosen.Record.Game
	if !chosen.Plain() {
		l.Notes.Set(notes.Settings, l.settingsID(game), chosen.Fields())
	} else if own, found := l.Settings(game); found {
		l.Notes.Set(notes.OwnSettings, l.settingsID(game), own.Fields())
		l.Notes.Set(notes.Settings, l.settingsID(game), nil)
	}
}

// Settings returns the link that a game's plain link stands for, if the player has chosen one.
func (l *Library) Settings(game engine.Game) (link.Link, bool) {
	return l.readSettings(notes.Settings, game)
}

// OwnSettings returns the last setup of the player's own, even if the usual one is in use again.
func (l *Library) OwnSettings(game engine.Game) (link.Link, bool) {
	if inUse, found := l.Settings(game); found {
		return inUse, true
	}
	return l.readSettings(notes.OwnSettings, game)
}

func (l *Library) readSettings(kind notes.Kind, game engine.Game) (link.Link, bool) {
	settings := l.Notes.Get(kind, l.settingsID(game))
	chosen, err := link.Read(settings, l.games...)
	return chosen, len(settings) > 0 && err == nil && chosen.OpenEnded()
}

// settingsID has the site in it, or one course's settings would turn up in another's.
func (l *Library) settingsID(game engine.Game) string {
	return game.Name() + ":" + digest(l.sites[0])
}
