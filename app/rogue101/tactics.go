package rogue101

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
	"robotworld/engine/stable"
)

// tactics are the controls of version 2. To those of version 1 they add the
// marked threats, the tools, the choice at the stairs and the score.
type tactics struct {
	*controls
	inHand    *rules.Batch               // the tool that the next move uses, or nil
	slots     [len(slotKeys)]rules.Batch // what each button of the pack stands for
	slotKinds []slotKinds                // after each turn
	lessons   lessons
	foreseen  foresight // the latest
}

// foresight is what would come of a move in a world.
type foresight struct {
	world   *rogue.World
	token   string
	outlook rogue.Outlook
	refusal error
}

func newTactics(c *controls) *tactics {
	t := &tactics{controls: c, lessons: lessons{introduced: map[string]bool{}}}
	c.takeInHand = t.takeOut
	t.arrangeHistory()
	return t
}

func (t *tactics) view() rules.View { return t.world().View() }

func (t *tactics) Directions() string {
	return "Pick a square to walk there, or yourself to wait. Only a red square can hurt you."
}

func (t *tactics) Step(d grid.Direction) {
	if t.inHand == nil {
		t.controls.Step(d)
	} else {
		t.playUnlessWaste("Use", t.useToward(d))
	}
}

func (t *tactics) Click(at grid.Point) {
	if t.inHand == nil {
		t.controls.Click(at)
	} else if action, found := t.actionOn(at); found {
		t.playUnlessWaste("Use", action)
	} else {
		t.match.Messages.Say("Pick a marked square in your row or column, or press the tool again to put it away.")
	}
}

// actionOn returns the one move that a click on a square stands for, if there is one.
func (t *tactics) actionOn(at grid.Point) (action engine.Action, found bool) {
	if t.inHand == nil {
		return t.world().ActionAt(at)
	}
	here := t.world().Player()
	return t.useToward(here.Toward(at)), at.X == here.X || at.Y == here.Y
}

func (t *tactics) Moved() {
	t.inHand = nil
	t.arrangePack()
	t.controls.Moved()
	if !t.match.Playing() {
		return
	}
	if t.view().OnStairs() {
		t.match.Messages.Add(t.stairsInWords())
	} else if lesson := t.lessons.next(t.world()); lesson != "" {
		t.match.Messages.Add(lesson)
		t.taught = true
	}
	if (t.taught || t.match.Repeating()) && len(toolsUnderfoot(t.view())) > 0 {
		t.match.Messages.Add(t.howToPickUp())
	}
}

func (t *tactics) howToPickUp() string {
	if t.match.Device.ByTouch() {
		return "Tap Pick up to take it."
	}
	return "Press " + t.match.KeyOf("pickup") + " to pick it up."
}

// Commands puts Use, Drop and Pack in the menu, since the pack's own buttons need the row under the board.
func (t *tactics) Commands() []view.Command {
	commands := append(t.commonCommands(),
		t.pickUpCommand(t.pickUp),
		t.useCommand(view.Menu, t.chooseUse),
		t.dropCommand(view.Menu),
		t.strikeCommand(),
		t.match.LookCommand(view.Menu),
		t.packCommand(view.Menu))
	best := dungeons.MenuCommand(t.match.Host)
	return slices.Concat(commands, t.slotCommands(), t.descentKeys(), []view.Command{best})
}

// foresee remembers its answer, since every drawing asks twice about the move under the pointer.
func (t *tactics) foresee(action engine.Action) (rogue.Outlook, error) {
	f := &t.foreseen
	if f.world != t.world() || f.token != action.Token() {
		f.world, f.token = t.world(), action.Token()
		f.outlook, f.refusal = f.world.Foresee(action)
	}
	return f.outlook, f.refusal
}

// Preview implements [play.Controls]. It knows only the creatures in sight, but no other can strike.
func (t *tactics) Preview(at grid.Point) (play.Preview, bool) {
	action, found := t.actionOn(at)
	if !found {
		return play.Preview{}, false
	}
	outlook, err := t.foresee(action)
	var words []string
	switch {
	case err != nil:
		return play.Preview{}, false
	case outlook.Fatal:
		words = append(words, "This move is fatal.")
	case outlook.Wounds > 0:
		words = append(words, fmt.Sprintf("You would lose %d HP.", outlook.Wounds))
	default:
		words = append(words, "You would not be hurt.")
	}
	if t.inHand != nil {
		words = append(words, outlook.Story)
	} else if t.world().Square(at).Kinds != "" && at != t.world().Player() {
		words = append(words, t.world().Look(at))
	}
	return play.Preview{Text: strings.Join(words, " "), Fatal: outlook.Fatal}, true
}

func (t *tactics) Decorate(picture *scene.Scene) {
	t.controls.Decorate(picture)
	v := t.view()
	picture.Hooks["score"] = strconv.Itoa(v.Score())
	if depth, last := v.Depth(); last > 1 {
		picture.Hooks["level"] = strconv.Itoa(depth)
	}
	if dungeons.IsPractice(t.match.Record()) {
		picture.Hooks["practice"] = "true"
	}
	for _, threat := range v.Threats() {
		picture.Mark(threat.At, scene.Threat)
	}
	for _, c := range v.CreaturesInSight() {
		if c.Hostile() {
			picture.Mark(c.At, scene.Hostile)
		}
		if c.Asleep() || c.Dazed() > 0 {
			picture.Mark(c.At, scene.Idle)
		}
	}
	for _, target := range t.targets() {
		picture.Mark(target, scene.Reach)
	}
}

// UnderBoard adds the score to the status line, and says what the move under the pointer would do.
func (t *tactics) UnderBoard() view.Part {
	seen := t.seen()
	if at, aiming := t.match.Aim(); aiming && t.match.Playing() && t.match.Link().Offers(link.Preview) {
		if preview, isMove := t.Preview(at); isMove {
			seen = t.unlessSaid(preview.Text, play.AboutMove(at))
		}
	}
	score := view.Fact{Name: "Score", Value: strconv.Itoa(t.view().Score())}
	facts := view.NewBox("facts", score, t.match.Purpose().Badge())
	return view.NewBox("tactics", view.NewBox("vitals", t.statusLine(), facts), t.seenLine(seen))
}

func (t *tactics) Panel() view.Part {
	if !t.match.Playing() {
		return nil
	}
	return view.NewBox("run-panels", t.descentChoices(), t.controls.Panel(), t.nearby())
}

// nearby is a legend of the nearest creatures that are awake.
func (t *tactics) nearby() view.Part {
	const mostKinds = 3
	here := t.world().Player()
	creatures := t.view().CreaturesInSight()
	nearerFirst := func(a, b rules.Placed) int { return here.StraightSteps(a.At) - here.StraightSteps(b.At) }
	stable.Sort(creatures, nearerFirst)
	var legend view.Legend
	var listed []*rules.Kind
	for _, c := range creatures {
		if kind := c.Kind(); !c.Asleep() && len(listed) < mostKinds && !slices.Contains(listed, kind) {
			listed = append(listed, kind)
			legend.Entries = append(legend.Entries, view.LegendEntry{
				Picture: view.SpriteOf(t.rules, kind.Name), Text: introduce(kind),
			})
		}
	}
	if listed == nil {
		return nil
	}
	return view.Panel{Class: "held nearby", Title: "Near you", Parts: []view.Part{legend}}
}
