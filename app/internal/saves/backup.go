package saves

import (
	"errors"
	"net/url"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// MaxBackupBytes is the largest file of saves that is read.
const MaxBackupBytes = 32 << 20

// A backup is a heading, a line "[sort:name]text" for each item, and an end
// line. No text has a bracket or a space in it, so line breaks do not matter.
const (
	backupHeading = "RobotWorld saved games, format "
	backupFormat  = "1"
	backupEnd     = "end"
	unreadable    = "aside" // the sort of a save that is copied as it is, escaped
)

// Backup returns every game, draft and note as one file for [Library.Restore].
func (l *Library) Backup(pace engine.Pace) (string, error) {
	var file strings.Builder
	add := func(label, text string) { file.WriteString("[" + label + "]" + text + "\n") }
	file.WriteString(backupHeading + backupFormat + ". To restore them, choose Saved games in the menu.\n")
	keys := l.keys("")
	for i, key := range keys {
		if err := pace(i, len(keys)); err != nil {
			return "", err
		}
		switch save := l.read(key); {
		case save.Text == "" || !save.worthKeeping():
		case save.Err != nil:
			add(unreadable, url.QueryEscape(save.Text))
		default:
			add(key.sort+":"+key.link, save.Text)
		}
	}
	stored := noteStore{l.store}
	for _, name := range stored.Names("") {
		for _, text := range stored.Copies(name) {
			if !strings.HasPrefix(name, warningNotePrefix) {
				add(copyPrefix+url.QueryEscape(name), digest(name+text)+text)
			}
		}
	}
	add(backupEnd, "")
	return file.String(), nil
}

// IsBackup reports whether a file was written by [Library.Backup].
func IsBackup(data string) bool {
	const headBytes = 1 << 10
	head := grid.Decode(data[:min(len(data), headBytes)])
	return strings.Contains(withoutSpace(head), withoutSpace(backupHeading))
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

// Restored counts what came of a backup.
type Restored struct {
	Added   int  // games and drafts
	Present int  // those that were here already
	Notes   int  // results, marks and settings that were not here
	Damaged int  // items that differ from what was written
	Cut     bool // the file lacks its end
}

// Restore adds what a backup has to the library, and removes nothing. Work
// that is called off changes nothing.
func (l *Library) Restore(data string, pace engine.Pace) (Restored, error) {
	if len(data) > MaxBackupBytes {
		return Restored{}, errors.New("it is larger than the limit of 32 MiB")
	}
	_, text, _ := strings.Cut(withoutSpace(grid.Decode(data)), withoutSpace(backupHeading))
	if !strings.HasPrefix(text, backupFormat+".") {
		return Restored{}, engine.ErrTooNew
	}
	r := restoring{library: l, Restored: Restored{Cut: true}, texts: map[string]bool{}}
	for _, key := range l.keys("") {
		r.texts[key.text] = true
	}
	items := strings.Split(text, "[")[1:]
	for i, item := range items {
		if err := pace(i, len(items)); err != nil {
			return Restored{}, err
		}
		label, text, _ := strings.Cut(item, "]")
		sort, name, _ := strings.Cut(label, ":")
		r.add(sort, name, text)
	}
	l.store.write(r.changes...)
	return r.Restored, nil
}

// restoring gathers the changes that a backup makes.
type restoring struct {
	Restored
	library *Library
	texts   map[string]bool // digests of the saves that the library has
	changes []Change
}

func (r *restoring) add(sort, name, text string) {
	fields, sealErr := engine.Unseal(text)
	switch {
	case sort == backupEnd:
		r.Cut = false
	case sort == unreadable:
		r.addUnreadable(text)
	case sealErr == nil && sort == noteSort:
		r.addNote(name, fields.String())
	case sort == copySort:
		r.addCopy(name, text)
	case sealErr == nil && (sort == gameSort || sort == draftSort) && !strings.Contains(name, ":"):
		r.addSave(r.library.fromText(sort, name, text))
	default:
		r.Damaged++
	}
}

func (r *restoring) addUnreadable(escaped string) {
	text, err := url.QueryUnescape(escaped)
	if err != nil || text == "" {
		r.Damaged++
		return
	}
	r.addSave(r.library.fromText(gameSort, "", text))
}

func (r *restoring) addSave(save Save) {
	if r.texts[save.key.text] {
		r.Present++
		return
	}
	r.texts[save.key.text] = true
	r.changes = append(r.changes, save.addition())
	r.Added++
}

func (r *restoring) addCopy(escapedName, sealed string) {
	name, _ := url.QueryUnescape(escapedName) // a garbled name does not match the digest
	text := sealed[min(len(sealed), len(digest(""))):]
	if sealed != digest(name+text)+text {
		r.Damaged++
		return
	}
	r.addNote(escapedName, text)
}

func (r *restoring) addNote(escapedName, text string) {
	name, err := url.QueryUnescape(escapedName)
	if err != nil {
		r.Damaged++
		return
	}
	if news := r.library.Notes.Compare(name, []string{text}); news.Changes {
		r.Notes += news.Count
		r.changes = append(r.changes, copyOf(name, text))
	}
}
