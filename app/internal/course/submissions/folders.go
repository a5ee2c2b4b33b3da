package submissions

import (
	"cmp"
	"path"
	"regexp"
	"slices"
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
		setAttempt(s.Programs, versionOf(s.path))
		if !areOneStudents(s.Links) {
			list, err := readList(text, c.pace)
			_ = c.stop(err) // the caller looks at c.stopped
			s.lines = list.Students
		}
	}
	c.addFolder(root, "", all)
}

// addFolder makes a submission of each file in a folder, and of each folder in it that is one student's.
func (c *collector) addFolder(root, folder string, files []searched) {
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
	areClasses := holdClasses(folder, inner)
	for _, name := range order {
		student := Submission{Name: tidy(folder + name)}
		var links []string
		for _, f := range inner[name] {
			links = append(links, f.Links...)
			student.take(f.Submission)
		}
		own := folder + name + "/"
		isFromTeams := teamsFolder.MatchString(root+folder) && !hasOwnFiles(own, inner[name])
		if areClasses || teamsFolder.MatchString(own) || !isFromTeams && !areOneStudents(links) {
			c.addFolder(root, own, inner[name])
			continue
		}
		c.class.Students = append(c.class.Students, student)
		if c.class.Source == LooseFiles {
			c.class.Source = Folders
		}
	}
}

var (
	// teamsFolder holds NAME/ASSIGNMENT/Version 1/FILE.
	teamsFolder   = regexp.MustCompile(`(?i)(?:^|/)(?:Submitted|Working) files/$`)
	versionFolder = regexp.MustCompile(`(?i)^vers\pL* \d+$`)
)

// holdClasses reports whether the folders in a folder are those of classes, and not of students. It goes by their
// shape alone, since students may share an ID or have no link: one of them has only folders, and more than there
// are here. Of two folders as Teams makes them, two are enough if each leads to the same assignment.
func holdClasses(parent string, folders map[string][]searched) bool {
	for name, files := range folders {
		own := parent + name + "/"
		students := foldersAt(0, own, files)
		isLikeTeams := len(folders) == 2 && students == 2 && foldersAt(1, own, files) == 1
		if !hasOwnFiles(own, files) && (students > len(folders) || isLikeTeams) {
			return true
		}
	}
	return false
}

// foldersAt counts the names that folders have at a depth below a folder, less those of versions.
func foldersAt(depth int, folder string, files []searched) int {
	names := map[string]bool{}
	for _, f := range files {
		steps := strings.Split(strings.TrimPrefix(f.path, folder), "/")
		if depth < len(steps)-1 && !versionFolder.MatchString(steps[depth]) {
			names[steps[depth]] = true
		}
	}
	return len(names)
}

// hasOwnFiles reports whether a file lies in a folder itself, and not deeper.
func hasOwnFiles(folder string, files []searched) bool {
	return slices.ContainsFunc(files, func(f searched) bool { return path.Dir(f.path)+"/" == folder })
}

func (c *collector) addFile(f searched) {
	if f.lines == nil {
		c.class.Students = append(c.class.Students, f.Submission)
	} else if f.Programs != nil { // nothing tells which line they go with
		c.class.Students = append(c.class.Students, Submission{Name: f.Name, Programs: f.Programs})
	}
	for _, line := range f.lines {
		student := Submission{Name: cmp.Or(line.Name, f.Name), Links: line.Links, Unread: f.Unread}
		if line.Name != "" {
			student.Detail = f.Name
		}
		c.class.Students = append(c.class.Students, student)
	}
}
