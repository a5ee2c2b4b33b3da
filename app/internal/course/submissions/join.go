package submissions

import (
	"errors"
	"slices"
	"strings"
)

var errOtherStudents = errors.New("the worksheet and the zip do not have the same students: " +
	"they are of different assignments, or of group submissions")

// join puts the submissions of Moodle's zip into the rows of its worksheet, which
// knows each student by the same number. A list is joined by name. Whoever has
// no row, or shares a name with another, comes after the worksheet's students.
func join(sheet, others Class) (Class, error) {
	if others.Source == CanvasZip {
		return Class{}, errTwoPlatforms
	}
	sheet.Students = slices.Clone(sheet.Students)
	sheet.Notes = slices.Concat(sheet.Notes, others.Notes)
	byNumber := map[string][]int{}
	byName := map[string][]int{}
	for i, s := range sheet.Students {
		byNumber[s.Number] = []int{i}
		byName[plainName(s.Name)] = append(byName[plainName(s.Name)], i)
	}
	strangers := 0
	for _, s := range others.Students {
		places := byName[plainName(s.Name)]
		if others.Source == MoodleZip && s.Line == 0 && s.Number != "" {
			places = byNumber[s.Number]
			if places == nil || !sameStudent(sheet.Students[places[0]], s) {
				strangers++
			}
		}
		if len(places) != 1 {
			s.Unlisted = true
			sheet.Students = append(sheet.Students, s)
			continue
		}
		row := &sheet.Students[places[0]]
		row.Links = withLinks(slices.Clip(row.Links), s.Links)
		row.Notes = slices.Concat(row.Notes, s.Notes)
		row.Empty = false
	}
	if 2*strangers > len(others.Students) {
		return Class{}, errOtherStudents
	}
	return sheet, nil
}

// sameStudent reports whether a row and a folder with one number also have one name.
// An anonymous row has the number in its name.
func sameStudent(row, folder Submission) bool {
	return plainName(row.Name) == plainName(folder.Name) || strings.HasSuffix(row.Name, row.Number)
}

// plainName is a name less its case and the signs that a file's name cannot have.
func plainName(name string) string { return strings.Join(wordsOf(name), "") }
