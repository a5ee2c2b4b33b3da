package robotwars

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// The form has two fields where a link has the one key [robots.SizeKey].
const (
	widthField  = "width"
	heightField = "height"
)

// settingsForm holds the values as they are typed. The game itself judges them.
type settingsForm struct {
	page    link.Link // that the game is shown on
	rules   robots.Game
	version int
	values  engine.Fields
	fair    bool
}

func (c *controls) showSettings() {
	if c.settings == nil {
		c.settings = newSettingsForm(c.match, c.rules)
	}
	c.match.ShowSettings(c.settings)
}

func newSettingsForm(m *play.Match, rules robots.Game) *settingsForm {
	next := m.Navigate.NextDeal()
	settings, err := rules.ReadSettings(m.Record().Version, next.Record.Setup)
	if err != nil {
		settings = robots.Classic()
	}
	form := &settingsForm{page: m.Link(), rules: rules, version: m.Record().Version, fair: next.Fair()}
	form.values = form.valuesOf(settings, next.Record.Setup)
	return form
}

// valuesOf takes the counts of custom robots from a link's setup, as settings have no room for them.
func (f *settingsForm) valuesOf(s robots.Settings, setup engine.Fields) engine.Fields {
	values := engine.Fields{robots.PortalsKey: s.Portals, robots.ModeKey: string(s.Mode)}
	for _, key := range f.rules.RobotKeys(f.version) {
		values[key] = cmp.Or(setup[key], "0")
	}
	for key, count := range map[string]int{
		widthField: s.Width, heightField: s.Height, robots.ScrapKey: s.Scrap, robots.WallsKey: s.Walls,
		robots.RobotsKey: s.Robots, robots.DiagonalKey: s.Diagonal, robots.FastKey: s.Fast,
	} {
		values[key] = strconv.Itoa(count)
	}
	return values
}

// setup returns the form as a link's keys, or why no game can be dealt from them.
func (f *settingsForm) setup() (engine.Fields, error) {
	for _, key := range slices.Sorted(maps.Keys(f.values)) {
		if key != robots.ModeKey && strings.TrimSpace(f.values[key]) == "" { // a link would take it for the default
			return nil, fmt.Errorf("give a value for %s", key)
		}
	}
	setup := maps.Clone(f.values)
	setup[robots.SizeKey] = sizeOf(setup)
	_, err := engine.Open(engine.NewRecord(f.rules, setup, "0"), engine.Unpaced)
	return setup, err
}

func sizeOf(values engine.Fields) string { return values[widthField] + "x" + values[heightField] }

// Chosen implements [play.SettingsForm].
func (f *settingsForm) Chosen() (link.Link, error) {
	setup, refusal := f.setup()
	chosen := f.page.Deal(f.rules, setup)
	if !f.fair {
		chosen = chosen.WithFair(false)
	}
	return chosen, refusal
}

// Parts implements [play.SettingsForm].
func (f *settingsForm) Parts() []view.Part {
	portals := view.Field{
		Label: "Portals: “corners”, a count, or squares as x.y from 0, such as 2.3,8.8",
		Value: f.values[robots.PortalsKey], OnInput: f.setter(robots.PortalsKey),
	}
	return []view.Part{
		view.NewBox("cards", f.presets()...),
		view.NewBox("numbers", f.numbers()...),
		portals,
		view.Choices{Legend: "Players", Checks: []view.Check{
			f.mode("One", robots.Solo),
			f.mode("Two, together", robots.Coop),
			f.mode("Two, against each other", robots.Versus),
		}},
		view.Check{Label: "Look for a board with a sure win", Checked: f.fair, OnChange: func(on bool) { f.fair = on }},
	}
}

func (f *settingsForm) presets() (cards []view.Part) {
	for _, preset := range robots.Presets() {
		values := f.valuesOf(preset.Settings, nil)
		cards = append(cards, view.Command{
			Action: "preset", Label: preset.Name, Detail: preset.About,
			Pressed: view.Pressed(maps.Equal(values, f.values) && preset.Fair == f.fair),
			Run: func() {
				f.values = values
				f.fair = preset.Fair
			},
		})
	}
	return cards
}

func (f *settingsForm) numbers() []view.Part {
	fields := []view.Part{
		f.number("Width", widthField, grid.MinSide, grid.MaxSide),
		f.number("Height", heightField, grid.MinSide, grid.MaxSide),
		f.count("Scrap", robots.ScrapKey),
		f.count("Walls", robots.WallsKey),
	}
	for _, key := range f.rules.RobotKeys(f.version) {
		fields = append(fields, f.count(view.Capital(key), key))
	}
	return fields
}

func (f *settingsForm) setter(key string) func(string) {
	return func(value string) { f.values[key] = value }
}

func (f *settingsForm) number(label, key string, least, most int) view.Part {
	return view.Field{Label: label, Type: "number", Min: least, Max: most, Value: f.values[key], OnInput: f.setter(key)}
}

func (f *settingsForm) count(label, key string) view.Part {
	return f.number(label, key, 0, grid.MaxSide*grid.MaxSide)
}

func (f *settingsForm) mode(label string, mode robots.Mode) view.Check {
	choose := func(bool) { f.values[robots.ModeKey] = string(mode) }
	return view.Check{Label: label, Group: "mode", Checked: f.values[robots.ModeKey] == string(mode), OnChange: choose}
}
