package checker_test

import (
	"encoding/csv"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/internal/pagetest"
)

func class() []coursetest.Student {
	return []coursetest.Student{
		{Name: "Ana Núñez", Text: coursetest.Anchor(handIn("ana", 5))},
		{Name: "Ana Núñez", Text: `<a href="` + handIn("=b", 3) + `">` + handIn("=b", 3)[:120] + "…</a>"},
		{Name: "=Cy", Text: "<p>I was ill</p>"},
	}
}

func expectFile(t *testing.T, got string, lines ...string) {
	t.Helper()
	if want := strings.Join(lines, "\r\n") + "\r\n"; got != want {
		t.Errorf("the file is\n%s\nwant\n%s", got, want)
	}
}

// filled puts grades in a worksheet's first rows.
func filled(sheet string, grades ...string) string {
	for _, grade := range grades {
		sheet = strings.Replace(sheet, "grading,,", "grading,"+grade+",", 1)
	}
	return sheet
}

func TestWorksheetComesBackFilledIn(t *testing.T) {
	for maximum, grades := range map[string][]string{"100.00": {"100", "60"}, "12,50": {`"12,5"`, `"7,5"`}} {
		tab := open(t, week3)
		sheet := coursetest.Worksheet(maximum, class()...)
		tab.Pick("Grades.csv", sheet)
		tab.Reads("Grades.csv: Moodle’s grading worksheet, with 3 students.")
		tab.Do("run-check", "gradebook")
		expectRows(t, tab, "Ana Núñez 100", "Ana Núñez 60", "=Cy")
		tab.Reads("s2@school.example, =b|60|", "not tried|\n=Cy")
		if got := tab.Downloads["Grades.csv"]; got != filled(sheet, grades...) {
			t.Errorf("the worksheet is\n%s", got)
		}
	}
}

func TestGradeIsRoundedOnlyOnceAndReplacingOneIsTold(t *testing.T) {
	const three = "assignment=A&task1=seed%3D9&task2=par%3D3&task3=par%3D4"
	tab := open(t, three)
	sheet := coursetest.Worksheet("300", coursetest.Student{Name: "Al", Text: coursetest.HandIn(three, "al", 2)}, coursetest.Student{Name: "Bo"})
	paste(tab, filled(sheet, "1", "2"))
	tab.Reads("This replaces 1 grade")
	if got := download(tab, "gradebook"); got != filled(sheet, "200", "2") {
		t.Errorf("the worksheet is\n%s", got)
	}
}

func TestMoodlesZipLeadsBackToMoodle(t *testing.T) {
	tab := open(t, week3)
	tab.Pick("all.zip", coursetest.MoodleZip(class()...))
	tab.Do("run-check")
	tab.Fill("Out of", "10")
	tab.Reads("Moodle never matches grades by name")
	expectFile(t, download(tab, "gradebook"), "\ufeffFull name,Identifier,Student ID,Grade,Maximum grade,Last modified (grade)",
		"Ana Núñez,Participant 1,ana,10,10,-", "Ana Núñez,Participant 2,'=b,6,10,-", "'=Cy,Participant 3,,,10,-")

	sheet := coursetest.Worksheet("20", coursetest.Student{Name: "Ana Núñez"}, coursetest.Student{Name: "Ana Núñez"}, coursetest.Student{Name: "=Cy"})
	tab.PickAll("Add the grading worksheet", pagetest.File("Grades.csv", sheet))
	tab.Do("run-check")
	if got := download(tab, "gradebook"); got != filled(sheet, "20", "12") {
		t.Errorf("the worksheet is\n%s", got)
	}
}

func TestCanvassZipGivesItsImportForm(t *testing.T) {
	tab := open(t, week3)
	students := class()
	tab.Pick("submissions.zip", coursetest.Zip("nunezana_42_text.html", students[0].Text, "nunezana_LATE_43_link.html", students[1].Text, "licy_44_9_shot.png", ""))
	tab.Do("run-check")
	tab.Reads("nunezana =b, late|60|", "There is no link. The file “shot.png” was not read")
	expectFile(t, download(tab, "gradebook"), "Student,ID,SIS User ID,SIS Login ID,Section,Week 3", "nunezana,42,,,,100", "nunezana,43,,,,60", "licy,44,,,,")
	tab.Fill("Out of", "ten")
	if file := download(tab, "gradebook"); file != "" {
		t.Errorf("with no maximum the file is\n%s", file)
	}
}

func TestNamesStayTextWhateverTheSeparator(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ann;=1+1;x "+handIn("a;=2+2", 1), "@SUM(A1),+3 "+handIn("a;=2+2", 1), `Bo ";=3" `+handIn("-1", 1))
	file := strings.TrimPrefix(download(tab, "gradebook"), "\ufeff")
	if !strings.Contains(file, "\r\n\"Ann;=1+1;x\",20,") {
		t.Errorf("the file is\n%s", file)
	}
	for _, separator := range ",;\t" {
		for line := range strings.Lines(file) {
			reader := csv.NewReader(strings.NewReader(line))
			reader.Comma, reader.LazyQuotes = separator, true
			cells, _ := reader.Read()
			for _, cell := range cells {
				if strings.IndexAny(cell, "=+-@") == 0 {
					t.Errorf("parted at %q, the line %s has the formula %s", separator, line, cell)
				}
			}
		}
	}
}

func TestFilesAndPastedTextTakeEachOthersPlace(t *testing.T) {
	tab := open(t, week3)
	tab.Do("run-check")
	tab.Alerts("There is nothing to check")
	paste(tab, "Di "+handIn("di", 1))
	tab.Held = true // Check is pressed while the file is still being read
	tab.Pick("all.zip", coursetest.MoodleZip(class()[0]))
	tab.Do("run-check")
	tab.Release()
	expectRows(t, tab, "Ana Núñez 100")
	tab.Reads("The pasted text is left out.")
	tab.Do("drop-files", "run-check")
	expectRows(t, tab, "Di 20")

	tab.Pick("huge.zip", strings.Repeat(" ", submissions.MaxBytes+1))
	tab.Alerts("“huge.zip” cannot be read: it is larger than the limit of 64 MiB")
	paste(tab, "Ed "+handIn("ed", 2))
	tab.Alerts()
	expectRows(t, tab, "Ed 40")
}
