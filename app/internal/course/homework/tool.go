package homework

import (
	"sync"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/page"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/link"
	"robotworld/app/play"
)

// environment is where assignments are done: on the page itself, or in a teacher's trial.
type environment struct {
	games      play.Games
	host       play.Host
	library    *saves.Library
	screens    *screen.Stack
	cannotSave func() bool
	// orAnyGame calls a function once the page has some screen.
	orAnyGame func(then func())

	builder screen.Screen // stays under a trial; nil otherwise
	last    *homework     // the one that showed last, or nil
}

func newEnvironment(p *page.Page) *environment {
	return &environment{
		games: p.Games, host: p.Lobby.Host(), library: p.Saves, screens: p.Screens, cannotSave: p.CannotSave,
		orAnyGame: p.Lobby.WithSomeScreen,
	}
}

func (env *environment) onTrial() bool { return env.builder != nil }

// Try shows an assignment over the builder as a student gets it, with saves that last only that long.
func Try(p *page.Page, a assignment.Assignment) {
	env := newEnvironment(p)
	env.builder = p.Screens.Top()
	env.library = p.Saves.Scratch()
	env.host.Notes = env.library
	env.library.SetNote(play.SoundNote, p.Saves.Note(play.SoundNote))
	begin(env, nil, Address{Work: assignment.Work{Assignment: a}}).start()
}

// tool opens the links to assignments, and keeps the session with a course platform.
type tool struct {
	env      *environment
	lobby    *lobby.Lobby
	platform func() *scorm.Session // greets the platform when it is first called; nil for none
	greeted  bool
}

// Tool lets students do assignments on a page.
func Tool(p *page.Page) page.Tool {
	t := &tool{env: newEnvironment(p), lobby: p.Lobby}
	t.platform = sync.OnceValue(func() *scorm.Session {
		t.greeted = true
		return scorm.Begin(p.Browser)
	})
	return page.Tool{Route: t.route, OnNetwork: t.report, OnClosing: t.finish}
}

func (t *tool) route(r page.Request) (taken bool) {
	inAddress := r.From == screen.FromAddress
	switch {
	case inAddress && entrance.DraftOf(r.Link, t.env.library) != "": // that is the builder's
		return false
	case IsLink(r.Text, t.env.games):
		t.openLink(r)
	case inAddress && r.Err == nil && r.Link.From() == link.FromPackage:
		t.openPackedPuzzle(r)
	default:
		return false
	}
	return true
}

func (t *tool) openLink(r page.Request) {
	t.env.host.Dialogs.CloseAll()
	switch at, err := Read(r.Text, t.env.games); {
	case err == nil:
		t.open(at, r.From)
	case r.From == screen.FromAddress:
		t.lobby.Refuse(lobby.Request{Link: r.Link}, err)
	default:
		t.env.host.Messages.Alert("This link", err)
	}
}

// openPackedPuzzle opens the one game of a SCORM package: as a task if the platform is there, and otherwise as it is.
func (t *tool) openPackedPuzzle(r page.Request) {
	if at, err := ofPuzzle(r.Link, t.env.games); err == nil && t.platform() != nil {
		t.open(at, r.From)
		return
	}
	t.lobby.Go(lobby.Request{Link: r.Link, From: r.From, Then: func() {
		t.env.host.Messages.Notify(unreached("Copy my result at the end"))
	}})
}

func (t *tool) open(at Address, from screen.Origin) {
	var platform *scorm.Session
	if at.Student == "" {
		platform = t.platform()
	}
	o := begin(t.env, platform, at)
	o.from = from
	o.start()
}

// report sends what a course platform has missed.
func (t *tool) report() {
	if t.env.last != nil {
		t.env.last.report()
	}
}

// finish says goodbye to a course platform.
func (t *tool) finish() {
	if t.greeted && t.platform() != nil {
		t.report()
		t.platform().Finish()
	}
}
