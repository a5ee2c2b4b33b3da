package submissions

import (
	"slices"
	"strconv"
	"strings"

	"robotworld/app/link/repair"
)

// columns are the places of a worksheet's columns, or -1.
//
// The headings are in the site's language, and a site may add columns. So the
// columns are told by what is in them: after the names comes Grade, then
// Maximum grade with one number in every row, and later the online text.
type columns struct{ identifier, name, grade, maximum int }

func says(heading string) func(cell) bool {
	return func(c cell) bool { return strings.EqualFold(tidy(c.text), heading) }
}

// find reports whether the rows have the columns of a worksheet.
func (c *columns) find(headings []cell, rows [][]cell, english bool) bool {
	if english {
		c.name = slices.IndexFunc(headings, says("Full name"))
		c.grade = slices.IndexFunc(headings, says("Grade"))
		c.maximum = slices.IndexFunc(headings, says("Maximum grade"))
		return true
	}
	for c.maximum = len(headings) - 3; c.maximum >= 3; c.maximum-- {
		if holdsMaximum(rows, c.maximum) {
			c.grade = c.maximum - 1
			c.name = 1
			if c.grade == 2 { // anonymous submissions: there is only the status before it
				c.name = -1
			}
			return true
		}
	}
	return false
}

// holdsMaximum reports whether most rows have one number in a column, with a grade
// or a blank before it and words after it. For a scale they have its list of words instead.
func holdsMaximum(rows [][]cell, column int) bool {
	usual := usualText(rows, column)
	_, isMaximum := ReadNumber(usual)
	fitting := 0
	for _, row := range rows {
		before := textAt(row, column-1)
		after := textAt(row, column+1)
		_, isGrade := ReadNumber(before)
		_, numberFollows := ReadNumber(after)
		gradeBefore := !isMaximum || isGrade || len(before) <= len("-")
		wordsAfter := after != "" && !numberFollows
		if textAt(row, column) == usual && gradeBefore && wordsAfter {
			fitting++
		}
	}
	return 2*fitting > len(rows) && (isMaximum || isScale(usual))
}

func isScale(text string) bool {
	return strings.Contains(text, "\n") && !strings.Contains(text, "<") && !repair.HasLink(text)
}

// usualText returns what most of the first rows have in a column.
func usualText(rows [][]cell, column int) (usual string) {
	const sample = 9
	counts := map[string]int{}
	for _, row := range rows[:min(len(rows), sample)] {
		text := textAt(row, column)
		counts[text]++
		if counts[text] > counts[usual] {
			usual = text
		}
	}
	return usual
}

// onlineText returns the column of what was handed in, or -1.
// The teacher's own comments come later, and may have links too.
func onlineText(headings []cell, rows [][]cell, where columns) int {
	if column := slices.IndexFunc(headings, says("Online text")); column >= 0 {
		return column
	}
	for column := where.grade + 1; column < len(headings) && !says("Feedback comments")(headings[column]); column++ {
		if slices.ContainsFunc(rows, func(row []cell) bool { return repair.HasLink(textAt(row, column)) }) {
			return column
		}
	}
	return -1
}

func textAt(row []cell, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return row[column].text
}

// ReadNumber reads a grade. Moodle writes it with a point or a comma, and never parts the thousands.
func ReadNumber(text string) (float64, bool) {
	text = decimalPoint.Replace(strings.TrimSpace(text))
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || strings.Trim(text, digits+".E+") != "" { // such as "NaN"
		return 0, false
	}
	return number, true
}

var decimalPoint = strings.NewReplacer(",", ".", "٫", ".", "\u00a0", "")
