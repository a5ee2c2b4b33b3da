package saves

// Unsaved returns the changes that the database has refused, which this tab may be the only one to have.
func (l *Library) Unsaved() (changes []Change) {
	for key := range l.store.unsent {
		changes = append(changes, Change{key, l.store.items[key]})
	}
	return changes
}

// Adopt takes what [Library.Unsaved] has returned in the tab's first program, and tries to store it again.
func (l *Library) Adopt(unsaved []Change) { l.store.write(unsaved...) }
