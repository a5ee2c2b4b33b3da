// Package creatures is the course in which a student writes the pieces of a
// game: a rabbit, a robot, a spider, and a thing of their own.
package creatures

import (
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// Mind decides for many creatures at once. It is a student's program, or a behaviour of the lab.
type Mind interface {
	// Decide returns an intent for each turn. With an error it returns those before the turn that caused it.
	Decide(turns []Turn) ([]rogue.Intent, error)
}

// Turn is a creature that has to act.
type Turn struct {
	Creature  int  // tells the creatures of one check apart
	First     bool // the mind has not met this creature before
	Situation rogue.Situation
}

// Program is a [Mind] that asks a class of a student's program.
type Program struct {
	*exercises.Program
	Class string
}

// Question is what a program is told on a creature's turn.
type Question struct {
	Ask      string `json:"ask"`
	Class    string `json:"class"`
	Creature int    `json:"creature"`
	First    bool   `json:"first"`

	Rows     []string `json:"rows"` // only "#" for what blocks for good, and "."
	Position [2]int   `json:"position"`
	HP       int      `json:"hp"`
	Player   [2]int   `json:"player"`
	Rabbits  [][2]int `json:"rabbits,omitempty"` // the others
	Carrots  [][3]int `json:"carrots,omitempty"` // x, y and HP
}

// Decide implements [Mind]. Each answer is a step.
func (p Program) Decide(turns []Turn) ([]rogue.Intent, error) {
	questions := make([]Question, len(turns))
	for i, turn := range turns {
		questions[i] = Describe(p.Class, turn)
	}
	return p.Answer(questions)
}

// Answer is [Program.Decide] for turns that have been described.
func (p Program) Answer(questions []Question) ([]rogue.Intent, error) {
	steps, err := exercises.Ask[[2]int](p.Program, questions)
	var intents []rogue.Intent
	for _, step := range steps {
		direction, valid := directionOf(step)
		if !valid || step[0] != 0 && step[1] != 0 {
			return intents, &exercises.Fault{Cause: exercises.BadAnswer}
		}
		intents = append(intents, rogue.Intent{Action: rogue.Walk(direction), Why: "your code says so"})
	}
	return intents, err
}

// Describe returns the question for a class. Unlike the turn, it can be kept.
func Describe(class string, turn Turn) Question {
	s := turn.Situation
	q := Question{Ask: "creature-step", Class: class, Creature: turn.Creature, First: turn.First}
	q.Position = pair(s.Position())
	q.HP = s.Self().HP()
	q.Player = pair(s.PlayerAt())
	for y := range s.Height() {
		row := make([]byte, s.Width())
		for x := range row {
			row[x] = '.'
			if isWall(s, grid.Pt(x, y)) {
				row[x] = '#'
			}
		}
		q.Rows = append(q.Rows, string(row))
	}
	for _, at := range s.Level().Find(rogue.Rabbit) {
		if at != s.Position() {
			q.Rabbits = append(q.Rabbits, pair(at))
		}
	}
	// In reading order, since finding the nearest is the student's job.
	for _, at := range s.Level().Find(rogue.Carrot) {
		things := s.Level().ThingsAt(at)
		q.Carrots = append(q.Carrots, [3]int{at.X, at.Y, things.At(things.Find(rogue.Carrot)).HP()})
	}
	return q
}

func isWall(s rogue.Situation, p grid.Point) bool { return s.Level().ThingsAt(p).Terrain() != nil }

func pair(p grid.Point) [2]int { return [2]int{p.X, p.Y} }

func directionOf(step [2]int) (d grid.Direction, valid bool) {
	d = grid.Point{}.Toward(grid.Pt(step[0], step[1]))
	return d, pair(d.Offset()) == step
}
