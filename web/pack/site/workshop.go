package site

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
)

// Workshop is what a page fetches when the workshop is first opened.
type Workshop struct {
	Script Program // the editor, and the page's side of a box
}

// AddWorkshop packs the workshop. It needs Node.js and the npm packages of web/.
func (a *App) AddWorkshop(ctx context.Context) error {
	web, err := webFolder(ctx)
	if err != nil {
		return err
	}
	styles, err := editorStyles(os.DirFS(web))
	if err != nil {
		return err
	}
	script, err := bundleWithPackages(web, "box/main.js", map[string]string{"EDITOR_STYLES": styles})
	if err != nil {
		return err
	}
	for _, name := range script.packages {
		licence, err := packageLicence(web, name)
		if err != nil {
			return err
		}
		a.Notices = appendNotice(a.Notices, name, licence)
	}
	a.Workshop = new(Workshop)
	a.Workshop.Script, err = packer{ending: ".js.gz", pack: compress}.program(workshopName, script.code)
	return err
}

// editorStyles returns the workshop's styles as a JavaScript string.
func editorStyles(web fs.FS) (string, error) {
	names, err := fs.Glob(web, "editor/*.css")
	if err != nil {
		return "", err
	}
	styles, err := joinFiles(web, names, shrinkStyles)
	if err != nil {
		return "", err
	}
	quoted, err := json.Marshal(styles)
	return string(quoted), err
}
