package submissions

import (
	"errors"
	"math"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html"

	"robotworld/app/internal/course/spreadsheet"
	"robotworld/app/link/repair"
)

const workbookPart = "xl/workbook.xml"

var (
	errSeveralSheets = errors.New("it has links on several sheets; save each as a file, and check one at a time")

	// dateFormat matches the numbers of Excel's own formats for dates, and the code of any other.
	dateFormat = regexp.MustCompile(`^(1[4-7]|22)$|(?i)yy|mmm`)
	cellName   = regexp.MustCompile(`^([A-Z]{1,3})(\d+)`)
)

func (d *document) isSpreadsheet() bool { return d.parts[workbookPart] != nil }

// class reads an xlsx file as the table of a class, which goes back under a name.
func (d *document) class(name string) (Class, error) {
	table, more, err := d.table()
	if err != nil {
		return Class{}, err
	}
	if more > 0 {
		return Class{}, errSeveralSheets
	}
	table.Name = name
	return readTable(table, d.unpacker.pace)
}

// table returns the first sheet of an xlsx file that has a link, or else its first, and how many more have links.
func (d *document) table() (first *Table, more int, err error) {
	reader := sheetReader{document: d, texts: sharedTexts(d.part("xl/sharedStrings.xml")), dates: d.dateStyles()}
	sheets := d.addresses(workbookPart)
	first = &Table{}
	withLinks := 0
	for tag := range tokens(d.part(workbookPart)) {
		if !opens(tag, "sheet") {
			continue
		}
		table := reader.read("xl/worksheets/" + path.Base(sheets[attribute(tag, "id")]))
		hasLink := repair.HasLink(table.text())
		if first.Rows == nil || hasLink && withLinks == 0 {
			first = table
		}
		if hasLink {
			withLinks++
		}
	}
	return first, max(0, withLinks-1), d.err
}

// sharedTexts returns the texts that cells refer to, by their numbers.
func sharedTexts(xml string) map[string]string {
	texts := map[string]string{}
	var text strings.Builder
	inside := ""
	isReading := false // of Japanese signs, which stands beside them
	for token := range tokens(xml) {
		switch name := localName(token.Data); {
		case token.Type == html.TextToken:
			if inside == "t" && !isReading {
				text.WriteString(token.Data)
			}
		case name == "rph":
			isReading = token.Type == html.StartTagToken
		case name == "si" && token.Type != html.StartTagToken:
			texts[strconv.Itoa(len(texts))] = text.String()
			text.Reset()
		}
		inside = openedBy(token)
	}
	return texts
}

// openedBy returns the name of the element that the next token is inside, if this token begins one.
func openedBy(token html.Token) string {
	if token.Type != html.StartTagToken {
		return ""
	}
	return localName(token.Data)
}

// dateStyles tells of each style, by its number, whether it shows a number as a date.
func (d *document) dateStyles() map[string]bool {
	codes := map[string]string{}
	dates := map[string]bool{}
	inCellStyles := false
	for tag := range tokens(d.part("xl/styles.xml")) {
		format := attribute(tag, "numfmtid")
		switch {
		case opens(tag, "numfmt"):
			codes[format] = attribute(tag, "formatcode")
		case localName(tag.Data) == "cellxfs":
			inCellStyles = tag.Type == html.StartTagToken
		case opens(tag, "xf") && inCellStyles:
			dates[strconv.Itoa(len(dates))] = dateFormat.MatchString(format + codes[format])
		}
	}
	return dates
}

type sheetReader struct {
	*document
	texts map[string]string
	dates map[string]bool
}

func (r sheetReader) read(part string) *Table {
	table := &Table{Separator: ',', targets: map[int]string{}}
	addresses := r.addresses(part)
	rows := map[string]int{} // by the sheet's own number, which counts empty rows too
	var cell html.Token
	var value strings.Builder
	var inside string
	var column, width int
	for token := range tokens(r.part(part)) {
		row := len(table.Rows)
		switch {
		case r.err != nil:
			return table
		case opens(token, "row"):
			table.Rows = append(table.Rows, nil)
			rows[attribute(token, "r")] = row + 1
			column = -1
			r.err = r.unpacker.pause()
		case opens(token, "c"):
			cell = token
			column = columnOf(attribute(token, "r"), column+1)
			value.Reset()
		case token.Type == html.TextToken && (inside == "v" || inside == "t"):
			value.WriteString(token.Data)
		case token.Type == html.TextToken && inside == "f" && repair.HasLink(token.Data): // HYPERLINK("…", "…")
			table.targets[row] += token.Data + "\n\n"
		case opens(token, "hyperlink"):
			if name := cellName.FindStringSubmatch(attribute(token, "ref")); name != nil {
				table.targets[rows[name[2]]] += targetOf(token, addresses) + "\n\n"
			}
		case token.Type == html.EndTagToken && localName(token.Data) == "c" && row > 0 && value.Len() > 0:
			text := r.shown(cell, value.String())
			table.Set(row, column, text)
			width = max(width, column+1)
			r.err = r.unpacker.count(uint64(len(text))) // many cells may share one long text
		}
		if width*len(table.Rows) > MaxCells {
			r.err = errTooManyCells
		}
		inside = openedBy(token)
	}
	table.findHeadings()
	return table
}

// columnOf returns 1 for the cell "B7". A cell with no name is in the next column.
func columnOf(cell string, next int) (column int) {
	name := cellName.FindStringSubmatch(cell)
	if name == nil {
		return next
	}
	for _, letter := range name[1] {
		column = 26*column + int(letter-'A') + 1
	}
	return column - 1
}

// shown returns a cell's value as a CSV file has it.
func (r sheetReader) shown(cell html.Token, value string) string {
	switch attribute(cell, "t") {
	case "s":
		value = r.texts[value]
	case "", "n":
		if days, isNumber := ReadNumber(value); isNumber && r.dates[attribute(cell, "s")] {
			const daysBefore1970, secondsInDay = 25569, 24 * 60 * 60
			seconds := math.Round((days - daysBefore1970) * secondsInDay)
			return time.Unix(int64(seconds), 0).UTC().Format(time.DateTime)
		}
		return value
	}
	if value == "-" { // a worksheet's word for "never"
		return value
	}
	return spreadsheet.Key(value) // text must not become a formula
}
