package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

const (
	ownModule     = "robotworld"
	libraryFolder = "library"
)

// library is the part of RobotWorld and of other modules that the lab is built from.
//
// Its modules replace the real ones in go.mod. A vendor folder would not outlast a student's "go mod tidy".
type library struct {
	modules map[string]listedModule // by path
	files   map[string][]byte       // by their place in the lab
}

func readLibrary(ctx context.Context, checkout string) (library, error) {
	packages, err := neededPackages(ctx, checkout)
	if err != nil {
		return library{}, err
	}
	l := library{modules: map[string]listedModule{}, files: map[string][]byte{}}
	for _, p := range packages {
		l.modules[p.Module.Path] = p.Module
		names, err := p.files()
		if err := errors.Join(err, l.add(p.ImportPath, p.Dir, names)); err != nil {
			return library{}, err
		}
	}
	for _, m := range l.modules {
		if err := l.addModule(m); err != nil {
			return library{}, err
		}
	}
	web := filepath.Join(checkout, "web")
	names, err := pageSources(web)
	l.files["go.mod"] = l.goMod()
	return l, errors.Join(err, l.add(ownModule+"/web", web, names))
}

// add reads some files of a folder, whose import path says where they go.
func (l library) add(importPath, folder string, names []string) error {
	for _, name := range names {
		content, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return err
		}
		l.files[path.Join(libraryFolder, importPath, name)] = content
	}
	return nil
}

// addModule adds a module's licence, and a go.mod that requires nothing, since the lab's own lists all.
func (l library) addModule(m listedModule) error {
	l.files[path.Join(libraryFolder, m.Path, "go.mod")] = m.heading(m.Path)
	licences, _ := fs.Glob(os.DirFS(m.Dir), "LICENSE*") // only a bad pattern fails
	if licences == nil {
		return fmt.Errorf("the lab must carry the licence of %s, but there is none in %s", m.Path, m.Dir)
	}
	patents, _ := fs.Glob(os.DirFS(m.Dir), "PATENTS")
	return l.add(m.Path, m.Dir, append(licences, patents...))
}

func (l library) goMod() []byte {
	text := bytes.NewBuffer(l.modules[ownModule].heading("lab"))
	paths := slices.Sorted(maps.Keys(l.modules))
	text.WriteString("\nrequire (\n")
	for _, name := range paths {
		if name == ownModule {
			fmt.Fprintf(text, "\t%s v0.0.0\n", name)
		} else {
			fmt.Fprintf(text, "\t%s %s // indirect\n", name, l.modules[name].Version)
		}
	}
	text.WriteString(")\n")
	for _, name := range paths {
		fmt.Fprintf(text, "\nreplace %s => ./%s/%[1]s\n", name, libraryFolder)
	}
	return text.Bytes()
}

func (l library) write(folder string) error {
	for name, content := range l.files {
		file := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
