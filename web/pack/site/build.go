package site

import (
	"context"
	"os"
	"path/filepath"
)

// ownModule holds this package and the sources in web/.
const ownModule = "robotworld"

// Build is [Compile] and then [Assemble]. It finds the sources in web/ through
// the go command, so it also works in another module that requires this one.
func Build(ctx context.Context, pkg string) (Release, error) {
	program, err := Compile(ctx, pkg)
	if err != nil {
		return Release{}, err
	}
	root, err := runGo(ctx, "list", "-m", "-f", "{{.Dir}}", ownModule)
	if err != nil {
		return Release{}, err
	}
	return Assemble(os.DirFS(filepath.Join(root, "web")), program)
}
