package builder_test

import (
	"html"
	"slices"
	"strconv"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/pagetest"
	"robotworld/app/notes"
	"robotworld/app/view"
)

const triplets = "assignment=Wek+3&task1=par%3D3&task2=par%3D3&task3=par%3D3"

func parse(t *testing.T, tab *pagetest.Tab, text string) assignment.Assignment {
	t.Helper()
	a, _, err := assignment.Parse(text, tab.Browser.Games)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return a
}

func fragmentOf(address string) string { return address[strings.Index(address, "#")+1:] }

// onCard presses a button on the card of a task.
func onCard(t *testing.T, tab *pagetest.Tab, number int, action string) {
	t.Helper()
	for _, card := range pagetest.Parts[view.Box](tab) {
		if card.Hooks["card"] != strconv.Itoa(number) {
			continue
		}
		for _, row := range card.Parts {
			row, _ := row.(view.Box)
			for _, part := range row.Parts {
				if button, ok := part.(view.Command); ok && button.Action == action {
					button.Run()
					tab.Browser.Settle()
					return
				}
			}
		}
	}
	t.Fatalf("card %d has no button %q", number, action)
}

// withWins returns a teacher who has opened triplets in the builder, and a student who has won its tasks 2 and 3.
func withWins(t *testing.T) (teacher *pagetest.Tab, student *pagetest.Browser) {
	t.Helper()
	student = pagetest.NewBrowser(t)
	for _, number := range []string{"2", "3"} {
		student.Open(triplets + "&student=ana&open=" + number).Win()
	}
	teacher = pagetest.Open(t, triplets)
	teacher.Do("assignment")
	return teacher, student
}

func expectStanding(student *pagetest.Browser, address, want string) {
	student.Open(fragmentOf(address) + "&student=ana&open=0").ExpectTasks(want)
}

func TestWinsStayWithTheirTasks(t *testing.T) {
	teacher, student := withWins(t)
	onCard(t, teacher, 1, "move-down")
	expectStanding(student, givenOut(teacher), "won open won")
	onCard(t, teacher, 2, "remove")
	teacher.Reads("Remove task 2?", "will no longer count")
	teacher.Do("refuse")
	expectStanding(student, givenOut(teacher), "won open won")
	onCard(t, teacher, 2, "remove")
	teacher.Do("confirm")
	teacher.Reload()
	paste(teacher, "par=3")
	expectStanding(student, givenOut(teacher), "won won open")
}

func TestANewNameAsksWhichAssignmentItIs(t *testing.T) {
	for answer, want := range map[string]string{
		"give-out confirm":          "open won won",
		"same-assignment give-out":  "open won won",
		"give-out other-assignment": "open open open",
		"other-assignment give-out": "open open open",
	} {
		teacher, student := withWins(t)
		teacher.Fill("Name", "Week 3")
		teacher.Reload()
		teacher.Reads("This was given out as “Wek 3”")
		teacher.Do(strings.Fields(answer)...)
		address := teacher.Field("Link for your students").Value
		teacher.Do("close")
		expectStanding(student, address, want)
		if givenOut(teacher) != address || parse(t, teacher, address).Name != "Week 3" {
			t.Errorf("%s gives out %s", answer, address)
		}
		if strings.Contains(answer, "other") {
			teacher.Do("drafts")
			teacher.Choose("Wek 3")
			expectStanding(student, givenOut(teacher), "open won won")
		}
	}
}

func TestAnotherParSaysFirstThatResultsGo(t *testing.T) {
	teacher, student := withWins(t)
	for _, step := range []struct{ par, want string }{{"4", "open open won"}, {"3", "open won won"}} {
		onCard(t, teacher, 2, "change-own")
		teacher.Reads("will no longer count")
		teacher.Enter("Par", step.par)
		expectStanding(student, givenOut(teacher), step.want)
	}
}

func TestOnlyWhatWasGivenOutAsks(t *testing.T) {
	tab := build(t)
	tab.Do("add-open", "add-open", "remove")
	tab.Fill("Name", "Week 3")
	other := tab.Browser.Open(tab.Fragment())
	tab.Do("try", "embed", "close") // a trial gives out too
	other.Do("add-open")
	onCard(t, other, 2, "remove")
	other.Reads("Removed task 2")
	other.Do("remove")
	other.Reads("Remove task 1?")
}

func TestADraftFromBeforeIDsCountsAsGivenOut(t *testing.T) {
	tab := pagetest.Open(t, "seed=9")
	tab.Page.Saves.Notes.Set(notes.Assignments, "old", tab.Link(triplets).Fields())
	tab.Do("assignment")
	tab.Fill("Name", "Week 3")
	tab.Reload()
	tab.Do("give-out", "confirm")
	if got := parse(t, tab, tab.Field("Link for your students").Value); !got.HasTasksOf(parse(t, tab, triplets)) {
		t.Errorf("it gives out %s", got.Link(nil))
	}
}

func TestACopyStartsEmpty(t *testing.T) {
	teacher, student := withWins(t)
	teacher.Do("copy-assignment")
	teacher.Fill("Name", "Wek 3") // even under the same name
	expectStanding(student, givenOut(teacher), "open open open")
	if got := drafts(teacher); !slices.Equal(got, []string{"Wek 3", "Wek 3"}) {
		t.Errorf("the drafts are %q", got)
	}
}

