package editor

import (
	"robotworld/app/internal/editor/draft"
	"robotworld/app/internal/saves"
)

// editKind is a way of changing the board.
type editKind uint8

const (
	painting  editKind = iota
	typing             // key by key, in the text area
	resizing           // with the fields for width and height
	undoing            // or redoing
	replacing          // all at once, by a file, a paste or a button
)

// manySquares is more than a player would paint again without regret.
const manySquares = 10

// keeper saves every edit. The new board takes the place of the last one, unless the edit
// may have wiped out a drawing by accident. Then that drawing stays as a draft of its own.
type keeper struct {
	save  *saves.DraftSave
	last  draft.Drawing // as it was last saved or opened
	drawn bool          // whether last is somebody's work, and not just the game's position

	// Edits of one kind in a row are judged together, since a held key makes many small ones.
	kind   editKind
	before draft.Drawing // what those edits began with
	atRisk bool          // whether before has yet to be kept
}

// follow saves the board after an edit, and reports whether that has changed it.
func (k *keeper) follow(kind editKind, now draft.Drawing) (changed bool) {
	line := now.Line()
	if line == k.last.Line() {
		return false
	}
	if kind != k.kind || kind == replacing {
		k.kind = kind
		k.before = k.last
		k.atRisk = k.drawn && k.last.Pieces() > 0
	}
	if k.atRisk && kind.wipesOut(k.before, now) {
		k.save.Save(k.before.Line()) // anew, since this tab or another may have replaced it
		k.save.KeepLast()
		k.atRisk = false
	}
	if kind == typing && now.Pieces() > k.last.Pieces() { // this is new work, which the next keys could wipe out
		k.kind = painting
	}
	k.save.Save(line)
	k.last = now
	k.drawn = true
	return true
}

// wipesOut reports whether edits of this kind, from one board to another, may have lost a drawing.
func (kind editKind) wipesOut(before, now draft.Drawing) bool {
	switch kind {
	case painting:
		return false
	case resizing:
		return now.Pieces() < before.Pieces()
	case typing, undoing:
		return now.Differences(before) >= min(manySquares, before.Pieces())
	default:
		return true
	}
}
