package input

import (
	"robotworld/app/internal/work"
	"robotworld/engine"
)

// File is a file that the user has picked, dropped or pasted.
type File interface {
	Name() string
	// Size is its length in bytes, so that it can be refused unread.
	Size() int
	// Read passes the file's bytes to done: one byte past limit at most, which
	// is enough to refuse a larger file.
	Read(limit int, done func(data string, err error))
}

// Text is what the user has handed to the page, in a file or by pasting.
type Text struct {
	Source   string // names it in a message: "The file “map.txt”"
	FileName string // "" for pasted text
	Data     string
	Err      error // why it could not be read
}

// ReadFile reads a file, and calls done in the page's own turn.
func ReadFile(loop work.Loop, file File, limit int, done func(Text)) {
	source := "The file " + engine.Quote(file.Name())
	file.Read(limit, func(data string, err error) {
		work.Later(loop, 0, func() { done(Text{source, file.Name(), data, err}) })
	})
}
