package robotrun

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/run"
)

// UnderBoard is the score line, and the cheer that rises from it.
func (c *controls) UnderBoard() view.Part {
	world := c.world()
	facts := []view.Part{
		view.Fact{Name: "Wave", Value: strconv.Itoa(world.Wave())},
		view.Fact{Name: "Score", Value: strconv.Itoa(world.Score())},
		c.match.Purpose().Badge(),
	}
	return view.NewBox("scoreline", view.NewBox("facts", facts...), c.cheer)
}

func (c *controls) Ending() play.Ending {
	world := c.world()
	scored := world.Scored()
	return play.Ending{
		Headline: "Run over",
		Lines:    []string{fmt.Sprintf("Wave %d: %s", world.Wave(), cmp.Or(world.Verdict().Cause, "time is up"))},
		Score: view.ScoreTally(
			view.TallyRow{Name: engine.Count(scored.Wrecks, "wreck"), Number: scored.ForWrecks},
			view.TallyRow{Name: "Chains", Number: scored.ForChains},
			view.TallyRow{Name: "Crushing", Number: scored.ForCrushing}),
	}
}

// Panel has the choice after a wave, and reminders during one.
func (c *controls) Panel() view.Part {
	if !c.match.Playing() {
		return nil
	}
	return view.NewBox("run-panels", c.choices(), c.newcomers(), c.held())
}

func (c *controls) choices() view.Part {
	var buttons []view.Part
	for i, u := range c.world().Offers() {
		label := fmt.Sprint(i+1, ". ", u.Label)
		if !u.Lasts() {
			label += fmt.Sprint(" ×", u.Uses)
		}
		buttons = append(buttons, view.Command{
			Action: "take-" + u.Name, Label: label, Detail: about(u),
			Hooks:   map[string]string{"choice": u.Name, "key": strconv.Itoa(i + 1)},
			Picture: view.NewSprite(run.Game{}, u.Kind), Once: true, Run: func() { c.play(run.Choose(i)) },
		})
	}
	if buttons == nil {
		return nil
	}
	offers := []view.Part{view.NewBox("offers", buttons...)}
	return view.Panel{Class: "choices", Title: "Choose an upgrade", Label: "Upgrades to choose from", Parts: offers}
}

// about also names the uses that come with a lasting power.
func about(u *run.Upgrade) string {
	if u.Lasts() && u.Tool != nil {
		return fmt.Sprintf("%s %s ×%d.", u.About, view.Capital(u.Tool.Name), u.Uses)
	}
	return u.About
}

func (c *controls) newcomers() view.Part {
	kinds := c.world().Newcomers()
	if c.world().Cleared() || len(kinds) == 0 {
		return nil
	}
	return view.Panel{Class: "newcomers", Title: "New in this wave", Parts: []view.Part{legendOf(kinds)}}
}

// held lists the upgrades. Where there is no room for the list, a button names them and opens it.
func (c *controls) held() view.Part {
	var kinds []engine.Kind
	var names []string
	for _, u := range c.world().Held() {
		if u.Lasts() || c.world().Uses(u.Tool) > 0 {
			kinds = append(kinds, u.Kind)
			names = append(names, view.Capital(u.Label))
		}
	}
	if kinds == nil {
		return nil
	}
	const title = "Your upgrades"
	list := []view.Part{legendOf(kinds)}
	open := view.Command{Action: "upgrades", Label: "Upgrades: " + strings.Join(names, ", "), Run: func() {
		c.match.Dialogs.Push(view.Dialog{Title: title, Body: func() []view.Part { return list }})
	}}
	return view.Panel{Class: "held", Title: title, Parts: []view.Part{list[0], open}}
}

func legendOf(kinds []engine.Kind) (legend view.Legend) {
	for _, kind := range kinds {
		text := view.Capital(kind.Label) + ": " + kind.About
		picture := view.NewSprite(run.Game{}, kind)
		legend.Entries = append(legend.Entries, view.LegendEntry{Picture: picture, Text: text})
	}
	return legend
}
