// Package editor is the screen on which a board is drawn.
package editor

import (
	"strings"

	"robotworld/app/internal/editor/draft"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

const directions = "Pick a piece and paint with it. Play tries the board."

// Page is what the editor asks of the page.
type Page interface {
	// Play opens a link at its beginning, and Leave goes back to the screen under the editor.
	Play(l link.Link)
	Leave()
	// Embed shows the ways to give the board to a class.
	Embed()
	Download(name, text string)
}

// Editor is the screen.
type Editor struct {
	page     Page
	loop     work.Loop
	messages *view.Messages
	dialogs  *view.Dialogs
	games    play.Games

	link   link.Link       // of the game that the editor is opened over
	sketch grid.Grid[rune] // that game's position
	rules  engine.Record   // the game and the version that it was opened for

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

// begin goes on with a draft that belongs to the game on screen, or else begins a new one.
func (e *Editor) begin() {
	board := e.link.Board()
	if grid.Version(board) != e.rules.Version { // a draft of that text would be of the other version
		board = ""
	}
	if related, found := e.save.Related(board); found {
		e.beginWith(related)
		return
	}
	e.save.KeepLast()
	e.start(directions)
}

// beginAgain is begin after a reload: it goes on with what this tab was drawing.
func (e *Editor) beginAgain() {
	if unfinished, found := e.save.Unfinished(); found {
		e.beginWith(unfinished)
	} else {
		e.begin()
	}
}

// beginWith goes on with a saved draft.
func (e *Editor) beginWith(saved saves.Save) {
	if _, err := e.draft.Read(saved.Link.Board()); err != nil {
		e.start(directions)
		e.messages.Alert("The draft", err)
		return
	}
	e.draft.EndStroke()
	e.save.Continue(saved)
	e.start("Your draft, as you left it. " + directions)
}

func (e *Editor) start(greeting string) {
	e.messages.Clear()
	e.messages.Say(greeting)
	e.text = e.draft.Text()
	e.saved = e.draft.Line()
	e.assess()
}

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
	return engine.Open(engine.NewRecord(e.rules.Game, setup, "0"), engine.Unpaced)
}

func (e *Editor) assess() {
	e.assessing.Stop()
	session, err := e.deal(engine.BoardSetup(e.draft.Text()))
	e.playable = err == nil
	switch {
	case err != nil:
		e.verdict = engine.Sentence("Not playable yet: " + err.Error())
	case !e.link.Offers(link.Hint):
		e.verdict = "This board can be played."
	default:
		e.verdict = "Checking…"
		work.Run(e.loop, &e.assessing, func(pace engine.Pace) (play.Assessment, error) {
			return e.game.Assess(session.Start().World, pace)
		}, func(assessment play.Assessment, _ error) {
			e.verdict = assessment.Text
			e.playable = !assessment.Doubtful
		})
	}
}

func (e *Editor) stopAssessing() {
	e.assessing.Stop()
	e.verdict = "This board can be played. The check was called off."
}

// playableLink returns the link to the draft, or why it cannot be played.
func (e *Editor) playableLink() (link.Link, error) {
	setup := engine.BoardSetup(e.draft.Line())
	for _, key := range e.game.Profile(e.draft.Version()).KeptSettings {
		setup[key] = e.link.Record.Setup[key]
	}
	_, err := e.deal(setup)
	if err != nil { // those settings may no longer fit the board
		setup = engine.BoardSetup(e.draft.Line())
		_, err = e.deal(engine.BoardSetup(e.draft.Text()))
	}
	return e.link.Deal(e.rules.Game, setup), err
}

func (e *Editor) play() {
	l, err := e.playableLink()
	if err != nil {
		e.messages.Alert("This board", err)
		return
	}
	e.page.Play(l)
}
