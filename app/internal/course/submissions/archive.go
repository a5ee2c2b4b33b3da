package submissions

import (
	"archive/zip"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"robotworld/engine"
)

var (
	errDamagedZip  = errors.New("the archive is cut short or damaged")
	errDamagedFile = errors.New("it is damaged")
	errPassword    = errors.New("it needs a password")
	errUnusualZip  = errors.New("it is packed in an unusual way")
)

// file is a chosen file, or one in an archive, which is unpacked only when it is read.
type file struct {
	path    string
	data    string    // of a chosen file
	entry   *zip.File // or else this
	inside  []file    // if it is an archive
	problem error     // why it cannot be read
	class   *Class    // if it has been read as a plain table
}

// unpacker opens archives within the limits, which hold for all of them together.
type unpacker struct {
	pace        engine.Pace
	done, files int
	bytes       uint64
	stopped     error // why all reading must end: a limit, or the pace
}

func (u *unpacker) stop(err error) error {
	if u.stopped == nil {
		u.stopped = err
	}
	return u.stopped
}

func (u *unpacker) pause() error { return u.stop(u.pace(u.done, max(u.done, u.files))) }

// count adds to what is unpacked.
func (u *unpacker) count(bytes uint64) error {
	u.bytes += min(bytes, MaxUnpackedBytes+1) // a claimed size may be large enough to wrap round
	if u.bytes > MaxUnpackedBytes {
		return u.stop(errUnpacksTooLarge)
	}
	return u.stopped
}

func isZip(data string) bool {
	return strings.HasPrefix(data, "PK\x03\x04") || strings.HasPrefix(data, "PK\x05\x06")
}

func openZip(data string) (*zip.Reader, error) {
	archive, _ := zip.NewReader(strings.NewReader(data), int64(len(data))) // it may only warn of odd paths
	if archive == nil {
		return nil, errDamagedZip
	}
	return archive, nil
}

// isDocument tells a docx, xlsx or odt file from an archive of files.
func isDocument(archive *zip.Reader) bool {
	return slices.ContainsFunc(archive.File, func(entry *zip.File) bool {
		return entry.Name == "[Content_Types].xml" || entry.Name == "mimetype" || entry.Name == workbookPart ||
			textPart.MatchString(entry.Name)
	})
}

// list returns the files in an archive, and in the archives inside it. It reads none but those archives,
// so that too much is refused at once.
func (u *unpacker) list(archive *zip.Reader, depth int) []file {
	files := []file{}
	for _, entry := range archive.File {
		name := strings.ReplaceAll(entry.Name, `\`, "/")
		if !isClutter(name) {
			files = append(files, file{path: name, entry: entry})
			_ = u.count(entry.UncompressedSize64) // the caller looks at u.stopped
		}
	}
	if u.files += len(files); u.files > MaxFiles {
		_ = u.stop(errTooManyFiles)
	}
	for i, f := range files {
		if hasEnding(f.path, ".zip") && u.stopped == nil {
			files[i].inside, files[i].problem = u.listInner(f, depth+1)
		}
	}
	return files
}

func (u *unpacker) listInner(f file, depth int) ([]file, error) {
	if depth > MaxDepth {
		return nil, errTooDeep
	}
	data, err := u.read(f, MaxDocumentBytes)
	if err != nil {
		return nil, err
	}
	archive, err := openZip(data)
	if err != nil || isDocument(archive) {
		return nil, err
	}
	return u.list(archive, depth), nil
}

// read returns a file's bytes, unless they are more than a text with a limit or a document may have.
func (u *unpacker) read(f file, limit int) (string, error) {
	switch {
	case f.entry == nil:
		return f.data, nil
	case f.entry.UncompressedSize64 <= uint64(limit):
	case !hasEnding(f.path, ".docx", ".odt", ".rtf", ".xlsx", ".zip"):
		return "", errTextTooLarge
	case f.entry.UncompressedSize64 > MaxDocumentBytes:
		return "", errDocumentTooLarge
	}
	return u.unpack(f.entry)
}

// unpack fails on an entry that grows past the size that it claims.
func (u *unpacker) unpack(entry *zip.File) (string, error) {
	const encrypted, step = 1, 64 << 10
	if entry.Flags&encrypted != 0 {
		return "", errPassword
	}
	reader, err := entry.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return "", errUnusualZip
	}
	var data strings.Builder
	for err == nil && u.pause() == nil {
		_, err = io.CopyN(&data, reader, min(step, int64(entry.UncompressedSize64)+1))
	}
	if reader != nil {
		_ = reader.Close() // only so that its memory is used again
	}
	if !errors.Is(err, io.EOF) {
		return "", errDamagedFile
	}
	return data.String(), nil
}

// isClutter is true of folders, and of the files that a computer adds to an archive unasked.
func isClutter(file string) bool {
	name := path.Base(file)
	return strings.HasSuffix(file, "/") || slices.ContainsFunc(strings.Split(path.Dir(file), "/"), isToolsFolder) ||
		strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
}

var toolsFolders = strings.Fields("__MACOSX __pycache__ site-packages .venv venv .git .idea .vscode .ipynb_checkpoints")

func isToolsFolder(name string) bool { return slices.Contains(toolsFolders, name) }

// sharedFolder returns the folder that all files are in, with its slash, or "".
func sharedFolder(files []file) (root string) {
	for i, f := range files {
		if i == 0 {
			root, _ = path.Split(f.path)
		}
		for !strings.HasPrefix(f.path, root) {
			root, _ = path.Split(strings.TrimSuffix(root, "/"))
		}
	}
	return root
}
