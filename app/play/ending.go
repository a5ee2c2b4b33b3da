package play

import (
	"cmp"
	"slices"
	"strings"

	"robotworld/app/view"
	"robotworld/engine"
)

func (s *Screen) ending() view.Part {
	m := s.match
	if m.Playing() || m.replay.on || s.animator.Running() {
		return nil
	}
	own := s.controls.Ending()
	if m.Status() == engine.Lost && own.Lines == nil {
		own.Lines = []string{m.World().Verdict().Brief()}
	}
	ending := m.purpose.Ending(own)
	look := m.Status()
	if ending.Missed {
		look = engine.Lost
	}
	return view.Panel{
		Class: "ending " + string(look),
		Title: cmp.Or(ending.Headline, usualHeadline(m.Status())),
		Parts: []view.Part{
			view.Text{Class: "summary", Text: strings.Join(ending.Lines, " · ")},
			view.Row(view.Buttons(likeliestFirst(view.Offered(m.link, ending.Commands)))...),
		},
	}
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
	return slices.Insert(others, 0, likeliest)
}
