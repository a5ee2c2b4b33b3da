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
	app, err := Compile(ctx, pkg)
	if err != nil {
		return Release{}, err
	}
	web, err := webFolder(ctx)
	if err != nil {
		return Release{}, err
	}
	return Assemble(os.DirFS(web), app)
}

func webFolder(ctx context.Context) (string, error) {
	root, err := runGo(ctx, "list", "-m", "-f", "{{.Dir}}", ownModule)
	return filepath.Join(root, "web"), err
}
