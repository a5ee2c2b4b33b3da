// Package site turns the app and the sources in web/ into a release.
//
// [Compile] is the slow half and [Assemble] the quick one. All that a release
// needs to play is one self-contained page and the games' program. The page
// names each program by its content, so files of two releases cannot be mixed.
// The same sources and the same Go give the same bytes.
//
// A plain go build for wasm works too, but is a larger download. This is the games' program in kB after each
// step, as measured with Go 1.26.8. To measure again, leave out the later steps.
//
//	step                                           gzip   xz (xz.go)
//	go build, without symbols                      3,496  2,431
//	no HTTP server (goapp.go)                      3,070  2,112
//	one data segment (segments.go)                 2,883  1,975
//	none of go-app's other unused parts (goapp.go) 2,434  1,678
//	compiled for size (compile.go)                 2,116  1,451
//
// Somebody's own page gets only the first three rows, with gzip.
package site

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
)

// The names that a release is known by.
const (
	Page       = "index.html"
	Worker     = "sw.js"
	Standalone = "robotworld.html"
	WithPython = "robotworld-python.html"
	Notices    = "notices.txt"
)

// copied lists the sources that are published as they are, without their folder.
var copied = []string{
	"course.html",
	"manifest.json",
	"sprites/logo.svg",
	"sprites/logo-192.png",
	"sprites/logo-512.png",
}

// Release is one version of the whole site.
type Release struct {
	ID    string            // a hash of the content
	Files map[string][]byte // by name; the site has no sub-folders
}

// Assemble makes a release of app and the sources in web.
func Assemble(web fs.FS, app App) (Release, error) {
	// The page and the worker contain the ID, so it is the hash of a draft without one.
	draft, err := assemble(web, app, "")
	if err != nil {
		return Release{}, err
	}
	return assemble(web, app, draft.hash())
}

func assemble(web fs.FS, app App, id string) (Release, error) {
	files := map[string][]byte{Notices: app.Notices}
	facts := facts{ID: id, Games: publish(files, app.Games), Layout: layoutOf(app.Games.Wasm)}
	if app.Classroom != nil {
		facts.Classroom = new(publish(files, *app.Classroom))
	}
	if app.Workshop != nil {
		facts.Workshop = new(publish(files, app.Workshop.Script))
		facts.Python = new(publish(files, app.Workshop.Python))
		files[Notices] = slices.Concat(app.Notices, app.Workshop.Notices)
	}

	page, err := newPage(web, app, facts)
	if err != nil {
		return Release{}, err
	}
	if files[Page], err = page.hosted(); err != nil {
		return Release{}, err
	}
	if files[Standalone], err = page.standalone(app, app.Notices); err != nil {
		return Release{}, err
	}
	if w := app.Workshop; w != nil {
		script, python := carry(workshopName, w.Script), carry(pythonName, w.Python)
		if files[WithPython], err = page.standalone(app, files[Notices], script, python); err != nil {
			return Release{}, err
		}
	}
	if files[Worker], err = bundle(web, "worker/sw.js", facts); err != nil {
		return Release{}, err
	}
	for _, source := range copied {
		if files[path.Base(source)], err = fs.ReadFile(web, source); err != nil {
			return Release{}, err
		}
	}
	return Release{ID: id, Files: files}, nil
}

// publish adds a program's files to those of a release.
func publish(files map[string][]byte, program Program) programFacts {
	maps.Copy(files, program.fallbackScripts())
	files[program.Name] = program.Packed
	return program.facts()
}

// Names lists the release's files in a fixed order.
func (r Release) Names() []string {
	return slices.Sorted(maps.Keys(r.Files))
}

func (r Release) hash() string {
	var listing []byte
	for _, name := range r.Names() {
		listing = fmt.Appendln(listing, name, shortHash(r.Files[name]))
	}
	return shortHash(listing)
}

func shortHash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6])
}
