package e2e

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/web/e2e/driver"
)

const (
	linkThatWasSet = "input[data-set]"
	pastedLinks    = "textarea[data-submissions]"
	studentRow     = "tr[data-student]"
)

// markedRows waits for the table, and returns each row's hooks and then its cells, less the inputs.
func markedRows(page *driver.Page) []string {
	page.WaitFor(studentRow)
	return driver.Eval[[]string](page, `[...document.querySelectorAll($0)].map(({dataset: d, cells}) =>
		[d.student, d.grade, d.copy, ...[...cells].slice(2).filter(cell => !cell.querySelector("input"))
			.map(cell => cell.textContent)].join("|"))`, studentRow)
}

func TestCopiedResultIsCheckedAgainstTheOpenPuzzle(t *testing.T) {
	t.Parallel()
	set := serve(t).URL("index.html#" + shelteredBoard)
	page := visit(t, set, watchExports)
	page.Press("Numpad6", "KeyU", "KeyH")
	page.WaitFor("[data-hint]")
	playPad(page, "555")
	page.Click(driver.Action("result"))
	result := filledValue(page.Document, linkField)
	dismissDialog(page.Document)

	runCommand(page.Document, "check")
	page.WaitText("main", "does not prove who found them")
	const markup = `<b title="x">Bo</b>`
	page.Fill(pastedLinks, "Zoë Ray: "+result+"\n"+markup+"\t"+set+"&moves=5\nCy, "+result[:len(result)-1])
	page.Press("Tab", "Tab", "Enter") // past Choose files, to Check
	page.WaitText(studentRow+":nth-child(2)", markup)
	want := []string{
		"|100||robots|won|3|3|1|1|yes|", "|0||robots|unfinished|1|3|0|0|yes|", "||||||||||The link is cut short",
	}
	if got := markedRows(page); !slices.EqualFunc(got, want, strings.HasPrefix) || page.Count(studentRow+" b") > 0 {
		t.Errorf("the table is\n%s", strings.Join(got, "\n"))
	}
	page.Click(driver.Action("gradebook"))
	file := downloaded(page.Document, "robotworld-grades.csv")
	if !strings.HasPrefix(file, "\ufeffName,Grade") || !strings.Contains(file, "\r\nZoë Ray,100,") {
		t.Errorf("the file is\n%s", file)
	}

	replay := page.Attr(studentRow+" a[target=_blank]", "href")
	page.Fill(pastedLinks, "Di")
	page.WaitGone(studentRow)
	page.SetFragment(replay[strings.Index(replay, "#")+1:])
	page.WaitStatus("won")
	page.WaitFor(driver.Action("playback"))
}

func TestBrowserUnpacksAClassAndStopsAtAFileThatLiesAboutItsSize(t *testing.T) {
	t.Parallel()
	const set = "assignment=Week+3&task1=seed%3D9&task2=par%3D3"
	class := []coursetest.Student{{Name: "Bomb", Text: strings.Repeat(" ", 20<<20)}}
	for n := 1; n < 300; n++ {
		handIn := coursetest.HandIn(set, fmt.Sprint("s", n%298), n%3)
		class = append(class, coursetest.Student{Name: fmt.Sprint("Zoë ", n), Text: coursetest.Anchor(handIn)})
	}
	archive := []byte(coursetest.MoodleZip(class...))
	binary.LittleEndian.PutUint32(archive[strings.Index(string(archive), "PK\x01\x02")+24:], 20<<10)

	page := play(t, shelteredBoard, watchExports)
	page.SetFragment(set)
	page.WaitFor("input[data-student]")
	runCommand(page.Document, "check")
	pickFile(t, page.Document, "all.zip", string(archive))
	page.Click(driver.Action("run-check"))
	rows := markedRows(page)
	areMarked := slices.EqualFunc(rows[1:3], []string{"Zoë 1|50|true|won in", "Zoë 2|100||"}, strings.HasPrefix)
	if len(rows) != 300 || !strings.Contains(rows[0], "damaged") || !areMarked {
		t.Errorf("there are %d rows, and the first are %q", len(rows), rows[:3])
	}
	page.Click(driver.Action("gradebook"))
	file := downloaded(page.Document, "robotworld-moodle.csv")
	if !strings.Contains(file, "\r\nZoë 2,Participant 3,s2,100,100,-\r\n") {
		t.Errorf("the file begins\n%.300s", file)
	}
}

func TestOverruleIsTypedInPlaceAndOutlastsAReload(t *testing.T) {
	t.Parallel()
	const (
		bo       = `tr[data-student="bo"]`
		overrule = bo + " input[data-overrule]"
	)
	page := play(t, shelteredBoard)
	check := func(students ...string) {
		runCommand(page.Document, "check")
		page.Fill(linkThatWasSet, coursetest.FiveTasks)
		var lines []string
		for _, student := range students {
			lines = append(lines, coursetest.HandIn(coursetest.FiveTasks, student, 1))
		}
		page.Fill(pastedLinks, strings.Join(lines, "\n"))
		page.Click(driver.Action("run-check"))
	}
	check("ana", "bo")
	page.Click(overrule)
	page.Press("Digit1", "Digit5")
	page.WaitFor(bo + `[data-grade="15"]`)
	page.WaitText(".headline", "Overruled: 1")
	page.Press("Digit0")
	page.WaitFor(bo + `[data-grade="20"] input[aria-invalid=true]:focus`)
	page.WaitText(bo, "Type 0 to 100")
	page.Press("Backspace", "Backspace")
	page.Press("Digit7")
	page.WaitFor(bo + `[data-grade="17"] input[data-overrule][aria-invalid=false]:focus`)
	page.Fill(bo+" input[data-comment]", `"><b>Ill`)

	page.Reload()
	page.WaitReady()
	check("bo", "cy", "ana")
	page.WaitFor(bo + `[data-grade="17"]`)
	comment := page.Value(bo + " input[data-comment]")
	if page.Value(overrule) != "17" || comment != `"><b>Ill` || page.Count(`tr[data-grade="20"]`) != 2 {
		t.Errorf("the table is %q, with the comment %q", markedRows(page), comment)
	}
}

func checkAZip(p *player) {
	link := coursetest.HandIn(coursetest.FiveTasks, "ana", 3)
	p.Fill(linkThatWasSet, strings.Replace(coursetest.FiveTasks, "par%3D4", "par%3D5", 1))
	pickFile(p.t, p.Document, "all.zip", coursetest.MoodleZip(
		coursetest.Student{Name: "Ana Núñez", Text: link}, coursetest.Student{Name: "Bo", Text: link},
		coursetest.Student{Name: "Cy"}))
	p.Click(driver.Action("run-check"))
}
