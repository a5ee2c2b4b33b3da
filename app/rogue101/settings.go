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
func (c *controls) settingsCommands() []view.Command {
	if len(c.rules.Countable()) == 0 {
		return nil
	}
	return []view.Command{play.SettingsCommand(c.showSettings)}
}

func (c *controls) showSettings() {
	if c.settings == nil {
		c.settings = newSettingsForm(c.match, c.rules)
	}
	c.match.ShowSettings(c.settings)
}

func newSettingsForm(m *play.Match, rules rogue.Game) *settingsForm {
	form := &settingsForm{m.Link(), rules, engine.Fields{}}
	setup := m.Navigate.NextDeal().Record.Setup
	for _, kind := range rules.Countable() {
		form.counts[keyOf(kind)] = cmp.Or(setup[keyOf(kind)], "0")
	}
	return form
}

func keyOf(kind engine.Kind) string { return strings.ToLower(kind.Name) }

// settingsForm holds the counts as they are typed. The game itself judges them.
type settingsForm struct {
	page   link.Link // that the game is shown on
	rules  rogue.Game
	counts engine.Fields
}

// Parts implements [play.SettingsForm].
func (f *settingsForm) Parts() []view.Part {
	numbers := view.NewBox("numbers")
	for _, kind := range f.rules.Countable() {
		numbers.Parts = append(numbers.Parts, view.Field{
			Label: view.Capital(kind.Label), Type: "number", Max: rogue.MaxCount, Value: f.counts[keyOf(kind)],
			OnInput: func(value string) { f.counts[keyOf(kind)] = value },
		})
	}
	return []view.Part{view.Soft("How many of each are on every level of a new dungeon."), numbers}
}

// Chosen implements [play.SettingsForm].
func (f *settingsForm) Chosen() (link.Link, error) {
	_, err := engine.Open(engine.NewRecord(f.rules, f.counts, "0"), engine.Unpaced)
	return f.page.Deal(f.rules, f.counts), err
}
