package submissions

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// File is a file that the teacher has chosen.
type File struct{ Name, Data string }

// file is a chosen file, or one from an archive.
type file struct {
	path, data string
	problem    error // why it has no data
}

var (
	errNotText      = errors.New("it is not text")
	errTwoPlatforms = errors.New("there are files from both Moodle and Canvas; check one class at a time")
	errNoLinks      = errors.New("there is no link in what you chose, " +
		"and it is no worksheet or zip of submissions from Moodle or Canvas")
)

// ReadFiles reads a class from worksheets, lists, archives and students' own files, in any mix that belongs together.
func ReadFiles(files []File, inflate Inflater, pace engine.Pace) (Class, error) {
	c := collector{pace: pace, places: map[owner]int{}}
	for _, f := range files {
		var err error
		switch {
		case isZip(f.Data):
			err = c.addArchive(f.Data, inflate)
		case len(files) > 1 || isPageName(f.Name) || ownerOf(f.Name, "").source != List:
			err = c.add(file{path: f.Name, data: f.Data}, "")
		default:
			err = c.addTable(f)
		}
		if err != nil {
			return Class{}, fmt.Errorf("the file %s cannot be read: %w", engine.Quote(f.Name), err)
		}
	}
	return c.finish()
}

// collector gathers files under their students.
type collector struct {
	pace     engine.Pace
	class    Class
	places   map[owner]int // in class.Students
	sheet    Class         // a worksheet's students, who come first in the end
	unpacked uint64
}

// addTable adds a file that is about the whole class.
func (c *collector) addTable(f File) error {
	if isBinary(f.Data) {
		return errors.New("it is not a list of links, a worksheet saved as CSV, or a zip of submissions")
	}
	class, err := ReadText(f.Data, c.pace)
	switch {
	case err != nil:
		return err
	case class.Worksheet == nil:
		c.class.Students = append(c.class.Students, class.Students...)
		c.class.Notes = append(c.class.Notes, class.Notes...)
	case c.sheet.Worksheet != nil:
		return errors.New("it is a second worksheet; check one at a time")
	default:
		class.Worksheet.Name = path.Base(f.Name)
		class.Table.Name = path.Base(f.Name)
		c.sheet = class
	}
	return nil
}

func isBinary(data string) bool {
	start := data[:min(len(data), 1024)]
	return strings.Contains(grid.Decode(start), "\x00") || strings.HasPrefix(start, "%PDF")
}

func (c *collector) addArchive(data string, inflate Inflater) error {
	entries, err := listZip(data)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if e.name == "[Content_Types].xml" || e.name == "mimetype" {
			return errors.New("it is a spreadsheet or a document; save it as CSV, or paste its text")
		}
		c.unpacked += min(e.size, MaxUnpackedBytes+1) // a claimed size may be large enough to wrap round
		if c.unpacked > MaxUnpackedBytes {
			return errUnpacksTooLarge
		}
	}
	for i := range entries {
		entries[i].name = strings.ReplaceAll(entries[i].name, `\`, "/")
	}
	entries = slices.DeleteFunc(entries, func(e zipEntry) bool { return isClutter(e.name) })
	root := sharedFolder(entries)
	for done := 0; done < len(entries); {
		batch := nextBatch(entries[done:])
		files, err := unpack(batch, inflate)
		for i := 0; err == nil && i < len(files); i++ {
			err = errors.Join(c.add(files[i], root), c.pace(done+i, len(entries)))
		}
		if err != nil {
			return err
		}
		done += len(batch)
	}
	return nil
}

// nextBatch returns as many entries as are worth one trip to the browser, and fit in little memory.
func nextBatch(entries []zipEntry) []zipEntry {
	const mostFiles = 64
	var size uint64
	for i, e := range entries {
		size += e.size
		if i == mostFiles || i > 0 && size > MaxStudentBytes {
			return entries[:i]
		}
	}
	return entries
}

// sharedFolder returns the folder that all entries are in, with its slash, or "".
func sharedFolder(entries []zipEntry) string {
	if len(entries) == 0 {
		return ""
	}
	root, _ := path.Split(entries[0].name)
	for _, e := range entries {
		for !strings.HasPrefix(e.name, root) {
			root, _ = path.Split(strings.TrimSuffix(root, "/"))
		}
	}
	return root
}

// add puts a file's links under the student that its name gives, unless it is about the whole class.
func (c *collector) add(f file, root string) error {
	o := ownerOf(f.path, root)
	if f.problem == nil && isBinary(f.data) {
		f.data = ""
		f.problem = errNotText
	}
	if f.problem == nil && o.source == List && (isTableName(f.path) || !isPageName(f.path) && listsStudents(f.data)) {
		return c.addTable(File{f.path, f.data})
	}
	student, err := c.student(o)
	if err != nil {
		return err
	}
	switch text := grid.Decode(f.data); {
	case f.problem != nil:
		note := "The file " + engine.Quote(ownName(f.path)) + " was not read: " + f.problem.Error()
		student.Notes = append(student.Notes, engine.Sentence(note))
		student.Unread = append(student.Unread, UnreadFile{ownName(f.path), f.problem})
	case isPageName(f.path):
		student.Links = withLinks(student.Links, linksInHTML(text))
		title := titleOf(text) // in Canvas, the assignment's and then the student's name
		if at := strings.LastIndex(title, ": "); o.source == CanvasZip && at >= 0 {
			c.class.Title = title[:at]
			student.Detail = title[at+len(": "):]
		}
	default:
		student.Links = withLinks(student.Links, linksIn(text))
	}
	return nil
}

// ownName returns the end of a file's name, which is what the student called it.
func ownName(file string) string {
	name := path.Base(file)
	return name[strings.LastIndex(name, "_")+1:]
}

// listsStudents reports whether a text has links under several names, so that it is hardly one student's.
func listsStudents(data string) bool {
	class, _ := ReadText(data, engine.Unpaced) // a broken worksheet is found out by its name
	named := slices.DeleteFunc(class.Students, func(s Submission) bool {
		return s.Links == nil || s.Name == "" || strings.HasPrefix(strings.ToLower(s.Name), "task")
	})
	return len(named) > 1 || class.Worksheet != nil
}

// student returns the owner's submission, which is new if this is their first file.
func (c *collector) student(o owner) (*Submission, error) {
	if o.source != List {
		if c.class.Source != List && c.class.Source != o.source {
			return nil, errTwoPlatforms
		}
		c.class.Source = o.source
	}
	late := o.late
	o.late = false
	if _, known := c.places[o]; !known {
		c.places[o] = len(c.class.Students)
		c.class.Students = append(c.class.Students, Submission{Name: o.name, Number: o.number})
	}
	student := &c.class.Students[c.places[o]]
	student.Late = student.Late || late
	return student, nil
}

func (c *collector) finish() (Class, error) {
	hasLinks := slices.ContainsFunc(c.class.Students, func(s Submission) bool { return s.Links != nil })
	switch {
	case c.sheet.Worksheet != nil:
		return join(c.sheet, c.class)
	case c.class.Source == List && !hasLinks:
		return Class{}, errNoLinks
	default:
		return c.class, nil
	}
}
