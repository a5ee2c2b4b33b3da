package robots

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/stable"
)

// Deal makes the first position: a drawn board, or a random one.
func (r rules) Deal(setup engine.Fields, dice *engine.Dice) (engine.World, []string, error) {
	if err := r.checkCustom(); err != nil {
		return nil, nil, err
	}
	if board, drawn := setup.Lookup(engine.BoardKey); drawn {
		return r.dealBoard(board, setup[ModeKey])
	}
	plan, err := r.readPlan(setup)
	if err != nil {
		return nil, nil, err
	}
	return newWorld(scatter(plan, dice), r.types, plan.Mode), nil, nil
}

// dealPlan is all that a link asks to have dealt at random.
type dealPlan struct {
	Settings
	portals portalPlan
	custom  []customCount // by name, so that the order of calls to [Game.With] cannot change a deal
}

// customCount is some robots of one custom type.
type customCount struct {
	RobotType
	count int
}

// readPlan refuses, with the cause, a value that cannot be read and a plan
// that cannot be dealt.
func (r rules) readPlan(link engine.Fields) (dealPlan, error) {
	plan := dealPlan{Settings: r.defaults}
	err := plan.read(link)
	for _, robotType := range r.custom {
		b := customCount{RobotType: robotType}
		err = cmp.Or(err, readCount(link, b.key(), &b.count))
		plan.custom = append(plan.custom, b)
	}
	if err != nil {
		return dealPlan{}, err
	}
	stable.Sort(plan.custom, func(a, b customCount) int { return strings.Compare(a.key(), b.key()) })

	plan.portals, err = readPortals(cmp.Or(tidy(link[PortalsKey]), plan.Portals), plan.Width, plan.Height)
	if err != nil {
		return dealPlan{}, err
	}
	plan.Portals = plan.portals.spelling
	if err := plan.checkFit(); err != nil {
		return dealPlan{}, err
	}
	return plan, nil
}

func (plan dealPlan) checkFit() error {
	robots := plan.Robots + plan.Diagonal + plan.Fast
	for _, b := range plan.custom {
		robots += b.count
	}
	if robots == 0 {
		return errors.New("a game needs at least one robot")
	}
	pieces := plan.Mode.players() + robots + plan.Scrap + plan.Walls + plan.portals.count()
	if squares := plan.Width * plan.Height; pieces > squares {
		need := fmt.Sprintf("players, robots, scrap, walls and portals need %d squares", pieces)
		have := fmt.Sprintf("a %dx%d board has only %d", plan.Width, plan.Height, squares)
		return fmt.Errorf("the pieces do not fit: %s, but %s", need, have)
	}
	return nil
}

// fields returns the plan as a link's keys. A custom count is written even
// when it is 0, because a new game with no count gets one robot of each type.
func (plan dealPlan) fields(defaults Settings) engine.Fields {
	fields := plan.changesFrom(defaults)
	for _, b := range plan.custom {
		fields[b.key()] = strconv.Itoa(b.count)
	}
	return fields
}

// scatter deals each piece of a plan that fits a square of its own, as the symbols
// of board text. Every link with a seed depends on the sequence here.
func scatter(plan dealPlan, dice *engine.Dice) grid.Grid[rune] {
	symbols := grid.Filled(plan.Width, plan.Height, grid.Empty)
	for _, p := range plan.portals.fixed {
		symbols.Set(p, portalKind.Symbol)
	}
	free := make([]grid.Point, 0, plan.Width*plan.Height)
	for p, symbol := range symbols.All() {
		if symbol == grid.Empty {
			free = append(free, p)
		}
	}
	deal := func(count int, symbol rune) {
		for range count {
			i := dice.Roll(len(free))
			last := len(free) - 1
			symbols.Set(free[i], symbol)
			free[i] = free[last]
			free = free[:last]
		}
	}

	for _, kind := range playerKinds[:plan.Mode.players()] {
		deal(1, kind.Symbol)
	}
	deal(plan.Robots, plainRobot.Symbol)
	deal(plan.Diagonal, diagonalRobot.Symbol)
	deal(plan.Fast, fastRobot.Symbol)
	deal(plan.Scrap, scrapKind.Symbol)
	deal(plan.Walls, wallKind.Symbol)
	deal(plan.portals.random, portalKind.Symbol)
	for _, b := range plan.custom {
		deal(b.count, b.Symbol)
	}
	return symbols
}
