package editor

import (
	"slices"
	"strings"

	"robotworld/app/input"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// OpenFile loads a board file.
func (e *Editor) OpenFile(file input.File) {
	input.ReadFile(e.Loop, file, grid.MaxTextBytes, e.OpenText)
}

// OpenText loads board text. A refusal changes nothing.
func (e *Editor) OpenText(text input.Text) {
	e.Messages.Clear()
	if text.Err != nil {
		e.Messages.Alert(text.Source, text.Err)
		return
	}
	board, err := e.read(text.Data)
	if err != nil {
		e.Messages.Alert(text.Source, err)
	} else {
		e.replace(board.Symbols)
		e.Messages.ShowAssumptions(board.Notices)
		e.Messages.Say(text.Source + " is on the board.")
	}
	e.warnOfOtherGame(text.Data)
}

// read takes a board that is only half drawn too, but none with two of what it may have once.
func (e *Editor) read(data string) (grid.Text, error) {
	session, refusal := e.deal(engine.Fields{"board": data})
	if refusal == nil {
		return grid.Text{Symbols: session.Start().World.Symbols(), Notices: session.Notices()}, nil
	}
	palette := paletteOf(e.game)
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

// warnOfOtherGame says so if board text has symbols that only another game knows.
func (e *Editor) warnOfOtherGame(data string) {
	fits := func(game play.Game) bool {
		text, err := paletteOf(game).Read(data)
		return err == nil && len(text.Notices) == 0
	}
	if i := slices.IndexFunc(e.Games, fits); i >= 0 && !fits(e.game) {
		text := "This looks like a board for " + e.Games[i].Profile().Title + ". Choose that game and open it again."
		e.Messages.Notify(view.Notice{Topic: "game", Text: text})
	}
}

// typed follows the text area. While that cannot be read, the board stays as it was.
func (e *Editor) typed(text string) {
	notices, err := e.draft.Read(text)
	e.changed()
	e.text = text
	e.Messages.ShowAssumptions(notices)
	if err != nil {
		e.assessing.Stop()
		e.verdict, e.playable = engine.Sentence("The text cannot be read yet: "+err.Error()), false
	}
}
