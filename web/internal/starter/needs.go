package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/build"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"robotworld/web/internal/starter/destination"
	"robotworld/web/pack/site"
)

var browser = destination.Machine{System: "js", Processor: "wasm"}

func sameSystem(a, b destination.Machine) bool { return a.System == b.System }

// What the lab's own files import, on a student's machine and in the browser.
var (
	commandImports = []string{"./web/lab"}
	pageImports    = []string{"./app/ui", "./app/robotwars", "./app/rogue101"}
)

// listedPackage is what "go list" says of a package.
type listedPackage struct {
	ImportPath, Dir string
	Standard        bool
	Module          listedModule

	GoFiles, IgnoredGoFiles, SFiles, IgnoredOtherFiles, EmbedFiles []string
}

type listedModule struct{ Path, Version, Dir, GoVersion string }

// heading begins a go.mod, with this module's version of the language.
func (m listedModule) heading(name string) []byte {
	if m.GoVersion == "" {
		return fmt.Appendf(nil, "module %s\n", name)
	}
	return fmt.Appendf(nil, "module %s\n\ngo %s\n", name, m.GoVersion)
}

// neededPackages returns each package once, and none of Go's own.
func neededPackages(ctx context.Context, checkout string) ([]listedPackage, error) {
	packages, err := list(ctx, checkout, browser, pageImports)
	if err != nil {
		return nil, err
	}
	// The processor decides only which files of a package are used.
	for _, machine := range slices.CompactFunc(slices.Clone(destination.Machines), sameSystem) {
		more, err := list(ctx, checkout, machine, commandImports)
		if err != nil {
			return nil, err
		}
		packages = append(packages, more...)
	}
	slices.SortFunc(packages, func(a, b listedPackage) int { return strings.Compare(a.ImportPath, b.ImportPath) })
	return slices.CompactFunc(packages, func(a, b listedPackage) bool { return a.ImportPath == b.ImportPath }), nil
}

func list(ctx context.Context, checkout string, m destination.Machine, roots []string) ([]listedPackage, error) {
	const fields = "ImportPath,Dir,Standard,Module,GoFiles,IgnoredGoFiles,SFiles,IgnoredOtherFiles,EmbedFiles"
	command := exec.CommandContext(ctx, "go", append([]string{"list", "-deps", "-json=" + fields}, roots...)...)
	command.Dir, command.Stderr = checkout, os.Stderr
	command.Env = append(os.Environ(), m.Env()...)
	listing, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the packages for %s: %w", m.System, err)
	}
	var packages []listedPackage
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if !p.Standard {
			packages = append(packages, p)
		}
	}
	return packages, nil
}

// files leaves out tests, generators, and files that are named for another machine.
// Other conditions are not read, since a student's Go may be newer than this one.
func (p listedPackage) files() ([]string, error) {
	names := slices.Clone(p.EmbedFiles)
	for _, name := range slices.Concat(p.GoFiles, p.IgnoredGoFiles, p.SFiles, p.IgnoredOtherFiles) {
		if strings.HasSuffix(name, "_test.go") || !isForATarget(name) {
			continue
		}
		source, err := os.ReadFile(filepath.Join(p.Dir, name))
		if err != nil {
			return nil, err
		}
		if !bytes.Contains(source, []byte("//go:build ignore")) {
			names = append(names, name)
		}
	}
	return names, nil
}

// isForATarget goes by a file's name alone, as in "files_windows.go".
func isForATarget(name string) bool {
	withoutConditions := func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader("package p")), nil }
	targets := append([]destination.Machine{browser}, destination.Machines...)
	return slices.ContainsFunc(targets, func(m destination.Machine) bool {
		judge := build.Context{GOOS: m.System, GOARCH: m.Processor, OpenFile: withoutConditions}
		matches, _ := judge.MatchFile("", name) // no file is opened
		return matches
	})
}

// pageSources returns the styles, pictures and scripts in web that a page is made of, by making one.
func pageSources(web string) ([]string, error) {
	watched := &watchedFolder{FS: os.DirFS(web)}
	_, err := site.Assemble(watched, site.App{})
	return watched.read, err
}

// watchedFolder notes which files are read.
type watchedFolder struct {
	fs.FS

	noting sync.Mutex
	read   []string
}

// ReadFile implements [fs.ReadFileFS].
func (w *watchedFolder) ReadFile(name string) ([]byte, error) {
	w.noting.Lock()
	defer w.noting.Unlock()
	w.read = append(w.read, name)
	return fs.ReadFile(w.FS, name)
}
