package saves

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
)

// LadderNote has the fewest turns that each puzzle was won in, by its title.
const LadderNote = "ladder"

const preferencesNote = "preferences"

// Note returns the fields kept under a name; none if they are missing or garbled.
func (l *Library) Note(name string) engine.Fields { return readNote(l.store.items[notePrefix+name]) }

// NoteNames returns the names of the notes that begin with prefix, sorted.
func (l *Library) NoteNames(prefix string) (names []string) {
	for key := range l.store.items {
		if name, isNote := strings.CutPrefix(key, notePrefix); isNote && strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// SetNote keeps fields under a name, for every site on the host.
func (l *Library) SetNote(name string, fields engine.Fields) {
	if change := noteChange(name, fields); change.Text != l.store.items[change.Key] {
		l.store.write(change)
	}
}

// Prefers reports whether the switch with a name is on.
func (l *Library) Prefers(name string) bool {
	return cmp.Or(l.parent, l).Note(preferencesNote)[name] == "1"
}

// SetPreference turns a switch on or off.
func (l *Library) SetPreference(name string, on bool) {
	l = cmp.Or(l.parent, l)
	preferences := l.Note(preferencesNote)
	preferences[name] = ""
	if on {
		preferences[name] = "1"
	}
	l.SetNote(preferencesNote, preferences)
}

func noteChange(name string, fields engine.Fields) Change {
	return Change{notePrefix + name, fields.String()}
}

func readNote(text string) engine.Fields {
	fields, err := engine.ParseFields(text)
	if err != nil {
		return engine.Fields{}
	}
	return fields
}

// mergeNote adds fields from elsewhere to a note. A best result only ever gets better.
func (l *Library) mergeNote(name string, fields engine.Fields) Change {
	note := l.Note(name)
	for key, value := range fields {
		best, _ := strconv.Atoi(note[key]) // 0 for none
		turns, _ := strconv.Atoi(value)
		if name != LadderNote || best == 0 || 0 < turns && turns < best {
			note[key] = value
		}
	}
	return noteChange(name, note)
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
