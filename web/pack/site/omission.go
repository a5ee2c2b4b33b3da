package site

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// omission says what is left out of one source file.
type omission struct {
	file         string
	whole        bool
	declarations []string // "Name", or "Type.Name" for a method or a field
	lines        []string // each must be there exactly once; spaces may differ
	added        string   // declarations that take the place of some that are left out
}

// apply returns what is left of a file's source. Every line keeps its number, so stack traces stay true.
func (o omission) apply(source string) (string, error) {
	places := token.NewFileSet()
	file, err := parser.ParseFile(places, o.file, source, parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	if o.whole {
		return "package " + file.Name.Name + "\n", nil
	}
	lines := strings.Split(source, "\n")
	declared := declarations(file)
	for _, name := range o.declarations {
		node, found := declared[name]
		if !found {
			return "", fmt.Errorf("%s does not declare %s", o.file, name)
		}
		clear(lines[places.Position(node.Pos()).Line-1 : places.Position(node.End()).Line])
	}
	for _, unwanted := range o.lines {
		matches := func(line string) bool { return slices.Equal(strings.Fields(line), strings.Fields(unwanted)) }
		at := slices.IndexFunc(lines, matches)
		if at < 0 || slices.ContainsFunc(lines[at+1:], matches) {
			return "", fmt.Errorf("%s does not have this line exactly once: %s", o.file, unwanted)
		}
		lines[at] = ""
	}
	return strings.Join(lines, "\n") + o.added, nil
}

// declarations finds a file's functions, methods, types, fields and variables by name.
// It passes over any that shares its declaration with another, as that cannot be left out alone.
func declarations(file *ast.File) map[string]ast.Node {
	found := map[string]ast.Node{}
	for _, declaration := range file.Decls {
		switch declaration := declaration.(type) {
		case *ast.FuncDecl:
			found[receiverPrefix(declaration)+declaration.Name.Name] = declaration
		case *ast.GenDecl:
			if len(declaration.Specs) == 1 {
				addTypeOrVariable(found, declaration)
			}
		}
	}
	return found
}

func addTypeOrVariable(found map[string]ast.Node, declaration *ast.GenDecl) {
	switch spec := declaration.Specs[0].(type) {
	case *ast.ValueSpec:
		if len(spec.Names) == 1 {
			found[spec.Names[0].Name] = declaration
		}
	case *ast.TypeSpec:
		found[spec.Name.Name] = declaration
		structure, isStruct := spec.Type.(*ast.StructType)
		if !isStruct {
			return
		}
		for _, field := range structure.Fields.List {
			if len(field.Names) == 1 {
				found[spec.Name.Name+"."+field.Names[0].Name] = field
			}
		}
	}
}

// receiverPrefix returns "Type." for a method, and "" for a function.
func receiverPrefix(function *ast.FuncDecl) string {
	if function.Recv == nil {
		return ""
	}
	return strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*") + "."
}
