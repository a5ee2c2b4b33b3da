package submissions

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"robotworld/app/link/repair"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Worksheet is Moodle's grading worksheet, kept as it came so that it can go back with just the grades changed.
type Worksheet struct {
	Name      string  // of its file; "" if it was pasted
	Maximum   float64 // grade; 0 where the assignment is graded on a scale of words
	Separator byte
	Encoding  string // as Moodle's upload form names it
	// DecimalComma says that the sheet writes 7,5 for 7.5.
	DecimalComma bool
	// The columns of [Class.Table], from 0. FeedbackColumn is -1 where the assignment takes no comments.
	GradeColumn, FeedbackColumn int

	data   string // in UTF-8 if the file is in UTF-16, and otherwise its own bytes
	grades []cell // one for each student
}

// Graded counts the students who have a grade in the sheet already, among those for whom counts is true.
func (w *Worksheet) Graded(counts func(student int) bool) (n int) {
	for i, grade := range w.grades {
		if grade.text != "" && counts(i) {
			n++
		}
	}
	return n
}

// Filled returns the file with each student's grade in its cell. For "" the cell stays as it is.
func (w *Worksheet) Filled(grade func(student int) string) string {
	var file strings.Builder
	from := 0
	for i, c := range w.grades {
		text := grade(i)
		if text == "" {
			continue
		}
		if strings.IndexByte(text, w.Separator) >= 0 || strings.HasPrefix(w.data[c.start:c.end], `"`) {
			text = `"` + text + `"`
		}
		file.WriteString(w.data[from:c.start] + text)
		from = c.end
	}
	file.WriteString(w.data[from:])
	return encode(file.String(), w.Encoding)
}

// readWorksheet reports false for data that is no worksheet, and then gives a note if it looks like one.
func readWorksheet(data string, pace engine.Pace) (class Class, found bool, err error) {
	sheet := &Worksheet{}
	sheet.data, sheet.Encoding = decodeWide(data)
	// Under the wrong separator a student's row can pass for the headings, but it comes later than they do.
	first := len(sheet.data)
	for _, separator := range []byte(",;\t") {
		if at, ok := findHeadings(sheet.data, separator); ok && at < first {
			first = at
			sheet.Separator = separator
		}
	}
	if sheet.Separator == 0 {
		return Class{}, false, nil
	}
	return sheet.read(first, pace)
}

// fewestColumns are Identifier, Status, Grade, Maximum grade, Grade can be changed and Last modified (grade).
const fewestColumns = 6

// usualColumns is how many a worksheet has with names and online text. Few other lists have as many.
const usualColumns = 10

// findHeadings returns where the row of headings begins: the first wide row, unless that has a link in it.
func findHeadings(data string, separator byte) (at int, found bool) {
	const mostTitles = 8
	at = len(data) - len(strings.TrimPrefix(data, "\ufeff"))
	for range mostTitles {
		headings, next := readRow(data, at, separator)
		filled := slices.DeleteFunc(headings, func(c cell) bool { return c.text == "" })
		if len(filled) >= fewestColumns || len(filled) > 1 && slices.ContainsFunc(filled, says("Identifier")) {
			return at, !slices.ContainsFunc(filled, func(c cell) bool { return repair.HasLink(c.text) })
		}
		at = next
	}
	return 0, false
}

// participant returns the number in an identifier such as "Participant 12" or "Teilnehmer/in12", or "".
func participant(identifier string) string {
	identifier = tidy(identifier)
	word := strings.TrimRight(identifier, digits)
	if word == "" {
		return ""
	}
	return identifier[len(word):]
}

const changedColumnsNote = "This is read as a plain list. " +
	"If it is Moodle’s worksheet, its columns have been changed; download it again."

// damaged refuses a worksheet that is not as Moodle wrote it.
func damaged(format string, values ...any) error {
	return fmt.Errorf(format+"; download it again", values...)
}

// endsInside reports whether the sheet ends before a cell's closing quote.
func (w *Worksheet) endsInside(c cell) bool {
	return strings.HasPrefix(w.data[c.start:], `"`) && closingQuote(w.data, c.start+1) == len(w.data)
}

