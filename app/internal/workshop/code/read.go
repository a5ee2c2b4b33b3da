package code

import (
	"errors"
	"strings"

	"robotworld/app/internal/saves"
	"robotworld/engine/exercises"
)

// Read returns the text of a file from the disk, or says why that is no Python.
func Read(name, data string) (string, error) {
	text, err := exercises.ReadCode(data)
	switch {
	case strings.HasSuffix(strings.ToLower(name), ".ipynb"):
		return "", errors.New("it is a notebook; export that as a .py file")
	case saves.IsBackup(data):
		return "", errors.New("it is a backup; restore that under Saved games, in the menu")
	case err != nil:
		return "", err
	case strings.TrimSpace(text) == "":
		return "", errors.New("it is empty; save it in your editor, and open it again")
	default:
		return text, nil
	}
}
