package saves

import (
	"errors"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/urltext"
)

// Restored counts what came of a backup.
type Restored struct {
	Brought []Amount // what is new here, or better than what was here
	Present int      // games and drafts that were here already, or have been played further here
	Damaged int      // items that differ from what was written
	Cut     bool     // the file lacks its end
}

// Amount is a number of things of one kind.
type Amount struct {
	Count int
	Noun  string // for one of them
}

func (r *Restored) count(n int, noun string) {
	if n == 0 || noun == "" {
		return
	}
	for i := range r.Brought {
		if r.Brought[i].Noun == noun {
			r.Brought[i].Count += n
			return
		}
	}
	r.Brought = append(r.Brought, Amount{n, noun})
}

// Restore adds what a backup has to the library, and removes nothing. So backups
// give the same in any order. Work that is called off changes nothing.
func (l *Library) Restore(data string, pace engine.Pace) (Restored, error) {
	if len(data) > MaxBackupBytes {
		return Restored{}, errors.New("it is larger than the limit of 32 MiB")
	}
	_, text, _ := strings.Cut(withoutSpace(grid.Decode(data)), withoutSpace(backupHeading))
	if !strings.HasPrefix(text, backupFormat+".") {
		return Restored{}, engine.ErrTooNew
	}
	r := restoring{library: l, texts: map[string]bool{}, copies: map[string][]string{}}
	r.Cut = true
	keys := l.keys("")
	for _, key := range keys {
		r.texts[key.text] = true
	}
	items := strings.Split(text, "[")[1:]
	for i, item := range items {
		if err := pace(i, len(items)); err != nil {
			return Restored{}, err
		}
		label, text, _ := strings.Cut(item, "]")
		sort, name, _ := strings.Cut(label, ":")
		r.read(sort, name, text)
	}
	if err := r.addSaves(keys, pace); err != nil {
		return Restored{}, err
	}
	r.addNotes()
	l.store.write(r.changes...)
	return r.Restored, nil
}

// restoring gathers the changes that a backup makes.
type restoring struct {
	Restored
	library *Library
	texts   map[string]bool // digests of the saves that the library has, or that have been read

	saves   []Save              // that the library lacks
	names   []string            // of the notes, in the file's order
	copies  map[string][]string // of each of those
	changes []Change
}

func (r *restoring) read(sort, name, text string) {
	fields, sealErr := engine.Unseal(text)
	switch {
	case sort == backupEnd:
		r.Cut = false
	case sort == unreadable:
		r.readUnreadable(text)
	case sort == copySort:
		r.readCopy(name, text)
	case sealErr == nil && sort == noteSort:
		r.readNote(name, fields.String())
	case sealErr == nil && (sort == gameSort || sort == draftSort) && !strings.Contains(name, ":"):
		r.readSave(r.library.fromText(sort, name, text))
	default:
		r.Damaged++
	}
}

func (r *restoring) readUnreadable(escaped string) {
	text, err := urltext.Unescape(escaped)
	if err != nil || text == "" {
		r.Damaged++
		return
	}
	r.readSave(r.library.fromText(gameSort, "", text))
}

func (r *restoring) readSave(save Save) {
	if r.texts[save.key.text] {
		r.Present++
		return
	}
	r.texts[save.key.text] = true
	r.saves = append(r.saves, save)
}

func (r *restoring) readCopy(escapedName, sealed string) {
	name, _ := urltext.Unescape(escapedName) // a garbled name does not match the digest
	text := sealed[min(len(sealed), len(sealCopy("", ""))):]
	if sealed != sealCopy(name, text) {
		r.Damaged++
		return
	}
	r.readNote(escapedName, text)
}

func (r *restoring) readNote(escapedName, text string) {
	name, err := urltext.Unescape(escapedName)
	if err != nil {
		r.Damaged++
		return
	}
	if r.copies[name] == nil {
		r.names = append(r.names, name)
	}
	r.copies[name] = append(r.copies[name], text)
}

// addSaves adds them all, but counts as brought only those that [Library.List] will show.
func (r *restoring) addSaves(keysHere []saveKey, pace engine.Pace) error {
	starts := map[string]bool{}
	isNew := map[string]bool{}
	for _, save := range r.saves {
		starts[save.key.start] = true
		isNew[save.key.text] = true
		r.changes = append(r.changes, save.addition())
	}
	var rivals []Save
	for i, key := range keysHere {
		if err := pace(i, len(keysHere)); err != nil {
			return err
		}
		if starts[key.start] {
			rivals = append(rivals, r.library.read(key))
		}
	}
	r.Present += len(r.saves)
	for _, save := range withoutCovered(append(rivals, r.saves...)) {
		if isNew[save.key.text] {
			r.Present--
			r.count(1, save.noun())
		}
	}
	return nil
}

func (s Save) noun() string {
	switch {
	case s.Err != nil:
		return "unreadable save"
	case s.IsDraft():
		return "draft"
	default:
		return "game"
	}
}

func (r *restoring) addNotes() {
	for _, name := range r.names {
		news := r.library.Notes.Compare(name, r.copies[name])
		if !news.Changes {
			continue
		}
		r.count(news.Count, news.Noun)
		for _, text := range r.copies[name] {
			r.changes = append(r.changes, copyOf(name, text))
		}
	}
}
