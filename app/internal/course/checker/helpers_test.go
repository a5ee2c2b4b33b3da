package checker_test

import (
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

// expectRows compares each row's hooks, written as "Ada 100 copy", with those that are wanted.
func expectRows(t *testing.T, tab *pagetest.Tab, want ...string) {
	t.Helper()
	var got []string
	for _, row := range rows(tab) {
		text := strings.TrimSpace(fmt.Sprint(row.Hooks["student"], " ", row.Hooks["grade"]))
		if _, copied := row.Hooks["copy"]; copied {
			text += " copy"
		}
		got = append(got, text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rows are %q, want %q\n%s\n%s", got, want, tab.Page.View().Alert.Texts, tab.Text())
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
