package lobby

import (
	"errors"
	"fmt"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Tell shows what the player should know of a game that has just opened.
func (v Visit) Tell(messages *view.Messages, navigate play.Navigation) {
	messages.Clear()
	messages.ShowAssumptions(v.Session.Notices())
	if cause := v.Autosave.Warning(); cause != "" {
		text := engine.Sentence("A saved game could not be opened: "+cause) + " It has been set aside, under Saved games in the menu."
		messages.Notify(view.Notice{Topic: "aside", Text: text, OnDismiss: v.Autosave.DismissWarning})
	}
	TellDamage(v.Link, messages, navigate)
	if v.Cut != nil { // it says more than the link's text does
		messages.Notify(cutNotice(v.Cut))
	}
	if v.Link.From() == link.FromFrame {
		messages.Notify(view.Notice{Topic: "frame", Text: "The course page does not see this tab. When you finish, choose Copy my result and hand in that link."})
	}
	if v.Later != nil {
		messages.Notify(view.Notice{
			Topic:    "save",
			Text:     fmt.Sprintf("You have played on from this link, to turn %d.", v.Later.Link.Record.Turns),
			Commands: []view.Command{{Action: "resume", Label: "Resume", Run: func() { navigate.Continue(*v.Later, "") }}},
		})
	}
}

// TellDamage says so if a link may not have arrived as it was sent.
func TellDamage(l link.Link, messages *view.Messages, navigate play.Navigation) {
	if l.Cut() != nil {
		messages.Notify(cutNotice(l.Cut()))
	}
	if l.Doubt() != nil {
		messages.Notify(doubtNotice(l, *l.Doubt(), navigate))
	}
}

func cutNotice(cut error) view.Notice {
	return view.Notice{Topic: "link", Text: engine.Sentence(cut.Error())}
}

func doubtNotice(l link.Link, doubt link.Doubt, navigate play.Navigation) view.Notice {
	without := view.Command{Action: "repair", Label: "Open it without", Run: func() { navigate.Open(doubt.Without) }}
	text := "The board’s last row ends in punctuation that may come from a sentence around the link."
	if doubt.Key == "seed" {
		text = "The seed was read as " + engine.Quote(l.Record.Seed) + ". Its last mark may come from a sentence around the link."
		without.Label = "Open seed " + engine.Quote(doubt.Without.Record.Seed)
	}
	return view.Notice{Topic: "doubt", Text: text, Commands: []view.Command{without}}
}

// TellRefusal shows why a link cannot be opened, and what can be played in its place.
func TellRefusal(l link.Link, err error, messages *view.Messages, navigate play.Navigation) {
	commands := []view.Command{{Action: "again", Label: "New game", Run: func() { navigate.Start(l.Switch(l.Record.Game)) }}}
	if refusal, ok := errors.AsType[*RefusalError](err); ok && refusal.Partial != nil {
		label := "Open the game at its start"
		if turns := refusal.Partial.Record.Turns; turns > 0 {
			label = fmt.Sprintf("Open the game up to move %d", turns)
		}
		commands = append(commands, view.Command{Action: "salvage", Label: label, Run: func() { navigate.Open(*refusal.Partial) }})
	}
	messages.Alert("This link", err, commands...)
}
