package homework

import (
	"strings"
	"time"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/page"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/link"
	"robotworld/app/notes"
	"robotworld/app/play"
)

// environment is where assignments are done: on the page itself, or in a teacher's trial.
type environment struct {
	games      play.Games
	host       play.Host
	library    *saves.Library
	screens    *screen.Stack
	workshop   Workshop
	cannotSave func() bool
	localTime  func(time.Time) string
	// orAnyGame calls a function once the page has some screen.
	orAnyGame func(then func())

	builder screen.Screen // stays under a trial; nil otherwise
	last    *homework     // the one that showed last, or nil
}

func newEnvironment(p *page.Page, workshop Workshop) *environment {
	return &environment{
		games: p.Games, host: p.Lobby.Host(), library: p.Saves, screens: p.Screens, cannotSave: p.CannotSave,
		localTime: p.Browser.LocalTime, orAnyGame: p.Lobby.WithSomeScreen, workshop: workshop,
	}
}

// atRisk reports whether a reload at this moment could lose some work.
func (env *environment) atRisk() bool { return env.cannotSave() || !env.library.AllKept() }

func (env *environment) onTrial() bool { return env.builder != nil }

// Try shows an assignment over the builder as a student gets it, with saves that last only that long.
func Try(p *page.Page, a assignment.Assignment, workshop Workshop) {
	env := newEnvironment(p, workshop)
	env.builder = p.Screens.Top()
	env.library = p.Saves.Scratch()
	env.host.Notes = env.library.Notes
	env.host.Notes.Set(notes.Sound, "", p.Saves.Notes.Get(notes.Sound, ""))
	begin(env, nil, Address{Work: assignment.Work{Assignment: a}}).start()
}

// tool opens the links to assignments.
type tool struct {
	env      *environment
	lobby    *lobby.Lobby
	platform *connection
}

// ForGames lets students do assignments in the first program, which leaves those with code to the second.
var ForGames = page.Tools{func(p *page.Page) page.Tool { return Tool(p, &standIn{p}) }}

// Tool lets students do assignments on a page.
func Tool(p *page.Page, workshop Workshop) page.Tool {
	env := newEnvironment(p, workshop)
	c := newConnection(env, p.Browser)
	t := &tool{env: env, lobby: p.Lobby, platform: c}
	return page.Tool{
		Route: t.route, Resume: t.resume,
		OnUse: c.use, OnNetwork: c.reportAgain, OnClosing: c.leave, OnHandOver: c.handOver,
	}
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
	at, err := Read(r.Text, t.env.games)
	if err == nil {
		at.fragment = strings.TrimPrefix(r.Text, "#")
		err = t.env.workshop.Admit(at, func(at Address) { t.open(at, r.From) })
	}
	switch {
	case err == nil:
	case r.From == screen.FromAddress:
		t.lobby.Refuse(lobby.Request{Link: r.Link}, err)
	default:
		t.env.host.Messages.Alert("This link", err)
	}
}

// openPackedPuzzle opens the one game of a SCORM package: as a task if the platform is there, and otherwise as it is.
func (t *tool) openPackedPuzzle(r page.Request) {
	asItIs := func() {
		t.lobby.Go(lobby.Request{Link: r.Link, From: r.From, Then: func() {
			t.env.host.Messages.Notify(noPlatform("Copy my result at the end"))
		}})
	}
	at, err := ofPuzzle(r.Link, t.env.games)
	if err != nil {
		asItIs()
		return
	}
	t.platform.find(at, t.opener(at, r.From), asItIs)
}

func (t *tool) open(at Address, from screen.Origin) {
	open := t.opener(at, from)
	t.platform.find(at, open, func() { open(nil) })
}

// opener returns a function that opens an address, with a course platform or with nil.
func (t *tool) opener(at Address, from screen.Origin) func(*scorm.Session) {
	return func(platform *scorm.Session) {
		o := begin(t.env, platform, at)
		o.from = from
		o.start()
	}
}
