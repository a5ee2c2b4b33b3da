package league

import (
	"fmt"
	"net/url"
	"strconv"

	"robotworld/app/internal/workshop/display"
	"robotworld/app/internal/workshop/stepper"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// replay is one game of one entry.
type replay struct {
	*stepper.Stepper
	entry *entry
	game  int
}

// load shows the start of a game.
func (s *Screen) load(e *entry, game int) {
	s.Pause()
	var recording exercises.Recording
	for _, board := range e.result.Games[game].Replay(!s.showsNames) {
		recording.Frames = append(recording.Frames, exercises.Frame{Board: board})
	}
	s.replay = &replay{stepper.New(s.page.Browser, recording), e, game}
}

func (s *Screen) play(e *entry, game int) {
	s.load(e, game)
	s.replay.Play()
}

// watch stays on the same board, so that two entries can be compared.
func (s *Screen) watch(e *entry) {
	game := 0
	if s.replay != nil {
		game = s.replay.game
	}
	s.play(e, game)
	s.watched++
	s.redraw()
}

func (s *Screen) replayPart() view.Part {
	r := s.replay
	if r == nil {
		return nil
	}
	game := r.entry.result.Games[r.game]
	board, _ := r.Board()
	outcome := fmt.Sprintf("Board %d: %s.", r.game+1, game.Outcome)
	if game.Mistake != "" {
		outcome += " " + exercises.MistakeTitle(game.Mistake) + "."
	}
	return view.Panel{Class: "league-replay", Label: "Replay", Parts: []view.Part{
		view.NewBox("league-title", view.Heading(s.nameOf(r.entry)), view.Text{Text: outcome}, s.link(game.Link)),
		s.gameButtons(),
		display.Picture(board),
		r.MoveControls(board.Title),
	}}
}

func (s *Screen) gameButtons() view.Part {
	r := s.replay
	var buttons []view.Part
	for i, game := range r.entry.result.Games {
		button := view.Command{
			Action: "league-game", Label: strconv.Itoa(i + 1), Tip: fmt.Sprintf("Board %d: %s", i+1, game.Outcome),
			Pressed: view.Pressed(i == r.game), Run: func() { s.play(r.entry, i) },
		}
		if game.Points == 0 {
			button.Class = "no-points"
		}
		buttons = append(buttons, button)
	}
	return view.Box{Class: "league-games", Label: "Boards", Parts: buttons}
}

// link leads to the game in a new tab, which a sandboxed frame cannot open.
func (s *Screen) link(game string) view.Part {
	site := s.page.Share.Site
	if game == "" || site.Sandboxed {
		return nil
	}
	title := url.QueryEscape(s.nameOf(s.replay.entry))
	address := fmt.Sprintf("%s#%s=1&%s=%s&%s", site.Address, engine.ReplayKey, engine.TitleKey, title, game)
	return view.Anchor{Label: "Open as a game", Address: address}
}
