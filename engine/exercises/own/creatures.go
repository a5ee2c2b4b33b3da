package own

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

const carrotsKey = "carrots"

// minding is the rules of one creature among walls, with others of one kind: carrots, or the player.
// No other creature is there, since their moves are a matter of luck.
type minding struct {
	kind, other *rogue.Kind
	class       string
	settings    []Setting
}

// scenery is what a map of the editor may have that means nothing here.
const scenery = ".@A*"

func (m minding) read(text string) (grid.Grid[rune], error) {
	board, err := grid.ReadText(text, engine.BoardSymbols(engine.NewestRules(rogue.Game{}).Kinds()))
	if err != nil {
		return board.Symbols, err
	}
	if len(board.Notices) > 0 {
		return board.Symbols, unsureError(board.Notices)
	}
	symbols := board.Symbols
	for at, symbol := range symbols.All() {
		switch {
		case slices.Contains([]rune{m.kind.Symbol, m.other.Symbol, rogue.Wall.Symbol, grid.Empty}, symbol):
		case strings.ContainsRune(scenery, symbol):
			symbols.Set(at, grid.Empty)
		default:
			const refusal = "it may have only walls, the %s and %s, but there is %s at %s"
			others := engine.Quote(string(m.other.Symbol))
			return symbols, fmt.Errorf(refusal, m.kind.Name, others, engine.Quote(string(symbol)), board.Where(at))
		}
	}
	if len(find(symbols, m.kind)) != 1 {
		return symbols, fmt.Errorf("it needs exactly one %s", m.kind.Name)
	}
	if m.other == rogue.Player && len(find(symbols, m.other)) != 1 {
		return symbols, fmt.Errorf("it needs exactly one %s", m.other.Name)
	}
	return symbols, nil
}

func find(symbols grid.Grid[rune], kind *rogue.Kind) (squares []grid.Point) {
	for at, symbol := range symbols.All() {
		if symbol == kind.Symbol {
			squares = append(squares, at)
		}
	}
	return squares
}

// start adds a room for a player who only watches, as the course does.
func (m minding) start(symbols grid.Grid[rune]) engine.Record {
	if m.other != rogue.Player {
		height := symbols.Height()
		whole := grid.Filled(symbols.Width(), height+2, rogue.Wall.Symbol)
		for at, symbol := range symbols.All() {
			whole.Set(at, symbol)
		}
		whole.Set(grid.Pt(0, height+1), rogue.Player.Symbol)
		symbols = whole
	}
	return engine.NewRecordOfVersion(rogue.Game{}, version, engine.BoardSetup(grid.WriteText(symbols)), "0")
}

func (m minding) deal(given engine.Fields, seed string) (engine.Record, error) {
	settings := engine.Fields{}
	for _, setting := range m.settings {
		settings[setting.Key] = cmp.Or(strings.TrimSpace(given[setting.Key]), setting.Usual)
	}
	width, height, err := readSize(settings[robots.SizeKey])
	if err != nil {
		return engine.Record{}, err
	}
	others, othersErr := readNumber(settings, carrotsKey, 1, min(40, width*height-1), 1)
	walls, wallsErr := readNumber(settings, robots.WallsKey, 0, width*height-1-others, 0)
	if err := cmp.Or(othersErr, wallsErr); err != nil {
		return engine.Record{}, err
	}
	symbols := grid.Filled(width, height, grid.Empty)
	var free []grid.Point
	for at := range symbols.All() {
		free = append(free, at)
	}
	dice := engine.NewDice(seed)
	for _, symbol := range string(m.kind.Symbol) + strings.Repeat(string(m.other.Symbol), others) +
		strings.Repeat(string(rogue.Wall.Symbol), walls) {
		symbols.Set(engine.TakeAny(&free, &dice), symbol)
	}
	return m.start(symbols), nil
}

func readSize(text string) (width, height int, err error) {
	across, down, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x", " ", "").Replace(text), "x")
	width, hasWidth := grid.ReadNumber(across)
	height, hasHeight := grid.ReadNumber(down)
	if !hasWidth || !hasHeight {
		return 0, 0, fmt.Errorf("size needs a width and a height, such as 14x9, not %s", engine.Quote(text))
	}
	return width, height, checkSize(width, height)
}

func (m minding) driver(p *exercises.Program) driver {
	d := &puppet{program: creatures.Program{Program: p, Class: m.class}, kind: *m.kind}
	d.kind.Behaviour = d
	return d
}

// puppet is a creature that a program moves. Each round is played twice:
// first to learn what the creature sees, and then with the program's answer.
type puppet struct {
	program creatures.Program
	kind    rogue.Kind

	seen   creatures.Question
	intent rogue.Intent
}

// Decide implements [rogue.Behaviour].
func (d *puppet) Decide(s rogue.Situation) rogue.Intent {
	d.seen = creatures.Describe(d.program.Class, creatures.Turn{Situation: s})
	return d.intent
}

