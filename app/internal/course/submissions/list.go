package submissions

import (
	"unicode/utf8"

	"strings"

	"golang.org/x/text/encoding/charmap"

	"robotworld/app/link/repair"
	"robotworld/engine"
)

// ReadText reads what was pasted: a worksheet, a table with headings, or else lines.
func ReadText(data string, pace engine.Pace) (Class, error) {
	return readText(File{Data: data}, pace)
}

// readText reads a text that is about the whole class.
func readText(f File, pace engine.Pace) (Class, error) {
	text := decode(f.Data)
	fromExcel := !utf8.ValidString(text)
	if fromExcel {
		text, _ = charmap.Windows1252.NewDecoder().String(text) // it never fails
	}
	table, damage := readCSV(text, pace)
	table.InWindows1252 = fromExcel
	table.Name = f.Name
	if isWorksheet(table) || hasEnding(f.Name, ".csv", ".tsv") || damage == nil && table.isRegular() {
		if damage != nil {
			return Class{}, damage
		}
		return readTable(table, pace)
	}
	return readList(withoutTags(text), pace)
}

// readList makes a submission of each line with a link. It never looks at another line for a name.
func readList(text string, pace engine.Pace) (Class, error) {
	lines, err := readLines(text, repair.AtMailWidth, pace)
	if err != nil {
		return Class{}, err
	}
	class := Class{Source: List}
	for i, line := range lines {
		if err := pace(i, len(lines)); err != nil {
			return Class{}, err
		}
		label := shortened(restOf(line))
		if line.Spans != nil {
			student := Submission{Name: label, Line: line.Number, Links: withLinks(nil, line.Links())}
			class.Students = append(class.Students, student)
		} else if label != "" {
			class.Linkless = append(class.Linkless, Line{line.Number, label})
		}
	}
	return class, nil
}

// restOf returns the words of a line, without its links and the signs around them.
func restOf(line repair.Line) string {
	var pieces []string
	from := 0
	for _, span := range line.Spans {
		pieces = append(pieces, strings.TrimRight(line.Text[min(from, span.Start):span.Start], repair.Openers))
		from = len(line.Text) - len(strings.TrimLeft(line.Text[span.End:], repair.Closers+".!"))
	}
	var words []string
	for _, piece := range append(pieces, line.Text[from:]) {
		piece = strings.TrimRight(tidy(piece), repair.Separators+"-–—=")
		words = append(words, strings.TrimPrefix(strings.TrimLeft(piece, repair.Separators), "- "))
	}
	return tidy(strings.Join(words, " "))
}

// wordsBeside returns a text without its links.
func wordsBeside(text string) (words string) {
	lines, _ := readLines(withoutTags(text), repair.AtAnyWidth, engine.Unpaced) // only the pace can fail
	var all []string
	for _, line := range lines {
		all = append(all, restOf(line))
	}
	return strings.Join(all, " ")
}
