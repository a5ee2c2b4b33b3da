package lab

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// The lab has to carry the solver and the built-in minds, for the page and the
// scores. The rules in this file keep a student from handing the thinking to them.

// openPackages are all of RobotWorld that an exercise may import.
var openPackages = []string{
	"robotworld/engine", "robotworld/engine/grid", "robotworld/engine/robots",
	"robotworld/engine/rogue", "robotworld/engine/rogue/rules", "robotworld/engine/rogue/content",
}

// closedNames are in those packages, but would do an exercise's work. They go by exercise.
var closedNames = map[string][]string{
	"rabbit": {
		"(robotworld/engine/rogue/rules.Situation).Toward",
		"(robotworld/engine/rogue/rules.Situation).TowardAny",
		"(robotworld/engine/rogue/rules.Situation).TowardSquare",
		"robotworld/engine/grid.Route",
		"robotworld/engine/rogue/rules.Behaviour", // the field of a Kind
	},
}

// listedPackage is what "go list" says of a package.
type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	Module                  struct{ Main bool }
}

// checkRules reads all packages of the student's that "go list" has listed for an exercise.
func checkRules(exercise string, listing []byte) error {
	compiled := map[string]string{}
	open := func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) }
	r := reader{places: token.NewFileSet(), closed: closedNames[exercise]}
	r.config.Importer = importer.ForCompiler(r.places, "gc", open)

	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); { // a package comes after its imports
		var listed listedPackage
		if err := decoder.Decode(&listed); err != nil {
			return err
		}
		compiled[listed.ImportPath] = listed.Export
		if !listed.Module.Main {
			continue
		}
		if err := r.read(listed); err != nil {
			return err
		}
	}
	if r.breaches != nil {
		return errors.New(strings.Join(append(r.breaches, `See "Rules of the lab" in README.md.`), "\n"))
	}
	return nil
}

// reader finds where a student's code breaks the rules.
type reader struct {
	places   *token.FileSet
	config   types.Config
	closed   []string
	breaches []string
}

// read opens the folder and its files itself, which also tells Go's test cache that a grade depends on them.
func (r *reader) read(listed listedPackage) error {
	if _, err := os.ReadDir(listed.Dir); err != nil {
		return err
	}
	var files []*ast.File
	for _, name := range listed.GoFiles {
		file, err := parser.ParseFile(r.places, filepath.Join(listed.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	if _, err := r.config.Check(listed.ImportPath, r.places, files, info); err != nil {
		return err
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			r.look(node, info)
		}
	}
	return nil
}

func (r *reader) look(node ast.Node, info *types.Info) {
	switch node := node.(type) {
	case *ast.ImportSpec:
		path, _ := strconv.Unquote(node.Path.Value) // it has been parsed
		if strings.HasPrefix(path, "robotworld/") && !slices.Contains(openPackages, path) {
			r.refuse(node, "import "+path)
		}
	case *ast.Ident:
		if function, is := info.Uses[node].(*types.Func); is && slices.Contains(r.closed, function.FullName()) {
			r.refuse(node, "call "+node.Name)
		}
	case *ast.SelectorExpr:
		field, is := info.Uses[node.Sel].(*types.Var)
		if is && slices.Contains(r.closed, field.Pkg().Path()+"."+field.Name()) {
			r.refuse(node, "borrow a "+field.Name())
		}
	}
}

func (r *reader) refuse(node ast.Node, deed string) {
	place := r.places.Position(node.Pos())
	r.breaches = append(r.breaches, fmt.Sprintf("%s:%d: This exercise may not %s. Write that part yourself.",
		filepath.Base(place.Filename), place.Line, deed))
}
