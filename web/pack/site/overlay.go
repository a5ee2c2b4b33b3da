package site

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	goApp = "github.com/maxence-charriere/go-app/v10"
	// goAppView is where the go command is shown go-app. No such folder is ever
	// made: an overlay may not change files in the module cache itself.
	goAppView = "./.tools/go-app"
)

// overlay maps the paths that the go command sees to the files that it reads.
type overlay struct{ Replace map[string]string }

// overlayFlag returns a build flag that shows the compiler go-app without some parts. It writes to scratch.
func overlayFlag(ctx context.Context, scratch string, omissions []omission) (string, error) {
	goMod, err := runGo(ctx, "env", "GOMOD")
	if err != nil {
		return "", err
	}
	source, err := runGo(ctx, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	view := filepath.Join(filepath.Dir(goMod), goAppView)
	files := overlay{Replace: map[string]string{goMod: goMod}}
	err = fs.WalkDir(os.DirFS(source), ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "go.mod" || strings.HasSuffix(name, ".go") {
			files.Replace[filepath.Join(view, name)] = filepath.Join(source, name)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	if err := files.edit(scratch, goMod, useView); err != nil {
		return "", err
	}
	for _, omission := range omissions {
		if err := files.edit(scratch, filepath.Join(view, omission.file), omission.apply); err != nil {
			return "", listDoesNotFit(err)
		}
	}
	listing, err := json.Marshal(files)
	if err != nil {
		return "", err
	}
	path := filepath.Join(scratch, "overlay.json")
	return "-overlay=" + path, os.WriteFile(path, listing, 0o600)
}

// goAppReplaced is the line by which a starter's go.mod names its own copy of go-app.
var goAppReplaced = regexp.MustCompile(`(?m)^replace ` + regexp.QuoteMeta(goApp) + ` =>.*`)

func useView(goMod string) (string, error) {
	return goAppReplaced.ReplaceAllString(goMod, "") + "\nreplace " + goApp + " => " + goAppView + "\n", nil
}

func listDoesNotFit(cause error) error {
	return fmt.Errorf("the list in web/pack/site/goapp.go no longer fits go-app: %w", cause)
}

// edit shows the go command a changed copy of the file at path.
func (o overlay) edit(scratch, path string, change func(string) (string, error)) error {
	original, exists := o.Replace[path]
	if !exists {
		return fmt.Errorf("there is no file %s", filepath.Base(path))
	}
	text, err := os.ReadFile(original)
	if err != nil {
		return err
	}
	changed, err := change(string(text))
	if err != nil {
		return err
	}
	o.Replace[path] = filepath.Join(scratch, shortHash([]byte(path)))
	return os.WriteFile(o.Replace[path], []byte(changed), 0o600)
}
