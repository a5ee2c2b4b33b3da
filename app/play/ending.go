package play

import (
	"cmp"
	"slices"
	"strings"

	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

func (s *Screen) ending() view.Part {
	m := s.match
	if m.Playing() || m.replay.on || s.staging.Running() {
		return nil
	}
	status, ending := m.session.State().Status(), s.controls.Ending()
	headlines := map[engine.Status]string{engine.Won: "You win!", engine.Lost: "Game over", engine.Draw: "A draw"}
	usual := slices.DeleteFunc(nextSteps(m, status), func(c view.Command) bool {
		return slices.ContainsFunc(ending.Commands, func(own view.Command) bool { return own.Action == c.Action })
	})
	if m.Homework != nil {
		ending, usual = homeworkEnding(m, ending), nil
	}
	commands := view.Offered(m.link, slices.Concat(ending.Commands, usual))
	if status == engine.Lost && ending.Lines == nil {
		ending.Lines = []string{m.World().Verdict().Brief()}
	}
	return view.Panel{Class: "ending " + string(status), Title: cmp.Or(ending.Headline, headlines[status]), Parts: []view.Part{
		view.Text{Class: "summary", Text: strings.Join(ending.Lines, " · ")},
		view.Row(view.Buttons(likeliestFirst(commands))...),
	}}
}

// nextSteps lists what every ending offers. A board that somebody has chosen is tried again before it is left.
func nextSteps(m *Match, status engine.Status) []view.Command {
	again := view.Command{Action: "again", Label: "New game", Tool: link.New, Primary: true, Once: true, Run: m.Navigate.NewGame}
	retry := retryCommand(m)
	result := view.Command{Action: "result", Label: "Copy my result", Run: func() { m.Share.ShowResult("Your result", m.link.Position(m.Record())) }}
	set := m.link.Title() != "" || m.link.Embedded() || m.link.Board() != "" || m.link.From() != ""
	switch {
	case m.link.OpenEnded() || status == engine.Won && !set:
		return []view.Command{again, retry, result}
	case status == engine.Won:
		result.Primary = true
		return []view.Command{result, retry, again}
	default:
		return []view.Command{retry, again, result}
	}
}

func retryCommand(m *Match) view.Command {
	return view.Command{Action: "retry", Label: "Try again", Primary: true, Run: m.restart}
}

// UndoCommand returns a button for an ending that takes the last move back.
func (m *Match) UndoCommand() view.Command {
	return view.Command{Action: "take-back", Label: "Undo", Tool: link.Undo, Run: m.undo}
}

// likeliestFirst moves the first primary command to the front, and lets just the front one stand out.
func likeliestFirst(commands []view.Command) []view.Command {
	first := max(0, slices.IndexFunc(commands, func(c view.Command) bool { return c.Primary }))
	likeliest := commands[first]
	likeliest.Primary = true
	others := slices.Delete(commands, first, first+1)
	for i := range others {
		others[i].Primary = false
	}
	return slices.Insert(others, 0, likeliest)
}

// bestResult shows the best win from this start, unless the ending is as good.
func bestResult(m *Match) view.Part {
	best := m.keeper.best
	if best == nil || m.replay.on || m.session.State().Status() == engine.Won && m.Turn() <= best.Link.Record.Turns {
		return nil
	}
	text := view.Text{Text: "Your best: won in " + engine.Count(best.Link.Record.Turns, "turn") + "."}
	return view.NewBox("best", text, copyBest(m))
}

func copyBest(m *Match) view.Command {
	return view.Command{Action: "best", Label: "Copy link", Run: func() {
		m.Share.ShowResult("Your best result", m.link.Position(m.keeper.best.Link.Record))
	}}
}
