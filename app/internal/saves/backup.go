package saves

import (
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/urltext"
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
			add(unreadable, urltext.Escape(save.Text))
		default:
			add(key.sort+":"+key.link, save.Text)
		}
	}
	stored := noteStore{l.store}
	for _, name := range stored.Names("") {
		if strings.HasPrefix(name, warningNotePrefix) {
			continue
		}
		for _, text := range stored.Copies(name) {
			add(copyPrefix+urltext.Escape(name), sealCopy(name, text))
		}
	}
	add(backupEnd, "")
	return file.String(), nil
}

// sealCopy puts a digest before a copy of a note. [engine.Seal] would do, but a note may be longer than any link.
func sealCopy(name, text string) string { return digest(name+text) + text }

// IsBackup reports whether a file was written by [Library.Backup].
func IsBackup(data string) bool {
	const headBytes = 1 << 10
	head := grid.Decode(data[:min(len(data), headBytes)])
	return strings.Contains(withoutSpace(head), withoutSpace(backupHeading))
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }
