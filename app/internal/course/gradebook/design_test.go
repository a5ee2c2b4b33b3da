package gradebook_test

import (
	"slices"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/gradebook"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/internal/pagetest"
)

func TestGradeJustBetweenTwoHundredthsKeepsItsRounding(t *testing.T) {
	task := assignment.Task{Weight: 1, Exercise: assignment.Exercise{"workshop": "robotwars-1"}}
	var done marking.Mark
	done.Done = true
	sheet := &marking.Sheet{Tasks: slices.Repeat([]assignment.Task{task}, 5), Design: 3}
	sheet.Rows = []marking.StudentRow{{HasWork: true, Marks: []marking.Mark{done, done, done, done, {}}}}
	sheet.Rows[0].Keys = marking.Keys{Own: []string{"ana"}, Whom: marking.Whom{Place: "1"}}
	page := pagetest.Open(t, pagetest.Quiet).Page
	book := gradebook.New(submissions.Class{}, sheet, gradebook.Store{Notes: page.Saves.Notes, Now: page.Browser.Now})
	if err := book.Design.Give(0, "13", false); err != nil {
		t.Fatal(err)
	}
	if got := book.Grade(0).Text(); got != "54.88" {
		t.Errorf("54.875 is written as %q", got)
	}
}
