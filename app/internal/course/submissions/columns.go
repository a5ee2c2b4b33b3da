package submissions

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/link/repair"
)

// columns are the places of a worksheet's columns, or -1.
//
// The headings are in the site's language, and a site may add columns. So outside English the columns are told by
// what is in them, and by Moodle's order, which is the order here.
type columns struct {
	identifier, name, status, team, grade, maximum, changeable, submitted, text, feedback int
}

// fewestColumns are Identifier, Status, Grade, Maximum grade, Grade can be changed and Last modified (grade).
const fewestColumns = 6

// statusGap stands between the parts of a status, as in "Submitted for grading - 2 days late - Graded".
var statusGap = regexp.MustCompile(` [-–—]( |$)`)

// findColumns reports false for a table that is no worksheet.
func findColumns(t *Table) (c columns, found bool) {
	if t.HeadingRow == 0 {
		return c, false
	}
	headings := t.Rows[t.HeadingRow-1]
	at := func(heading string) int {
		return slices.IndexFunc(headings, func(cell string) bool { return strings.EqualFold(tidy(cell), heading) })
	}
	c = columns{
		identifier: at("Identifier"), name: at("Full name"), status: at("Status"), team: at("Group"),
		grade: at("Grade"), maximum: max(at("Maximum grade"), at("Scale")), changeable: at("Grade can be changed"),
		submitted: at("Last modified (submission)"), text: at("Online text"), feedback: at("Feedback comments"),
	}
	if c.identifier >= 0 && c.grade >= 0 && c.maximum >= 0 {
		return c, true
	}
	const sample = 200
	rows := t.Rows[t.HeadingRow:min(len(t.Rows), t.HeadingRow+sample)]
	if !hasParticipants(rows) {
		return c, false
	}
	rows = slices.DeleteFunc(slices.Clone(rows), func(cells []string) bool { return participant(cells[0]) == "" })
	for maximum := len(headings) - 3; maximum >= 3; maximum-- {
		if holdsMaximum(rows, maximum) {
			return columnsAround(maximum, rows, len(headings))
		}
	}
	return c, false
}

// columnsAround finds the other columns from that of the maximum grade.
func columnsAround(maximum int, rows [][]string, width int) (c columns, found bool) {
	c = columns{name: 1, status: -1, team: -1, grade: maximum - 1, maximum: maximum, text: -1, feedback: -1}
	var times []int // when the work was handed in, and when it was graded
	for column := range width {
		inAllRows := func(fits func(string) bool) bool {
			return !slices.ContainsFunc(rows, func(cells []string) bool { return !fits(cellAt(cells, column)) })
		}
		if column > maximum && inAllRows(isTimeOrDash) {
			times = append(times, column)
		} else if column < c.grade && c.status < 0 && inAllRows(statusGap.MatchString) {
			c.status = column
		}
	}
	if times == nil {
		return c, false
	}
	c.submitted = maximum + 2
	graded := times[0]
	if len(times) > 1 {
		c.submitted = times[0]
		graded = times[1]
	}
	c.changeable = c.submitted - 1
	if graded > c.submitted+1 {
		c.text = c.submitted + 1
	}
	if graded+1 < width {
		c.feedback = graded + 1
	}
	if c.grade == 2 || c.status == 1 { // blind marking
		c.name = -1
	}
	if c.grade > 2 && c.status != c.grade-1 {
		c.team = c.grade - 1 // perhaps; see [columns.hasTeams]
	}
	return c, true
}

func isTimeOrDash(cell string) bool {
	const longest = 100
	return cell == "-" || len(cell) < longest && timeOfDay.MatchString(cell) && !repair.HasLink(cell)
}

// participant returns the number in an identifier such as "Participant 12" or "Teilnehmer/in12", or "".
func participant(identifier string) string {
	identifier = tidy(identifier)
	word := strings.TrimRight(identifier, digits)
	if word == "" || strings.ContainsAny(word, digits) {
		return ""
	}
	return identifier[len(word):]
}

// hasParticipants reports whether most rows begin with an identifier, of one word and a number.
func hasParticipants(rows [][]string) bool {
	counts := map[string]int{}
	filled := 0
	most := 0
	for _, cells := range rows {
		filled += min(1, countFilled(cells))
		if first := cellAt(cells, 0); participant(first) != "" {
			word := strings.TrimRight(first, digits)
			counts[word]++
			most = max(most, counts[word])
		}
	}
	return 2*most > filled
}

// holdsMaximum reports whether most rows have one number in a column, with a grade
// or a blank before it and words after it. For a scale they have its list of words instead.
func holdsMaximum(rows [][]string, column int) bool {
	usual := usualCell(rows, column)
	_, isMaximum := ReadNumber(usual)
	fitting := 0
	for _, cells := range rows {
		before := cellAt(cells, column-1)
		after := cellAt(cells, column+1)
		_, isGrade := ReadNumber(before)
		_, numberFollows := ReadNumber(after)
		gradeBefore := !isMaximum || isGrade || len(before) <= len("-")
		if cellAt(cells, column) == usual && gradeBefore && after != "" && !numberFollows {
			fitting++
		}
	}
	return 2*fitting > len(rows) && (isMaximum || isScale(usual))
}

func isScale(cell string) bool {
	return strings.Contains(cell, "\n") && !strings.Contains(cell, "<") && !repair.HasLink(cell)
}

// usualCell returns what most rows have in a column.
func usualCell(rows [][]string, column int) (usual string) {
	counts := map[string]int{}
	for _, cells := range rows {
		cell := cellAt(cells, column)
		counts[cell]++
		if counts[cell] > counts[usual] {
			usual = cell
		}
	}
	return usual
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
