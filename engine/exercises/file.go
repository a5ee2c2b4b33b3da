package exercises

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"robotworld/engine/grid"
)

// File is a student's file. It grows through all the steps that share it.
type File struct {
	Name  string // such as "robotwars.py"; stored code goes by it, so it never changes
	Start string // the starting code
	// Defines are the names by which a file that is handed in is known as this one. The first is its class.
	// Any others are methods, such as "Player.upgrade", which tell it from another class of that name.
	Defines []string
	// Imports are the student's other files that this one may import.
	Imports []*File
}

// WithImports lists the file, and then all that it may import, each once.
func (f *File) WithImports() []*File {
	files := []*File{f}
	for i := 0; i < len(files); i++ {
		for _, imported := range files[i].Imports {
			if !slices.ContainsFunc(files, func(listed *File) bool { return listed.Name == imported.Name }) {
				files = append(files, imported)
			}
		}
	}
	return files
}

// IsStart reports whether a text is the starting code. Editors add and drop blank lines at the ends of a file.
func (f *File) IsStart(text string) bool {
	return strings.TrimSpace(text) == strings.TrimSpace(f.Start)
}

// The limits of a student's file, wherever it is checked.
const (
	// MostBytes is the longest text. In base64 it still fits in one note of the browser's saves.
	MostBytes = 150_000
	// MostFileBytes is as much of a file as [ReadCode] needs. UTF-16 and Windows line ends make it longer than its text.
	MostFileBytes = 4 * MostBytes
)

// ErrTooLong refuses a text past [MostBytes].
var ErrTooLong = fmt.Errorf("it is longer than the limit of %d kB, which is about 4,000 lines", MostBytes/1000)

// ReadCode returns the text of a file as an editor has saved it, or says why that is no code.
func ReadCode(data string) (string, error) {
	const advice = "save your code as plain text in UTF-8, such as a .py file"
	switch text := grid.Decode(data); {
	case strings.ContainsFunc(text, func(r rune) bool { return r < '\t' }):
		return "", errors.New("it is not plain text; " + advice)
	case strings.HasPrefix(text, `{\rtf`):
		return "", errors.New("it is rich text (RTF); " + advice)
	case len(data) > MostFileBytes || len(text) > MostBytes:
		return "", ErrTooLong
	default:
		return text, nil
	}
}
