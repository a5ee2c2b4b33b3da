package creatures

import (
	"fmt"
	"slices"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// The fields on which a good rabbit eats every carrot.
const (
	oneCarrot   = "       / R    C/       "
	farCarrot   = "       C/        /        /R       "
	openField   = "   C      C  /             /R     C      /            C/             /        C    "
	walledField = "  #C    #C / R#     #  /  #  C     /        #  "
	// The nearest carrot is the only stepping stone between the other two.
	temptingField = "              /C   R  C     C/              "
)

// What a rabbit that starves there should have done.
const (
	carrotRule   = "Step toward the carrot, one axis at a time, and stay when you stand on it."
	openRule     = "Finish the carrot that you stand on, and then head for the nearest."
	wallsRule    = "Count the steps round the walls, and follow the shortest walk."
	temptingRule = "Before you set out for a carrot, work out where you could go from there."
)

// anyAction is for a lesson that judges a whole life, and no single turn.
type anyAction struct{}

func (anyAction) right(rogue.Situation) []rogue.Walk { return nil }

// sameTwice plays each field twice.
type sameTwice struct{ anyAction }

func (sameTwice) deal(seed int) *life {
	return drawField(openField).turned(seed%kinds/2, grid.Point{}).life(seed)
}

func (sameTwice) judge(lives []*life, _ exercises.Standard) (string, error) {
	for i := 1; i < len(lives); i += 2 {
		sameSquare := func(a, b choice) bool { return a.at == b.at }
		if !slices.EqualFunc(lives[i-1].choices, lives[i].choices, sameSquare) {
			return "", &exercises.Failure{
				Mistake: "unsteady",
				Message: "Your rabbit did two different things in the same game, so no link or undo can bring it back.",
				Rule:    "Decide from the situation and the rabbit's own memory alone.",
			}
		}
	}
	return "Your rabbit takes its turns.", nil
}

// eatsAll asks that no carrot is left on some fields, whichever way they are turned.
type eatsAll struct {
	anyAction
	fields []string
	rule   string
	// suits says whether a field whose carrots have been moved can still be cleared by that rule.
	suits func(field) bool
}

// deal moves the carrots in the second round of kinds, so that no route can be learnt by heart.
func (e eatsAll) deal(seed int) *life {
	const margins = 3
	const firstMoved = 8_000_000 // links with smaller numbers keep the fields that they have always shown
	dice := engine.NewDice(strconv.Itoa(seed))
	margin := grid.Pt(dice.Roll(margins), dice.Roll(margins))
	f := drawField(e.fields[seed%len(e.fields)])
	if seed/kinds%2 == 1 && seed >= firstMoved {
		drawn := f
		if f = drawn.withCarrotsMoved(&dice); grid.Equal(f.Grid, drawn.Grid) || !e.suits(f) {
			return nil
		}
	}
	return f.turned(seed%kinds, margin).life(seed)
}

func (e eatsAll) judge(lives []*life, _ exercises.Standard) (string, error) {
	for _, l := range lives {
		left := len(l.carrotsLeft())
		if left == 0 {
			continue
		}
		failure := &exercises.Failure{Mistake: "starved", Rule: e.rule, Boards: l.startAndEnd()}
		failure.Message = fmt.Sprintf("Your rabbit starved in round %d, with %s left.",
			len(l.choices), engine.Count(left, "carrot"))
		if l.refusal != nil {
			failure.Mistake = "refused-step"
			failure.Message += fmt.Sprintf(" An action of its was refused: %v.", l.refusal)
		}
		return "", l.place(failure, len(l.choices)-1)
	}
	return fmt.Sprintf("Your rabbit ate every carrot on %d fields.", len(lives)), nil
}

func (l *life) carrotsLeft() []grid.Point {
	return squaresWith(l.world().Symbols(), rogue.Carrot.Symbol)
}

func (l *life) startAndEnd() []exercises.Board {
	var path []grid.Point
	for _, c := range l.choices {
		path = append(path, c.at)
	}
	last := mapBoard("Its way, to its last round", l.choices[len(l.choices)-1].before, path...)
	return []exercises.Board{mapBoard("The start", l.choices[0].before), last}
}

// outlives asks for a longer life than the built-in rabbit has on the same fields.
type outlives struct{ anyAction }

// largeFields are enough that no rabbit reaches the bar by luck. The step's text gives the number.
const largeFields = 12

// In percent more life than the built-in rabbit has. The step's text gives the first.
const (
	neededGain = 25
	markedGain = 12
	dealtGain  = 35 // what the best route gains on each field that is dealt
)

func (outlives) deal(seed int) *life {
	f := randomField(strconv.Itoa(seed))
	var reference planner
	best := roundsOn(reference.mostFood(f.find(rogue.Rabbit)[0], rogue.Rabbit.HP, f.find(rogue.Carrot)))
	if reference.routes > mostRoutes || 100*best < (100+dealtGain)*builtInRounds(f) {
		return nil
	}
	return f.life(seed)
}

// builtInRounds returns how long a rabbit lives that always takes a nearest carrot, if it is lucky among equals.
func builtInRounds(f field) int {
	return roundsOn(nearestFood(f.find(rogue.Rabbit)[0], rogue.Rabbit.HP, f.find(rogue.Carrot)))
}

func nearestFood(from grid.Point, hp int, carrots []grid.Point) (most int) {
	steps := hp + 1
	for _, carrot := range carrots {
		steps = min(steps, from.StraightSteps(carrot))
	}
	for i, carrot := range carrots {
		if from.StraightSteps(carrot) == steps {
			fed := min(hp-steps+rogue.Carrot.HP, rogue.Rabbit.HP)
			most = max(most, rogue.Carrot.HP+nearestFood(carrot, fed, slices.Delete(slices.Clone(carrots), i, i+1)))
		}
	}
	return most
}

func (outlives) judge(lives []*life, standard exercises.Standard) (string, error) {
	var own, builtIn int
	worst := lives[0]
	rival := func(l *life) int { return builtInRounds(randomField(strconv.Itoa(l.seed))) }
	for _, l := range lives {
		own += len(l.choices)
		builtIn += rival(l)
		if len(l.choices)-rival(l) < len(worst.choices)-rival(worst) {
			worst = l
		}
	}
	tally := fmt.Sprintf("On %s your rabbit lived %d rounds, and the built-in one lives at most %d.",
		engine.Count(len(lives), "field"), own, builtIn)
	needed := builtIn * (100 + standard.Bar(neededGain, markedGain)) / 100
	if own >= needed {
		return tally, nil
	}
	return "", worst.place(&exercises.Failure{
		Mistake: "short-life",
		Message: fmt.Sprintf("%s Yours needs %d.", tally, needed),
		Rule:    "Try every order of the carrots that the rabbit has the strength for, and follow the longest.",
		Boards:  worst.startAndEnd(),
	}, len(worst.choices)-1)
}

// Live lets a rabbit loose on the random field of a seed. It returns the rounds that it lives, and a link to the last.
func Live(mind Mind, seed string) (rounds int, link string, err error) {
	l := randomField(seed).life(0)
	if err := (keeper{mind: mind, pace: engine.Unpaced}).play([]*life{l}); err != nil {
		return 0, "", err
	}
	return len(l.choices), l.link(len(l.choices) - 1), nil
}
