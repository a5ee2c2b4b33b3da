package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/browser"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/saves"
	"robotworld/app/scene"
	"robotworld/app/task"
	"robotworld/app/ui/widget"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// This file keeps the earlier way to put a game on the page, in which a game
// draws with go-app itself. A new game implements [play.Game] instead.

// Profile is [play.Profile].
type Profile = play.Profile

// Lesson is [play.Lesson].
type Lesson = play.Lesson

// Assessment is [play.Assessment].
type Assessment = play.Assessment

// Place is [view.Place].
type Place = view.Place

// The places of package view.
const (
	Inline   = view.Inline
	Bar      = view.Bar
	WideBar  = view.WideBar
	Menu     = view.Menu
	Switches = view.Switches
	Deck     = view.Deck
)

// Game is [play.Game] for a game that draws with go-app.
type Game interface {
	Rules() engine.Game
	Profile() Profile
	ChooseSeed(l link.Link, random int, pace engine.Pace) (string, error)
	Assess(start engine.World, pace engine.Pace) (Assessment, error)
	Controls(m *Match) Controls
}

// Controls is [play.Controls] for a game that draws with go-app.
type Controls interface {
	Directions() string
	Step(d grid.Direction)
	Click(at grid.Point)
	Moved()
	Commands() []Command
	Decorate(picture *scene.Scene)
	Deck() app.UI
	Panel() app.UI
	Ending() Ending
}

// Ending is [play.Ending].
type Ending struct {
	Headline string
	Lines    []string
	Commands []Command
}

// Command is a [view.Command] that can draw itself.
type Command struct {
	Action   string
	Label    string
	Icon     string
	Keys     string
	Tool     link.Tool
	Site     bool
	Place    Place
	Primary  bool
	Pressed  view.Toggle
	Disabled bool
	Run      func()
}

// Button returns the command's button.
func (c Command) Button() app.UI { return widget.Draw(c.plain()) }

// Buttons returns a row with the button of each command.
func Buttons(commands ...Command) app.UI {
	return widget.Row(widget.DrawAll(convert(commands, Command.plain))...)
}

func (c Command) plain() view.Command {
	return view.Command{
		Action: c.Action, Label: c.Label, Icon: c.Icon, Keys: c.Keys, Tool: c.Tool, Site: c.Site,
		Place: c.Place, Primary: c.Primary, Pressed: c.Pressed, Disabled: c.Disabled, Run: c.Run,
	}
}

func drawable(c view.Command) Command {
	return Command{c.Action, c.Label, c.Icon, c.Keys, c.Tool, c.Site, c.Place, c.Primary, c.Pressed, c.Disabled, c.Run}
}

func custom(element app.UI) view.Part { return view.Custom{Element: element} }

func convert[From, To any](values []From, one func(From) To) (converted []To) {
	for _, value := range values {
		converted = append(converted, one(value))
	}
	return converted
}

// NewPage returns a page for games, of which the first is the default. See [Run].
func NewPage(games ...Game) *Page {
	p := &Page{}
	for _, game := range games {
		p.games = append(p.games, plainGame{game, p})
	}
	return p
}

// plainGame makes a [play.Game] of a [Game].
type plainGame struct {
	Game
	page *Page
}

func (g plainGame) Controls(m *play.Match) play.Controls {
	match := &Match{page: g.page, match: m}
	match.Thinking.shared = &m.Search
	return plainControls{g.Game.Controls(match)}
}

type plainControls struct{ Controls }

func (c plainControls) Commands() []view.Command {
	return convert(c.Controls.Commands(), Command.plain)
}
func (c plainControls) Deck() view.Part  { return custom(c.Controls.Deck()) }
func (c plainControls) Panel() view.Part { return custom(c.Controls.Panel()) }

func (c plainControls) Ending() play.Ending {
	ending := c.Controls.Ending()
	return play.Ending{Headline: ending.Headline, Lines: ending.Lines, Commands: convert(ending.Commands, Command.plain)}
}

// ControlsOf returns a game's controls for a match, in the form that draws with go-app.
func ControlsOf(game play.Game, m *Match) Controls { return drawableControls{game.Controls(m.match)} }

type drawableControls struct{ play.Controls }

func (c drawableControls) Commands() []Command { return convert(c.Controls.Commands(), drawable) }
func (c drawableControls) Deck() app.UI        { return widget.Draw(c.Controls.Deck()) }
func (c drawableControls) Panel() app.UI       { return widget.Draw(c.Controls.Panel()) }

func (c drawableControls) Ending() Ending {
	ending := c.Controls.Ending()
	return Ending{ending.Headline, ending.Lines, convert(ending.Commands, drawable)}
}

// Task is a [task.Task].
type Task struct {
	own    task.Task
	shared *task.Task // the match's own, whose progress the page shows itself
}

func (t *Task) task() *task.Task {
	if t.shared != nil {
		return t.shared
	}
	return &t.own
}

// Running is [task.Task.Running].
func (t *Task) Running() bool { return t.task().Running() }

// Stop is [task.Task.Stop].
func (t *Task) Stop() { t.task().Stop() }

