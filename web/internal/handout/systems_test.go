package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// listed is a package, as "go list" tells of it.
type listed struct {
	ImportPath, Dir string
	GoFiles         []string
	ImportMap       map[string]string

	checked map[string]*types.Package // those that come before it
}

func (l listed) Import(path string) (*types.Package, error) {
	return l.checked[cmp.Or(l.ImportMap[path], path)], nil
}

func (l listed) checkTypes(t *testing.T, files *token.FileSet) (*types.Package, error) {
	t.Helper()
	var trees []*ast.File
	for _, name := range l.GoFiles {
		tree, err := parser.ParseFile(files, filepath.Join(l.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		trees = append(trees, tree)
	}
	config := types.Config{Importer: l, IgnoreFuncBodies: !strings.HasPrefix(l.ImportPath, "robotworld/web/")}
	return config.Check(l.ImportPath, files, trees, nil)
}

// Checking the types takes a second. Building or vetting for another system first compiles all of its library.
func TestTheCheckerCompilesForTheOtherSystems(t *testing.T) {
	for _, other := range []string{"windows", "darwin"} {
		const fields = "-json=ImportPath,Dir,GoFiles,ImportMap"
		list := exec.CommandContext(t.Context(), "go", "list", "-deps", fields, "../../check")
		list.Env = append(list.Environ(), "GOOS="+other, "CGO_ENABLED=0")
		listing, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		files := token.NewFileSet()
		checked := map[string]*types.Package{}
		for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
			l := listed{checked: checked}
			if err = decoder.Decode(&l); err == nil {
				checked[l.ImportPath], err = l.checkTypes(t, files)
			}
			if err != nil {
				t.Fatalf("for %s: %v", other, err)
			}
			checked["unsafe"] = types.Unsafe
		}
	}
}
