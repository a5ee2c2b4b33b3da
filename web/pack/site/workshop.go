package site

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"

	"robotworld/engine/exercises"
)

// Workshop is what a page fetches when the workshop is first opened.
type Workshop struct {
	Script  Program // the editor, the box and the harness
	Python  Program // the interpreter and its library
	Notices []byte  // their licences
}

// PackWorkshop packs the workshop. It needs Node.js and the npm packages of web/.
func PackWorkshop(ctx context.Context) (*Workshop, error) {
	web, err := webFolder(ctx)
	if err != nil {
		return nil, err
	}
	workshop := &Workshop{}
	if workshop.Python, err = packPython(ctx, web); err != nil {
		return nil, err
	}
	script, err := workshopScript(web, workshop.Python)
	if err != nil {
		return nil, err
	}
	scriptPacker := packer{ending: ".js.gz", pack: compress}
	if workshop.Script, err = scriptPacker.program(workshopName, script.code); err != nil {
		return nil, err
	}
	workshop.Notices, err = workshopNotices(web, script.packages)
	return workshop, err
}

// workshopScript bundles the page's script, which carries the frame's, which carries the Worker's.
// The constants are those of web/box/built.d.ts.
func workshopScript(web string, python Program) (bundled, error) {
	worker, err := bundleWithPackages(web, "box/inside/worker.js", map[string]any{
		"MOST_REPLY_BYTES": exercises.MostReplyBytes,
	})
	if err != nil {
		return bundled{}, err
	}
	frame, err := bundleWithPackages(web, "box/inside/frame.js", map[string]any{"WORKER_SCRIPT": string(worker.code)})
	if err != nil {
		return bundled{}, err
	}
	styles, err := editorStyles(os.DirFS(web))
	if err != nil {
		return bundled{}, err
	}
	harness, err := harnessZip()
	if err != nil {
		return bundled{}, err
	}
	return bundleWithPackages(web, "box/main.js", map[string]any{
		"EDITOR_STYLES": styles,
		"FRAME_SCRIPT":  string(frame.code),
		"HARNESS_ZIP":   harness,
		"PYTHON":        python.facts(),
	})
}

func editorStyles(web fs.FS) (string, error) {
	names, err := fs.Glob(web, "editor/*.css")
	if err != nil {
		return "", err
	}
	return joinFiles(web, names, shrinkStyles)
}

func workshopNotices(web string, packages []string) ([]byte, error) {
	text := []byte("\nThe workshop adds the software below.\n") // web/loader/onefile.js cuts the notices here
	for _, name := range packages {
		licence, err := packageLicence(web, name)
		if err != nil {
			return nil, err
		}
		text = appendNotice(text, name, licence)
	}
	licences, err := os.ReadFile(filepath.Join(web, pythonNotice))
	return appendNotice(text, "Pyodide", licences), err
}