// Progress draws [view.ProgressOf].
func (t *Task) Progress(label string) app.UI {
	return widget.Draw(view.ProgressOf(&t.own, label, t.Stop))
}

// Work is [task.Run].
func Work[T any](p *Page, t *Task, job func(engine.Pace) (T, error), finish func(T, error)) {
	task.Run(p.state.Loop, t.task(), job, finish)
}

// Match is a [play.Match] with a way to its page.
type Match struct {
	// Thinking is [play.Match.Search].
	Thinking Task

	page  *Page
	match *play.Match
}

// Page returns the page that shows the match.
func (m *Match) Page() *Page { return m.page }

// Link is [play.Match.Link].
func (m *Match) Link() link.Link { return m.match.Link() }

// Session is [play.Match.Session].
func (m *Match) Session() *engine.Session { return m.match.Session() }

// World is [play.Match.World].
func (m *Match) World() engine.World { return m.match.World() }

// Playing is [play.Match.Playing].
func (m *Match) Playing() bool { return m.match.Playing() }

// Assessment is [play.Match.Assessment].
func (m *Match) Assessment() (Assessment, bool) { return m.match.Assessment() }

// Play is [play.Match.Play].
func (m *Match) Play(action engine.Action) bool { return m.match.Play(action) }

// Ready is [play.Match.Ready].
func (m *Match) Ready() bool { return m.match.Ready() }

// CountHint is [play.Match.CountHint].
func (m *Match) CountHint() { m.match.CountHint() }

// Repeat is [play.Match.Repeat].
func (m *Match) Repeat(interval time.Duration, step func() bool) { m.match.Repeat(interval, step) }

// Repeating is [play.Match.Repeating].
func (m *Match) Repeating() bool { return m.match.Repeating() }

// Interrupt is [play.Match.Interrupt].
func (m *Match) Interrupt() { m.match.Interrupt() }

// GoBackTo is [play.Match.GoBackTo].
func (m *Match) GoBackTo(turn int) { m.match.GoBackTo(turn) }

// Aim is [play.Pointer.Aim].
func (m *Match) Aim() (grid.Point, bool) { return m.match.Aim() }

// LookCommand is [play.Match.LookCommand].
func (m *Match) LookCommand(place Place) Command { return drawable(m.match.LookCommand(place)) }

// Redraw has nothing to do, as the marks are worked out for every drawing.
func (m *Match) Redraw() {}

// Dialog is a [view.Dialog] that draws with go-app.
type Dialog struct {
	Title    string
	Class    string
	Modeless bool
	Body     func() []app.UI
	Keys     map[string]func()
	OnClose  func()
}

// Show opens a dialog in place of any other.
func (p *Page) Show(d Dialog) {
	p.CloseDialog()
	body := func() []view.Part { return convert(d.Body(), custom) }
	p.state.Dialogs.Push(view.Dialog{Title: d.Title, Class: d.Class, Modeless: d.Modeless, Body: body, Keys: d.Keys, OnClose: d.OnClose})
}

// CloseDialog is [view.Dialogs.CloseAll].
func (p *Page) CloseDialog() { p.state.Dialogs.CloseAll() }

// Closing is [view.Dialogs.Closing].
func (p *Page) Closing(run func()) func() { return p.state.Dialogs.Closing(run) }

// Say is [view.Messages.Say].
func (p *Page) Say(text string) { p.state.Messages.Say(text) }

// Add is [view.Messages.Add].
func (p *Page) Add(sentence string) { p.state.Messages.Add(sentence) }

// Refuse is [view.Messages.Refuse].
func (p *Page) Refuse(err error) { p.state.Messages.Refuse(err) }

// Link returns the link of the match on screen.
func (p *Page) Link() link.Link { return p.state.Match().Link() }

// Go is [play.Navigation]'s Open.
func (p *Page) Go(l link.Link) { p.state.Navigate.Open(l) }

// Start is [play.Navigation]'s Start.
func (p *Page) Start(l link.Link) { p.state.Navigate.Start(l) }

// NewGame is [play.Navigation]'s NewGame.
func (p *Page) NewGame() { p.state.Navigate.NewGame() }

// Shelf is [saves.Library.Shelf].
func (p *Page) Shelf() *saves.Shelf { return p.state.Saves.Shelf() }

// Keep is [saves.Library.SetNote].
func (p *Page) Keep(name string, fields engine.Fields) { p.state.Saves.SetNote(name, fields) }

// Prefers is [saves.Library.Prefers].
func (p *Page) Prefers(name string) bool { return p.state.Saves.Prefers(name) }

// Switch is [play.Services.Switch].
func (p *Page) Switch(name, label string) Command { return drawable(p.state.Switch(name, label)) }

// ShowToCopy copies text where that is allowed, and always shows it.
func (p *Page) ShowToCopy(title, label, text string) { p.state.Share.ShowToCopy(title, label, text) }

// Address returns the whole address of a link, for a window of its own.
func Address(l link.Link) string { return browser.Address() + "#" + l.Set("embed", "").String() }
