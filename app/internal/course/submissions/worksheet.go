package submissions

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"robotworld/app/link/repair"
	"robotworld/engine"
)

// Worksheet says where the grades go in Moodle's grading worksheet, whose cells are in [Class.Table].
type Worksheet struct {
	Maximum      float64 // grade; 0 where the assignment is graded on a scale of words
	DecimalComma bool    // the sheet writes 7,5 for 7.5
	// The columns, from 0. FeedbackColumn is -1 where the assignment takes no comments.
	GradeColumn, FeedbackColumn int

	teamColumn int // where the teams are if there are any, or -1
}

const changedColumnsNote = "This is read as a plain table. " +
	"If it is Moodle’s worksheet, its columns have been changed; download it again."

// wordsForNo are what a worksheet has under "Grade can be changed". Moodle keeps a locked grade anyway.
var wordsForNo = strings.Fields("no nein non não nee nej nei ei nie ne nem nu hayır " +
	"нет ні όχι لا לא 否 いいえ 아니오")

func isWorksheet(t *Table) bool {
	_, found := findColumns(t)
	return found
}

// damaged refuses a worksheet that is not as Moodle wrote it.
func damaged(identifier, problem string) error {
	return fmt.Errorf("the worksheet’s row for %s %s; download it again", engine.Quote(identifier), problem)
}

func readWorksheet(t *Table, pace engine.Pace) (Class, error) {
	where, _ := findColumns(t)
	t.Rows = t.Rows[t.HeadingRow-1:] // Moodle takes no titles back
	t.HeadingRow = 1
	usualMaximum := usualCell(slices.DeleteFunc(slices.Clone(t.Rows[1:]), where.lacksParticipant), where.maximum)
	sheet := &Worksheet{GradeColumn: where.grade, FeedbackColumn: where.feedback, teamColumn: where.team}
	sheet.Maximum, _ = ReadNumber(usualMaximum)
	sheet.DecimalComma = sheet.Maximum > 0 && strings.Contains(usualMaximum, ",")
	class := Class{Source: MoodleWorksheet, Table: t, Worksheet: sheet, Blind: where.name < 0}
	seen := map[string]bool{}
	var skipped []int
	for i := 1; i < len(t.Rows); i++ {
		cells := t.Rows[i]
		if where.lacksParticipant(cells) {
			if countFilled(cells) > 0 {
				skipped = append(skipped, i+1)
			}
			continue
		}
		student := where.student(cells, i+1)
		if seen[student.Number] {
			return Class{}, damaged(cells[where.identifier], "is there twice")
		}
		seen[student.Number] = true
		if err := cmp.Or(where.check(cells, len(t.Rows[0]), sheet.Maximum), pace(i, len(t.Rows))); err != nil {
			return Class{}, err
		}
		class.Students = append(class.Students, student)
	}
	if class.Students == nil {
		return Class{}, errors.New("the worksheet has no students in it")
	}
	if skipped != nil {
		const note = "%s with no identifier of a participant, such as row %d, got no grade."
		class.Notes = []string{fmt.Sprintf(note, engine.Count(len(skipped), "row"), skipped[0])}
	}
	if where.hasTeams(class) {
		class.nameTeams()
	}
	return class, nil
}

func (c columns) lacksParticipant(cells []string) bool {
	return participant(cellAt(cells, c.identifier)) == ""
}

// check refuses a row whose cells may have moved to other columns.
func (c columns) check(cells []string, width int, maximum float64) error {
	identifier := cells[c.identifier]
	written := cellAt(cells, c.maximum)
	number, isNumber := ReadNumber(written)
	switch {
	case len(cells) <= max(c.grade, c.maximum, c.submitted):
		return damaged(identifier, "is cut short")
	case countFilled(cells[min(len(cells), width):]) > 0:
		return damaged(identifier, "has more cells than there are headings")
	case number != maximum || !isNumber && !isScale(written):
		return damaged(identifier, "has the maximum grade "+engine.Quote(written)+", where all need the same number")
	default:
		return nil
	}
}

func (c columns) student(cells []string, row int) Submission {
	identifier := tidy(cells[c.identifier])
	text := cellAt(cells, c.text)
	s := Submission{
		Name:     cmp.Or(tidy(cellAt(cells, c.name)), identifier),
		Number:   participant(identifier),
		Row:      row,
		Links:    linksIn(textOfMarkup(text, nil)),
		Empty:    text == "" && strings.Trim(cellAt(cells, c.submitted), "-") == "",
		Feedback: cellAt(cells, c.feedback),
		Locked:   slices.Contains(wordsForNo, strings.ToLower(cellAt(cells, c.changeable))),
	}
	s.StrayCode = LooksLikeCode(text)
	if grade := cellAt(cells, c.grade); grade != "-" {
		s.Grade = grade
	}
	status := statusGap.Split(cellAt(cells, c.status), -1)
	s.Late = !s.Empty && slices.ContainsFunc(status[1:], saysLate)
	s.NeedsZip = !s.Empty && !hasGame(s.Links)
	s.FilesUnseen = !s.Empty
	if at := slices.IndexFunc(cells[:min(c.grade, len(cells))], repair.IsMailAddress); at >= 0 && c.name >= 0 {
		s.Detail = tidy(cells[at])
	}
	return s
}

// saysLate is true of "2 days late" in any language. The other parts of a status that have a number in them,
// for an extension or for overdue work, have a colon too.
func saysLate(part string) bool {
	return strings.ContainsAny(part, digits) && !strings.ContainsAny(part, ":：")
}

// hasTeams reports whether the column that may name teams does: Moodle gives all of a team the same text and time.
func (c columns) hasTeams(class Class) bool {
	handedIn := map[string]string{} // by team
	shared := false
	for _, s := range class.Students {
		cells := class.Table.Rows[s.Row-1]
		team := cellAt(cells, c.team)
		work := cellAt(cells, c.submitted) + cellAt(cells, c.text)
		earlier, known := handedIn[team]
		if team != "" && known && earlier != work {
			return false
		}
		shared = shared || team != "" && known && !s.Empty
		handedIn[team] = work
	}
	return shared
}

func (c Class) teamOf(s Submission) string {
	return tidy(cellAt(c.Table.Rows[s.Row-1], c.Worksheet.teamColumn))
}

func (c Class) nameTeams() {
	for i, s := range c.Students {
		c.Students[i].Team = c.teamOf(s)
	}
}
