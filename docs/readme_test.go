// Package docs holds the manual, and the tests that keep it true.
package docs

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// declaredTypes lists each "package.Type" of the engine and the app.
func declaredTypes(t *testing.T) map[string]bool {
	t.Helper()
	types := map[string]bool{}
	for _, root := range []string{"../engine", "../app"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			if err != nil {
				return err
			}
			for node := range ast.Preorder(file) {
				if spec, ok := node.(*ast.TypeSpec); ok {
					types[file.Name.Name+"."+spec.Name.Name] = true
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return types
}

func TestTheTypesInTheReadmeExist(t *testing.T) {
	types := declaredTypes(t)
	typeRow := regexp.MustCompile("(?m)^\\| `(\\w+\\.\\w+)` \\|")
	for _, row := range typeRow.FindAllStringSubmatch(read(t, "../README.md"), -1) {
		if !types[row[1]] {
			t.Errorf("the README lists %s, which does not exist", row[1])
		}
	}
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages, err := filepath.Glob("*.md")
	if err != nil {
		t.Fatal(err)
	}
	links := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	code := regexp.MustCompile("(?s)```.*?```|`[^`]*`") // a generic call looks like a link
	for _, page := range append(pages, "../README.md") {
		for _, link := range links.FindAllStringSubmatch(code.ReplaceAllString(read(t, page), ""), -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !hasHeading(read(t, target), anchor) {
				t.Errorf("%s: %s has no heading for #%s", page, target, anchor)
			}
		}
	}
}

var (
	heading   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInSlug = regexp.MustCompile(`[^\pL\pN_ -]`)
)

// hasHeading makes anchors as GitHub does: in lower case, with no punctuation, and a hyphen for each space.
func hasHeading(page, anchor string) bool {
	return slices.ContainsFunc(heading.FindAllStringSubmatch(page, -1), func(match []string) bool {
		return strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-") == anchor
	})
}

func TestAnchorsAreThoseOfGitHub(t *testing.T) {
	const page = "# Links, boards\n\n## 3. What students do\n"
	found := map[string]bool{"links-boards": true, "3-what-students-do": true, "3.-what-students-do": false}
	for anchor, want := range found {
		if hasHeading(page, anchor) != want {
			t.Errorf("#%s is found: %v", anchor, !want)
		}
	}
}
