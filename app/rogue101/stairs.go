package rogue101

import (
	"fmt"
	"strconv"
	"strings"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/rogue/rules"
)

// descentLetters are the usual keys of the descents: with nothing, and with each offer.
var descentLetters = [...]string{"C", "H", "J", "K"}

func descentAction(d int) string { return "descend-" + strconv.Itoa(d) }

// Phase implements [play.Controls].
func (t *tactics) Phase() play.Phase {
	if t.view().OnStairs() {
		return play.MayChoose
	}
	return play.Moving
}

// descentKeys have no buttons of their own: those are in the choice.
func (t *tactics) descentKeys() (commands []view.Command) {
	for i, key := range descentLetters {
		label := fmt.Sprint("On the stairs, buy offer ", i, " and go down")
		if i == 0 {
			label = "On the stairs, go down"
		}
		descend := func() { t.play(rules.Descent(i)) }
		commands = append(commands, view.Command{Action: descentAction(i), Label: label, Keys: key, Run: descend})
	}
	return commands
}

// descentChoices shows while the player stands on the stairs. Walking away is allowed too.
func (t *tactics) descentChoices() view.Part {
	v := t.view()
	if !v.OnStairs() {
		return nil
	}
	choice := func(d rules.Descent, name, label, detail string) view.Command {
		if !t.match.Device.ByTouch() {
			label += " (" + t.match.KeyOf(descentAction(int(d))) + ")"
		}
		return view.Command{
			Action: "take-" + name, Hooks: map[string]string{"choice": name}, Label: label, Detail: detail,
			Picture: view.SpriteOf(t.rules, name), Once: true, Disabled: v.CheckDescent(d) != nil,
			Run: func() { t.play(d) },
		}
	}
	buttons := []view.Part{choice(0, v.Objective().Name, "Just go down", "")}
	for i, offer := range v.Offers() {
		d := rules.Descent(i + 1)
		kind, name, about := offer.Describe(v)
		if err := v.CheckDescent(d); err != nil {
			about = engine.Sentence(err.Error()) + " " + about
		}
		label := fmt.Sprintf("%s, %d\u00a0gold", view.Capital(name), offer.Price)
		buttons = append(buttons, choice(d, kind.Name, label, about))
	}
	parts := []view.Part{t.escort(), view.NewBox("offers", buttons...)}
	return view.Panel{Class: "choices descent", Title: "Buy one and go down", Parts: parts}
}

func (t *tactics) escort() view.Part {
	escort := t.view().Escort()
	if escort == nil {
		return nil
	}
	gain := len(escort) * t.view().Ruleset().Rescue.HP
	who := escort[0].Kind().Does(len(escort), "come with you")
	return view.Text{Class: "escort", Text: engine.Sentence(fmt.Sprintf("%s, for %d more HP", who, gain))}
}

// stairsInWords tells the choice and its keys, for a player who does not see the buttons.
func (t *tactics) stairsInWords() string {
	if t.match.Device.ByTouch() {
		return "Choose how to go down, or walk on."
	}
	options := []string{t.match.KeyOf(descentAction(0)) + " goes down"}
	for i, offer := range t.view().Offers() {
		if _, name, _ := offer.Describe(t.view()); t.view().CheckDescent(rules.Descent(i+1)) == nil {
			options = append(options, t.match.KeyOf(descentAction(i+1))+" buys the "+name+" first")
		}
	}
	return strings.Join(options, "; ") + "."
}
