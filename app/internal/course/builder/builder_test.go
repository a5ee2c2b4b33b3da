package builder_test

import (
	"archive/zip"
	"encoding/xml"
	"html"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/pagetest"
	"robotworld/app/notes"
	"robotworld/app/view"
)

func build(t *testing.T) *pagetest.Tab {
	t.Helper()
	tab := pagetest.Open(t, "seed=9&moves=2")
	tab.Do("assignment")
	return tab
}

func paste(tab *pagetest.Tab, text string) {
	tab.Do("add-link")
	tab.Enter("A link to a game", text)
}

// givenOut returns the link that the builder gives out.
func givenOut(tab *pagetest.Tab) string {
	tab.Do("give-out")
	defer tab.Do("close")
	return tab.Field("Link for your students").Value
}

func expectTasks(t *testing.T, tab *pagetest.Tab, want ...string) {
	t.Helper()
	a, _, err := assignment.Parse(givenOut(tab), tab.Browser.Games)
	matches := func(task assignment.Task, pattern string) bool {
		task.ID = ""
		return regexp.MustCompile(pattern + "$").MatchString(task.String())
	}
	if err != nil || !slices.EqualFunc(a.Tasks, want, matches) {
		t.Errorf("the tasks are %v (%v), want %q", a.Tasks, err, want)
	}
}

func TestTwoTasksThatAreRemovedInARowBothComeBack(t *testing.T) {
	tab := pagetest.Open(t, "assignment=A&task1=seed%3D1&task2=seed%3D2&task3=seed%3D3&student=ana")
	tab.Do("assignment")
	for range 2 {
		if tab.Do("remove"); tab.Shows("confirm") {
			tab.Do("confirm")
		}
	}
	tab.Do("bring-back", "bring-back")
	tab.Reads("Task 1 is back.")
	if tab.Shows("bring-back") {
		t.Error("there is a third task to bring back")
	}
}

func TestTasksComeFromEverywhere(t *testing.T) {
	tab := build(t)
	tab.Do("give-out")
	tab.Reads("Add a task first.")
	tab.Do("add-open", "add-own")
	tab.Fill("Robots", "4")
	tab.Enter("Par", "6")
	tab.Do("add-puzzle")
	tab.Choose("2. ")
	tab.Choose("3. ")
	tab.Choose("2. ")
	tab.Do("confirm", "add-deal", "deal-run")
	paste(tab, "https://a.example/#game=rogue&tools=hint")
	tab.Do("add-drawn", "draw")
	tab.Fill("The board as text", "@*..R\n.....\n.....")
	tab.Do("add-board", "add-drawn", "drawn-board")
	expectTasks(t, tab, "v=1&seed=9", "v=1&par=6&robots=4", "title=.*board=.*", `game=run&v=1&seed=\d+&reach=3`,
		`game=rogue&v=\d&seed=\d+&tools=hint`, `board=5\+3/@\*..R/.*`, `board=5\+3/@\*..R/.*`)
	tab.Reads("Par is 4.", "Par is 3.")
}

func TestATasksTermsReachTheStudent(t *testing.T) {
	tab := build(t)
	tab.Do("add-open")
	paste(tab, "par=3")
	tab.Fill("Name", " Week <3> ")
	tab.Fill("Task 1", "Warm up")
	tab.Tick("A win within par")
	tab.Fill("Plus moves", "2")
	tab.Tick("Any win")
	tab.Tick("A win within par") // it still has its number
	tab.Fill("Weight", "3")
	tab.Fill("Weight", "0.5")
	tab.Reads("Weight needs a whole number from 1 to 100, so it stays at 3.")
	tab.Tick("Hint")
	tab.Tick("Undo")
	tab.Do("change-own")
	tab.Enter("Par", "4")
	tab.Do("move-down", "remove")
	expectTasks(t, tab, `seed=9&title=Warm\+up&tools=hint,preview&weight=3&within=2`)
	tab.Do("bring-back")
	_, fragment, _ := strings.Cut(givenOut(tab), "#")
	student := pagetest.Open(t, fragment+"&student=ana")
	student.Reads("Week <3>", "1. RobotWars, a personal board with par 4")
	student.Reads("2. Warm up: Goal: win within par plus 2 · weight 3")
}

func TestWhatCannotBeSetIsRefused(t *testing.T) {
	tab := build(t)
	tab.Do("add-own")
	for par, want := range map[string]string{"12": "no board with par 12", "": "Give a value", "x": "whole number"} {
		tab.Enter("Par", par)
		tab.Reads(want)
	}
	tab.Do("close")
	paste(tab, "hello")
	tab.Reads("not a link to a game")
	tab.Enter("A link to a game", "board=R../.@./...")
	tab.Reads("This board has no sure win.")
	tab.Tick("A win within par")
	tab.Do("give-out")
	tab.Reads("Task 1 cannot be set: this board has no known par")
	tab.Tick("Any win")
	for range assignment.MaxTasks + 2 {
		tab.Do("add-open")
	}
	if a, _, _ := assignment.Parse(givenOut(tab), tab.Browser.Games); len(a.Tasks) != assignment.MaxTasks {
		t.Errorf("there are %d tasks", len(a.Tasks))
	}
}

func TestATrialSpoilsNothing(t *testing.T) {
	tab := build(t)
	tab.Do("add-puzzle", "puzzle", "confirm", "add-open")
	before, address := maps.Clone(tab.Browser.Database), tab.Fragment()
	for range 2 {
		tab.Do("try")
		tab.Enter("Your student ID", "ana")
		tab.ExpectTasks("open open")
		tab.OpenTask(1)
		tab.Win()
		tab.ExpectTasks("won open")
		tab.Do("end-trial")
	}
	if !maps.Equal(before, tab.Browser.Database) || tab.Fragment() != address {
		t.Errorf("the trial has left %v at %s", tab.Browser.Database, tab.Fragment())
	}
	tab.Do("leave")
	tab.Sees("seed=9&moves=2")
}

