package editor

import (
	"fmt"
	"strings"

	"robotworld/app/input"
	"robotworld/app/internal/editor/draft"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Drop loads a board file.
func (e *Editor) Drop(files []input.File) (used bool) {
	e.openFirstFile(files)
	return true
}

// Paste loads a file, or text that is pasted outside the fields.
func (e *Editor) Paste(file input.File, text string, focus input.Focus) (used bool) {
	switch {
	case file != nil:
		e.openFile(file)
	case focus.Types:
		return false
	default:
		e.openText(input.Text{Source: "The pasted text", Data: text})
	}
	return true
}

func (e *Editor) openFirstFile(files []input.File) { e.openFile(files[0]) }

func (e *Editor) openFile(file input.File) {
	input.ReadFile(e.loop, file, grid.MaxTextBytes, e.openText)
}

// openText loads board text, which says its own version. A refusal changes nothing.
func (e *Editor) openText(text input.Text) { e.openAs(text, grid.Version(text.Data)) }

// openAs is openText by one version of the rules, whatever the text says.
func (e *Editor) openAs(text input.Text, version int) {
	e.messages.Clear()
	if text.Err != nil {
		e.messages.Alert(text.Source, text.Err)
		return
	}
	board, err := e.read(text.Data, version)
	if err != nil {
		e.messages.Alert(text.Source, err)
	} else {
		e.replace(version, board.Symbols)
		e.messages.ShowAssumptions(board.Notices)
		e.messages.Say(text.Source + " is on the board.")
	}
	e.suggestOtherRules(text, version)
}

// read also takes a board that is only half drawn. It refuses one with two of a piece that may be there only once.
func (e *Editor) read(data string, version int) (grid.Text, error) {
	if err := engine.CheckVersion(version, e.rules.Game.Version()); err != nil {
		if e.gameFor(data, version) != nil { // so it is not from a newer release
			title := play.NewestProfile(e.game).Title
			err = fmt.Errorf("it is for version %d of the rules, which %s does not have", version, title)
		}
		return grid.Text{}, err
	}
	record := engine.NewRecordOfVersion(e.rules.Game, version, engine.BoardSetup(data), "0")
	session, refusal := engine.Open(record, engine.Unpaced)
	if refusal == nil {
		return grid.Text{Symbols: session.Start().World.Symbols(), Notices: session.Notices()}, nil
	}
	palette := palettesOf(e.game, e.rules.Game)[version-1]
	board, err := palette.Read(data)
	seen := map[rune]bool{}
	for _, symbol := range board.Symbols.All() {
		if seen[symbol] && strings.ContainsRune(palette.Single, symbol) {
			return grid.Text{}, refusal
		}
		seen[symbol] = true
	}
	return board, err
}

// suggestOtherRules says so if board text has symbols that only another game or a newer version knows.
func (e *Editor) suggestOtherRules(text input.Text, version int) {
	own := palettesOf(e.game, e.rules.Game)
	if fits(own, text.Data, version) {
		return
	}
	if other := e.gameFor(text.Data, version); other != nil {
		title := play.NewestProfile(other).Title
		advice := "This looks like a board for " + title + ". Choose that game and open it again."
		e.messages.Notify(view.Notice{Topic: "game", Text: advice})
	} else if newest := len(own); version < newest && fits(own, text.Data, newest) {
		reopen := view.Command{Action: "reopen-board", Label: fmt.Sprint("Open it as version ", newest)}
		reopen.Run = func() { e.openAs(text, newest) }
		const form = "It was read as version %d, but version %d of the rules has all its symbols."
		advice := fmt.Sprintf(form, version, newest)
		e.messages.Notify(view.Notice{Topic: "game", Text: advice, Commands: []view.Command{reopen}})
	}
}

// gameFor returns the first game that board text fits, or nil.
func (e *Editor) gameFor(data string, version int) play.Game {
	for _, game := range e.games {
		if fits(palettesOf(game, game.Rules()), data, version) {
			return game
		}
	}
	return nil
}

// fits reports whether there is a palette of that version, and it reads board text with nothing to assume.
func fits(palettes []draft.Palette, data string, version int) bool {
	if engine.CheckVersion(version, len(palettes)) != nil {
		return false
	}
	text, err := palettes[version-1].Read(data)
	return err == nil && len(text.Notices) == 0
}

// typed follows the text area. While that cannot be read, the board stays as it was.
func (e *Editor) typed(text string) {
	notices, err := e.draft.Read(text)
	e.changed()
	e.text = text
	e.messages.ShowAssumptions(notices)
	if err != nil {
		e.assessing.Stop()
		e.verdict = engine.Sentence("The text cannot be read yet: " + err.Error())
		e.playable = false
	}
}
