package saves

// Scratch returns an empty library that touches none of the browser's stores,
// so what it holds goes with it. It shares only the player's preferences with l.
func (l *Library) Scratch() *Library {
	stores := Stores{Database: nowhere{}, Local: nowhere{}, Tab: nowhere{}, Tell: func([]Change) {}}
	scratch := NewLibrary(Options{Stores: stores, Games: l.games, Now: l.now, OnSaving: func(error) {}})
	scratch.Notes.ShareSwitches(l.Notes)
	return scratch
}

// nowhere is a [Storage] and a [Database] that takes everything and keeps nothing.
type nowhere struct{}

func (nowhere) Get(string) string                           { return "" }
func (nowhere) Set(_, _ string) error                       { return nil }
func (nowhere) Remove(string)                               {}
func (nowhere) Keys() []string                              { return nil }
func (nowhere) ReadAll(done func(map[string]string, error)) { done(map[string]string{}, nil) }
func (nowhere) Write(_ []Change, done func(error))          { done(nil) }
