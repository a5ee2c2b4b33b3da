package creatures

import (
	"fmt"
	"slices"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/content"
)

// hunting asks for the rule of the built-in spider, with any choice among equally good steps.
type hunting struct{}

// hunt is what a spider knows: how far it is to its prey, round the walls.
type hunt struct {
	at              grid.Point
	player, rabbits grid.Distances
}

const farAway = 99

func newHunt(area grid.Area, open func(grid.Point) bool, spider, player grid.Point, rabbits []grid.Point) hunt {
	return hunt{spider, grid.Flood(area, []grid.Point{player}, farAway, open), grid.Flood(area, rabbits, farAway, open)}
}

func (h hunt) stepsTo(prey grid.Distances) int {
	if steps, reached := prey.At(h.at); reached {
		return steps
	}
	return farAway
}

func (h hunt) toward(prey grid.Distances) (steps []rogue.Walk) {
	for _, d := range grid.Cardinals() {
		if prey.Closer(h.at.Step(d), h.at) {
			steps = append(steps, rogue.Walk(d))
		}
	}
	return steps
}

// steps returns nil if no prey is near.
func (h hunt) steps() []rogue.Walk {
	player, rabbit := h.stepsTo(h.player), h.stepsTo(h.rabbits)
	switch {
	case player == 1 || player <= content.HuntingRange && rabbit > 1:
		return h.toward(h.player)
	case rabbit <= content.HuntingRange:
		return h.toward(h.rabbits)
	default:
		return nil
	}
}

// right has the spider wait where the built-in one wanders, so that a range that is too long shows.
func (hunting) right(s rogue.Situation) []rogue.Walk {
	open := func(p grid.Point) bool { return !isWall(s, p) }
	if steps := newHunt(s, open, s.Position(), s.PlayerAt(), s.Level().Find(rogue.Rabbit)).steps(); steps != nil {
		return steps
	}
	return []rogue.Walk{rogue.Wait}
}

func (hunting) deal(seed int) *life {
	const width, height, walls, rabbits, rounds = 11, 7, 16, 2, 6
	dice := engine.NewDice(strconv.Itoa(seed))
	squares := grid.Filled(width, height, grid.Empty)
	scatter(squares, rogue.Wall.Symbol, walls, &dice)
	scatter(squares, rogue.Rabbit.Symbol, rabbits, &dice)
	scatter(squares, rogue.Spider.Symbol, 1, &dice)
	scatter(squares, rogue.Player.Symbol, 1, &dice)
	f := field{squares}
	open := func(p grid.Point) bool { return squares.At(p) != rogue.Wall.Symbol }
	player := f.find(rogue.Player)[0]
	h := newHunt(squares, open, f.find(rogue.Spider)[0], player, f.find(rogue.Rabbit))
	if !h.isOfKind(seed%kinds, player) {
		return nil
	}
	return &life{seed: seed, board: grid.WriteText(squares), kind: rogue.Spider, most: rounds}
}

// isOfKind sorts out a position for each corner of the rule.
func (h hunt) isOfKind(kind int, playerAt grid.Point) bool {
	const reach = content.HuntingRange
	player, rabbit := h.stepsTo(h.player), h.stepsTo(h.rabbits)
	apart := !slices.ContainsFunc(h.toward(h.player), func(w rogue.Walk) bool {
		return slices.Contains(h.toward(h.rabbits), w)
	})
	onlyAway := !slices.ContainsFunc(h.toward(h.player), func(w rogue.Walk) bool {
		return h.at.Step(grid.Direction(w)).StraightSteps(playerAt) < h.at.StraightSteps(playerAt)
	})
	switch kind {
	case 0: // the way leads round a wall
		return player <= reach && rabbit > 1 && onlyAway
	case 1:
		return player == 1 && rabbit == 1
	case 2:
		return player <= reach && rabbit == 1 && apart && player > 1
	case 3:
		return player == reach && rabbit > 1 && rabbit < player && apart
	case 4:
		return player == reach+1 && rabbit <= reach && rabbit > 1 && apart
	case 5: // the player only looks near
		return player > reach && h.at.StraightSteps(playerAt) <= reach && rabbit > reach && player < farAway
	case 6:
		return player > reach && rabbit == reach
	default:
		return player > reach && rabbit == reach+1
	}
}

func (hunting) judge(lives []*life, _ exercises.Standard) (string, error) {
	turns := 0
	for _, l := range lives {
		for round, c := range l.choices {
			turns++
			if walk, _ := c.action.(rogue.Walk); !slices.Contains(c.right, walk) {
				return "", l.place(wrongHunt(c, walk, round), round)
			}
		}
	}
	return fmt.Sprintf("Your spider did the right thing on all %d turns.", turns), nil
}

func wrongHunt(c choice, chosen rogue.Walk, round int) *exercises.Failure {
	var names []string
	var squares []grid.Point
	for _, walk := range c.right {
		names = append(names, engine.Quote(grid.Direction(walk).String()))
		squares = append(squares, c.at.Step(grid.Direction(walk)))
	}
	return &exercises.Failure{
		Mistake: "wrong-step",
		Message: fmt.Sprintf("In round %d your spider chose %s, and not %s.",
			round+1, engine.Quote(grid.Direction(chosen).String()), engine.List(names, "or")),
		Rule: "Bite the player, or else a rabbit; hunt the player within 7 steps, or else a rabbit; otherwise wait.",
		Boards: []exercises.Board{
			mapBoard("Yours", c.before, c.at.Step(grid.Direction(chosen))),
			mapBoard("Right", c.before, squares...),
		},
	}
}
