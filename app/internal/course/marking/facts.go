package marking

import (
	"strconv"

	"robotworld/engine"
)

// Fact is one thing that a sheet tells of each student's game, where one puzzle was set.
type Fact struct {
	Heading   string
	IsOutcome bool // it stands for the mark, and leads to the replay
	// Of takes the mark of a student who has one.
	Of func(Mark) string
}

// Facts lists the columns of a sheet that is [Sheet.Single].
func (s *Sheet) Facts() []Fact {
	return []Fact{
		{Heading: "Game", Of: func(m Mark) string { return m.Game.Game.Name() }},
		{Heading: "Outcome", Of: outcomeFact, IsOutcome: true},
		{Heading: "Turns", Of: func(m Mark) string { return strconv.Itoa(m.Turns) }},
		{Heading: "Par", Of: parFact},
		{Heading: "Hints", Of: func(m Mark) string { return strconv.Itoa(m.Game.Hints) }},
		{Heading: "Undos", Of: func(m Mark) string { return strconv.Itoa(m.Game.Undos) }},
		{Heading: "Your game", Of: s.yourGameFact},
	}
}

func outcomeFact(m Mark) string {
	if m.Score == nil {
		return m.StatusText()
	}
	return m.StatusText() + ", " + engine.Count(*m.Score, "point")
}

func parFact(m Mark) string {
	if m.Par == 0 {
		return ""
	}
	return strconv.Itoa(m.Par)
}

func (s *Sheet) yourGameFact(m Mark) string {
	switch {
	case s.AnyGame:
		return ""
	case m.IsOtherTask():
		return "no"
	default:
		return "yes"
	}
}
