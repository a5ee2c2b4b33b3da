// This program uses the Go names that the manual gives in prose and tables, where no example shows them.
package main

import (
	"fmt"
	"time"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/bot"
)

func main() {
	playRobots()
	playInventions()
	playDungeon()
}

// robotwars.md, "Adding a robot type".

type straightDown struct{}

func (straightDown) Step(c robots.Chase) (grid.Direction, string) {
	if c.Robot.Y == c.Size.Y-1 {
		return c.Robot.Toward(c.Player), "it has landed"
	}
	return grid.Down, "it falls"
}

var stone = robots.RobotType{
	Name:    "stone",
	Symbol:  'K',
	Chaser:  straightDown{},
	About:   "Falls first.",
	Picture: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>`,
	Label:   "falling stone",
	Steps:   2,
}

// lab.md, "Agents".

// stayer stays where he is, and prints what he foresees.
type stayer struct{}

func (stayer) Act(seen engine.Observation) engine.Action {
	world := seen.(*robots.World)
	stay := robots.Move(grid.Stay)
	next, _, err := world.Play(stay, new(engine.Dice))
	fmt.Println("robots:", seen.Player(), seen.Board().Width(), world.Foresee(stay).Fatal, next.Status(), err)
	return stay
}

func playRobots() {
	contest := arena.Contest{
		Game:     robots.Game{}.With(stone),
		Seeds:    []string{"7"},
		Setup:    engine.Fields{"board": "K..../...../.*..@"},
		Version:  1,
		Turns:    5,
		Patience: time.Minute,
		Score:    func(end engine.State) int { return 10 * end.Turn },
	}
	report(arena.Play(contest, func() engine.Agent { return stayer{} }))
}

func report(results []arena.Result) {
	for _, result := range results {
		fmt.Println(result.Seed, result.Score, result.Err, result.Link)
	}
}

// rogue.md, "Writing a player".

// explorer walks to the first enemy in sight, and otherwise explores.
func explorer(seen engine.Observation) engine.Action {
	known := seen.(rogue.Observation)
	view := known.View()
	journey := known.Explore()
	if creatures := view.CreaturesInSight(); len(creatures) > 0 {
		journey = known.Travel(creatures[0].At)
	}
	action, err := journey.Continue(known)
	if err != nil {
		action = rogue.Wait
	}

	imagined, _, _ := view.Imagine().Play(action, new(engine.Dice))
	pile, _ := view.ThingsAt(known.Player())
	hp, most := known.Health()
	choices, _ := known.Choices(rogue.PickUp)
	fmt.Println("rogue:", hp, most, len(known.Inventory()), len(choices), pile.Len(), imagined.View().Player().At)
	return action
}

func playDungeon() {
	contest := arena.Contest{Game: rogue.Game{}, Seeds: arena.Seeds(1), Version: 2, Turns: 3}
	report(arena.Play(contest, func() engine.Agent { return engine.AgentFunc(explorer) }))

	// Its moves are not printed, because a later planner may play better.
	planned := arena.Play(contest, func() engine.Agent { return &bot.Planner{} })
	fmt.Println("planner:", planned[0].End.Turn, planned[0].Err)
}
