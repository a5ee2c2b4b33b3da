package editor

import (
	"fmt"
	"strings"

	"robotworld/app/input"
	"robotworld/app/internal/saves"
	"robotworld/app/link"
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

// openFile opens any file that the page downloads, in the place where it belongs.
func (e *Editor) openFile(file input.File) {
	input.ReadFile(e.loop, file, grid.MaxTextBytes, func(text input.Text) {
		switch game := downloadedFrom(e.games, text); {
		case saves.IsBackup(text.Data) || link.IsFile(text.Data):
			e.page.PassOn(file)
		case game != nil && game.Rules().Name() != e.rules.Game.Name():
			e.page.OpenBoard(game, text)
		default:
			e.openText(text)
		}
	})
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
	board, err := e.read(text, version)
	if err != nil {
		e.messages.Alert(text.Source, err)
	} else {
		e.replace(version, board.Symbols)
		e.messages.ShowAssumptions(board.Notices)
		e.tell(text.Source + " is on the board.")
	}
	e.suggestOtherRules(text, version)
}

// read also takes a board that is only half drawn. It refuses one with two of a piece that
// may be there only once, unless the editor itself has written it.
func (e *Editor) read(text input.Text, version int) (grid.Text, error) {
	data := text.Data
	if err := engine.CheckVersion(version, e.rules.Game.Version()); err != nil {
		if gameFor(e.games, data) != nil { // so it is not from a newer release
			title := play.NewestProfile(e.game).Title
			err = fmt.Errorf("it is for version %d of the rules, which %s does not have", version, title)
		}
		return grid.Text{}, err
	}
	palette := palettesOf(e.game, e.rules.Game)[version-1]
	if downloadedFrom(e.games, text) != nil {
		return palette.Read(data)
	}
	record := engine.NewRecordOfVersion(e.rules.Game, version, engine.BoardSetup(data), "0")
	session, refusal := engine.Open(record, engine.Unpaced)
	if refusal == nil {
		return grid.Text{Symbols: session.Start().World.Symbols(), Notices: session.Notices()}, nil
	}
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
	if other := gameFor(e.games, text.Data); other != nil && other.Rules().Name() != e.rules.Game.Name() {
		title := play.NewestProfile(other).Title
		reopen := view.Command{Action: "reopen-board", Label: "Open it there"}
		reopen.Run = func() { e.page.OpenBoard(other, text) }
		advice := "This looks like a board for " + title + "."
		e.messages.Notify(view.Notice{Topic: "game", Text: advice, Commands: []view.Command{reopen}})
	} else if newest := len(own); version < newest && fits(own, text.Data, newest) {
		reopen := view.Command{Action: "reopen-board", Label: fmt.Sprint("Open it as version ", newest)}
		reopen.Run = func() { e.openAs(text, newest) }
		const form = "It was read as version %d, but version %d of the rules has all its symbols."
		advice := fmt.Sprintf(form, version, newest)
		e.messages.Notify(view.Notice{Topic: "game", Text: advice, Commands: []view.Command{reopen}})
	}
}

// typed follows the text area. While that cannot be read, the board stays as it was.
func (e *Editor) typed(text string) {
	kind := typing
	if !isOneKey(e.text, text) || grid.Version(text) != e.draft.Version() {
		kind = replacing
		e.draft.EndStroke()
	}
	notices, err := e.draft.Read(text)
	e.changed(kind)
	e.text = text
	e.messages.ShowAssumptions(notices)
	if err != nil {
		e.assessing.Stop()
		e.verdict = engine.Sentence("The text cannot be read yet: " + err.Error())
		e.playable = false
	}
}

// isOneKey reports whether two texts differ by one letter at most. More is a paste, or a key over a selection.
func isOneKey(before, after string) bool {
	for before != "" && after != "" && before[0] == after[0] {
		before = before[1:]
		after = after[1:]
	}
	if len(before) > len(after) {
		return before[1:] == after
	}
	return after == "" || after[1:] == before || before != "" && before[1:] == after[1:]
}
