package saves

import (
	"slices"
	"strings"

	"robotworld/engine"
)

// noteStore is the store of [Library.Notes]. Like a save, a copy of a note never changes: its key
// ends in a digest of its text. So a tab can only remove the copies that it has read and merged.
type noteStore struct{ *store }

func copyOf(name, text string) Change { return Change{copyPrefix + name + ":" + digest(text), text} }

// noteName returns the name of the note that a key holds a copy of, if it does.
func noteName(key string) (name string, isNote bool) {
	if rest, isCopy := strings.CutPrefix(key, copyPrefix); isCopy {
		return rest[:max(0, strings.LastIndexByte(rest, ':'))], true
	}
	return strings.CutPrefix(key, notePrefix)
}

func (s noteStore) Copies(name string) (texts []string) {
	for _, key := range s.noteKeys[name] {
		texts = append(texts, s.items[key])
	}
	return texts
}

func (s noteStore) Names(prefix string) (names []string) {
	for name := range s.noteKeys {
		if strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (s noteStore) Replace(name, text string) {
	var changes []Change
	next := copyOf(name, text)
	if text != "" {
		changes = append(changes, next)
	}
	for _, key := range s.noteKeys[name] {
		// Another site on the host may still run the release that wrote a plain note.
		isPlain := key == notePrefix+name
		if key != next.Key && (text == "" || !isPlain) {
			changes = append(changes, Change{Key: key})
		}
	}
	s.write(changes...)
}

// index keeps noteKeys up to date with a change.
func (s *store) index(change Change) {
	name, isNote := noteName(change.Key)
	if !isNote {
		return
	}
	keys := s.noteKeys[name]
	if i := slices.Index(keys, change.Key); i >= 0 {
		keys = slices.Delete(keys, i, i+1)
	}
	if change.Text != "" {
		keys = append(keys, change.Key)
	}
	s.noteKeys[name] = keys
	if len(keys) == 0 {
		delete(s.noteKeys, name)
	}
}

func readFields(text string) engine.Fields {
	fields, err := engine.ParseFields(text)
	if err != nil {
		return engine.Fields{}
	}
	return fields
}

// setTabSave notes which save this tab is working on, so that a reload returns to it.
func (l *Library) setTabSave(topic string, key saveKey) {
	_ = l.store.Tab.Set(ownPrefix+topic, key.String()) // without it, a reload takes the newest
}

// tabSave returns the save of [Library.setTabSave], if that is still there.
func (l *Library) tabSave(topic string) (saveKey, bool) {
	key, ok := readKey(l.store.Tab.Get(ownPrefix + topic))
	return key, ok && l.has(key)
}
