package code

import (
	"time"

	"robotworld/app/notes"
	"robotworld/engine/exercises"
)

// Typing leaves a version behind this often, and whenever it takes this many bytes away at once.
const (
	keepEvery = 10 * time.Minute
	largeCut  = 200
)

// File is one of a student's files, as one tab has it.
type File struct {
	store   Store
	name    string
	current Version
	typed   string // the ID of the version that was last typed here
}

// Open returns a file with its newest version, or else its starting code.
func (s Store) Open(file *exercises.File) *File {
	f := &File{store: s, name: file.Name, current: Version{Text: file.Start}}
	f.CatchUp()
	return f
}

// WithImports returns a text as a file's, along with the stored text of all that it may import, by name.
func (s Store) WithImports(file *exercises.File, text string) map[string]string {
	texts := map[string]string{file.Name: text}
	for _, imported := range file.WithImports()[1:] {
		texts[imported.Name] = s.Shared().Open(imported).Text()
	}
	return texts
}

// Text returns what is in the file.
func (f *File) Text() string { return f.current.Text }

// Version returns what is in the file, and where that came from.
func (f *File) Version() Version { return f.current }

// IsStored reports whether the student has changed the starting code.
func (f *File) IsStored() bool { return f.current.id != "" }

// Type saves a text that has been typed. A version that came from anywhere else is kept.
func (f *File) Type(text string) error {
	if len(text) > exercises.MostBytes {
		return exercises.ErrTooLong
	}
	if text == f.Text() {
		return nil
	}
	last := f.current
	f.save(text, last.From) // typing on does not make moved work one's own
	samePeriod := last.At.Truncate(keepEvery).Equal(f.current.At.Truncate(keepEvery))
	if f.typed != "" && last.id == f.typed && samePeriod && !cutsMuch(last.Text, text) {
		f.store.Notes.Delete(notes.Code, last.id)
	}
	f.typed = f.current.id
	return nil
}

// cutsMuch reports whether an edit has removed or pasted over more than a student could soon type again.
func cutsMuch(before, after string) bool {
	for before != "" && after != "" && before[0] == after[0] {
		before = before[1:]
		after = after[1:]
	}
	for before != "" && after != "" && before[len(before)-1] == after[len(after)-1] {
		before = before[:len(before)-1]
		after = after[:len(after)-1]
	}
	return len(before) > largeCut
}

// Replace puts another text into the file, and keeps the one that was there. The text must not be too long.
func (f *File) Replace(text string, reason Reason) {
	if text == f.Text() {
		return
	}
	last := f.current
	f.save(text, f.firstOwner(text, reason))
	if last.id != "" && last.Reason != reason {
		last.Reason = reason
		f.store.write(notes.Code, f.name, last)
		f.store.Notes.Delete(notes.Code, last.id)
	}
}

// firstOwner returns the [Version.From] of a text that takes the place of the file's.
func (f *File) firstOwner(text string, reason Reason) string {
	for _, v := range f.store.Versions(f.name, nil) {
		if v.Text == text {
			return v.From
		}
	}
	if reason == BeforeOlder {
		return f.current.From
	}
	return ""
}

func (f *File) save(text, from string) {
	newest, _ := f.store.newest(notes.Code, f.name)
	f.current = f.store.write(notes.Code, f.name, Version{Text: text, At: f.store.timeAfter(newest), From: from})
}

// CatchUp takes the newest version, which may come from another tab or a backup.
// It reports whether that has set aside the text that was here, and not just continued it.
func (f *File) CatchUp() (setAside bool) {
	newest, isStored := f.store.newest(notes.Code, f.name)
	if !isStored {
		return false
	}
	last := f.current
	f.current = newest
	_, lastIsKept := f.store.read(notes.Code, last.id)
	return lastIsKept && last.Text != newest.Text
}
