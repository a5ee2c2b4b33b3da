package rogue101

import (
	"cmp"
	"strings"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/rogue"
)

// settingsCommands offers Settings where there is something to set: the count of each custom kind.
func settingsCommands(m *play.Match, rules rogue.Game) []view.Command {
	if len(rules.Countable()) == 0 {
		return nil
	}
	return []view.Command{{Action: "settings", Label: "Settings", Icon: "settings", Place: view.WideBar, Tool: link.Settings, Run: func() {
		form := settingsForm{m, rules, engine.Fields{}}
		setup := m.Navigate.NextDeal().Record.Setup
		for _, kind := range rules.Countable() {
			form.counts[keyOf(kind)] = cmp.Or(setup[keyOf(kind)], "0")
		}
		m.Dialogs.Push(view.Dialog{Title: "Settings", Body: form.parts})
	}}}
}

func keyOf(kind engine.Kind) string { return strings.ToLower(kind.Name) }

// settingsForm holds the counts as they are typed. The game itself judges them.
type settingsForm struct {
	match  *play.Match
	rules  rogue.Game
	counts engine.Fields
}

func (f settingsForm) parts() []view.Part {
	numbers := view.NewBox("numbers")
	for _, kind := range f.rules.Countable() {
		numbers.Parts = append(numbers.Parts, view.Field{
			Label: view.Capital(kind.Label), Type: "number", Max: rogue.MaxCount, Value: f.counts[keyOf(kind)],
			OnInput: func(value string) { f.counts[keyOf(kind)] = value },
		})
	}
	_, err := engine.Open(engine.NewRecord(f.rules, f.counts, "0"), engine.Unpaced)
	return []view.Part{
		view.Soft("How many of each are on every level of a new dungeon."),
		numbers,
		f.match.DealButton(f.match.Link().Deal(f.rules, f.counts), err),
	}
}
