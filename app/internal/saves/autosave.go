package saves

import (
	"slices"
	"strconv"

	"robotworld/app/link"
	"robotworld/app/notes"
	"robotworld/engine"
	"robotworld/engine/stable"
)

// Autosave keeps one tab's game under the link that it was opened from.
type Autosave struct {
	library       *Library
	owner         Owner
	names         []string         // of the link: the one that is written, and then earlier ones
	otherVersions []string         // of the rules; the link opens no game of these
	last          Save             // the save that the next one replaces, if it can
	kept          Save             // the save that [Autosave.KeepLast] has kept
	seen          map[saveKey]bool // the link's saves that this tab knows of
	newest        int64            // the time of the latest of those
}

// A link whose save was set aside has a note that says why.
const (
	warningNotePrefix = "aside:"
	causeField        = "cause"
)

var warnings = notes.NewestFields(warningNotePrefix)

// Autosave returns the autosave of a link on this site.
func (l *Library) Autosave(of link.Link) *Autosave {
	a := &Autosave{library: l}
	names := []string{of.SaveName()}
	if of.OpenEnded() && of.Get(engine.VersionKey) != "" {
		// While its version was the newest, the link shared its saves with the one that names none.
		names = slices.Compact(append(names, of.Set(engine.VersionKey, "").SaveName()))
		a.otherVersions = otherVersions(of.Record)
	}
	for _, name := range names {
		for _, site := range l.sites {
			a.names = append(a.names, digest(site+"#"+name))
		}
	}
	a.markSeen(a.unsortedKeys())
	return a
}

func otherVersions(r engine.Record) (versions []string) {
	for version := 1; version <= r.Game.Version(); version++ {
		if version != r.Version {
			versions = append(versions, strconv.Itoa(version))
		}
	}
	return versions
}

func (a *Autosave) ofOtherVersion(key saveKey) bool {
	return slices.ContainsFunc(a.otherVersions, func(version string) bool {
		return a.library.peek(key, engine.VersionKey) == version
	})
}

// keys lists the link's saves, newest first.
func (a *Autosave) keys() []saveKey {
	keys := a.unsortedKeys()
	stable.Sort(keys, newestFirst)
	return keys
}

func (a *Autosave) unsortedKeys() (keys []saveKey) {
	for _, name := range a.names {
		keys = append(keys, a.library.unsortedKeys(gameSort+":"+name)...)
	}
	return slices.DeleteFunc(keys, a.ofOtherVersion)
}

// readNewest returns the newest of some saves, if there are any.
func (l *Library) readNewest(keys []saveKey) (Save, bool) {
	if len(keys) == 0 {
		return Save{}, false
	}
	return l.read(slices.MinFunc(keys, newestFirst)), true
}

func (a *Autosave) markSeen(keys []saveKey) {
	a.seen = make(map[saveKey]bool, len(keys))
	for _, key := range keys {
		a.seen[key] = true
		a.newest = max(a.newest, key.at)
	}
}

// Latest returns the game to resume: the one that this tab last played from
// the link, if no other tab has gone on with it, and otherwise the newest.
func (a *Autosave) Latest() (Save, bool) {
	if key, ok := a.library.tabSave(gameSort + a.names[0]); ok && !a.ofOtherVersion(key) {
		return a.library.read(key), true
	}
	return a.library.readNewest(a.unsortedKeys())
}

// News returns the newest save that another tab has made from the link since the last call.
func (a *Autosave) News() (Save, bool) {
	keys := a.unsortedKeys()
	unseen := slices.DeleteFunc(slices.Clone(keys), func(key saveKey) bool { return a.seen[key] })
	a.markSeen(keys)
	return a.library.readNewest(unseen)
}

// Continue says that play goes on from a save, so the next save can replace it.
func (a *Autosave) Continue(save Save) {
	a.last = save
	a.library.setTabSave(gameSort+a.names[0], save.key)
}

// KeepLast lets the last save stay as a game of its own, whatever is played next.
func (a *Autosave) KeepLast() {
	if a.last.Played() {
		a.kept = a.last
	}
	a.last = Save{}
}

// Save stores the whole record of l. It replaces the last save, unless that
// would lose a win or any move.
func (a *Autosave) Save(l link.Link, status engine.Status) {
	a.write(l, status, a.wouldLoseMoves(l.Record))
}

// wouldLoseMoves reports whether the last save has moves that next lacks, and that have no other copy.
func (a *Autosave) wouldLoseMoves(next engine.Record) bool {
	last := a.last.Link.Record
	if !a.last.Played() || next.Holds(last) {
		return false
	}
	// Only this tab's own copy counts. If two tabs relied on each other's, each could remove its own.
	hasCopy := a.library.has(a.kept.key) && a.kept.holds(last)
	return !hasCopy
}

// SaveOverUndone is [Autosave.Save] after the player has taken moves back and
// played another. The moves that were taken back are dropped.
func (a *Autosave) SaveOverUndone(l link.Link, status engine.Status) { a.write(l, status, false) }

func (a *Autosave) write(l link.Link, status engine.Status, keepLast bool) {
	// The newest save must be the last one made, even after the clock is set back.
	a.newest = max(a.newest+1, a.library.now().UnixMilli())
	next := a.newSave(l, status, a.newest)
	if len(next.Text) > engine.MaxLinkBytes {
		a.library.store.onSaving(engine.ErrLinkTooLong)
		return
	}
	changes := []Change{next.addition()}
	switch {
	case a.last.Text == "":
		changes = append(changes, a.leftovers(next)...)
	case !keepLast && a.last.Status != engine.Won:
		changes = append(changes, a.last.removal())
		delete(a.seen, a.last.key)
	}
	a.seen[next.key] = true
	a.library.store.write(changes...)
	a.Continue(next)
}

func (a *Autosave) newSave(l link.Link, status engine.Status, at int64) Save {
	return newSave(gameSort, a.names[0], a.owner.sign(l).Set(engine.StatusKey, string(status)), at)
}

// leftovers removes what the first save of a game makes needless: a deal that
// was never played, or the very same game.
func (a *Autosave) leftovers(next Save) (removals []Change) {
	const recent = 4 // a deal that is left unplayed is among the last that were saved
	moves := next.moves()
	for i, key := range a.keys() {
		if i >= recent && key.start != next.key.start {
			continue
		}
		if theirs := a.library.peekMoves(key); theirs != "" && theirs != moves {
			continue
		}
		save := a.library.read(key)
		if !save.worthKeeping() || save.covers(next) && next.covers(save) {
			removals = append(removals, save.removal())
		}
	}
	return removals
}

// SetAside takes a save that cannot be opened away from the link, and
// remembers the cause for [Autosave.Warning]. The save stays in the library.
func (a *Autosave) SetAside(save Save, cause error) {
	aside := save
	aside.key.link = ""
	a.library.Notes.Set(warnings, a.names[0], engine.Fields{causeField: cause.Error()})
	a.library.store.write(aside.addition(), save.removal())
}

// Warning says why a save of this link was set aside, until that is dismissed.
func (a *Autosave) Warning() string {
	for _, name := range a.names {
		if cause := a.library.Notes.Get(warnings, name)[causeField]; cause != "" {
			return cause
		}
	}
	return ""
}

// DismissWarning ends the warning.
func (a *Autosave) DismissWarning() {
	for _, name := range a.names {
		a.library.Notes.Delete(warnings, name)
	}
}
