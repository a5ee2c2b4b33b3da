package assignment_test

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
)

const triplets = "task1=par%3D3&task2=par%3D3&task3=par%3D3&task4=seed%3D9"

// edited returns a as its link gives it, with other tasks.
func edited(t *testing.T, a assignment.Assignment, tasks ...assignment.Task) assignment.Assignment {
	t.Helper()
	a.Tasks = slices.Clone(tasks)
	for i := range a.Tasks {
		a.Tasks[i].Number = i + 1
	}
	a, _ = parse(t, a.Link(nil))
	return a
}

func TestResultsStayWithTheirTasks(t *testing.T) {
	for _, head := range []string{"assignment=Wek+3!&", "", "assignment=A&id=week3&"} {
		first, _ := parse(t, head+triplets)
		work := solved(t, first, "ana")
		delete(work.Results, 1)
		work, _ = assignment.ReadHandIn(work.Link(), games)
		renamed := first
		renamed.Name = "Week 3"
		tasks := first.Tasks
		removed := edited(t, renamed, tasks[1:]...)
		if gradeOf(t, removed, work) != 100 || removed.NotePrefix() != first.NotePrefix() {
			t.Errorf("%s: without the first task: %+v", head, markWork(t, removed, work))
		}
		moved := edited(t, renamed, tasks[3], tasks[1], tasks[2], tasks[0])
		if marks := markWork(t, moved, work); gradeOf(t, moved, work) != 75 || marks[3].Tried {
			t.Errorf("%s: with the first task last: %+v", head, marks)
		}
		if !work.IsOtherEdition(removed) || work.IsOtherEdition(moved) {
			t.Errorf("%s: the editions are not told apart", head)
		}
		tasks[1].Par = 4
		if marks := markWork(t, edited(t, first, tasks[1]), work); !marks[0].IsOtherTask() {
			t.Errorf("%s: with another par: %+v", head, marks)
		}
	}
}

func TestAssignmentsWithOtherIDsShareNothing(t *testing.T) {
	seen := map[string]bool{}
	for _, id := range []string{"", "A", "a", "A-named-named", "a:b"} {
		a, _ := parse(t, "assignment=A&id="+id+"&task1=par%3D3%26id%3Dt&task2=seed%3D9%26id%3Du&task3=seed%3D9")
		for _, name := range []string{a.NotePrefix(), a.Key(a.Tasks[0]), a.Key(a.Tasks[1])} {
			if seen[name] {
				t.Errorf("id=%s has %s too", id, name)
			}
			seen[name] = true
		}
	}
}

func TestAnIDIsTheSameAtTheEndOfASentence(t *testing.T) {
	for _, end := range []string{".", ").", "%20", "%E2%80%8B"} {
		if a, _ := parse(t, "task1=seed%3D9&id=week3"+end); a.ID != "week3" {
			t.Errorf("%q gives %q", end, a.ID)
		}
	}
}

func TestInstructionsSurviveEveryLink(t *testing.T) {
	const text = "Read <b>§3</b> & 100%25 of #4:\n\n https://a.example/?x=1&amp;seed=2#handin=1 (soon)."
	a, _ := parse(t, "assignment=A&"+triplets)
	a.Text = text
	a.Tasks[3].Text = text
	work, _ := assignment.ReadHandIn(solved(t, a, "ana").Link(), games)
	linked, _ := parse(t, "https://school.example/#"+a.Link(nil)+".")
	escaped, _ := parse(t, url.QueryEscape(a.Link(nil)))
	for _, got := range []assignment.Assignment{work.Assignment, linked, escaped} {
		if got.Link(nil) != a.Link(nil) {
			t.Errorf("got %q and %q", got.Text, got.Tasks[3].Text)
		}
	}
}

func TestAHandInCutsOnlyLongInstructions(t *testing.T) {
	a, _ := parse(t, "assignment=A&"+triplets)
	a.Text = strings.Repeat("x", assignment.MaxText)
	a.Tasks[0].Text = "Mind the pile."
	sent := solved(t, a, "ana").Link()
	work, _ := assignment.ReadHandIn(sent, games)
	got := work.Assignment
	if len(sent) > 4000 || !strings.Contains(got.Text, "teacher’s link") || got.Tasks[0].Text != a.Tasks[0].Text {
		t.Errorf("a link of %d characters has %q and %q", len(sent), got.Text, got.Tasks[0].Text)
	}
}

func TestAHandInCarriesTheResultsOfOtherEditions(t *testing.T) {
	set, _ := parse(t, "assignment=A&id=a&"+triplets)
	all := solved(t, set, "ana").Results
	moved := all[4]
	moved.From = "bo"
	work := solved(t, edited(t, set, set.Tasks[:2]...), "ana")
	work.Others = map[string]assignment.Result{set.Key(set.Tasks[2]): all[3], set.Key(set.Tasks[3]): moved}
	read, err := assignment.ReadHandIn(work.Link(), games)
	if err != nil || gradeOf(t, set, read) != 100 || !maps.Equal(read.Others, work.Others) {
		t.Errorf("got %+v (%v)", read, err)
	}
}
