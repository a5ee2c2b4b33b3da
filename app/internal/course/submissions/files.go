package submissions

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"robotworld/engine"
)

// File is a file that the teacher has chosen.
type File struct{ Name, Data string }

var (
	errTwoPlatforms    = errors.New("there are files from two platforms; check one class at a time")
	errSecondWorksheet = errors.New("it is a second worksheet; check one at a time")
	errNoLinks         = errors.New("there is no link in what you chose, nor a .py file, " +
		"and it is no download from a course platform")
)

// collector gathers files under their students.
type collector struct {
	unpacker
	class    Class
	sheet    Class              // a worksheet's students, who come first in the end
	loose    []file             // which no platform has named
	places   map[string]int     // in class.Students, by an owner's key
	attempts map[[2]string]bool // by an owner's key and attempt
}

// ReadFiles reads a class from a table, a list, archives and students' own files, in any mix that belongs together.
func ReadFiles(files []File, pace engine.Pace) (Class, error) {
	c := collector{class: Class{Source: LooseFiles}, places: map[string]int{}, attempts: map[[2]string]bool{}}
	c.pace = pace
	var chosen []file
	for _, f := range files {
		opened, err := c.open(f)
		if err != nil {
			return Class{}, unreadable(f.Name, err)
		}
		chosen = append(chosen, opened)
	}
	err := c.add(chosen, "")
	if err = cmp.Or(c.stopped, err); err != nil {
		return Class{}, err
	}
	class, err := c.finish()
	return class, cmp.Or(c.stopped, err)
}

func unreadable(file string, err error) error {
	return fmt.Errorf("the file %s cannot be read: %w", engine.Quote(path.Base(file)), err)
}

// open lists what is in a chosen archive.
func (c *collector) open(f File) (file, error) {
	opened := file{path: f.Name, data: f.Data}
	c.files++
	if !isZip(f.Data) {
		return opened, nil
	}
	archive, err := openZip(f.Data)
	_, owners := findOwners([]file{opened})
	switch {
	case err != nil && owners == nil && hasEnding(f.Name, ".zip"):
		return opened, fmt.Errorf("%w; download it again", err)
	case err == nil && !isDocument(archive):
		opened.inside = c.list(archive, 1)
	}
	return opened, c.stopped
}

// add takes the files that were chosen together, or are in one archive. Loose files go into a folder.
func (c *collector) add(files []file, folder string) error {
	source, owners := findOwners(files)
	if owners != nil && c.class.Source != LooseFiles && c.class.Source != source {
		return errTwoPlatforms
	}
	if owners != nil {
		c.class.Source = source
	}
	for _, f := range files {
		var err error
		switch o, isOwned := owners[f.path]; {
		case isOwned:
			c.addOwned(f, o)
		case f.inside != nil && (f.entry == nil || isOnlyWork(f, files)):
			err = c.add(f.inside, folder+withoutEnding(f.path)+"/")
		default:
			err = c.addStray(f, folder)
		}
		if err = cmp.Or(c.stopped, err); err != nil {
			return err
		}
	}
	return nil
}

// isOnlyWork reports whether an archive has at most a worksheet beside it. Then it is the class's, and no student's.
func isOnlyWork(archive file, files []file) bool {
	return len(files) <= 2 && !slices.ContainsFunc(files, func(f file) bool {
		return f.path != archive.path && !isTableName(f.path)
	})
}

// addStray takes a file that no platform has named: a worksheet, or else one for [collector.finish].
func (c *collector) addStray(f file, folder string) error {
	if isTableName(f.path) {
		class, err := c.readWhole(f)
		switch {
		case err != nil && f.entry == nil:
			return unreadable(f.path, err)
		case class.Worksheet != nil && c.sheet.Worksheet != nil:
			return unreadable(f.path, errSecondWorksheet)
		case class.Worksheet != nil:
			c.sheet = class
			return nil
		case class.Table != nil:
			f.class = &class
		}
	}
	f.path = folder + f.path
	c.loose = append(c.loose, f)
	return nil
}

// readWhole reads a file as the table or the list of a whole class.
func (c *collector) readWhole(f file) (Class, error) {
	data, err := c.read(f, MaxBytes)
	name := path.Base(f.path)
	if err != nil {
		return Class{}, err
	}
	if d, err := c.openDocument(data, MaxBytes); err == nil && d.isSpreadsheet() {
		return d.class(withoutEnding(name) + ".csv")
	}
	if hasEnding(name, "", ".txt", ".csv", ".tsv") && !isBinary(decode(data[:min(len(data), 1024)])) {
		return readText(File{name, data}, c.pace)
	}
	text, err := c.textOf(f, MaxBytes)
	if err != nil {
		return Class{}, err
	}
	return readList(text, c.pace)
}

// search adds a program, or the links in a file, to a student's, or names the file as unread.
// It returns the text that it has searched.
func (c *collector) search(student *Submission, f file, name string) string {
	c.done++
	if c.pause() != nil {
		return ""
	}
	if f.inside != nil {
		var texts []string
		for _, inner := range f.inside {
			texts = append(texts, c.search(student, inner, name+"/"+inner.path))
		}
		return strings.Join(texts, "\n\n")
	}
	if isProgram(f.path) {
		c.addProgram(student, f, shortened(tidy(name)))
		return ""
	}
	text, err := c.textOf(f, MaxStudentBytes)
	if err != nil {
		student.Unread = append(student.Unread, UnreadFile{shortened(tidy(name)), err})
	}
	mayHideCode := err != nil && !isPicture(f.path) || hasEnding(f.path, ".ipynb", ".java")
	student.StrayCode = student.StrayCode || mayHideCode || LooksLikeCode(text)
	student.Links = withLinks(student.Links, linksIn(text))
	return text
}

func (c *collector) finish() (Class, error) {
	isAlone := len(c.loose) == 1 && c.class.Students == nil && c.sheet.Worksheet == nil
	if isAlone && !isProgram(c.loose[0].path) && (c.loose[0].entry == nil || c.loose[0].class != nil) {
		return c.onlyFile(c.loose[0])
	}
	if c.class.Source == MoodleZip {
		c.hideNames()
	}
	isIndex := func(f file) bool { return path.Base(f.path) == "index.html" }
	if at := slices.IndexFunc(c.loose, isIndex); at >= 0 && c.class.Source == BrightspaceZip {
		if page, err := c.read(c.loose[at], MaxBytes); err == nil {
			c.addComments(decode(page))
			c.loose = slices.Delete(c.loose, at, at+1)
		}
	}
	c.addLoose(c.loose)
	switch {
	case c.sheet.Worksheet != nil:
		return join(c.sheet, c.class)
	case len(c.places) == 0 && !slices.ContainsFunc(c.class.Students, hasWork):
		return Class{}, errNoLinks
	default:
		return c.class, nil
	}
}

// onlyFile reads a file that was chosen alone, and so is about the whole class.
func (c *collector) onlyFile(f file) (class Class, err error) {
	if f.class != nil {
		class = *f.class
	} else if class, err = c.readWhole(f); err != nil {
		return Class{}, unreadable(f.path, err)
	}
	if class.Worksheet == nil && !slices.ContainsFunc(class.Students, hasWork) {
		return Class{}, errNoLinks
	}
	return class, nil
}

func hasWork(s Submission) bool {
	return s.Links != nil || s.Programs != nil || s.Unread != nil || s.StrayCode
}