func (w *Worksheet) read(at int, pace engine.Pace) (class Class, found bool, err error) {
	headings, at := readRow(w.data, at, w.Separator)
	english := slices.ContainsFunc(headings, says("Identifier")) && slices.ContainsFunc(headings, says("Grade"))
	where := columns{identifier: max(0, slices.IndexFunc(headings, says("Identifier")))}
	var rows [][]cell
	var skipped []int
	for count := 1; at < len(w.data); count++ {
		if err := pace(at, len(w.data)); err != nil {
			return Class{}, false, err
		}
		var row []cell
		row, at = readRow(w.data, at, w.Separator)
		if english && w.endsInside(row[len(row)-1]) {
			return Class{}, true, damaged("the worksheet ends inside a cell of row %d, so it is cut short", count+1)
		}
		if len(row) > where.identifier && participant(row[where.identifier].text) != "" {
			rows = append(rows, row)
		} else if slices.ContainsFunc(row, func(c cell) bool { return c.text != "" }) {
			skipped = append(skipped, count+1)
		}
	}
	identified := english || len(rows) > len(skipped)
	if !identified && len(headings) < usualColumns {
		return Class{}, false, nil
	}
	if !identified || !where.find(headings, rows, english) {
		return Class{Notes: []string{changedColumnsNote}}, false, nil
	}
	if class, err = w.students(headings, rows, where, pace); skipped != nil {
		const note = "%s with no identifier of a participant, such as row %d, got no grade."
		class.Notes = append(class.Notes, fmt.Sprintf(note, engine.Count(len(skipped), "row"), skipped[0]))
	}
	return class, true, err
}

func (w *Worksheet) students(headings []cell, rows [][]cell, where columns, pace engine.Pace) (Class, error) {
	if len(rows) == 0 {
		return Class{}, errors.New("the worksheet has no students in it")
	}
	if err := w.readMaximum(rows, where); err != nil {
		return Class{}, err
	}
	class := Class{Source: MoodleWorksheet, Worksheet: w}
	class.Table = &Table{Separator: rune(w.Separator), HasHeadings: true}
	for _, row := range append([][]cell{headings}, rows...) {
		cells := make([]string, len(row))
		for i := range row {
			cells[i] = strings.TrimPrefix(w.text(row, i), "\ufeff")
		}
		class.Table.Rows = append(class.Table.Rows, cells)
	}
	w.GradeColumn = where.grade
	w.FeedbackColumn = slices.IndexFunc(headings, says("Feedback comments"))
	online := onlineText(headings, rows, where)
	for i, row := range rows {
		if err := pace(i, len(rows)); err != nil {
			return Class{}, err
		}
		identifier := tidy(w.text(row, where.identifier))
		if len(row) <= max(where.grade, where.maximum) {
			return Class{}, damaged("the worksheet’s row for %s is cut short", engine.Quote(identifier))
		}
		if slices.ContainsFunc(row[min(len(row), len(headings)):], func(c cell) bool { return c.text != "" }) {
			const problem = "the worksheet’s row for %s has more cells than there are headings"
			return Class{}, damaged(problem, engine.Quote(identifier))
		}
		text := w.text(row, online)
		student := Submission{
			Name:   cmp.Or(tidy(w.text(row, where.name)), identifier),
			Number: participant(identifier),
			Links:  linksInHTML(text),
			Empty:  tidy(text) == "",
			Row:    i + 2,
			Grade:  w.text(row, where.grade),

			Feedback: w.text(row, w.FeedbackColumn),
		}
		isAddress := func(c cell) bool { return repair.IsMailAddress(c.text) }
		if at := slices.IndexFunc(row[:where.grade], isAddress); at >= 0 && at != where.name {
			student.Detail = w.text(row, at)
		}
		class.Students = append(class.Students, student)
		w.grades = append(w.grades, row[where.grade])
	}
	return class, nil
}

func (w *Worksheet) readMaximum(rows [][]cell, where columns) error {
	usual := usualText(rows, where.maximum)
	w.Maximum, _ = ReadNumber(usual)
	w.DecimalComma = strings.Contains(usual, ",")
	for _, row := range rows {
		text := textAt(row, where.maximum)
		maximum, isNumber := ReadNumber(text)
		if where.maximum >= 0 && len(row) > where.maximum && (maximum != w.Maximum || !isNumber && !isScale(text)) {
			const problem = "the worksheet’s row for %s has the maximum grade %s, where all rows need the same number"
			return damaged(problem, engine.Quote(w.text(row, where.identifier)), engine.Quote(text))
		}
	}
	return nil
}

// text returns a cell as text to show or search.
func (w *Worksheet) text(row []cell, column int) string {
	text := textAt(row, column)
	if utf8.ValidString(text) && !strings.Contains(text, "\r") {
		return text
	}
	return grid.Decode(text)
}
