package saves

import (
	"robotworld/app/link"
	"robotworld/app/notes"
	"robotworld/engine"
)

// RememberSettings makes a link's setup the one that its game's plain link
// deals on this site. A plain link forgets the settings.
func (l *Library) RememberSettings(chosen link.Link) {
	if id := l.settingsID(chosen.Record.Game); chosen.Plain() {
		l.Notes.Delete(notes.Settings, id)
	} else {
		l.Notes.Set(notes.Settings, id, chosen.Fields())
	}
}

// Settings returns the link that was last given to [Library.RememberSettings] for a game.
func (l *Library) Settings(game engine.Game) (link.Link, bool) {
	settings := l.Notes.Get(notes.Settings, l.settingsID(game))
	chosen, err := link.Read(settings, l.games...)
	return chosen, len(settings) > 0 && err == nil && chosen.OpenEnded()
}

// settingsID has the site in it, or one course's settings would turn up in another's.
func (l *Library) settingsID(game engine.Game) string {
	return game.Name() + ":" + digest(l.sites[0])
}
