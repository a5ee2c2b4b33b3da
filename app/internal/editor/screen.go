package editor

import (
	"strings"

	"robotworld/app/internal/screen"
	"robotworld/engine"
	"robotworld/engine/urltext"
)

// Subject is the draft, in the frame of the game under the editor.
func (e *Editor) Subject(under screen.Subject) screen.Subject {
	under.Editing = true
	under.Rules = engine.Record{Game: e.rules.Game, Version: e.draft.Version()}
	under.Handout = func() (screen.Handout, error) {
		l, err := e.playableLink()
		return screen.Handout{Game: l, Chosen: true}, err
	}
	return under
}

// Address opens the editor over the same game.
func (e *Editor) Address() screen.Address {
	l := e.link
	if l.Record.Version == e.rules.Version { // else the link has resumed an older game, and must go on finding it
		l = l.Versioned()
	}
	return screen.Address{Fragment: l.WithEditing(true).String(), Name: e.link.SaveName()}
}

// Pause ends a drag.
func (e *Editor) Pause() { e.stroke = nil }

// Resume tells how to draw.
func (e *Editor) Resume() { e.messages.Say(directions) }

// Close ends the check of the board.
func (e *Editor) Close() { e.assessing.Stop() }

// CatchUp does nothing: each tab has a draft of its own.
func (*Editor) CatchUp(bool) {}

// Memory is the brush, the text as it is typed, and what Undo and Redo bring back.
func (e *Editor) Memory() string {
	return strings.Join([]string{string(e.brush), urltext.Escape(e.text), e.draft.History()}, "\n")
}

// Recall takes back what Memory has returned.
func (e *Editor) Recall(memory string) {
	parts := strings.SplitN(memory, "\n", 3)
	if len(parts) < 3 {
		return
	}
	e.brush = []rune(parts[0])[0]
	e.draft.SetHistory(parts[2])
	e.changed(undoing)
	if text, _ := urltext.Unescape(parts[1]); text != e.text { // Memory has escaped it
		e.typed(text)
	}
}
