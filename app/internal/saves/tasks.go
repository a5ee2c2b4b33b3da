package saves

import (
	"slices"

	"robotworld/app/link"
	"robotworld/engine"
)

// Owner says whose try at which task of an assignment a save is. It is empty for any other save.
type Owner struct{ Student, Task string }

// Owner returns what [Library.TaskAutosave] has written into the save.
func (s Save) Owner() Owner {
	if s.IsDraft() {
		return Owner{}
	}
	return Owner{Student: s.Link.Get(engine.StudentKey), Task: s.origin()}
}

func (o Owner) sign(l link.Link) link.Link {
	return l.Set(engine.StudentKey, o.Student).Set(engine.OriginKey, o.Task)
}

// TaskAutosave returns the autosave of a student's tries at a task. It goes by a
// name and not by a link, so it is the same for every wording, frame and site on the host.
// It also has the saves of the links that the earlier saves were made from.
func (l *Library) TaskAutosave(name string, owner Owner, earlier []Save) *Autosave {
	a := &Autosave{library: l, owner: owner, names: []string{digest(name)}}
	for _, save := range earlier {
		if !a.Has(save) {
			a.names = append(a.names, save.key.link)
		}
	}
	a.markSeen(a.unsortedKeys())
	return a
}

// Unowned returns the saves with no [Owner] that have the same start as a record.
func (l *Library) Unowned(r engine.Record) []Save {
	return slices.DeleteFunc(l.readAll(l.keys(startDigest(r))), func(save Save) bool {
		return save.Err != nil || save.IsDraft() || save.Owner() != Owner{}
	})
}

// IsOfTask reports whether it has come from [Library.TaskAutosave].
func (a *Autosave) IsOfTask() bool { return a.owner != Owner{} }

// Has reports whether a save is one of this autosave's.
func (a *Autosave) Has(save Save) bool { return slices.Contains(a.names, save.key.link) }

// InHand returns the save that play goes on from.
func (a *Autosave) InHand() (Save, bool) {
	if a.last.Text != "" {
		return a.last, true
	}
	return a.Latest()
}

// AddBefore stores a try as older than a save, so that it is not the one to resume.
func (a *Autosave) AddBefore(later Save, l link.Link, status engine.Status) {
	save := a.newSave(l, status, later.key.at-1)
	a.seen[save.key] = true
	a.library.store.write(save.addition())
}

// Tries returns the games with moves in them, newest first. It leaves out those that another one contains.
func (a *Autosave) Tries() []Save {
	all := a.library.readAll(a.keys())
	return withoutCovered(slices.DeleteFunc(all, func(save Save) bool { return save.Err != nil || !save.Played() }))
}
