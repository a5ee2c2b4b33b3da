package play

import (
	"cmp"
	"slices"

	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
)

// Ending is what the page shows when a game is over.
type Ending struct {
	Headline string         // in place of the usual one
	Mood     Mood           // in place of the usual one
	Lines    []string       // short sentences. The first tells how it ended.
	Score    view.Tally     // it may be empty
	Commands []view.Command // one with the action of a usual command takes its place
}

// Mood is the look of an ending, and its class in the style sheet. A lost run that beats a friend is a Success.
type Mood string

// The moods. The usual one is that of the game's status.
const (
	Success = Mood(engine.Won)
	Failure = Mood(engine.Lost)
	Neutral = Mood(engine.Draw)
)

// showsEnd reports whether the board shows the last position of a finished game.
func (s *Screen) showsEnd() bool { return !s.match.Playing() && !s.animator.Running() }

// cause looks only at the last round of a long turn.
func (s *Screen) cause() scene.Cause {
	events := s.match.session.Events()
	if stages := s.controls.Stages(); len(stages) > 0 {
		events = stages[len(stages)-1].Events
	}
	return scene.CauseOf(s.match.World(), events)
}

// ending returns the panel, and what a screen reader says of it. Those words
// have their place during play too, since only a change is spoken.
func (s *Screen) ending() (panel view.Part, spoken view.Text) {
	m := s.match
	spoken = view.Text{Class: "spoken", Live: true}
	if !s.showsEnd() || m.replay.on {
		return nil, spoken
	}
	own := s.controls.Ending()
	if m.Status() == engine.Lost && own.Lines == nil {
		own.Lines = []string{m.World().Verdict().Brief()}
	}
	ending := m.purpose.Ending(own)
	headline := cmp.Or(ending.Headline, usualHeadline(m.Status()))
	spoken.Text = engine.Sentence(headline) + s.cause().Tell(m.session.Game())

	summary := view.NewBox("summary")
	for _, line := range ending.Lines {
		if line != "" {
			summary.Parts = append(summary.Parts, view.Text{Text: engine.Sentence(line)})
		}
	}
	var score view.Part
	if ending.Score.Rows != nil {
		score = ending.Score
	}
	nextSteps := view.Row(view.Buttons(likeliestFirst(view.Offered(m.link, ending.Commands)))...)
	return view.Panel{
		Class: "ending " + string(cmp.Or(ending.Mood, Mood(m.Status()))),
		Title: headline, Parts: []view.Part{summary, score, nextSteps},
	}, spoken
}

func usualHeadline(status engine.Status) string {
	switch status {
	case engine.Won:
		return "You win!"
	case engine.Lost:
		return "Game over"
	default:
		return "A draw"
	}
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
	return append([]view.Command{likeliest}, others...)
}
