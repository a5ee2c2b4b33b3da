package play

import (
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// logPage is how many lines the log drops or adds at a time. go-app matches
// lines by position, so dropping one each turn would rewrite them all each turn.
const logPage = 100

// log shows the latest turns. A replay also shows those still to come.
func (s *Screen) log() view.Part {
	m := s.match
	log := view.Log{Current: m.Turn(), OnPick: func(turn int) {
		m.EnterReplay()
		m.seek(turn)
	}}
	first := max(0, m.Turn()-s.logLines)/logPage*logPage + 1
	last := m.Turn()
	if m.replay.on {
		last = min(m.session.Len(), last+logPage/4)
	}
	plainTurns := 0
	for turn := first; turn <= last; turn++ {
		line := view.LogLine{Turn: turn, Story: m.session.Story(turn)}
		plainTurns++
		if m.replay.on || !m.session.IsPlainStep(turn) { // in a replay, each turn has a line to pick
			plainTurns = 0
		}
		if plainTurns > 1 {
			line.Story = "You walk " + engine.Count(plainTurns, "step") + "."
			log.Lines = log.Lines[:len(log.Lines)-1]
		}
		log.Lines = append(log.Lines, line)
	}
	if first > 1 {
		log.Earlier = view.Command{Action: "earlier", Label: "Earlier turns", Run: func() { s.logLines += logPage }}
	}
	return log
}

// howToPlay shows the rules until the log needs their room.
func (s *Screen) howToPlay() view.Part {
	const firstTurns = 6
	m := s.match
	if m.session.Len() > firstTurns || !m.Playing() || m.replay.on {
		return nil
	}
	return view.Panel{Class: "how-to-play", Title: "How to play", Parts: []view.Part{s.lessons}}
}

func (s *Screen) progress() view.Part {
	if progress := view.ProgressOf(&s.match.search, "Thinking…", s.cancelSearches); progress != nil {
		return progress
	}
	if !s.match.link.Offers(link.Hint) { // then only a host page gets the par
		return nil
	}
	return view.ProgressOf(&s.match.assessor.worker, "Finding the par…", s.cancelSearches)
}