func drafts(tab *pagetest.Tab) (names []string) {
	tab.Do("drafts")
	defer tab.Do("close")
	for _, button := range pagetest.Parts[view.Command](tab) {
		if button.Action == "draft" {
			names = append(names, button.Label)
		}
	}
	slices.Sort(names)
	return names
}

func TestDraftsAreNeverLost(t *testing.T) {
	tab := build(t)
	tab.Fill("Name", "One")
	tab.Reload()
	paste(tab, "seed=9")
	link := givenOut(tab)
	tab.Do("drafts", "new-assignment")
	tab.Fill("Name", "Two")

	other := tab.Browser.Open("")
	other.Do("assignment")
	other.Fill("Name", "Two, there")
	tab.Fill("Name", "Two, here")
	tab.Notices("Both are kept")
	tab.Do("drafts", "delete", "undelete", "open-assignment")
	tab.Enter("Its link or snippet", link)
	expectTasks(t, tab, "seed=9")
	if got := drafts(tab); !slices.Equal(got, []string{"One", "Two, here", "Two, there"}) {
		t.Errorf("the drafts are %q", got)
	}

	// In another browser the builder's address is the assignment itself, which can be changed from there.
	elsewhere := pagetest.Open(t, tab.Fragment())
	elsewhere.Field("Your student ID")
	elsewhere.Do("assignment", "add-open")
	elsewhere.Reload()
	expectTasks(t, elsewhere, "seed=9", `seed=\d+`)
}

// packedIn returns the link that a downloaded page opens.
func packedIn(t *testing.T, page string) string {
	t.Helper()
	found := regexp.MustCompile(`<meta name="robotworld-link" content="([^"]*)"></head>`).FindStringSubmatch(page)
	if found == nil || strings.Replace(page, found[0], "</head>", 1) != pagetest.OneFile {
		t.Fatalf("the page is %s", page)
	}
	return html.UnescapeString(found[1])
}

func TestTheFileAndThePackageOpenTheAssignment(t *testing.T) {
	const name = `Q&A: <"Zoë">`
	tab := build(t)
	tab.Fill("Name", name)
	tab.Do("add-open", "give-out", "one-file", "scorm")
	data := tab.Downloads["q-a-zoë-scorm.zip"]
	files, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var manifest struct {
		Title    string `xml:"organizations>organization>item>title"`
		Resource struct {
			Page string `xml:"href,attr"`
			Type string `xml:"scormtype,attr"`
		} `xml:"resources>resource"`
	}
	text, _ := fs.ReadFile(files, "imsmanifest.xml")
	if err := xml.Unmarshal(text, &manifest); err != nil || manifest.Title != name || manifest.Resource.Type != "sco" {
		t.Fatalf("the manifest has %+v (%v)", manifest, err)
	}
	page, err := fs.ReadFile(files, manifest.Resource.Page)
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range []string{string(page), tab.Downloads["q-a-zoë.html"]} {
		browser := pagetest.NewBrowser(t)
		browser.Site.Packed = packedIn(t, page)
		student := browser.Open("")
		browser.Wait(10 * time.Second) // a package first waits for its platform
		student.Reads(name)
		student.Enter("Your student ID", "ana")
		student.Sees("seed=9")
	}
	tab.Offline = true
	tab.Do("scorm")
	tab.Reads("The file cannot be made")
}

func TestAnOpenPuzzleIsPackedWithItsHelps(t *testing.T) {
	tab := pagetest.Open(t, "seed=9&moves=2&title=Friday")
	tab.Do("embed")
	tab.Tick("Hints")
	tab.Do("scorm")
	data := tab.Downloads["friday-scorm.zip"]
	files, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	page, _ := fs.ReadFile(files, "index.html")
	l := tab.Link(packedIn(t, string(page)))
	if l.Record.String() != "game=robots&v=1&seed=9" || l.Offers("hint") || l.From() != "scorm" {
		t.Errorf("the package opens %s", l)
	}
}

func TestADraftWithNoNameOutlastsAReload(t *testing.T) {
	tab := build(t)
	tab.Fill("Name", "")
	tab.Reload()
	paste(tab, "seed=9")
	tab.Reload()
	expectTasks(t, tab, "seed=9")
}

func TestATitleIsNotTakenForAHandInLink(t *testing.T) {
	tab := build(t)
	paste(tab, "seed=9&title=handin%3D1")
	expectTasks(t, tab, "seed=9&title=handin%3D1")
}

func TestADungeonSaysWhatAWinTakesAndOffersNoHint(t *testing.T) {
	tab := build(t)
	paste(tab, "game=rogue&v=2&seed=1")
	tab.Reads("A win takes all 5 levels")
	for _, choices := range pagetest.Parts[view.Choices](tab) {
		if len(choices.Checks) != 2 {
			t.Errorf("%s has the choices %v", choices.Legend, choices.Checks)
		}
	}
}

func TestAHandInDoesNotBecomeADraft(t *testing.T) {
	tab := build(t)
	paste(tab, coursetest.HandIn(coursetest.FiveTasks, "ana", 1))
	tab.Reads("only a student’s copy")
	if kept := tab.Page.Saves.Notes.IDs(notes.Assignments, ""); len(kept) > 0 {
		t.Errorf("the drafts are %q", kept)
	}
}
