package players

import (
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/run"
	"robotworld/engine/run/bot"
)

// program is a [Player] that asks a student's program.
type program struct{ *exercises.Program }

// Asking returns the [Player] that is a student's program.
func Asking(p *exercises.Program) Player { return program{p} }

// question asks for one action. The answer is an index: into Moves, and on into Others, or into Offers.
type question struct {
	Ask   string   `json:"ask"` // "player-move" or "player-upgrade"
	Game  int      `json:"game"`
	First bool     `json:"first"`
	Rows  []string `json:"rows"`

	Moves []outlook `json:"moves,omitempty"` // the nine steps
	Run   *runFacts `json:"run,omitempty"`
}

// runFacts is what a question of Run adds.
type runFacts struct {
	Wave      int       `json:"wave"`
	Teleports int       `json:"teleports"`
	Others    []outlook `json:"others"` // Teleport, Wait it out, and then each use of a tool
	Offers    []string  `json:"offers"`
}

// outlook is what the checker foresees of one action.
type outlook struct {
	Name      string   `json:"name,omitempty"` // of an action that is no step
	Move      [2]int   `json:"move"`
	Legal     bool     `json:"legal"`
	Fatal     bool     `json:"fatal,omitempty"`
	Teleports bool     `json:"teleports,omitempty"`
	Wins      bool     `json:"wins,omitempty"`
	Wrecks    int      `json:"wrecks,omitempty"`
	Robots    [][2]int `json:"robots,omitempty"` // where those that are left would stand
}

func (p program) Choose(turns []Turn) ([]engine.Action, error) {
	questions := make([]question, len(turns))
	choices := make([][]engine.Action, len(turns))
	for i, turn := range turns {
		questions[i] = question{Ask: "player-move", Game: turn.Game, First: turn.First, Rows: rowsOf(turn.World)}
		if w, isRun := turn.World.(*run.World); isRun {
			choices[i] = questions[i].describeRun(w)
		} else {
			choices[i] = questions[i].describeClassic(turn.World.(*robots.World))
		}
	}
	answers, err := exercises.Ask[int](p.Program, questions)
	var actions []engine.Action
	for i, index := range answers {
		if index < 0 || index >= len(choices[i]) {
			return actions, &exercises.Fault{Cause: exercises.BadAnswer}
		}
		actions = append(actions, choices[i][index])
	}
	return actions, err
}

func rowsOf(world engine.World) (rows []string) {
	symbols := world.Symbols()
	for y := range symbols.Height() {
		rows = append(rows, strings.ReplaceAll(string(symbols.Row(y)), string(grid.Empty), "."))
	}
	return rows
}

func allMoves() (moves []robots.Move) {
	for _, d := range grid.Directions() {
		moves = append(moves, robots.Move(d))
	}
	return moves
}

// describeClassic fills in the outlooks, and returns their actions.
func (q *question) describeClassic(w *robots.World) (actions []engine.Action) {
	for _, m := range allMoves() {
		seen := w.Foresee(m)
		o := outlook{Move: pair(grid.Direction(m).Offset()), Legal: seen.Legal, Fatal: seen.Fatal}
		o.Teleports = seen.Teleports
		o.Wins = seen.Wins
		o.count(seen.Robots)
		q.Moves = append(q.Moves, o)
		actions = append(actions, m)
	}
	return actions
}

func (q *question) describeRun(w *run.World) (actions []engine.Action) {
	q.Run = &runFacts{Wave: w.Wave(), Teleports: w.Teleports()}
	if w.Cleared() {
		q.Ask = "player-upgrade"
		for i, offer := range w.Offers() {
			q.Run.Offers = append(q.Run.Offers, offer.Name)
			actions = append(actions, run.Choose(i))
		}
		return actions
	}
	steps := bot.Steps()
	others := append([]engine.Action{run.Teleport{}, run.WaitOut{}}, bot.Uses(w)...)
	for _, a := range steps {
		q.Moves = append(q.Moves, outlookInRun(w, a))
	}
	for _, a := range others {
		q.Run.Others = append(q.Run.Others, outlookInRun(w, a))
	}
	return append(steps, others...)
}

func outlookInRun(w *run.World, a engine.Action) outlook {
	seen := w.Foresee(a)
	name, toward := partsOf(a)
	o := outlook{Name: name, Move: pair(toward.Offset()), Legal: seen.Legal, Fatal: seen.Fatal}
	if seen.After == nil {
		o.Teleports = seen.Legal
		return o
	}
	o.Wins = seen.After.Cleared()
	o.Wrecks = w.Field().RobotsLeft() - seen.After.Field().RobotsLeft()
	for robot := range seen.After.Field().Robots {
		o.Robots = append(o.Robots, pair(robot.At))
	}
	return o
}

func (o *outlook) count(arrivals []robots.Arrival) {
	for _, arrival := range arrivals {
		if arrival.Crashes {
			o.Wrecks++
		} else {
			o.Robots = append(o.Robots, pair(arrival.At))
		}
	}
}

func pair(p grid.Point) [2]int { return [2]int{p.X, p.Y} }

// partsOf returns the name of an action that is no step, and where an action is aimed.
func partsOf(action engine.Action) (name string, toward grid.Direction) {
	switch a := action.(type) {
	case robots.Move:
		return "", grid.Direction(a)
	case run.Step:
		return "", grid.Direction(a)
	case run.Use:
		return a.Tool.Name, a.Toward
	case run.Teleport:
		return "teleport", grid.Stay
	case run.WaitOut:
		return "wait", grid.Stay
	case run.Choose:
		return fmt.Sprint("upgrade ", int(a)+1), grid.Stay
	default:
		return action.Token(), grid.Stay
	}
}

// nameOf says an action in words.
func nameOf(action engine.Action) string {
	name, toward := partsOf(action)
	if name == "" || toward != grid.Stay {
		name = strings.TrimSpace(name + " " + toward.String())
	}
	return engine.Quote(name)
}
