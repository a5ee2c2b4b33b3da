package main

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"robotworld/engine/exercises/courses"
	"robotworld/web/internal/starter/destination"
	"robotworld/web/java"
)

//go:embed files
var templates embed.FS

// starter is what to write. The templates use its exported fields.
type starter struct {
	Language string // "python" or "java"
	Site     string

	checkout string
	machines []destination.Machine
	goFlags  []string // for building the checkers
	progress func(format string, values ...any)
}

// plainAddress has no sign that a shell would read, on any system, but for the % that a template doubles.
var plainAddress = regexp.MustCompile(`^((https?|file)://[\pL\pN_.~:/?=@%+,\[\]-]+)?$`)

func (s starter) write(folder string) error {
	s.Site, _, _ = strings.Cut(s.Site, "#")
	if !plainAddress.MatchString(s.Site) {
		return fmt.Errorf("%s is no plain address, such as https://example.org/robotworld/", s.Site)
	}
	if err := destination.CheckEmpty(folder); err != nil {
		return err
	}
	// It is made elsewhere first, so that a build that fails leaves no half of a starter.
	draft, err := os.MkdirTemp("", "robotworld-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	for _, part := range []func(string) error{s.writeCode, s.writeTemplates, s.writeCheckers, s.writeNotices} {
		if err := part(draft); err != nil {
			return err
		}
	}
	return os.CopyFS(folder, os.DirFS(draft))
}

func (s starter) writeCode(folder string) error {
	if s.Language == "java" {
		return writeJava(folder)
	}
	for _, course := range courses.All() {
		for _, step := range course.Steps {
			if err := os.WriteFile(filepath.Join(folder, step.File.Name), []byte(step.File.Start), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeJava adds the classes that the starting code imports, for the student's editor. The checker has its own.
func writeJava(folder string) error {
	if err := os.CopyFS(folder, java.StartingCode()); err != nil {
		return err
	}
	name := strings.ReplaceAll(java.APIPackage, ".", "/")
	api, err := fs.Sub(java.Sources(), name)
	if err != nil {
		return err
	}
	return os.CopyFS(filepath.Join(folder, name), api)
}

func (s starter) writeTemplates(folder string) error {
	functions := template.FuncMap{"replace": strings.ReplaceAll}
	all, err := template.New("").Funcs(functions).ParseFS(templates, "files/*")
	if err != nil {
		return err
	}
	for name, mode := range map[string]fs.FileMode{"README.md": 0o644, "check": 0o755, "check.cmd": 0o644} {
		var filled bytes.Buffer
		if err := all.ExecuteTemplate(&filled, name+".tmpl", s); err != nil {
			return err
		}
		text := strings.ReplaceAll(filled.String(), "\r\n", "\n") // Git on Windows may have changed them
		if path.Ext(name) == ".cmd" {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), mode); err != nil {
			return err
		}
	}
	return nil
}
