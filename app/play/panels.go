package play

import (
	"cmp"
	"slices"
	"strings"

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
		m.enterReplay()
		m.seek(turn)
	}}
	first, last := max(0, m.Turn()-s.logLines)/logPage*logPage+1, m.Turn()
	if m.replay.on {
		last = min(m.session.Len(), last+logPage/4)
	}
	for turn := first; turn <= last; turn++ {
		log.Lines = append(log.Lines, view.LogLine{Turn: turn, Story: m.session.Story(turn)})
	}
	if first > 1 {
		log.Earlier = view.Command{Action: "earlier", Label: "Earlier turns", Run: func() { s.logLines += logPage }}
	}
	return log
}

// primer shows the rules until the log needs their room.
func (s *Screen) primer() view.Part {
	const firstTurns = 6
	m := s.match
	if m.session.Len() > firstTurns || !m.Playing() || m.replay.on {
		return nil
	}
	return view.Panel{Class: "primer", Title: "How to play", Parts: []view.Part{Lessons(s.game)}}
}

// Lessons returns a game's short "How to play".
func Lessons(game Game) (lessons view.Lessons) {
	for _, lesson := range game.Profile().Lessons {
		var strip []view.Sprite
		for word := range strings.FieldsSeq(lesson.Picture) {
			strip = append(strip, cmp.Or(view.SpriteOf(game.Rules(), word), view.Sprite{Class: "top sign", Symbol: word}))
		}
		lessons = append(lessons, view.Lesson{Strip: strip, Text: lesson.Text})
	}
	return lessons
}

func (s *Screen) progress() view.Part {
	if progress := view.ProgressOf(&s.match.Search, "Thinking…", s.cancelSearches); progress != nil {
		return progress
	}
	if !s.match.link.Offers(link.Hint) { // then only a host page gets the par
		return nil
	}
	return view.ProgressOf(&s.match.assessor.work, "Finding the par…", s.cancelSearches)
}

func (s *Screen) ending() view.Part {
	m := s.match
	if m.Playing() || m.replay.on {
		return nil
	}
	status, ending := m.session.State().Status(), s.controls.Ending()
	headlines := map[engine.Status]string{engine.Won: "You win!", engine.Lost: "Game over", engine.Draw: "A draw"}
	commands := view.Offered(m.link, slices.Concat(ending.Commands, []view.Command{
		{Action: "again", Label: "New game", Tool: link.New, Primary: true, Run: m.Navigate.NewGame},
		{Action: "retry", Label: "Try again", Primary: true, Run: m.restart},
		{Action: "result", Label: "Copy my result", Run: func() { m.Share.ShowResult("Your result", m.link.Position(m.Record())) }},
	}))
	return view.Panel{Class: "ending " + string(status), Title: cmp.Or(ending.Headline, headlines[status]), Parts: []view.Part{
		view.Text{Class: "summary", Text: strings.Join(ending.Lines, " · ")},
		view.Row(view.Buttons(likeliestFirst(commands))...),
	}}
}

// likeliestFirst moves the first primary command to the front, and lets no other stand out.
func likeliestFirst(commands []view.Command) []view.Command {
	first := slices.IndexFunc(commands, func(c view.Command) bool { return c.Primary })
	likeliest := commands[first]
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
