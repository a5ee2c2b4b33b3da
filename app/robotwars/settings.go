package robotwars

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// settingsForm holds the values as they are typed. The game itself judges them.
type settingsForm struct {
	match  *play.Match
	rules  robots.Game
	values engine.Fields
	fair   bool
}

func showSettings(m *play.Match, rules robots.Game) {
	next := m.Navigate.NextDeal()
	settings, err := robots.ReadSettings(next.Record.Setup)
	if err != nil {
		settings = robots.Classic()
	}
	form := &settingsForm{m, rules, valuesOf(settings), next.Get("fair") != "0"}
	m.Dialogs.Push(view.Dialog{Title: "Settings", Body: form.parts})
}

func valuesOf(s robots.Settings) engine.Fields {
	values := engine.Fields{"portals": s.Portals, "mode": string(s.Mode)}
	for key, count := range map[string]int{
		"width": s.Width, "height": s.Height, "robots": s.Robots, "diagonal": s.Diagonal, "fast": s.Fast, "scrap": s.Scrap, "walls": s.Walls,
	} {
		values[key] = strconv.Itoa(count)
	}
	return values
}

// setup returns the form as a link's keys, or why no game can be dealt from them.
func (f *settingsForm) setup() (engine.Fields, error) {
	for _, key := range []string{"width", "height", "robots", "diagonal", "fast", "scrap", "walls", "portals"} {
		if strings.TrimSpace(f.values[key]) == "" { // in a link that would mean the default
			return nil, fmt.Errorf("give a value for %s", key)
		}
	}
	setup := maps.Clone(f.values)
	setup["size"] = setup["width"] + "x" + setup["height"]
	_, err := engine.Open(engine.NewRecord(f.rules, setup, "0"), engine.Unpaced)
	return setup, err
}

func (f *settingsForm) deal(setup engine.Fields) {
	l := f.match.Link().Deal(f.rules, setup)
	if !f.fair {
		l = l.Set("fair", "0")
	}
	f.match.Dialogs.CloseAll()
	f.match.StartWithSettings(l)
}

func (f *settingsForm) parts() []view.Part {
	setup, err := f.setup()
	var refusal string
	if err != nil {
		refusal = engine.Sentence(err.Error())
	}
	return []view.Part{
		view.NewBox("cards", f.presets()...),
		view.NewBox("numbers",
			f.number("Width", "width", grid.MinSide, grid.MaxSide), f.number("Height", "height", grid.MinSide, grid.MaxSide),
			f.count("Scrap", "scrap"), f.count("Walls", "walls"),
			f.count("Robots", "robots"), f.count("Diagonal", "diagonal"), f.count("Fast", "fast")),
		view.Field{Label: "Portals: “corners”, a count, or squares as x.y from 0, such as 2.3,8.8", Value: f.values["portals"], OnInput: f.setter("portals")},
		view.Choices{Legend: "Players", Checks: []view.Check{
			f.mode("One", robots.Solo), f.mode("Two, together", robots.Coop), f.mode("Two, against each other", robots.Versus),
		}},
		view.Check{Label: "Look for a board with a sure win", Checked: f.fair, OnChange: func(on bool) { f.fair = on }},
		view.NewBox("footer",
			view.Text{Class: "refusal", Text: refusal, Live: true},
			view.Command{Action: "deal", Label: "Deal", Primary: true, Disabled: err != nil, Run: func() { f.deal(setup) }}),
	}
}

func (f *settingsForm) presets() (cards []view.Part) {
	for _, preset := range robots.Presets() {
		values := valuesOf(preset.Settings)
		cards = append(cards, view.Command{
			Action: "preset", Label: preset.Name, Detail: preset.About,
			Pressed: view.Pressed(maps.Equal(values, f.values) && preset.Fair == f.fair),
			Run:     func() { f.values, f.fair = values, preset.Fair },
		})
	}
	return cards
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
	return view.Check{Label: label, Group: "mode", Checked: f.values["mode"] == string(mode), OnChange: func(bool) { f.values["mode"] = string(mode) }}
}
