package code

import (
	"errors"
	"strings"

	"robotworld/app/internal/saves"
	"robotworld/engine/grid"
)

// MostFileBytes is as much of a file as [Read] needs. UTF-16 and Windows line ends make a file longer than its text.
const MostFileBytes = 4 * MostBytes

// Read returns the text of a file from the disk, or says why that is no Python.
func Read(name, data string) (string, error) {
	text := grid.Decode(data)
	switch {
	case strings.ContainsFunc(text, isBinary):
		return "", errors.New("it is not plain text; save your code as a .py file, in UTF-8")
	case strings.HasPrefix(text, `{\rtf`):
		return "", errors.New("it is rich text (RTF); save your code as plain text, in a .py file")
	case strings.HasSuffix(strings.ToLower(name), ".ipynb"):
		return "", errors.New("it is a notebook; export that as a .py file")
	case saves.IsBackup(data):
		return "", errors.New("it is a backup; restore that under Saved games, in the menu")
	case len(data) > MostFileBytes || len(text) > MostBytes:
		return "", ErrTooLong
	case strings.TrimSpace(text) == "":
		return "", errors.New("it is empty; save it in your editor, and open it again")
	default:
		return text, nil
	}
}

func isBinary(r rune) bool { return r < '\t' }
