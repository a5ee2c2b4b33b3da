package saves

import (
	"robotworld/app/link"
	"robotworld/engine"
)

// RememberSettings makes a link's setup the one that its game's plain link
// deals on this site. A plain link forgets the settings.
func (l *Library) RememberSettings(chosen link.Link) {
	settings := engine.Fields{}
	if !chosen.Plain() {
		settings = chosen.Fields()
	}
	l.SetNote(l.settingsNote(chosen.Record.Game), settings)
}

// Settings returns the link that was last given to [Library.RememberSettings] for a game.
func (l *Library) Settings(game engine.Game) (link.Link, bool) {
	settings := l.Note(l.settingsNote(game))
	chosen, err := link.Read(settings, l.games...)
	return chosen, len(settings) > 0 && err == nil && chosen.OpenEnded()
}

// settingsNote has the site in its name, or one course's settings would turn up in another's.
func (l *Library) settingsNote(game engine.Game) string {
	return "settings:" + game.Name() + ":" + digest(l.sites[0])
}