func TestInstructionsAreGivenOut(t *testing.T) {
	const text = "Read <b>§3</b> first.\nThen: think & play!"
	tab := build(t)
	tab.Do("add-own", "confirm")
	tab.Fill("Instructions for your students", text+"\n")
	tab.Fill("Instructions for task 1", text)
	tab.Fill("Instructions for task 1", strings.Repeat("x", assignment.MaxText+1))
	tab.Reads("5000 characters at most")
	tab.Do("change-own")
	tab.Enter("Par", "3")
	tab.Reload()
	if a := parse(t, tab, givenOut(tab)); a.Text != text || a.Tasks[0].Text != text {
		t.Errorf("the instructions are %q and %q", a.Text, a.Tasks[0].Text)
	}
}

func TestInstructionsNeverOverfillTheLink(t *testing.T) {
	tab := build(t)
	for number := range 5 {
		tab.Do("add-open")
		tab.Fill("Instructions for task "+strconv.Itoa(number+1), strings.Repeat("語", assignment.MaxText))
	}
	tab.Reads("no room for more instructions")
	tab.Reload()
	if a := parse(t, tab, givenOut(tab)); len(a.Tasks) != 5 {
		t.Errorf("there are %d tasks", len(a.Tasks))
	}
}

func TestOnlyALinkThatNamesAGameIsAdded(t *testing.T) {
	tab := build(t)
	tab.Do("add-link")
	for _, text := range []string{
		"https://example.org/x?a=b", "https://example.org/#gid=0", "https://example.org/watch?v=1&seed=9",
		"https://school.example/game/", "a=b", "title=Hello&embed=1", "seed=", "x = 3", "",
	} {
		tab.Enter("A link to a game", text)
		tab.Reads("not a link to a game")
	}
	tab.Do("close")
	for _, text := range []string{"game=robots", "robots=3", "fast=1", `<a href="https://a.example/#seed=4">it</a>`} {
		paste(tab, text)
	}
	expectTasks(t, tab, `seed=\d+`, `seed=\d+`, "fast=1", "seed=4")
}

func TestGiveOutNamesATaskWithNoSureWin(t *testing.T) {
	const set = "assignment=A&task1=seed%3D9&task2=board%3DR../.@./..."
	for _, actions := range [][]string{{"embed"}, {"assignment", "give-out"}} {
		tab := pagetest.Open(t, set)
		tab.Do(actions...)
		tab.Reads("Task 2: This board has no sure win.")
	}
}

func TestGiveOutWaitsForTheChecks(t *testing.T) {
	tab := pagetest.Open(t, "assignment=A&task1=par%3D8")
	tab.Do("assignment", "leave")
	tab.Go("assignment=A&task1=par%3D7&task2=par%3D6")
	tab.Held = true
	tab.Slow = true
	tab.Page.Run("assignment")
	tab.StepUntil("give-out")
	tab.Reads("Not checked yet.")
	tab.Do("give-out")
	tab.StepUntil("copy-snippet")
}

func TestASnippetHasAPlainLinkAndCanBePastedBack(t *testing.T) {
	for _, set := range []string{triplets, "seed=9"} {
		tab := pagetest.Open(t, set)
		tab.Do("embed")
		snippet := tab.Field("Snippet").Value
		plain := tab.Field("Link").Value
		if !strings.Contains(snippet, `</iframe><p><a href="`+html.EscapeString(plain)+`"`) {
			t.Errorf("the snippet is %s", snippet)
		}
		back := build(t)
		paste(back, snippet)
		if set == triplets && givenOut(back) != plain {
			t.Errorf("it comes back as %s", givenOut(back))
		} else if set != triplets {
			expectTasks(t, back, "seed=9.*")
		}
	}
}

func TestAStudentsMenuDoesNotOfferToChangeTheAssignment(t *testing.T) {
	tab := pagetest.Open(t, triplets+"&student=ana")
	tab.Do("menu")
	if button, _ := tab.Button("assignment"); button.Place != view.Teachers || strings.Contains(tab.Text(), "Change") {
		t.Errorf("the menu has\n%s", tab.Text())
	}
}

func TestEachCardHasAPicture(t *testing.T) {
	tab := pagetest.Open(t, triplets+"&task4=game%3Drogue&task5=game%3Drun%26seed%3D1")
	tab.Do("assignment")
	if pictures := pagetest.Parts[*view.BoardPicture](tab); len(pictures) != 5 || slices.Contains(pictures, nil) {
		t.Errorf("the pictures are %v", pictures)
	}
}

func TestACopyTakesTheNameThatWasTyped(t *testing.T) {
	teacher, student := withWins(t)
	teacher.Fill("Name", "Week 4")
	teacher.Do("copy-assignment")
	if name := parse(t, teacher, givenOut(teacher)).Name; name != "Week 4" {
		t.Errorf("the copy is named %q", name)
	}
	teacher.Do("drafts")
	teacher.Choose("Wek 3")
	expectStanding(student, givenOut(teacher), "open won won")
}
