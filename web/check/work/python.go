package work

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"robotworld/engine/exercises"
	"robotworld/web/check/process"
	"robotworld/web/check/source"
	"robotworld/web/python"
)

// pythonLanguage runs the workshop's own harness. That counts steps too, so a file has the same verdict in both places.
type pythonLanguage struct{}

func (pythonLanguage) Reword(step exercises.Exercise) exercises.Exercise { return step }

func (pythonLanguage) FileName(file *exercises.File) string { return file.Name }

func (pythonLanguage) ending() string { return ".py" }

func (l pythonLanguage) locate(folder string, file *exercises.File) (string, error) {
	paths, err := source.Under(folder, l.ending())
	if err != nil {
		return "", err
	}
	isOther := func(path string) bool { return !strings.EqualFold(filepath.Base(path), file.Name) }
	return source.TheOne(folder, "file "+file.Name, slices.DeleteFunc(paths, isOther))
}

func (pythonLanguage) prepare(_ context.Context, own source.File, file *exercises.File, dir string) (Program, error) {
	args, err := python.Command()
	if err != nil {
		return Program{}, err
	}
	program := Program{
		Command: process.Command{Args: args, Dir: filepath.Join(dir, "python-harness"), Env: python.Settings()},
		Files:   map[string]source.File{}, Texts: map[string]string{}, Translate: unchanged,
	}
	if err := program.addPython(file.Name, own, file.Imports); err != nil {
		return Program{}, err
	}
	program.offerPython(filepath.Dir(own.Path), file.Imports)
	if err := os.CopyFS(program.Command.Dir, python.Sources); !errors.Is(err, os.ErrExist) {
		return program, err
	}
	return program, nil // an earlier program has brought the harness
}

// importLine matches the modules of "from a import b" and of "import a, b as c".
var importLine = regexp.MustCompile(`(?m)^[ \t]*(?:from[ \t]+(\w+)[ \t]+import|import[ \t]+([\w, \t]+))`)

// addPython adds a file, and those beside it that it imports. The expected ones are the course's.
func (p Program) addPython(name string, own source.File, expected []*exercises.File) error {
	p.Files[name] = own
	p.Texts[name] = own.Text
	for _, imported := range importsOf(own.Text) {
		path := filepath.Join(filepath.Dir(own.Path), imported)
		_, err := os.Stat(path)
		isExpected := slices.ContainsFunc(expected, func(file *exercises.File) bool { return file.Name == imported })
		if _, has := p.Files[imported]; has || err != nil && !isExpected {
			continue
		}
		other, err := source.Read(path)
		if err != nil {
			return source.Errorf("%s imports %s, but %v", own.Path, strings.TrimSuffix(imported, ".py"), err)
		}
		if err := p.addPython(imported, other, expected); err != nil {
			return err
		}
	}
	return nil
}

// offerPython adds the course's files that are there, as the workshop does. So they can be imported in any way.
func (p Program) offerPython(folder string, files []*exercises.File) {
	for _, file := range files {
		other, err := source.Read(filepath.Join(folder, file.Name))
		if _, has := p.Files[file.Name]; !has && err == nil {
			p.Files[file.Name] = other
			p.Texts[file.Name] = other.Text
		}
	}
}

func importsOf(text string) (fileNames []string) {
	for _, match := range importLine.FindAllStringSubmatch(text, -1) {
		for module := range strings.SplitSeq(match[1]+match[2], ",") {
			if words := strings.Fields(module); len(words) > 0 {
				fileNames = append(fileNames, words[0]+".py")
			}
		}
	}
	return fileNames
}
