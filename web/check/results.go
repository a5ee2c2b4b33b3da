package main

import (
	"fmt"
	"os"
	"path/filepath"

	"robotworld/web/check/report"
	"robotworld/web/check/work"
)

func (o *options) resultFiles() (files []resultFile) {
	if o.gradescope != "" {
		files = append(files, resultFile{o.gradescope, o.style.Gradescope})
	}
	if o.junit != "" {
		files = append(files, resultFile{o.junit, o.style.JUnit})
	}
	return files
}

// resultFile is for the grader that a course already runs.
type resultFile struct {
	path   string
	format func([]report.Outcome) ([]byte, error)
}

// clear leaves no older result that could be taken for this one.
func (f resultFile) clear() error {
	info, err := os.Stat(f.path)
	if _, isCode := work.LanguageOf(f.path); isCode || err == nil && info.IsDir() {
		return fmt.Errorf("%s is no place for results; name a file such as results.json or results.xml", f.path)
	}
	if err == nil && info.Mode().IsRegular() {
		return os.Truncate(f.path, 0)
	}
	return os.MkdirAll(filepath.Dir(f.path), 0o755)
}

func (f resultFile) write(outcomes []report.Outcome) error {
	text, err := f.format(outcomes)
	if err != nil {
		return err
	}
	return os.WriteFile(f.path, text, 0o644)
}
