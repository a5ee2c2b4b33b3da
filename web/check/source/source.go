// Package source reads students' files from the disk, as their editors have saved them.
package source

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"robotworld/engine/exercises"
)

// File is a student's file.
type File struct {
	Path string
	Text string // in UTF-8, with "\n" line ends
}

// Line returns a line, counted from 1, or "" if there is none.
func (f File) Line(number int) string {
	lines := strings.Split(f.Text, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

// Error says that what was handed in cannot be checked. Any other error is the machine's.
type Error string

func (e Error) Error() string { return string(e) }

// Errorf returns an [Error].
func Errorf(format string, values ...any) error { return Error(fmt.Sprintf(format, values...)) }

// Read returns a file of code, or an [Error] that says why it is none.
func Read(path string) (File, error) {
	data, err := readStart(path)
	if pathErr, isOfPath := errors.AsType[*fs.PathError](err); isOfPath {
		err = pathErr.Err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return File{}, Errorf("there is no file %s", path)
	}
	text, notCode := exercises.ReadCode(string(data))
	if err = cmp.Or(err, notCode); err != nil {
		return File{}, Errorf("%s cannot be read: %v", path, err)
	}
	return File{path, text}, nil
}

func readStart(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is no ordinary file") // opening a pipe could take for ever
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, exercises.MostFileBytes+1))
	return data, errors.Join(err, file.Close())
}

// HasEnding reports whether a path ends in something like ".py", in small or capital letters.
func HasEnding(path, ending string) bool { return strings.EqualFold(filepath.Ext(path), ending) }

// Under lists the files with an ending in a folder and in those below it. Hidden ones are left out.
func Under(folder, ending string) (paths []string, err error) {
	const mostEntries = 20_000
	seen := 0
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		seen++
		switch {
		case err != nil:
			return Errorf("%s cannot be read: %v", folder, err)
		case seen > mostEntries:
			return Errorf("%s holds more than %d files; name your own file, or a smaller folder", folder, mostEntries)
		case entry.IsDir() && name != "." && isNoWork(os.DirFS(folder), name):
			return fs.SkipDir
		case !entry.IsDir() && HasEnding(name, ending) && !strings.HasPrefix(entry.Name(), "."):
			paths = append(paths, filepath.Join(folder, name))
		}
		return nil
	})
	return paths, err
}

// isNoWork reports whether a folder is hidden, or is a virtual environment of Python's.
func isNoWork(files fs.FS, folder string) bool {
	_, err := fs.Stat(files, folder+"/pyvenv.cfg")
	return err == nil || strings.HasPrefix(filepath.Base(folder), ".")
}

// TheOne picks a file among those that could be meant: the only one, or the only one in the folder itself.
// So a copy in a folder below does no harm, and one student's work is never taken from among a class's.
func TheOne(folder, what string, paths []string) (string, error) {
	var atTop []string
	for _, path := range paths {
		if filepath.Dir(path) == filepath.Clean(folder) {
			atTop = append(atTop, path)
		}
	}
	switch {
	case len(paths) == 0:
		return "", Errorf("there is no %s in the folder %s", what, folder)
	case len(paths) == 1:
		return paths[0], nil
	case len(atTop) == 1:
		return atTop[0], nil
	default:
		return "", Errorf("both %s and %s could be the %s; name one file", paths[0], paths[1], what)
	}
}
