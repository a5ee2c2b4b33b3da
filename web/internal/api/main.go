// Api stores the exported API of a release, so that later code can be held to it.
// Run it from the project's root:
//
//	go run ./web/internal/api NAME
//
// It writes testdata/released/NAME.go: Go source that uses every exported name
// at its exact type. "./build.sh lint" compiles that folder, so the compiler
// does the checking, and a type may move as long as it leaves an alias.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const releasedFolder = "web/internal/api/testdata/released"

func main() {
	checkout := flag.String("checkout", ".", "the `folder` that holds the release's sources")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: go run ./web/internal/api [-checkout FOLDER] NAME")
	}
	if err := store(*checkout, filepath.Join(releasedFolder, flag.Arg(0)+".go")); err != nil {
		log.Fatal(err)
	}
}

func store(checkout, path string) error {
	if _, err := os.Stat(path); err == nil {
		return fmt.Errorf("%s exists, and a release never changes", path)
	}
	packages, err := load(checkout)
	if err != nil {
		return err
	}
	source, err := describe(packages)
	if err != nil {
		return err
	}
	return os.WriteFile(path, source, 0o644)
}

// load compiles a module and returns the packages that another module can import.
func load(folder string) ([]*types.Package, error) {
	const row = `{{.ImportPath}}	{{.Export}}	{{if and .GoFiles (not .DepOnly) (ne .Name "main")}}library{{end}}`
	list := exec.Command("go", "list", "-C", folder, "-export", "-deps", "-f", row, "./...")
	list.Stderr = os.Stderr
	rows, err := list.Output()
	if err != nil {
		return nil, err
	}
	compiled := map[string]string{}
	var paths []string
	for row := range bytes.Lines(rows) {
		cells := strings.Split(strings.TrimSuffix(string(row), "\n"), "\t")
		compiled[cells[0]] = cells[1]
		if cells[2] == "library" && !isInternal(cells[0]) {
			paths = append(paths, cells[0])
		}
	}
	slices.Sort(paths)

	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(compiled[path])
	})
	packages := make([]*types.Package, len(paths))
	for i, path := range paths {
		packages[i], err = imports.Import(path)
		if err != nil {
			return nil, err
		}
	}
	return packages, nil
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }
