package robotwars

import (
	"fmt"
	"strconv"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// UnderBoard is the score line.
func (c *controls) UnderBoard() view.Part {
	world := c.world()
	facts := []view.Part{fact("Turn", strconv.Itoa(c.match.Turn())), fact("Robots", strconv.Itoa(world.RobotsLeft()))}
	if world.Mode() == robots.Versus {
		facts = append(facts[:0], c.score(1), c.score(2))
	} else if c.match.Link().Offers(link.Hint) {
		facts = append(facts, fact("Par", c.par()))
	}
	if world.Mode() != robots.Solo && c.match.Playing() {
		kind := playerKinds[world.Mover()]
		name := fmt.Sprintf("Player %d to move", world.Mover())
		facts = append(facts, view.Fact{Class: "to-move " + kind, Picture: view.SpriteOf(c.rules, kind), Name: name})
	}
	return view.NewBox("facts", append(facts, c.match.Purpose().Badge())...)
}

var playerKinds = map[int]string{1: "player", 2: "player2"}

// score says how many robots a player has wrecked.
func (c *controls) score(player int) view.Part {
	picture := view.SpriteOf(c.rules, playerKinds[player])
	kills := strconv.Itoa(c.world().Kills(player))
	return view.Fact{Picture: picture, Name: fmt.Sprintf("Player %d:", player), Value: kills}
}

func fact(name, value string) view.Part { return view.Fact{Name: name, Value: value} }

func (c *controls) par() string {
	switch assessment, done := c.match.Assessment(); {
	case !done:
		return "…"
	case assessment.Par == 0:
		return "–"
	default:
		return strconv.Itoa(assessment.Par)
	}
}

// Panel keeps a puzzle's lesson in sight once the message line has gone on.
func (c *controls) Panel() view.Part {
	if c.puzzle == nil || c.match.Turn() == 0 {
		return nil
	}
	return view.Panel{Class: "lesson", Label: "Lesson", Parts: []view.Part{view.Text{Text: c.puzzle.Lesson}}}
}

func (c *controls) Ending() (ending play.Ending) {
	world := c.world()
	status := c.match.Status()
	switch {
	case world.Winner() != 0:
		ending.Headline = fmt.Sprintf("Player %d wins!", world.Winner())
		ending.Lines = []string{world.Verdict().Brief()}
	case status == engine.Won:
		ending.Lines = []string{rating(c.match)}
	case status == engine.Lost:
		ending.Commands = []view.Command{
			{Action: "mistake", Label: "Where did it go wrong?", Feature: link.Hint, Run: c.goToMistake},
		}
	}
	if c.puzzle != nil {
		ending.Commands = append(ending.Commands, c.puzzle.nextSteps(c.match)...)
	}
	return ending
}

func rating(m *play.Match) string {
	assessment, _ := m.Assessment()
	if !m.Link().Offers(link.Hint) {
		assessment.Par = 0
	}
	return solver.Rate(m.Session().Record(), assessment.Par)
}
