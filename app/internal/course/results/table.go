package results

import (
	"strconv"
	"strings"

	"robotworld/app/internal/course/spreadsheet"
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
	var file strings.Builder
	file.WriteString(spreadsheet.Mark + spreadsheet.Line(append(Headings(), "Link")...))
	for _, row := range rows {
		row.Name = spreadsheet.Text(row.Name)
		file.WriteString(spreadsheet.Line(append(row.Cells(compared), spreadsheet.Text(row.Link))...))
	}
	return file.String()
}
