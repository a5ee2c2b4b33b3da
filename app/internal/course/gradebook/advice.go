package gradebook

import (
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/submissions"
	"robotworld/engine"
)

// Label names the download of [Book.ForPlatform].
func (b Book) Label() string {
	switch {
	case b.FillsWorksheet():
		return "Download the filled worksheet"
	case b.Class.Source == submissions.MoodleZip:
		return "Download grades for Moodle"
	case b.Class.Source == submissions.CanvasZip:
		return "Download grades for Canvas"
	default:
		return "Download grades as CSV"
	}
}

// Advice says what to do with that download.
func (b Book) Advice() string {
	switch {
	case b.FillsWorksheet():
		return b.worksheetAdvice()
	case b.Class.Source == submissions.MoodleWorksheet:
		return "This assignment has no maximum grade in Moodle, as with a scale of words, " +
			"so its worksheet cannot be filled in. The CSV has the grades out of 100."
	case b.Class.Source == submissions.MoodleZip:
		return "Moodle never matches grades by name. " +
			"The sure way back is to add the grading worksheet here, and upload it filled in. " +
			"Without it, a site in English takes this download under Upload grading worksheet, " +
			"unless students hand in as groups."
	case b.Class.Source == submissions.CanvasZip && b.anonymous():
		return "These submissions are anonymous, and Canvas imports no grades for those. Enter them in SpeedGrader."
	case b.Class.Source == submissions.CanvasZip:
		return "In Canvas, open Grades and choose Import. It shows each change before it saves. " +
			"Students who handed in nothing are not in its zip."
	default:
		return ""
	}
}

func (b Book) anonymous() bool {
	return len(b.Sheet.Rows) > 0 && b.Sheet.Rows[0].Number == "" && strings.HasPrefix(b.Sheet.Rows[0].Name, "anon_")
}

func (b Book) worksheetAdvice() string {
	w := b.Class.Worksheet
	maximum := assignment.FormatGrade(w.Maximum)
	advice := "The grades are out of " + maximum + ". In Moodle, choose Upload grading worksheet"
	if separator := b.Class.Table.Separator; separator != ',' {
		advice += ", and there the separator " + map[rune]string{';': "Semicolon", '\t': "Tab"}[separator]
	}
	replaced := 0
	for i, student := range b.Class.Students {
		if student.Grade != "" && b.Sheet.Rows[i].Graded() {
			replaced++
		}
	}
	if replaced > 0 {
		advice += ". This replaces " + engine.Count(replaced, "grade") + " that the worksheet had"
	}
	return advice + "."
}
