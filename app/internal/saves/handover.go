package saves

// Unsaved returns the changes that the database has refused, which this tab may be the only one to have.
func (l *Library) Unsaved() []Change { return l.store.unsentChanges() }

// Adopt takes what [Library.Unsaved] has returned in the tab's first program, and tries to store it again.
func (l *Library) Adopt(unsaved []Change) { l.store.write(unsaved...) }
