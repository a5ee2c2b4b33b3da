package engine_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// sources parses the Go files under a top folder, less the tests, by their path in the module.
func sources(t *testing.T, folder string) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	err := fs.WalkDir(os.DirFS(".."), folder, func(name string, _ fs.DirEntry, err error) error {
		if err == nil && path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") {
			files[name], err = parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("no sources in %s (%v)", folder, err)
	}
	return files
}

func imports(file *ast.File) (paths []string) {
	for _, spec := range file.Imports {
		paths = append(paths, strings.Trim(spec.Path.Value, `"`))
	}
	return paths
}

func within(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(name+"/", folder+"/") })
}

// The layers. A package imports only from its own layer and those before it.
const (
	gridLayer = iota
	engineLayer
	gamesLayer
	pageLogicLayer
	shellLayer
	toolsLayer
)

func layer(pkg string) int {
	switch {
	case within(pkg, "web", "engine/enginetest", "app/classroom/coursetest", "app/internal/pagetest"):
		return toolsLayer
	case within(pkg, "engine/grid", "engine/urltext", "engine/stable"):
		return gridLayer
	case pkg == "engine":
		return engineLayer
	case within(pkg, "engine"):
		return gamesLayer
	case pkg == "app" || within(pkg, "app/ui", "app/classroom"):
		return shellLayer
	default:
		return pageLogicLayer
	}
}

// gameOf names the game that a package is particular to, if any.
func gameOf(pkg string) string {
	switch {
	case within(pkg, "engine/robots", "app/robotwars"):
		return "robots"
	case within(pkg, "engine/rogue", "app/rogue101"):
		return "rogue"
	case within(pkg, "engine/run", "app/robotrun"):
		return "run"
	default:
		return ""
	}
}

// mayUse reports whether a package of one game may import one of another. Run is built on RobotWars.
func mayUse(game, other string) bool {
	return other == "" || other == game || game == "run" && other == "robots"
}

func TestImportsPointOneWay(t *testing.T) {
	for _, folder := range []string{"engine", "app"} {
		for name, file := range sources(t, folder) {
			from := path.Dir(name)
			listsGames := from == "app" || from == "app/classroom" || layer(from) == toolsLayer ||
				within(from, "engine/exercises", "app/internal/workshop")
			for _, imported := range imports(file) {
				to, ours := strings.CutPrefix(imported, "robotworld/")
				strangeGame := !mayUse(gameOf(from), gameOf(to)) && !listsGames
				if ours && (layer(to) > layer(from) || strangeGame) {
					t.Errorf("%s imports %s", name, imported)
				}
			}
		}
	}
}

func TestPageLogicHasNoBrowserOrClockOfItsOwn(t *testing.T) {
	for name, file := range sources(t, "app") {
		if layer(path.Dir(name)) != pageLogicLayer {
			continue
		}
		for _, imported := range imports(file) {
			if within(imported, "github.com/maxence-charriere", "syscall") {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		for _, used := range namesFrom("time", file) {
			if slices.Contains([]string{"Now", "Since", "Until", "Sleep", "After", "AfterFunc"}, used) {
				t.Errorf("%s uses time.%s", name, used)
			}
		}
	}
}

// namesFrom lists what a file uses of a package.
func namesFrom(pkg string, file *ast.File) (names []string) {
	for node := range ast.Preorder(file) {
		if use, ok := node.(*ast.SelectorExpr); ok {
			if from, ok := use.X.(*ast.Ident); ok && from.Name == pkg {
				names = append(names, use.Sel.Name)
			}
		}
	}
	return names
}

func TestEngineHasNoBrowserClockOrChanceOfItsOwn(t *testing.T) {
	for name, file := range sources(t, "engine") {
		for _, imported := range imports(file) {
			if barredFromEngine(name, imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		for _, used := range namesFrom("rand", file) {
			if used != "PCG" {
				t.Errorf("%s uses rand.%s", name, used)
			}
		}
	}
}

func TestOnlyOnePackageTouchesStorageAddressClipboardAndParent(t *testing.T) {
	properties := strings.Fields("syscall/js localStorage sessionStorage indexedDB cookie location history " +
		"clipboard execCommand parent postMessage")
	goAppMethods := strings.Fields("LocalStorage SessionStorage Persist URL ReplaceURL NavigateTo")
	for name, file := range sources(t, "app") {
		// Page logic cannot import the browser, so there "location" is only a word.
		if within(name, "app/ui/internal/browser") || layer(path.Dir(name)) == pageLogicLayer {
			continue
		}
		for node := range ast.Preorder(file) {
			literal, ok := node.(*ast.BasicLit)
			if ok && slices.Contains(properties, strings.Trim(literal.Value, `"`)) {
				t.Errorf("%s uses %s", name, literal.Value)
			}
			if use, ok := node.(*ast.SelectorExpr); ok && slices.Contains(goAppMethods, use.Sel.Name) {
				if from, named := use.X.(*ast.Ident); !named || from.Name != "url" { // the type url.URL touches nothing
					t.Errorf("%s uses %s", name, use.Sel.Name)
				}
			}
		}
	}
}

func barredFromEngine(file, imported string) bool {
	return within(imported, "github.com/maxence-charriere", "syscall", "crypto/rand", "hash/maphash") ||
		imported == "time" && !within(file, "engine/arena") || // it times agents, and holds no rule
		within(imported, "math/rand") && file != "engine/dice.go"
}
