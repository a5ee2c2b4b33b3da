package creatures

import (
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// Thing is what the five methods of a student's thing answer.
type Thing struct {
	Kind    string `json:"kind"`
	HP      int    `json:"hp"`
	MaxHP   int    `json:"maxHp"`
	Defence int    `json:"defence"`
}

// mostPoints is the most HP or defence that a thing may have. The step's text says so.
const mostPoints = 99

// thingQuestion makes a new thing if it has no Points, and otherwise damages the last one.
type thingQuestion struct {
	Ask    string `json:"ask"`
	Points int    `json:"points,omitempty"`
}

type thingAnswer struct {
	New     Thing  `json:"new"`
	Old     Thing  `json:"old"`     // the one that was damaged, looked at again
	Picture string `json:"picture"` // of one that was made
}

// ReadThing asks a program for its thing when whole, and for its picture.
func ReadThing(p *exercises.Program) (whole Thing, picture string, err error) {
	answers, err := exercises.Ask[thingAnswer](p, []thingQuestion{{Ask: "thing"}})
	if err != nil {
		return Thing{}, "", err
	}
	return answers[0].New, answers[0].Picture, checkWhole(answers[0].New)
}

func checkWhole(t Thing) error {
	failure := &exercises.Failure{Mistake: "not-whole"}
	named := engine.CheckCustom(engine.Kind{Name: t.Kind}, engine.AllKinds(rogue.Game{}))
	switch {
	case named != nil:
		failure.Mistake = "bad-kind"
		failure.Message = engine.Sentence(named.Error())
		failure.Rule = "`kind()` returns one word that no piece of Rogue has."
	case t.MaxHP < 1 || t.MaxHP > mostPoints || t.Defence < 0 || t.Defence > mostPoints:
		failure.Message = fmt.Sprintf("Your thing has `max_hp()` %d and `defence()` %d.", t.MaxHP, t.Defence)
		failure.Rule = "`max_hp()` is from 1 to 99, and `defence()` from 0 to 99."
	case t.HP != t.MaxHP:
		failure.Message = fmt.Sprintf("A new thing has `hp()` %d, but its `max_hp()` is %d.", t.HP, t.MaxHP)
		failure.Rule = "Every new thing is whole, whatever has happened to the others."
	default:
		return nil
	}
	return failure
}

// thingGrader wears a student's thing down.
type thingGrader struct{}

// Deal implements [exercises.Grader]. The blows depend on the thing's HP, so none can be dealt ahead.
func (g thingGrader) Deal(seed string, _ engine.Pace) (exercises.Test, error) {
	return func(p *exercises.Program, _ exercises.Standard) (string, error) { return g.test(p, seed) }, nil
}

func (g thingGrader) test(p *exercises.Program, seed string) (string, error) {
	const things = 6
	for i := range things {
		c := exercises.NumberedCase(exercises.CaseNumber(seed, i))
		if err := g.Run(p, c); err != nil {
			return "", exercises.InCase(c, err)
		}
	}
	whole, picture, err := ReadThing(p)
	if err != nil {
		return "", err
	}
	p.Exhibit(portrait("Your "+strings.ToLower(whole.Kind), rogue.Game{}.With(OwnThing(whole, picture))))
	return "Your " + strings.ToLower(whole.Kind) + " can take its place in the dungeon.", checkPicture(picture)
}

// Run implements [exercises.Grader]. It strikes a new thing until that is gone, once at exactly 0 HP.
func (thingGrader) Run(p *exercises.Program, c exercises.Case) error {
	thing, _, err := ReadThing(p)
	if err != nil {
		return err
	}
	dice := engine.NewDice(string(c))
	p.Show(thingBoard("A new one", thing), 0)
	for thing.HP >= 0 {
		points := 1 + dice.Roll(max(3, thing.MaxHP/2))
		if thing.HP > 0 {
			points = min(points, thing.HP)
		}
		answers, err := exercises.Ask[thingAnswer](p, []thingQuestion{{"thing", points}})
		if err != nil {
			return err
		}
		p.Show(thingBoard(fmt.Sprintf("After damaged(%d)", points), answers[0].New), 0)
		if err := checkBlow(thing, points, answers[0]); err != nil {
			return err
		}
		thing = answers[0].New
	}
	return nil
}

func checkBlow(before Thing, points int, got thingAnswer) error {
	right := before
	right.HP -= points
	failure := &exercises.Failure{Message: fmt.Sprintf("Your thing had %d HP. After `damaged(%d)` ", before.HP, points)}
	switch {
	case got.Old != before:
		failure.Mistake = "changed"
		failure.Message += fmt.Sprintf("that same thing has changed: it has %d HP.", got.Old.HP)
		failure.Rule = "`damaged` returns a new thing and leaves the old one as it was, so that Undo can go back to it."
	case got.New.HP != right.HP:
		failure.Mistake = "wrong-hp"
		failure.Message += fmt.Sprintf("the new one has %d, and not %d.", got.New.HP, right.HP)
		failure.Rule = "A thing loses exactly the points that it is given, and can fall under 0."
	case got.New != right:
		failure.Mistake = "other-thing"
		failure.Message += fmt.Sprintf("the new one has `kind()` %s, `max_hp()` %d and `defence()` %d.",
			engine.Quote(got.New.Kind), got.New.MaxHP, got.New.Defence)
		failure.Rule = "Damage changes `hp()`, and nothing else."
	default:
		return nil
	}
	failure.Boards = []exercises.Board{
		thingBoard("Before", before), thingBoard("Yours", got.New), thingBoard("Right", right),
	}
	return failure
}

// thingBoard has a cracked wall stand for the thing, beside the player.
func thingBoard(title string, t Thing) exercises.Board {
	squares := grid.New[engine.Square](3, 1)
	squares.Set(grid.Pt(0, 0), engine.Square{Kinds: rogue.Player.Name})
	if t.HP >= 0 {
		squares.Set(grid.Pt(1, 0), engine.Square{Kinds: rogue.CrackedWall.Name, HP: t.HP, MaxHP: t.MaxHP})
	}
	title = fmt.Sprintf("%s: %d of %d HP", title, t.HP, t.MaxHP)
	return exercises.Board{Title: title, Game: rogue.Game{}, Squares: squares}
}
