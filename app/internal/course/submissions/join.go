package submissions

import (
	"errors"
	"slices"
	"strings"
	"unicode"
)

var errOtherStudents = errors.New("the worksheet and the zip do not have the same students; " +
	"download both from the same assignment")

// join puts the folders of Moodle's zip into the rows of its worksheet. Whatever has no row comes after them.
func join(sheet, others Class) (Class, error) {
	isMoodles := others.Source == MoodleZip
	if !isMoodles && others.Source != LooseFiles && others.Source != Folders {
		return Class{}, errTwoPlatforms
	}
	sheet.Notes = append(sheet.Notes, others.Notes...)
	rowsOf := rowFinder(sheet, others.Blind)
	var unlisted []Submission
	for _, folder := range others.Students {
		rows, isTeam := rowsOf(folder)
		if rows == nil {
			folder.Unlisted = true
			folder.Number = "" // it may be that of another student's row
			unlisted = append(unlisted, folder)
		}
		for _, i := range rows {
			row := &sheet.Students[i]
			row.take(folder)
			row.Empty = false
			row.NeedsZip = false
			row.FilesUnseen = false
			if isTeam {
				row.Team = sheet.teamOf(*row)
			}
		}
	}
	if isMoodles && 2*len(unlisted) > len(others.Students) {
		return Class{}, errOtherStudents
	}
	sheet.Students = append(sheet.Students, unlisted...)
	return sheet, nil
}

// rowFinder returns a function that gives the rows that a folder belongs to: those of the team with its name,
// or the row with both its number and its name. A team's folder has a number too, but that is no student's.
func rowFinder(sheet Class, blindZip bool) func(folder Submission) (rows []int, isTeam bool) {
	byNumber := map[string]int{}
	byTeam := map[string][]int{}
	for i, s := range sheet.Students {
		byNumber[s.Number] = i
		if team := plainName(sheet.teamOf(s)); team != "" {
			byTeam[team] = append(byTeam[team], i)
		}
	}
	return func(folder Submission) (rows []int, isTeam bool) {
		name := plainName(folder.Name)
		if members := byTeam[name]; members != nil && folder.Number != "" {
			team := sheet.teamOf(sheet.Students[members[0]])
			inOtherTeam := func(i int) bool { return sheet.teamOf(sheet.Students[i]) != team }
			if slices.ContainsFunc(members, inOtherTeam) { // two teams whose names differ only in their signs
				return nil, false
			}
			return members, true
		}
		i, found := byNumber[folder.Number]
		lostAccents := strings.ContainsRune(folder.Name, unicode.ReplacementChar)
		if found && (blindZip || lostAccents || hasNameOf(name, sheet.Students[i], sheet.Blind)) {
			return []int{i}, false
		}
		return nil, false
	}
}

// hasNameOf reports whether a folder's plain name fits a row. An older Moodle writes the team before the name.
func hasNameOf(folder string, row Submission, isBlind bool) bool {
	name := plainName(row.Name)
	if isBlind { // the row is "Participant 15", and the folder only "Participant"
		name = strings.TrimSuffix(name, row.Number)
	}
	return strings.HasSuffix(folder, name)
}

// plainName is a name less its case and the signs that a file's name cannot have.
func plainName(name string) string { return strings.Join(wordsOf(name), "") }

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) })
}
