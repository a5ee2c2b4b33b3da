package creatures

import (
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

// Habitat is a map with one creature that a [Mind] can move. It is for a league, where nothing is right or wrong.
type Habitat struct{ unlived life }

// RabbitField returns the large field of a number, or nil if the route matters little there.
func RabbitField(number int) *Habitat {
	if l := (outlives{}).deal(number); l != nil {
		return &Habitat{*l}
	}
	return nil
}

// SpiderWarren returns the map of a number, with rabbits to hunt for so many rounds.
// The player watches from the end of a passage, too far away to be hunted.
func SpiderWarren(number, rounds int) *Habitat {
	const width, height, walls, rabbits, carrots = 15, 9, 20, 4, 18
	dice := engine.NewDice(strconv.Itoa(number))
	warren := grid.Filled(width, height, grid.Empty)
	scatter(warren, rogue.Wall.Symbol, walls, &dice)
	scatter(warren, rogue.Carrot.Symbol, carrots, &dice)
	scatter(warren, rogue.Rabbit.Symbol, rabbits, &dice)
	scatter(warren, rogue.Spider.Symbol, 1, &dice)
	f := field{grid.Filled(width, height+2, grid.Empty)}
	for p, symbol := range warren.All() {
		f.Set(p, symbol)
	}
	for x := range width - 1 {
		f.Set(grid.Pt(x, height), rogue.Wall.Symbol)
	}
	player := grid.Pt(0, height+1)
	f.Set(player, rogue.Player.Symbol)

	open := func(p grid.Point) bool { return f.At(p) != rogue.Wall.Symbol }
	h := newHunt(f, open, f.find(rogue.Spider)[0], player, f.find(rogue.Rabbit))
	if h.stepsTo(h.player) == farAway || h.steps() == nil {
		return nil
	}
	return &Habitat{life{board: grid.WriteText(f.Grid), kind: rogue.Spider, most: rounds}}
}

// Inhabit lets a mind live in each habitat. It returns every life's world at the start, and after each round.
func Inhabit(mind Mind, habitats []*Habitat, pace engine.Pace) ([][]engine.World, error) {
	var lives []*life
	for _, h := range habitats {
		own := h.unlived
		lives = append(lives, &own)
	}
	if err := (keeper{mind: mind, pace: pace}).play(lives); err != nil {
		return nil, err
	}
	worlds := make([][]engine.World, len(lives))
	for i, l := range lives {
		for _, c := range l.choices {
			worlds[i] = append(worlds[i], c.before)
		}
		worlds[i] = append(worlds[i], l.world())
	}
	return worlds, nil
}

// CheckCatches fails for a robot that lets a player live who stands still, by the standard of marking.
func CheckCatches(robot robots.RobotType) error {
	return checkCatches(robot, trial{standard: exercises.Marking})
}
