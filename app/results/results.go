// Package results replays the links that students hand in.
package results

import (
	"errors"
	"fmt"
	"strings"

	"robotworld/app/link"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Checker replays links.
type Checker struct {
	Games []engine.Game
	// Par returns the fewest moves to a sure win from a start, or 0 if that is not known.
	Par func(game engine.Game, start engine.World, pace engine.Pace) (int, error)
}

// Row is the result of one line.
type Row struct {
	Line    int // counting from 1
	Name    string
	Link    string
	Problem error // why the line proves nothing; the fields below are then empty

	Game         string
	Status       engine.Status
	Turns, Par   int
	Hints, Undos int
	SameGame     bool
	Score        *int // nil in a game without one
}

// Check replays each line of lines and compares it with the link that was
// set, which may be empty. A bad line gets its reason and does not stop the rest.
func (c Checker) Check(set, lines string, pace engine.Pace) ([]Row, error) {
	var task *engine.Session
	if _, text := splitLine(set); strings.TrimSpace(set) != "" {
		var err error
		if task, err = c.open(text, pace); err != nil {
			return nil, fmt.Errorf("the link that you set cannot be read: %w", err)
		}
	}
	var rows []Row
	pars := map[string]int{}
	all := strings.Split(grid.Decode(lines), "\n")
	for i, line := range all {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var abandoned error
		linePace := func(_, _ int) error {
			abandoned = pace(i, len(all))
			return abandoned
		}
		row := Row{Line: i + 1}
		row.Name, row.Link = splitLine(line)
		row.Problem = c.fill(&row, task, pars, linePace)
		if abandoned != nil || linePace(0, 0) != nil {
			return nil, abandoned
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func (c Checker) open(text string, pace engine.Pace) (*engine.Session, error) {
	if text == "" {
		return nil, errors.New("there is no link on this line")
	}
	l, err := link.ParseGame(text, c.Games...)
	if err != nil {
		return nil, err
	}
	session, err := engine.Open(l.Record, pace)
	if err != nil {
		return nil, err
	}
	return session, l.CheckWhole(session)
}

// fill replays the row's link. pars remembers each start, which a class shares.
func (c Checker) fill(row *Row, task *engine.Session, pars map[string]int, pace engine.Pace) error {
	session, err := c.open(row.Link, pace)
	if err != nil {
		return err
	}
	record := session.Record()
	start := record.Start().String()
	if _, known := pars[start]; !known {
		par, err := c.Par(record.Game, session.Start().World, pace)
		if err != nil {
			return err
		}
		pars[start] = par
	}
	row.Game, row.Status, row.Turns, row.Par = record.Game.Name(), session.State().Status(), record.Turns, pars[start]
	row.Score = engine.ScoreOf(session.State().World)
	row.Hints, row.Undos, row.SameGame = record.Hints, record.Undos, task != nil && task.SameStart(session)
	return nil
}
