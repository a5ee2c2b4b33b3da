// Package editor is the screen on which a board is drawn.
package editor

import (
	"strings"

	"robotworld/app/internal/editor/draft"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
	"robotworld/engine/grid"
)

const directions = "Pick a piece and paint with it. Play tries the board."

// Options are what an editor begins with.
type Options struct {
	Games  play.Games
	Link   link.Link       // of the game that the editor is opened over
	Sketch grid.Grid[rune] // that game's position
	Rules  engine.Record   // the game and the version to begin drawing for
	Leave  func()
	Embed  func()
}

// Editor is the screen.
type Editor struct {
	play.Services
	Options

	game  play.Game
	draft *draft.Draft
	save  *saves.DraftSave
	saved string // the board as it was last saved or opened

	brush  rune
	cursor *grid.Point
	stroke *grid.Point // where a drag has got to
	text   string      // as typed, until the board is changed in another way

	assessing work.Worker
	verdict   string
	playable  bool
}

// New returns an editor that shows the sketch. Call one of the Begin methods next.
func New(services play.Services, o Options) *Editor {
	e := &Editor{Services: services, Options: o, game: o.Games.Find(o.Link.Record.Game)}
	e.draft = draft.NewVersioned(palettesOf(e.game, e.Rules.Game), o.Rules.Version, o.Sketch)
	e.brush = e.brushes()[0].Symbol
	e.save = e.Saves.DraftSave(o.Link, e.draft.Line())
	return e
}

// Begin goes on with a draft that belongs to the game on screen, or else begins a new one.
func (e *Editor) Begin() {
	board := e.Link.Board()
	if grid.Version(board) != e.Rules.Version { // a draft of that text would be of the other version
		board = ""
	}
	if related, found := e.save.Related(board); found {
		e.BeginWith(related)
		return
	}
	e.save.KeepLast()
	e.start(directions)
}

// BeginAgain is [Editor.Begin] after a reload: it goes on with what this tab was drawing.
func (e *Editor) BeginAgain() {
	if unfinished, found := e.save.Unfinished(); found {
		e.BeginWith(unfinished)
	} else {
		e.Begin()
	}
}

// BeginWith goes on with a saved draft.
func (e *Editor) BeginWith(saved saves.Save) {
	if _, err := e.draft.Read(saved.Link.Board()); err != nil {
		e.start(directions)
		e.Messages.Alert("The draft", err)
		return
	}
	e.draft.EndStroke()
	e.save.Continue(saved)
	e.start("Your draft, as you left it. " + directions)
}

func (e *Editor) start(greeting string) {
	e.Messages.Clear()
	e.Messages.Say(greeting)
	e.text, e.saved = e.draft.Text(), e.draft.Line()
	e.assess()
}

// Close ends the editor's work.
func (e *Editor) Close() { e.assessing.Stop() }

// change runs an edit as a stroke of its own.
func (e *Editor) change(edit func()) {
	e.draft.EndStroke()
	edit()
	e.draft.EndStroke()
	e.changed()
}

// replace puts another board in place of the draft, which stays saved.
func (e *Editor) replace(version int, symbols grid.Grid[rune]) {
	e.change(func() {
		e.draft.ReplaceAs(version, symbols)
		if e.draft.Line() != e.saved {
			e.save.KeepLast()
		}
	})
}

// changed follows every edit.
func (e *Editor) changed() {
	if e.text == e.draft.Text() && e.saved == e.draft.Line() {
		return
	}
	e.text = e.draft.Text()
	if e.cursor != nil && !e.draft.Symbols().Contains(*e.cursor) {
		e.cursor = nil
	}
	if !strings.ContainsRune(engine.BoardSymbols(e.brushes()), e.brush) { // the version has changed
		e.brush = e.brushes()[0].Symbol
	}
	if line := e.draft.Line(); line != e.saved {
		e.saved = line
		e.save.Save(line)
	}
	e.assess()
}

func (e *Editor) deal(setup engine.Fields) (*engine.Session, error) {
	return engine.Open(engine.NewRecord(e.Rules.Game, setup, "0"), engine.Unpaced)
}

func (e *Editor) assess() {
	e.assessing.Stop()
	session, err := e.deal(engine.Fields{"board": e.draft.Text()})
	e.playable = err == nil
	switch {
	case err != nil:
		e.verdict = engine.Sentence("Not playable yet: " + err.Error())
	case !e.Link.Offers(link.Hint):
		e.verdict = "This board can be played."
	default:
		e.verdict = "Checking…"
		work.Run(e.Loop, &e.assessing, func(pace engine.Pace) (play.Assessment, error) {
			return e.game.Assess(session.Start().World, pace)
		}, func(assessment play.Assessment, _ error) {
			e.verdict, e.playable = assessment.Text, !assessment.Doubtful
		})
	}
}

func (e *Editor) stopAssessing() {
	e.assessing.Stop()
	e.verdict = "This board can be played. The check was called off."
}

// PlayableLink returns the link to the draft, or says why it cannot be played.
func (e *Editor) PlayableLink() (link.Link, bool) {
	setup := engine.Fields{"board": e.draft.Line(), "mode": e.Link.Record.Setup["mode"]}
	_, err := e.deal(setup)
	if err != nil { // the game's mode may no longer fit the board
		delete(setup, "mode")
		_, err = e.deal(engine.Fields{"board": e.draft.Text()})
	}
	if err != nil {
		e.Messages.Alert("This board", err)
		return link.Link{}, false
	}
	return e.Link.Deal(e.Rules.Game, setup), true
}

func (e *Editor) play() {
	if l, ok := e.PlayableLink(); ok {
		e.Navigate.Start(l)
	}
}
