// Package results replays the links to single games that students hand in.
package results

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"robotworld/app/internal/course/submissions"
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

// Row is the result of one link, or of a line that has none.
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

// Check replays each link in lines and compares it with the link that was
// set, which may be empty. A bad line gets its reason and does not stop the rest.
func (c Checker) Check(set, lines string, pace engine.Pace) ([]Row, error) {
	replayer, err := c.Against(set, pace)
	if err != nil {
		return nil, err
	}
	class, err := submissions.ReadList(grid.Decode(lines), func(_, total int) error { return pace(0, total) })
	if err != nil {
		return nil, err
	}
	var rows []Row
	for i, student := range class.Students {
		if student.Links == nil {
			student.Links = []string{""}
		}
		for _, text := range student.Links {
			row, _, err := replayer.Replay(text, func(_, _ int) error { return pace(i, len(class.Students)) })
			if err != nil {
				return nil, err
			}
			row.Line, row.Name = student.Line, student.Name
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// Replayer replays links one at a time. It solves each board just once, so use one for a whole class.
type Replayer struct {
	// Set is the game that was set, or nil.
	Set *engine.Session

	checker Checker
	pars    map[string]int // by the link to the start
}

// Against returns a replayer that compares with the link that was set, which may be empty.
func (c Checker) Against(set string, pace engine.Pace) (*Replayer, error) {
	r := &Replayer{checker: c, pars: map[string]int{}}
	if strings.TrimSpace(set) == "" {
		return r, nil
	}
	var err error
	if r.Set, err = c.open(submissions.OneLink(set), pace); err != nil {
		return nil, fmt.Errorf("the link that you set cannot be read: %w", err)
	}
	return r, nil
}

// Replay returns a link's row, and its game unless the row has a Problem. The error is only ever the pace's.
func (r *Replayer) Replay(text string, pace engine.Pace) (Row, *engine.Session, error) {
	abandoned := pace(0, 1)
	watched := func(done, total int) error {
		abandoned = cmp.Or(abandoned, pace(done, total))
		return abandoned
	}
	row := Row{Link: text}
	session, problem := r.checker.open(text, watched)
	if problem == nil {
		problem = r.fill(&row, session, watched)
	}
	row.Problem = problem
	if problem != nil {
		session = nil
	}
	return row, session, abandoned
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

func (r *Replayer) fill(row *Row, session *engine.Session, pace engine.Pace) error {
	record := session.Record()
	start := record.Start().String()
	if _, known := r.pars[start]; !known {
		par, err := r.checker.Par(record.Game, session.Start().World, pace)
		if err != nil {
			return err
		}
		r.pars[start] = par
	}
	row.Game, row.Status, row.Turns, row.Par = record.Game.Name(), session.State().Status(), record.Turns, r.pars[start]
	row.Score = engine.ScoreOf(session.State().World)
	row.Hints, row.Undos, row.SameGame = record.Hints, record.Undos, r.Set != nil && r.Set.SameStart(session)
	return nil
}
