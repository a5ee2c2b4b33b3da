package wild

import (
	"fmt"
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/rogue"
)

const because = "its code says so"

// Mind is a [rogue.Behaviour] that only repeats decisions. It must learn those of a round before that is played.
//
// A decision belongs to all that its creature has seen so far. So it stays right after an undo and another move.
type Mind struct {
	class     string
	decisions map[moment]*decision
	round     []*decision // of the round that is being rehearsed
}

// moment is a creature's turn: its decision before, and what it is told now.
type moment struct {
	before   *decision
	question string
}

type decision struct {
	before   *decision // nil on the creature's first turn
	question creatures.Question
	action   rogue.Action // nil until it is known
}

func newMind(class string) *Mind { return &Mind{class: class, decisions: map[moment]*decision{}} }

// Decide implements [rogue.Behaviour].
func (m *Mind) Decide(s rogue.Situation) rogue.Intent {
	before := rogue.Recall[*decision](s)
	turn := creatures.Turn{Creature: s.Position().Y*s.Width() + s.Position().X, First: before == nil, Situation: s}
	if before != nil {
		turn.Creature = before.question.Creature
	}
	question := creatures.Describe(m.class, turn)
	now := moment{before, fmt.Sprint(question)}
	if m.decisions[now] == nil {
		m.decisions[now] = &decision{before: before, question: question}
	}
	d := m.decisions[now]
	m.round = append(m.round, d)
	rogue.Remember(s, d)
	return rogue.Intent{Action: d.action, Why: because}
}

// rehearse returns the decisions of a round. Those after the first unknown one mean nothing.
func (m *Mind) rehearse(state engine.State, move engine.Action) []*decision {
	m.round = nil
	_, _, _ = engine.Step(state, move) // a move that is refused has no decisions
	return m.round
}

// firstUnknown returns nil if a round can be played.
func (m *Mind) firstUnknown(state engine.State, move engine.Action) *decision {
	for _, d := range m.rehearse(state, move) {
		if d.action == nil {
			return d
		}
	}
	return nil
}

// Knows reports whether the round that begins with a move can be played.
func (m *Mind) Knows(state engine.State, move engine.Action) bool {
	return m.firstUnknown(state, move) == nil
}

func (m *Mind) learn(state engine.State, move engine.Action, ask func(*decision) (rogue.Action, error)) error {
	for d := m.firstUnknown(state, move); d != nil; d = m.firstUnknown(state, move) {
		action, err := ask(d)
		if err != nil {
			return err
		}
		d.action = action
	}
	return nil
}

// Teacher asks a student's program for a mind's decisions. After an error, make a new one with a new program.
type Teacher struct {
	program *exercises.Program
	latest  map[int]*decision // that the program has made, for each creature
}

// NewTeacher returns the teacher for a program that has met no creature.
func NewTeacher(p *exercises.Program) *Teacher { return &Teacher{p, map[int]*decision{}} }

// Teach gives a mind the decisions of the round that begins with a move.
func (t *Teacher) Teach(m *Mind, state engine.State, move engine.Action) error {
	return m.learn(state, move, t.ask)
}

func (t *Teacher) ask(d *decision) (rogue.Action, error) {
	questions := []creatures.Question{d.question}
	if t.latest[d.question.Creature] != d.before {
		// The creature remembers another game, as after an undo. A new one lives this game from its start.
		for earlier := d.before; earlier != nil; earlier = earlier.before {
			questions = append(questions, earlier.question)
		}
		slices.Reverse(questions)
	}
	t.program.RenewBudget()
	intents, err := creatures.Program{Program: t.program}.Answer(questions)
	if err != nil {
		return nil, err
	}
	t.latest[d.question.Creature] = d
	return intents[len(intents)-1].Action, nil
}
