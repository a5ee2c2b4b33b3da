package submissions

import (
	"cmp"
	"path"
	"strings"
)

// searched is a file that no platform has named, with what was found in it.
type searched struct {
	Submission
	path  string       // below the folder that all share
	lines []Submission // in its place, if it has the links of several students
}

// addLoose adds files that no platform has named.
func (c *collector) addLoose(files []file) {
	root := sharedFolder(files)
	all := make([]searched, len(files))
	for i, f := range files {
		s := &all[i]
		s.path = strings.TrimPrefix(f.path, root)
		s.Name = tidy(withoutEnding(s.path))
		text := c.search(&s.Submission, f, path.Base(f.path))
		if !areOneStudents(s.Links) {
			list, err := readList(text, c.pace)
			_ = c.stop(err) // the caller looks at c.stopped
			s.lines = list.Students
		}
	}
	c.addFolder("", all)
}

// addFolder makes a submission of each file in a folder, and of each folder in it that is one student's.
func (c *collector) addFolder(folder string, files []searched) {
	var order []string
	inner := map[string][]searched{}
	for _, f := range files {
		name, _, isDeeper := strings.Cut(strings.TrimPrefix(f.path, folder), "/")
		if !isDeeper {
			c.addFile(f)
			continue
		}
		if inner[name] == nil {
			order = append(order, name)
		}
		inner[name] = append(inner[name], f)
	}
	for _, name := range order {
		student := Submission{Name: tidy(folder + name)}
		var links []string
		for _, f := range inner[name] {
			links = append(links, f.Links...)
			student.Unread = append(student.Unread, f.Unread...)
		}
		if !areOneStudents(links) {
			c.addFolder(folder+name+"/", inner[name])
			continue
		}
		student.Links = withLinks(nil, links)
		c.class.Students = append(c.class.Students, student)
		if c.class.Source == LooseFiles {
			c.class.Source = Folders
		}
	}
}

func (c *collector) addFile(f searched) {
	if f.lines == nil {
		c.class.Students = append(c.class.Students, f.Submission)
	}
	for _, line := range f.lines {
		student := Submission{Name: cmp.Or(line.Name, f.Name), Links: line.Links, Unread: f.Unread}
		if line.Name != "" {
			student.Detail = f.Name
		}
		c.class.Students = append(c.class.Students, student)
	}
}
