package submissions

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/workshop/code"
)

// Program is a student's file of Python.
type Program struct {
	Name string // as the student called it
	Text string
	// Attempt is the same for files that were handed in together. It is "" unless the platform keeps several
	// attempts, and then a later one sorts after an earlier one.
	Attempt string
}

var (
	programEnding = regexp.MustCompile(`(?i)(\.pyw?)+(\.txt)?$`)
	// copyNumber is what Canvas adds to a name that it has had before, or a browser to a second download.
	copyNumber = regexp.MustCompile(`(-\d+| ?\(\d+\))+$`)
	// Each begins with plain letters, which makes the search of a long text quick.
	signsOfCode = []*regexp.Regexp{regexp.MustCompile(`def \w+ ?\(`), regexp.MustCompile(`class \w+\s*\{`)}
)

// Module is the name by which the student's other files import this one.
func (p Program) Module() string {
	return copyNumber.ReplaceAllString(programEnding.ReplaceAllString(path.Base(p.Name), ""), "")
}

func isProgram(file string) bool {
	return programEnding.MatchString(path.Ext(withoutEnding(file)) + path.Ext(file))
}

// LooksLikeCode reports whether a text has a function of Python, or a class of Java.
func LooksLikeCode(text string) bool {
	return slices.ContainsFunc(signsOfCode, func(sign *regexp.Regexp) bool { return sign.MatchString(text) })
}

// addProgram adds a .py file to a student's, or names it as unread.
func (c *collector) addProgram(student *Submission, f file, name string) {
	data, err := c.read(f, MaxStudentBytes)
	text := ""
	if err == nil {
		text, err = code.Read(f.path, data)
	}
	switch {
	case err == nil:
		student.Programs = append(student.Programs, Program{Name: name, Text: text})
		student.Links = withLinks(student.Links, workIn(text))
	case path.Base(f.path) != "__init__.py": // which is empty on purpose
		student.Unread = append(student.Unread, UnreadFile{name, err})
		student.StrayCode = true
	}
}

// workIn returns the links in a program that can only be its author's work. A comment may well name other links.
func workIn(program string) []string {
	links := slices.DeleteFunc(linksIn(program), func(link string) bool {
		return assignment.FindHandIns(link) == nil && !hasMoves(link)
	})
	if !areOneStudents(links) {
		return nil
	}
	return links
}

// take adds the work in another of the same student's files or folders.
func (s *Submission) take(other Submission) {
	s.Links = withLinks(s.Links, other.Links)
	s.Programs = append(s.Programs, other.Programs...)
	s.Unread = append(s.Unread, other.Unread...)
	s.StrayCode = s.StrayCode || other.StrayCode
}

func setAttempt(programs []Program, attempt string) {
	for i := range programs {
		programs[i].Attempt = attempt
	}
}

// versionOf returns the [Program.Attempt] of a file that Teams has put into a folder such as "Version 2".
func versionOf(file string) string {
	const mostDigits = 9
	for folder := range strings.SplitSeq(path.Dir(file), "/") {
		if versionFolder.MatchString(folder) {
			_, number, _ := strings.Cut(folder, " ")
			return strings.Repeat("0", max(0, mostDigits-len(number))) + number
		}
	}
	return ""
}