func (d *puppet) open(record engine.Record) (*engine.Session, error) {
	game := rogue.Game{}.With(&d.kind)
	return engine.Open(engine.NewRecordOfVersion(game, version, record.Setup, "0"), engine.Unpaced)
}

func (d *puppet) advance(games []*game) (int, error) {
	questions := make([]creatures.Question, len(games))
	for i, g := range games {
		d.intent = rogue.Intent{Action: rogue.Wait}
		_, _, _ = engine.Step(g.session.State(), rogue.Wait) // a game ends before its player can die
		questions[i] = d.seen
		questions[i].Creature = g.index
		questions[i].First = g.session.Len() == 0
	}
	intents, err := d.program.Answer(questions)
	for i, intent := range intents {
		g, q := games[i], questions[i]
		d.intent = intent
		_ = g.session.Play(rogue.Wait) // likewise
		target := grid.Pt(q.Position[0], q.Position[1]).Step(grid.Direction(intent.Action.(rogue.Walk)))
		g.caught = target == g.world().Player()
		if len(find(g.world().Symbols(), &d.kind)) == 0 {
			g.end("starved", fmt.Sprintf("On this board it starved in round %d.", g.session.Len()),
				"Finish each carrot, and before you set out for one, work out where you could go from there.")
		}
	}
	return len(intents), err
}

// catching asks that a spider bites the player within a number of rounds, or within so many more than the fewest.
type catching struct{ withinPar bool }

func (a catching) turns(state engine.State, number int, s *search) int {
	symbols := state.World.Symbols()
	spider, player := find(symbols, rogue.Spider)[0], state.World.Player()
	open := func(p grid.Point) bool { return symbols.At(p) != rogue.Wall.Symbol }
	steps, reached := grid.Flood(symbols, []grid.Point{player}, longestSide*longestSide, open).At(spider)
	s.spend(symbols.Width() * symbols.Height())
	turns := number
	if a.withinPar {
		turns += steps
	}
	isTooNear := s.isDealt && steps < min(turns, symbols.Width()+symbols.Height())/3
	if !reached || steps > turns || isTooNear {
		return 0
	}
	return turns
}

func (catching) isMet(g *game, _ int) bool { return g.caught }

// eating asks that a rabbit finishes a number of carrots.
type eating struct{}

func (eating) turns(state engine.State, number int, s *search) int {
	symbols := state.World.Symbols()
	if !canEat(symbols, find(symbols, rogue.Rabbit)[0], rogue.Rabbit.HP, number, s) {
		return 0
	}
	return rogue.Rabbit.HP + 2 + rogue.Carrot.HP*len(find(symbols, rogue.Carrot)) // it starves before then
}

func (eating) isMet(g *game, number int) bool {
	return carrotsIn(g.session.Start().World)-carrotsIn(g.world()) >= number
}

// carrotsIn counts one under the rabbit too.
func carrotsIn(world engine.World) (carrots int) {
	for _, square := range world.Board().All() {
		if slices.Contains(strings.Fields(square.Kinds), rogue.Carrot.Name) {
			carrots++
		}
	}
	return carrots
}

// living asks that a rabbit is alive after a number of rounds.
type living struct{}

func (living) turns(state engine.State, number int, s *search) int {
	food := number - rogue.Rabbit.HP
	if (eating{}).turns(state, (food+rogue.Carrot.HP-1)/rogue.Carrot.HP, s) == 0 {
		return 0
	}
	return number
}

func (living) isMet(g *game, number int) bool { return g.session.Len() == number }

// canEat tries the orders in which a rabbit can finish so many carrots, the nearest first.
// It walks round all other carrots, since it would nibble at those on its way.
func canEat(symbols grid.Grid[rune], at grid.Point, hp, count int, s *search) bool {
	floodEffort := max(10, symbols.Width()*symbols.Height()/16)
	carrots := find(symbols, rogue.Carrot)
	if count == 0 || len(carrots) < count || !s.spend(floodEffort) {
		return count == 0
	}
	open := func(p grid.Point) bool { return !strings.ContainsRune("#C", symbols.At(p)) }
	walks := grid.Flood(symbols, []grid.Point{at}, hp, open) // it eats before it starves, so one more step is left
	steps := map[grid.Point]int{}
	for _, carrot := range carrots {
		for _, beside := range carrot.Neighbours() {
			if n, reached := walks.At(beside); reached && (steps[carrot] == 0 || n+1 < steps[carrot]) {
				steps[carrot] = n + 1
			}
		}
	}
	carrots = slices.DeleteFunc(carrots, func(carrot grid.Point) bool { return steps[carrot] == 0 })
	slices.SortStableFunc(carrots, func(a, b grid.Point) int { return steps[a] - steps[b] })
	return slices.ContainsFunc(carrots, func(carrot grid.Point) bool {
		symbols.Set(carrot, grid.Empty)
		defer symbols.Set(carrot, rogue.Carrot.Symbol)
		return canEat(symbols, carrot, min(hp-steps[carrot]+rogue.Carrot.HP, rogue.Rabbit.HP), count-1, s)
	})
}
