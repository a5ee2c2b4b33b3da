package lobby

import (
	"errors"
	"fmt"

	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// OpeningLabel stands beside the progress of a game that is slow to open.
const OpeningLabel = "Opening the game…"

// Tell shows what was assumed or set aside in order to open the game.
func (v Visit) Tell(messages *view.Messages) {
	messages.ShowAssumptions(v.Session.Notices())
	if cause := v.Autosave.Warning(); cause != "" {
		text := engine.Sentence("A saved game could not be opened: "+cause) +
			" It has been set aside, under Saved games in the menu."
		messages.Notify(view.Notice{Topic: "aside", Text: text, OnDismiss: v.Autosave.DismissWarning})
	}
}

// TellCancelled offers to open a game after all.
func TellCancelled(messages *view.Messages, again func()) {
	messages.Notify(view.Notice{
		Topic:    "cancel",
		Text:     "Opening that game was called off. Nothing is lost.",
		Commands: []view.Command{{Action: "reopen", Label: "Open it after all", Run: again}},
	})
}

// tellOfLink shows what the player should know of the link that a game has come from.
func (l *Lobby) tellOfLink(v Visit) {
	messages := l.host.Messages
	l.tellDamage(v.Link)
	if v.Cut != nil { // it says more than the link's text does
		messages.Notify(cutNotice(v.Cut))
	}
	if v.Link.From() == link.FromFrame {
		const text = "The course page does not see this tab. " +
			"When you finish, choose Copy my result and hand in that link."
		messages.Notify(view.Notice{Topic: "frame", Text: text})
	}
	if v.Later != nil {
		messages.Notify(view.Notice{
			Topic:    "save",
			Text:     fmt.Sprintf("You have played on from this link, to turn %d.", v.Later.Link.Record.Turns),
			Commands: []view.Command{{Action: "resume", Label: "Resume", Run: func() { l.switchTo(*v.Later, "") }}},
		})
	}
}

// tellDamage says so if a link may not have arrived as it was sent.
func (l *Lobby) tellDamage(arrived link.Link) {
	if arrived.Cut() != nil {
		l.host.Messages.Notify(cutNotice(arrived.Cut()))
	}
	doubt := arrived.Doubt()
	if doubt == nil {
		return
	}
	without := view.Command{Action: "repair", Label: "Open it without", Run: func() { l.Open(doubt.Without) }}
	text := "The board’s last row ends in punctuation that may come from a sentence around the link."
	if doubt.Key == engine.SeedKey {
		text = "The seed was read as " + engine.Quote(arrived.Record.Seed) +
			". Its last mark may come from a sentence around the link."
		without.Label = "Open seed " + engine.Quote(doubt.Without.Record.Seed)
	}
	l.host.Messages.Notify(view.Notice{Topic: "doubt", Text: text, Commands: []view.Command{without}})
}

func cutNotice(cut error) view.Notice {
	return view.Notice{Topic: "link", Text: engine.Sentence(cut.Error())}
}

// tellRefusal shows why a link cannot be opened, and what can be played in its place.
func (l *Lobby) tellRefusal(refused link.Link, err error) {
	commands := []view.Command{
		{Action: "again", Label: "New game", Run: func() { l.Start(refused.Switch(refused.Record.Game)) }},
	}
	if refusal, ok := errors.AsType[*RefusalError](err); ok && refusal.Partial != nil {
		label := "Open the game at its start"
		if turns := refusal.Partial.Record.Turns; turns > 0 {
			label = fmt.Sprintf("Open the game up to move %d", turns)
		}
		openPartial := func() { l.Open(*refusal.Partial) }
		commands = append(commands, view.Command{Action: "salvage", Label: label, Run: openPartial})
	}
	l.host.Messages.Alert("This link", err, commands...)
}
