package checker

import (
	"errors"
	"fmt"
	"slices"

	"robotworld/app/input"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/internal/work"
	"robotworld/engine"
)

var errNothingToCheck = errors.New(
	"there is nothing to check: paste your students’ links, or choose the file that your platform gave you")

var errNoLinkPasted = errors.New("there is no link in what you pasted")

var errCodePasted = errors.New("there is no link in what you pasted, and nothing tells whose code it is: " +
	"choose it as .py files")

// choice is the files that the teacher has chosen. Only their names, links and programs are kept, once they are read.
type choice struct {
	files []input.File
	class *submissions.Class // nil until they are read
}

// Drop takes the files as what was handed in.
func (s *Screen) Drop(files []input.File) (used bool) {
	s.choose(files)
	return true
}

// choose takes files in place of earlier ones, and reads them at once, to refuse a wrong file early.
func (s *Screen) choose(files []input.File) {
	s.forgetMarks()
	s.chosen = &choice{files: files}
	s.outcome = ""
	s.doing = "Reading…"
	work.Run(s.browser, &s.worker, s.read, func(_ submissions.Class, err error) {
		if err != nil {
			s.refuse(err)
		}
	})
}

// addFiles takes the other half of what Moodle gives: the worksheet to its zip, or the zip to its worksheet.
func (s *Screen) addFiles(files []input.File) { s.choose(slices.Concat(s.chosen.files, files)) }

func (s *Screen) dropFiles() {
	s.forgetMarks()
	s.chosen = nil
}

// read returns the class in the chosen files, or else in the pasted text.
func (s *Screen) read(pace engine.Pace) (class submissions.Class, err error) {
	switch {
	case s.chosen != nil:
		class, err = s.readFiles(s.chosen, pace)
	case len(s.pasted) > submissions.MaxBytes:
		err = fmt.Errorf("the pasted text cannot be read: %w", submissions.ErrTooLarge)
	default:
		class, err = submissions.ReadText(s.pasted, pace)
	}
	if err == nil && len(class.Students) == 0 {
		err = errNothingToCheck
		if class.Linkless != nil {
			err = errNoLinkPasted
		}
		if submissions.LooksLikeCode(s.pasted) {
			err = errCodePasted
		}
	}
	return class, err
}

func (s *Screen) readFiles(c *choice, pace engine.Pace) (submissions.Class, error) {
	if c.class != nil {
		return *c.class, nil
	}
	var files []submissions.File
	room := submissions.MaxBytes
	for _, file := range c.files {
		data, err := s.readFile(file, room)
		if err != nil {
			return submissions.Class{}, fmt.Errorf("the file %s cannot be read: %w", engine.Quote(file.Name()), err)
		}
		files = append(files, submissions.File{Name: file.Name(), Data: data})
		room -= len(data)
	}
	class, err := submissions.ReadFiles(files, pace)
	if err == nil {
		c.class = &class
	}
	return class, err
}

func (s *Screen) readFile(file input.File, limit int) (string, error) {
	if file.Size() > limit {
		return "", submissions.ErrTooLarge
	}
	var text input.Text
	stopped := s.worker.Await(func(resume func()) {
		file.Read(limit, func(data string, err error) {
			text.Data = data
			text.Err = err
			resume()
		})
	})
	if len(text.Data) > limit {
		return "", submissions.ErrTooLarge
	}
	return text.Data, errors.Join(stopped, text.Err)
}

// describe tells what has been chosen and, once it is read, what is in it.
func (c *choice) describe() string {
	text := engine.Count(len(c.files), "file")
	if len(c.files) <= 2 {
		var names []string
		for _, file := range c.files {
			names = append(names, file.Name())
		}
		text = engine.List(names, "and")
	}
	if c.class == nil {
		return text + "."
	}
	what := sourceNames[c.class.Source]
	switch c.class.Source {
	case submissions.List, submissions.LooseFiles:
	case submissions.PlainTable:
		what += ", with " + engine.Count(len(c.class.Students), "row")
	default:
		what += ", with " + engine.Count(len(c.class.Students), "student")
	}
	return text + ": " + what + "."
}

var sourceNames = map[submissions.Source]string{
	submissions.List:            "lines with links",
	submissions.PlainTable:      "a table",
	submissions.LooseFiles:      "students’ files",
	submissions.Folders:         "students’ folders",
	submissions.MoodleWorksheet: "Moodle’s grading worksheet",
	submissions.MoodleZip:       "submissions from Moodle",
	submissions.CanvasZip:       "submissions from Canvas",
	submissions.BlackboardZip:   "submissions from Blackboard",
	submissions.BrightspaceZip:  "submissions from Brightspace",
}

// lacks names the other half of what Moodle gives, if that would help, and is otherwise "".
func (c *choice) lacks() string {
	switch {
	case c.class == nil:
		return ""
	case c.class.Source == submissions.MoodleZip:
		return "Add the grading worksheet"
	case slices.ContainsFunc(c.class.Students, func(s submissions.Submission) bool { return s.NeedsZip }):
		return "Add the zip of submissions"
	default:
		return ""
	}
}
