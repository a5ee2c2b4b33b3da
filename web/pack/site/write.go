package site

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

// What [Release.Write] makes, beside [Standalone] and [WithPython].
const (
	Folder  = "site"
	Archive = "robotworld.zip"
)

// archiveDate is fixed so that the zip is reproducible.
var archiveDate = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// Write puts the site, its zip and the one-file copies in out. Each is finished
// aside and then moved in, so a running server or another build never meets half of one.
func (r Release) Write(out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(out, ".building-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	if err := r.writeInPlace(stage); err != nil {
		return err
	}
	return errors.Join(
		replaceFolder(filepath.Join(stage, Folder), filepath.Join(out, Folder)),
		os.Rename(filepath.Join(stage, Archive), filepath.Join(out, Archive)),
		os.Rename(filepath.Join(stage, Standalone), filepath.Join(out, Standalone)),
		r.replacePythonCopy(stage, out),
	)
}

// replacePythonCopy leaves none of an earlier build beside a release that has none.
func (r Release) replacePythonCopy(stage, out string) error {
	fresh, target := filepath.Join(stage, WithPython), filepath.Join(out, WithPython)
	page, has := r.Files[WithPython]
	if !has {
		return os.RemoveAll(target)
	}
	if err := os.WriteFile(fresh, page, 0o644); err != nil {
		return err
	}
	return os.Rename(fresh, target)
}

func (r Release) writeInPlace(out string) error {
	archive, err := r.Zip()
	if err != nil {
		return err
	}
	files := map[string][]byte{Archive: archive, Standalone: r.Files[Standalone]}
	for name, content := range r.Files {
		files[filepath.Join(Folder, name)] = content
	}
	if err := os.Mkdir(filepath.Join(out, Folder), 0o755); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(out, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// replaceFolder moves fresh to target, and what was there to fresh's side.
func replaceFolder(fresh, target string) error {
	for attempt := 0; ; attempt++ {
		err := os.Rename(target, fresh+"-old-"+strconv.Itoa(attempt))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		// The target exists again only if another build has just moved in.
		if err := os.Rename(fresh, target); !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
}

// Zip returns the site as an archive with the page at its top, where course
// platforms look for it.
func (r Release) Zip() ([]byte, error) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, name := range r.Names() {
		if err := addToZip(archive, name, r.Files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return content.Bytes(), err
}

func addToZip(archive *zip.Writer, name string, content []byte) error {
	header := zip.FileHeader{Name: name, Method: zip.Deflate, Modified: archiveDate}
	header.SetMode(0o644)
	entry, err := archive.CreateHeader(&header)
	if err != nil {
		return err
	}
	_, err = entry.Write(content)
	return err
}
