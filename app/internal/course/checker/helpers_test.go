package checker_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

const (
	sheltered = pagetest.Sheltered
	puzzle    = coursetest.Site + sheltered
	week3     = coursetest.FiveTasks
)

func handIn(student string, wins int) string { return coursetest.HandIn(week3, student, wins) }

// open shows Check results with a link that was set.
func open(t *testing.T, set string) *pagetest.Tab {
	t.Helper()
	tab := pagetest.Open(t, sheltered)
	tab.Do("check")
	tab.Fill("that you set", set)
	return tab
}

func paste(tab *pagetest.Tab, lines ...string) {
	tab.Fill("students", strings.Join(lines, "\n"))
	tab.Do("run-check")
}

func rows(tab *pagetest.Tab) (all []view.RosterRow) {
	for _, roster := range pagetest.Parts[*view.Roster](tab) {
		for i := range roster.Len {
			all = append(all, roster.Row(i))
		}
	}
	return all
}

// expectRows compares each row's name and hooks, written as "Ada 100 copy", with those that are wanted.
func expectRows(t *testing.T, tab *pagetest.Tab, want ...string) {
	t.Helper()
	var got []string
	for _, row := range rows(tab) {
		text := strings.TrimSpace(fmt.Sprint(row.Cells[0].Text, " ", row.Hooks["grade"]))
		if _, copied := row.Hooks["copy"]; copied {
			text += " copy"
		}
		got = append(got, text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rows are %q, want %q\n%s\n%s", got, want, tab.Page.View().Alert.Texts, tab.Text())
	}
}

// enter pastes a value into an input of a row.
func enter(tab *pagetest.Tab, row int, hook, value string) {
	pagetest.Parts[*view.Roster](tab)[0].OnInput(view.Typed{Row: row, Hook: hook, Value: value})
	tab.Browser.Settle()
}

// typeKeys types a value over what an input has, and leaves it.
func typeKeys(tab *pagetest.Tab, row int, hook, value string) {
	for i := range value {
		pagetest.Parts[*view.Roster](tab)[0].OnInput(view.Typed{Row: row, Hook: hook, Value: value[:i+1], ByKey: true})
	}
	enter(tab, row, hook, value)
}

func inputOf(row view.RosterRow, hook string) view.Cell {
	return row.Cells[slices.IndexFunc(row.Cells, func(cell view.Cell) bool { return cell.Hook == hook })]
}

// cellsOf reads a CSV file.
func cellsOf(t interface{ Fatal(...any) }, file string) [][]string {
	cells, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(file, "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatal(err, file)
	}
	return cells
}

// columnOf returns the cells under the first heading of a CSV file that begins with a text.
func columnOf(t interface{ Fatal(...any) }, file, heading string) (column []string) {
	cells := cellsOf(t, file)
	at := slices.IndexFunc(cells[0], func(text string) bool { return strings.HasPrefix(text, heading) })
	if at < 0 {
		t.Fatal("there is no column ", heading, " in\n", file)
	}
	for _, row := range cells[1:] {
		column = append(column, row[at])
	}
	return column
}

func expectColumn(t *testing.T, file, heading string, want ...string) {
	t.Helper()
	if got := columnOf(t, file, heading); !slices.Equal(got, want) {
		t.Errorf("the column %s has %q, want %q", heading, got, want)
	}
}

func lacks(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if strings.Contains(text, part) {
			t.Errorf("%q is in\n%s", part, text)
		}
	}
}

// download presses a button, and returns the one file that it saves.
func download(tab *pagetest.Tab, action string) string {
	clear(tab.Downloads)
	tab.Do(action)
	for _, data := range tab.Downloads {
		return data
	}
	return ""
}

func checkOne(tab *pagetest.Tab, name, data string) {
	tab.Pick(name, data)
	tab.Do("run-check")
}
