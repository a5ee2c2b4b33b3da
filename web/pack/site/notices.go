package site

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// goNotice stands in where a system's package of Go keeps the licence elsewhere.
const goNotice = "Copyright The Go Authors. BSD licence: https://go.dev/LICENSE\n"

// notices gathers the licences of Go and of each module that the packages are built from.
// Somebody's own module, which uses this one, need not have a licence.
func notices(ctx context.Context, goroot string, packages []string) ([]byte, error) {
	listModules := []string{"list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}"}
	listing, err := runGo(ctx, append(listModules, packages...)...)
	if err != nil {
		return nil, err
	}
	current, err := runGo(ctx, "list", "-m") // several, in a workspace
	if err != nil {
		return nil, err
	}
	modules := strings.Split(listing, "\n")
	slices.Sort(modules)

	text := []byte("RobotWorld is made of the software below.\n")
	for _, module := range slices.Compact(modules) {
		name, folder, _ := strings.Cut(module, " ")
		licence, err := os.ReadFile(filepath.Join(folder, "LICENSE"))
		if errors.Is(err, fs.ErrNotExist) && name != ownModule && slices.Contains(strings.Fields(current), name) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("the site must carry the licence of %s: %w", name, err)
		}
		text = appendNotice(text, name, licence)
	}
	licence, err := os.ReadFile(filepath.Join(goroot, "LICENSE"))
	if err != nil {
		licence = []byte(goNotice)
	}
	return appendNotice(text, "Go", licence), nil
}

func appendNotice(text []byte, name string, licence []byte) []byte {
	return fmt.Appendf(text, "\n==== %s ====\n\n%s", name, licence)
}
