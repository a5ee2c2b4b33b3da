package builder_test

import (
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
)

// twoEditions returns a teacher who has given out triplets, and then renamed it and removed its second task.
func twoEditions(t *testing.T) (teacher *pagetest.Tab, student *pagetest.Browser, first, second string) {
	t.Helper()
	teacher, student = withWins(t)
	first = givenOut(teacher)
	onCard(t, teacher, 2, "remove")
	teacher.Do("confirm")
	teacher.Fill("Name", "Week 3")
	teacher.Do("same-assignment")
	return teacher, student, first, givenOut(teacher)
}

func openIn(browser *pagetest.Browser, address, action string) *pagetest.Tab {
	tab := browser.Open(fragmentOf(address))
	tab.Do(action)
	return tab
}

func expectDrafts(t *testing.T, tab *pagetest.Tab, want int) {
	t.Helper()
	if got := drafts(tab); len(got) != want {
		t.Errorf("the drafts are %q, want %d", got, want)
	}
}

func TestAnOldLinkOpensTheNewestDraft(t *testing.T) {
	teacher, student, first, second := twoEditions(t)
	tab := openIn(teacher.Browser, first, "assignment")
	tab.Reads("This is your newest draft.")
	if got := givenOut(tab); got != second {
		t.Errorf("it gives out %s", got)
	}
	tab = openIn(teacher.Browser, first, "assignment")
	tab.Do("take-tasks")
	expectStanding(student, givenOut(tab), "open won won")
	expectDrafts(t, tab, 1)
}

func TestALinkFromAnotherComputerLosesNothing(t *testing.T) {
	for _, want := range []int{1, 2} {
		teacher, _, _, second := twoEditions(t)
		elsewhere := openIn(pagetest.NewBrowser(t), second, "assignment")
		paste(elsewhere, "seed=9")
		third := givenOut(elsewhere)
		if want == 2 {
			paste(teacher, "seed=4")
		}
		if got := openIn(teacher.Browser, third, "check").Text(); strings.Contains(got, "last gave out") {
			t.Errorf("Check results has\n%s", got)
		}
		tab := openIn(teacher.Browser, third, "assignment")
		tab.Reads("new to this browser")
		if got := givenOut(tab); got != third {
			t.Errorf("it gives out %s", got)
		}
		expectDrafts(t, tab, want)
	}
}

func TestCheckResultsOffersWhatWasLastGivenOut(t *testing.T) {
	const label = "The link that you set"
	teacher, _, first, second := twoEditions(t)
	paste(teacher, "seed=4") // not given out
	tab := openIn(teacher.Browser, first, "check")
	tab.Reads("last gave out from this browser")
	if got := tab.Field(label).Value; fragmentOf(got) != fragmentOf(second) {
		t.Errorf("it offers %s", got)
	}
	tab.Fill(label, first)
	tab.Do("close", "check")
	if tab.Field(label).Value != first || strings.Contains(tab.Text(), "last gave out") {
		t.Errorf("after pasting, the screen has\n%s", tab.Text())
	}
}

func TestARemovedTaskGetsItsResultsBack(t *testing.T) {
	teacher, student, _, _ := twoEditions(t)
	onCard(t, teacher, 1, "remove")
	teacher.Do("confirm")
	expectStanding(student, givenOut(teacher), "won")
	teacher.Reload()
	paste(teacher, "par=4")
	for _, want := range []string{"won open open", "won open open won"} {
		paste(teacher, "par=3")
		teacher.Reads("count again")
		expectStanding(student, givenOut(teacher), want)
	}
	paste(teacher, "par=3")
	expectStanding(student, givenOut(teacher), "won open open won open")
}

func TestARemovedSharedBoardGetsItsIDBack(t *testing.T) {
	tab := build(t)
	tab.Do("add-open")
	first := givenOut(tab)
	tab.Do("remove", "confirm", "add-open")
	if got := givenOut(tab); got != first {
		t.Errorf("it gives out %s, want %s", got, first)
	}
}
