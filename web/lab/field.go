package lab

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

// field is the rows of a Rogue map with one rabbit and some carrots.
type field []string

// board adds a room for the player, who only watches.
func (f field) board() string {
	width := len(f[0])
	rows := []string{fmt.Sprint(width, len(f)+2)}
	for _, row := range f {
		rows = append(rows, strings.TrimRight(row, " ")) // for a shorter link
	}
	return strings.Join(append(rows, strings.Repeat("#", width), "@A*"), "/")
}

// randomField returns a field whose carrots are so far apart that the route matters.
func randomField(seed string) field {
	const width, height, carrots = 22, 12, 12
	dice := engine.NewDice(seed)
	squares := grid.Filled(width, height, grid.Empty)
	squares.Set(grid.Pt(width/2, height/2), rogue.Rabbit.Symbol)
	for placed := 0; placed < carrots; {
		p := grid.Pt(dice.Roll(width), dice.Roll(height))
		if squares.At(p) == grid.Empty {
			squares.Set(p, rogue.Carrot.Symbol)
			placed++
		}
	}
	rows := make(field, height)
	for y := range rows {
		rows[y] = string(squares.Row(y))
	}
	return rows
}

// life is how a rabbit did on a field.
type life struct {
	rounds      int    // that it began alive
	carrotsLeft int    // when it died
	path        string // its squares, to tell two lives apart
	link        string // to its last round alive
	refusal     string // the reason for the first refusal of an action, or ""
}

// gameWith returns the game in which every rabbit has this mind.
func gameWith(mind rogue.Behaviour) rogue.Game {
	rabbit := *rogue.Rabbit
	rabbit.Behaviour = mind
	return rogue.Game{}.With(&rabbit)
}

// live lets a rabbit with this mind loose on a field, until it starves.
func (f field) live(mind rogue.Behaviour) (life, error) {
	if mind == nil {
		return life{}, errors.New("the rabbit has no Behaviour")
	}
	board := f.board()
	longestLife := rogue.Rabbit.HP + 1 + rogue.Carrot.HP*strings.Count(board, string(rogue.Carrot.Symbol))

	var l life
	watcher := engine.AgentFunc(func(seen engine.Observation) engine.Action {
		l.watch(seen.Board())
		return rogue.Wait
	})
	game := gameWith(watched{mind, &l.refusal})
	result, err := playBoard(game, board, longestLife+1, func() engine.Agent { return watcher })
	if err != nil {
		return life{}, err
	}
	link, err := engine.ParseLink(result.Link)
	if err != nil {
		return life{}, err
	}
	last := l.rounds - 1
	moves := link.Get(engine.MovesKey)
	link.Set(engine.MovesKey, moves[:last])
	link.Set(engine.RedoKey, moves[last:l.rounds])
	link.Set(engine.TurnsKey, strconv.Itoa(last))
	l.link = link.String()
	return l, nil
}

// watched is a mind whose refused actions are noted, since the rules only make it wait.
type watched struct {
	rogue.Behaviour
	refusal *string
}

func (w watched) Decide(s rogue.Situation) rogue.Intent {
	intent := w.Behaviour.Decide(s)
	if intent.Action != nil {
		intent.Action = watchedAction{intent.Action, w.refusal}
	}
	return intent
}

type watchedAction struct {
	rules.Action
	refusal *string
}

func (w watchedAction) Perform(t *rules.Turn) error {
	err := w.Action.Perform(t)
	if err != nil && *w.refusal == "" {
		*w.refusal = err.Error()
	}
	return err
}

// watch notes the board at the start of a round.
func (l *life) watch(board grid.Grid[engine.Square]) {
	l.carrotsLeft = 0
	for p, square := range board.All() {
		l.carrotsLeft += strings.Count(square.Kinds, rogue.Carrot.Name)
		if strings.HasPrefix(square.Kinds, rogue.Rabbit.Name) {
			l.rounds++
			l.path += fmt.Sprint(p.X, ",", p.Y, " ")
		}
	}
}
