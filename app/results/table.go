package results

import (
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"

	"robotworld/engine"
)

// Headings names the columns of [Row.Cells].
func Headings() []string {
	return []string{"Line", "Name", "Game", "Outcome", "Turns", "Par", "Hints", "Undos", "Your game", "Problem"}
}

// Cells returns the row as text. compared says whether a link was set.
func (r Row) Cells(compared bool) []string {
	line := strconv.Itoa(r.Line)
	if r.Problem != nil {
		return []string{line, r.Name, "", "", "", "", "", "", "", engine.Sentence(r.Problem.Error())}
	}
	outcome, par, same := string(r.Status), "", ""
	if r.Status == engine.Playing {
		outcome = "unfinished"
	}
	if r.Score != nil {
		outcome += ", " + engine.Count(*r.Score, "point")
	}
	if r.Par > 0 {
		par = strconv.Itoa(r.Par)
	}
	if compared {
		same = map[bool]string{true: "yes", false: "no"}[r.SameGame]
	}
	return []string{line, r.Name, r.Game, outcome, strconv.Itoa(r.Turns), par, strconv.Itoa(r.Hints), strconv.Itoa(r.Undos), same, ""}
}

// CSV returns the rows and their links as a file for a spreadsheet.
func CSV(rows []Row, compared bool) string {
	records := [][]string{append(Headings(), "Link")}
	for _, row := range rows {
		row.Name = asText(row.Name)
		records = append(records, append(row.Cells(compared), asText(row.Link)))
	}
	var file strings.Builder
	file.WriteString("\ufeff") // without the mark, Excel misreads accents
	writer := csv.NewWriter(&file)
	writer.UseCRLF = true
	_ = writer.WriteAll(records) // a strings.Builder never fails
	return file.String()
}

// asText puts an apostrophe before what a spreadsheet would take for a
// formula, a number or a date: anything that does not begin with a letter.
func asText(cell string) string {
	if strings.IndexFunc(cell, unicode.IsLetter) == 0 || cell == "" {
		return cell
	}
	return "'" + cell
}
