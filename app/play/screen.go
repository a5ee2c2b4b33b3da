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
	lessons  view.Lessons

	squares   grid.Grid[engine.Square] // of the position, kept since a large board is slow to list
	animator  animator
	logLines  int
	wholeMap  bool     // a large board is shrunk to fit, and does not scroll
	lastClick *clicked // nil if a key has been pressed since
}

// Setup is what a match is made of. The page fills it in; a game never needs to.
type Setup struct {
	Host     Host
	Game     Game
	Link     link.Link
	Session  *engine.Session
	Purpose  func(*Match) Purpose
	Autosave *saves.Autosave
	Library  Library
	Received bool // as in [Match]
	// SwitchTo goes on from another save of the link, and then says a message, if there is one.
	SwitchTo func(save saves.Save, message string)
}

// NewScreen greets the player at a game that has been opened from a link.
func NewScreen(setup Setup) *Screen {
	s := &Screen{game: setup.Game, profile: setup.Game.Profile(setup.Session.RecordAt(0).Version), logLines: logPage}
	m := &Match{
		Host: setup.Host, link: setup.Link, session: setup.Session, Received: setup.Received,
		keepsRecords: s.profile.KeepsRecords, onMove: s.showMove, assessor: assessor{send: setup.Host.Device.Report},
		saver: saver{
			link: setup.Link, session: setup.Session, autosave: setup.Autosave,
			library: setup.Library, messages: setup.Host.Messages, switchTo: setup.SwitchTo,
		},
	}
	m.saver.findBest()
	m.purpose = setup.Purpose(m)
	s.match = m
	s.lessons = s.profile.Illustrate(s.game.Rules())
	s.squares = m.World().Board()
	s.controls = s.game.Controls(m)
	s.animator = animator{match: m, controls: s.controls}
	s.greet()
	s.teachTouch()
	s.assess()
	return s
}

// assess finds the par, and warns of a doubtful board if the player has not begun by then.
func (s *Screen) assess() {
	m := s.match
	said := m.Messages.Said()
	m.assessor.start(m.Device, s.game, m.session.Start().World, func(assessment Assessment) {
		untouched := m.Turn() == 0 && m.Messages.Said() == said
		warned := len(m.session.Notices()) > 0
		if assessment.Doubtful && untouched && !warned && m.link.Offers(link.Hint) {
			m.Messages.Add(assessment.Text)
		}
	})
}

// Match returns the game in play.
func (s *Screen) Match() *Match { return s.match }

// greet tells the turn that led to the position, or gives directions at the start.
func (s *Screen) greet() {
	m := s.match
	if m.Turn() == 0 {
		m.Messages.Say(s.controls.Directions())
		return
	}
	story := fmt.Sprintf("Turn %d: %s %s", m.Turn(), m.session.Story(m.Turn()), m.session.State().Verdict())
	m.Messages.Say(strings.TrimSpace(story))
}

// Resume tells the position again, once the screen over this one has closed.
func (s *Screen) Resume() { s.greet() }

// LeaveReplay shows the game as it stands.
func (s *Screen) LeaveReplay() {
	if s.match.replay.on {
		s.match.leaveReplay()
	}
}

// CatchUp takes note of what other tabs have saved. mayFollow says whether the
// player would not mind if the screen changed now.
func (s *Screen) CatchUp(mayFollow bool) {
	m := s.match
	status := m.Status()
	if m.replay.on {
		status = m.replay.gameStatus
	}
	m.saver.catchUp(m.Record(), status, mayFollow && !m.replay.on)
}

// Pause ends all that would act on the match while another screen shows.
func (s *Screen) Pause() {
	s.match.Interrupt()
	s.match.search.Stop()
	s.animator.Stop()
	s.match.pointer = pointer{focusRequests: s.match.focusRequests}
}

// Close ends all that the match has under way.
func (s *Screen) Close() {
	s.Pause()
	s.match.assessor.stop()
}

func (s *Screen) showMove(animate bool) {
	m := s.match
	s.squares = m.World().Board()
	s.animator.clear()
	s.greet()
	if m.Turn() == 0 {
		m.Messages.Say("Back at the start. " + m.Messages.Status())
	}
	m.purpose.Moved()
	s.controls.Moved()
	s.endTouchLesson()
	if animate {
		s.animator.start()
	}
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
	ending, spokenEnding := s.ending()
	side := view.NewBox("panels",
		s.progress(), s.animator.skipButton(), ending, spokenEnding, m.purpose.Panel(), explanation(m),
		s.controls.Panel(), s.howToPlay(), view.NewBox("log-room", s.log()))
	return view.Content{
		Class:         class,
		Rulers:        m.replay.explaining,
		Caption:       m.purpose.Caption(),
		Scene:         s.picture(),
		UnderBoard:    view.NewBox("", s.controls.UnderBoard(), replayBar(m)),
		Side:          side,
		FocusRequests: m.focusRequests,
	}
}

func (s *Screen) picture() *scene.Scene {
	m := s.match
	picture := scene.New(m.session.Game(), s.squares)
	picture.Focus = m.World().Player()
	picture.Hooks["game"] = picture.Game.Name()
	picture.Hooks["turn"] = strconv.Itoa(m.Turn())
	picture.Hooks["status"] = string(m.Status())
	if par := m.assessor.assessment.Par; par > 0 && m.link.Offers(link.Hint) {
		picture.Hooks["par"] = strconv.Itoa(par)
	}
	if m.replay.explaining {
		picture.Trace(s.animator.wholeTurn())
	}
	s.controls.Decorate(picture)
	if at, aiming := m.Aim(); aiming && s.previews(at) {
		picture.Mark(at, scene.Aim)
	}
	if m.cursor != nil {
		picture.PointAt(*m.cursor)
	}
	if s.animator.Running() {
		picture.DrawEarlier(s.animator.squares)
	}
	picture.Play(s.animator.animation)
	if s.showsEnd() && !m.replay.explaining {
		picture.ShowCause(s.cause())
	}
	return picture
}

// Memory returns how the player is looking at the position, which no save holds: a replay, Look mode and a hint.
func (s *Screen) Memory() string {
	m := s.match
	memory := engine.Fields{}
	if m.replay.on {
		memory["replay"] = strconv.Itoa(m.Turn())
		memory["explaining"] = strconv.FormatBool(m.replay.explaining)
	}
	if m.cursor != nil {
		memory["x"] = strconv.Itoa(m.cursor.X)
		memory["y"] = strconv.Itoa(m.cursor.Y)
	}
	memory["hinted"] = strconv.FormatBool(m.hinted)
	return memory.String()
}

// Recall takes back what Memory has returned.
func (s *Screen) Recall(text string) {
	m := s.match
	memory, _ := engine.ParseFields(text) // Memory has written it
	if turn, err := strconv.Atoi(memory["replay"]); err == nil {
		m.EnterReplay()
		m.seek(turn)
		m.replay.explaining = memory["explaining"] == "true"
	}
	m.hinted = memory["hinted"] == "true"
	for _, command := range s.controls.Commands() {
		if m.hinted && command.Feature == link.Hint {
			command.Run()
		}
	}
	if x, err := strconv.Atoi(memory["x"]); err == nil {
		y, _ := strconv.Atoi(memory["y"])
		s.lookAt(grid.Pt(x, y))
	}
}
