// Package editor is the screen on which a board is drawn.
package editor

import (
	"strings"

	"robotworld/app/input"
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
	// AllowSeeing calls show, unless the player would rather not see all of the game under the editor.
	AllowSeeing(show func())
	// Embed shows the ways to give the board to a class.
	Embed()
	Download(name, text string)
	// OpenBoard shows board text in another game's editor, and PassOn opens a file that is no board.
	OpenBoard(game play.Game, text input.Text)
	PassOn(file input.File)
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

	game   play.Game
	draft  *draft.Draft
	save   *saves.DraftSave
	keeper keeper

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
	notices, err := e.draft.Open(saved.Link.Board())
	if err != nil {
		e.start(directions)
		e.messages.Alert("The draft", err)
		return
	}
	e.start("Your draft, as you left it. " + directions)
	e.messages.ShowAssumptions(notices)
	if len(notices) == 0 { // or else it has pieces that this page lacks, and must stay as it is
		e.save.Continue(saved)
		e.keeper.drawn = true
	}
}

func (e *Editor) start(greeting string) {
	e.messages.Clear()
	e.tell(greeting)
	e.text = e.draft.Text()
	e.keeper = keeper{save: e.save, last: e.draft.Drawing}
	e.assess()
}

// tell says something that holds only until the board is changed.
func (e *Editor) tell(text string) { e.messages.SayAbout(e.draft, text) }

// change runs an edit as a stroke of its own.
func (e *Editor) change(kind editKind, edit func()) {
	e.draft.EndStroke()
	edit()
	e.draft.EndStroke()
	e.changed(kind)
}

// replace puts another board in place of the draft, which stays saved.
func (e *Editor) replace(version int, symbols grid.Grid[rune]) {
	e.change(replacing, func() { e.draft.ReplaceAs(version, symbols) })
}

// changed follows every edit.
func (e *Editor) changed(kind editKind) {
	if !e.keeper.follow(kind, e.draft.Drawing) && e.text == e.draft.Text() {
		return
	}
	e.messages.Clear() // they were about the board as it was
	if e.messages.IsAbout(e.draft) {
		e.messages.Say(directions)
	}
	e.text = e.draft.Text()
	if e.cursor != nil && !e.draft.Symbols().Contains(*e.cursor) {
		e.cursor = nil
	}
	if !strings.ContainsRune(engine.BoardSymbols(e.brushes()), e.brush) { // the version has changed
		e.brush = e.brushes()[0].Symbol
	}
	e.assess()
}

// deal opens the game that Play would: the board, with those of the link's settings that it keeps.
func (e *Editor) deal() (setup engine.Fields, session *engine.Session, err error) {
	open := func(setup engine.Fields) (*engine.Session, error) {
		return engine.Open(engine.NewRecord(e.rules.Game, setup, "0"), engine.Unpaced)
	}
	setup = engine.BoardSetup(e.draft.Line())
	for _, key := range e.game.Profile(e.draft.Version()).KeptSettings {
		setup[key] = e.link.Record.Setup[key]
	}
	session, err = open(setup)
	if err != nil { // those settings may no longer fit the board
		setup = engine.BoardSetup(e.draft.Line())
		session, err = open(engine.BoardSetup(e.draft.Text()))
	}
	return setup, session, err
}

func (e *Editor) assess() {
	e.assessing.Stop()
	_, session, err := e.deal()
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
	setup, _, err := e.deal()
	return e.link.Deal(e.rules.Game, setup), err
}

func (e *Editor) play() {
	l, err := e.playableLink()
	if err != nil {
		e.messages.Refusal(engine.Sentence("This board cannot be played yet: " + err.Error()))
		return
	}
	e.page.Play(l)
}
