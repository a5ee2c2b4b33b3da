package play

import (
	"fmt"
	"strconv"
	"strings"

	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Screen is the screen on which a match is played.
type Screen struct {
	match    *Match
	game     Game
	profile  Profile
	controls Controls

	squares    grid.Grid[engine.Square] // of the position, kept since a large board is slow to list
	animation  scene.Animation
	staging    staging
	logLines   int
	wholeMap   bool // a large board is shrunk to fit, and does not scroll
	clickMoved bool // the last click has moved the player
	clickHeld  bool // the last click was left out as half of a double click, and would have meant the same
}

// NewScreen greets the player at a game that has been opened from a link.
func NewScreen(services Services, game Game, l link.Link, session *engine.Session, autosave *saves.Autosave) *Screen {
	m := newMatch(services, l, session, autosave)
	s := &Screen{match: m, game: game, profile: ProfileOf(game, m.Record().Version), squares: m.World().Board(), logLines: logPage}
	m.onMove, m.keepsRecords = s.showMove, s.profile.KeepsRecords
	s.controls = game.Controls(m)
	s.Greet()
	s.teachTouch()
	greeting := m.Messages.Status()
	m.assessor.start(m.Loop, game, session.Start().World, func(assessment Assessment) {
		untouched := m.Turn() == 0 && m.Messages.Status() == greeting
		if assessment.Doubtful && untouched && l.Offers(link.Hint) && len(session.Notices()) == 0 { // a notice is warning enough
			m.Messages.Add(assessment.Text)
		}
	})
	return s
}

// Match returns the game in play.
func (s *Screen) Match() *Match { return s.match }

// Greet tells the turn that led to the position, or gives directions at the start.
func (s *Screen) Greet() {
	m := s.match
	if m.Turn() == 0 {
		m.Messages.Say(s.controls.Directions())
		return
	}
	m.Messages.Say(strings.TrimSpace(fmt.Sprintf("Turn %d: %s %s", m.Turn(), m.session.Story(m.Turn()), m.session.State().Verdict())))
}

// CatchUp takes note of what other tabs have saved. mayFollow says whether the
// player would not mind if the screen changed now.
func (s *Screen) CatchUp(mayFollow bool) {
	m := s.match
	status := m.session.State().Status()
	if m.replay.on {
		status = m.replay.gameStatus
	}
	m.keeper.catchUp(m.Record(), status, mayFollow && !m.replay.on)
}

// Pause ends all that would act on the match while another screen shows.
func (s *Screen) Pause() {
	s.match.Interrupt()
	s.match.Search.Stop()
	s.staging.Stop()
	s.match.hover, s.match.tapped, s.match.cursor = nil, nil, nil
}

// Close ends all that the match has under way.
func (s *Screen) Close() {
	s.Pause()
	s.match.assessor.stop()
}

func (s *Screen) showMove(animate bool) {
	m := s.match
	s.squares, s.animation = m.World().Board(), scene.Animation{}
	s.staging.Stop()
	s.Greet()
	if m.Turn() == 0 {
		m.Messages.Say("Back at the start. " + m.Messages.Status())
	}
	s.controls.Moved()
	s.endTouchLesson()
	if animate {
		s.showTurn()
	}
}

func (s *Screen) animate() scene.Animation {
	return scene.Animate(s.match.session.Events(), s.match.Turn())
}

// Content describes the screen.
func (s *Screen) Content() view.Content {
	m := s.match
	class := ""
	if s.wholeMap {
		class = "whole"
	} else if s.profile.CloseUp {
		class = "close-up"
	}
	caption, best := m.link.Title(), bestResult(m)
	if m.Homework != nil {
		caption, best = m.Homework.Caption(), m.Homework.Panel(m.session.State())
	}
	return view.Content{
		Class:         class,
		Rulers:        m.replay.explaining,
		Caption:       caption,
		Scene:         s.picture(),
		Deck:          view.NewBox("", s.controls.Deck(), replayBar(m)),
		Side:          view.NewBox("panels", s.progress(), s.skipButton(), s.ending(), best, explanation(m), s.controls.Panel(), s.primer(), s.log()),
		FocusRequests: m.focusRequests,
	}
}

func (s *Screen) picture() *scene.Scene {
	m := s.match
	picture := scene.New(m.session.Game(), s.squares)
	picture.Focus = m.World().Player()
	picture.Hooks["game"] = picture.Game.Name()
	picture.Hooks["turn"] = strconv.Itoa(m.Turn())
	picture.Hooks["status"] = string(m.session.State().Status())
	if par := m.assessor.assessment.Par; par > 0 && m.link.Offers(link.Hint) {
		picture.Hooks["par"] = strconv.Itoa(par)
	}
	if m.replay.explaining {
		picture.Trace(s.animate())
	}
	s.controls.Decorate(picture)
	if at, aiming := m.Aim(); aiming && s.previews(at) {
		picture.Mark(at, scene.Aim)
	}
	if m.cursor != nil {
		picture.PointAt(*m.cursor)
	}
	if s.staging.Running() {
		picture.DrawEarlier(s.staging.squares)
	}
	picture.Play(s.animation)
	return picture
}

// Profile returns the profile of the version that is being played.
func (s *Screen) Profile() Profile { return s.profile }
