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

func TestWorksheetComesBackWithOnlyGradesAndFeedbackChanged(t *testing.T) {
	for maximum, grades := range map[string][]string{"100.00": {"100", "60", ""}, "12,50": {"12,5", "7,5", ""}} {
		tab := open(t, week3)
		sheet := coursetest.Worksheet(maximum, class()...)
		tab.Pick("Grades.csv", sheet)
		tab.Do("run-check")
		expectRows(t, tab, "Ana Núñez 100", "Ana Núñez 60", "=Cy")
		file := download(tab, "gradebook")
		expectColumn(t, file, "Grade", grades...)
		for _, heading := range cellsOf(t, sheet)[0] {
			if heading != "Grade" && heading != "Feedback comments" {
				expectColumn(t, file, heading, columnOf(t, sheet, heading)...)
			}
		}
		const counted = "Counted: task 1, task 2 and task 3. Not counted: task 4 (not tried) and task 5 (not tried)."
		if feedback := columnOf(t, file, "Feedback"); !strings.Contains(feedback[1], counted) || feedback[2] != "" {
			t.Errorf("the feedback is %q", feedback)
		}
	}
}

func TestGradeInTheWorksheetStaysUnlessTheTeacherChooses(t *testing.T) {
	const three = "assignment=A&task1=seed%3D9&task2=par%3D3&task3=par%3D4"
	tab := open(t, three)
	tab.Pick("Grades.csv", filled(coursetest.Worksheet("300",
		coursetest.Student{Name: "Al", Text: coursetest.HandIn(three, "al", 2)}, coursetest.Student{Name: "Bo"},
		coursetest.Student{Name: "Cy", Text: coursetest.HandIn(three, "cy", 1)}), "30.00", "60.00", "100.00"))
	tab.Do("run-check")
	expectRows(t, tab, "Al 10", "Bo 20", "Cy 33.33")
	tab.Reads("|10 earned 66.67|", "Moodle has 30.00 out of 300, which stays.")
	expectColumn(t, download(tab, "gradebook"), "Grade", "30.00", "60.00", "100.00")

	tab.Tick("Replace 1 grade")
	expectRows(t, tab, "Al 66.67", "Bo 20", "Cy 33.33")
	expectColumn(t, download(tab, "gradebook"), "Grade", "200", "60.00", "100.00") // rounded only once
}

func TestFeedbackIsReplacedInLaterRoundsAndTheTeachersWordsStay(t *testing.T) {
	tab := open(t, week3)
	round := func(sheet, comment string) string {
		tab.Pick("Grades.csv", sheet)
		tab.Do("run-check")
		if strings.Contains(tab.Text(), "which stays") {
			tab.Tick("Replace 1 grade")
		}
		typeKeys(tab, 0, "comment", comment)
		return download(tab, "gradebook")
	}
	expect := func(file string, counts map[string]int) {
		t.Helper()
		feedback := columnOf(t, file, "Feedback")[0]
		for text, want := range counts {
			if strings.Count(feedback, text) != want {
				t.Errorf("%q is not %d times in %q", text, want, feedback)
			}
		}
	}
	sheet := coursetest.Worksheet("10", coursetest.Student{Name: "Al", Text: handIn("al", 1)})
	first := round(strings.Replace(sheet, ",-,\n", ",-,Good try [sic].\n", 1), "Good")
	expect(first, map[string]int{"Good try [sic].": 1, "Good": 2, "Counted: task 1.": 1})

	second := round(strings.Replace(first, handIn("al", 1), handIn("al", 2), 1), "Better [#1]")
	expect(second, map[string]int{"Good": 1, "Better [#1]": 1, "Counted:": 1, "Counted: task 1 and task 2.": 1})
	if third := round(second, "Better [#1]"); third != second {
		t.Errorf("a round with nothing new gives\n%s", third)
	}

	reworded := strings.Replace(second, "Not counted:", "See me about it. Not counted:", 1)
	fourth := round(strings.Replace(reworded, handIn("al", 2), handIn("al", 5), 1), "")
	expect(fourth, map[string]int{"Good try": 1, "Better": 0, "See me about it.": 1, "task 4 and task 5.": 1})
}

func TestMoodlesZipLeadsBackToMoodle(t *testing.T) {
	tab := open(t, week3)
	tab.Pick("all.zip", coursetest.MoodleZip(class()...))
	tab.Do("run-check")
	tab.Fill("Maximum", "ten")
	if file := download(tab, "gradebook"); file != "" {
		t.Errorf("with no maximum the file is\n%s", file)
	}
	tab.Fill("Maximum", "10")
	tab.Reads("Moodle never matches grades by name")
	expectFile(t, download(tab, "gradebook"),
		"\ufeffFull name,Identifier,Student ID,Grade,Maximum grade,Last modified (grade)",
		"Ana Núñez,Participant 1,ana,10,10,-", "Ana Núñez,Participant 2,'=b,6,10,-")

	enter(tab, 2, "overrule", "50")
	students := class()
	for i := range students {
		students[i].Text = ""
	}
	tab.PickAll("Add the grading worksheet", pagetest.File("Grades.csv", coursetest.Worksheet("20", students...)))
	tab.Do("run-check")
	expectColumn(t, download(tab, "gradebook"), "Grade", "20", "12", "10")
}

func TestCanvassFileHasNoRowWithoutAGrade(t *testing.T) {
	tab := open(t, week3)
	students := class()
	tab.Pick("submissions.zip", coursetest.Zip(
		"nunezana_42_text.html", students[0].Text, "nunezana_LATE_43_link.html", students[1].Text,
		"licy_44_9_shot.png", "\x89PNG\r\n\x1a\n\x00"))
	tab.Do("run-check")
	tab.Reads("nunezana =b|60|", "Handed in late.", "There is no link. The file “shot.png” was not read")
	const headings = "Student,ID,SIS User ID,SIS Login ID,Section,"
	expectFile(t, download(tab, "gradebook"), headings+"Week 3", "nunezana,42,,,,100%", "nunezana,43,,,,60%")
	tab.Fill("title in Canvas", "Robots")
	enter(tab, 2, "overrule", "0")
	expectColumn(t, download(tab, "gradebook"), "Robots", "100%", "60%", "0%")
}

func TestIDsStayAsTheyAreInACSV(t *testing.T) {
	tab := open(t, week3)
	paste(tab, handIn("20231234", 1), "Bo "+handIn("007", 1))
	for _, action := range []string{"gradebook", "csv"} {
		file := download(tab, action)
		expectColumn(t, file, "Student ID", "20231234", "007")
		lacks(t, file, "'")
	}
}

func TestNamesStayTextWhateverTheSeparator(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ann;=1+1;x "+handIn("a;=2+2", 1), "@SUM(A1),+3 "+handIn("a;=2+2", 1),
		`Bo ";=3" `+handIn("-1", 1))
	file := strings.TrimPrefix(download(tab, "gradebook"), "\ufeff")
	if !strings.Contains(file, "\r\nAnn;'=1+1;x,20,") {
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

func worksheetOfEve() string {
	return coursetest.Worksheet("100", coursetest.Student{Name: "Eve", Text: handIn("eve", 5)})
}

func TestCommentThatChangesOnlyInItsSignsIsReplaced(t *testing.T) {
	tab := open(t, week3)
	checkOne(tab, "Grades.csv", worksheetOfEve())
	enter(tab, 0, "comment", "Late: -15 points")
	checkOne(tab, "Grades.csv", download(tab, "gradebook"))
	enter(tab, 0, "comment", "Late: -1.5 points")
	if got := columnOf(t, download(tab, "gradebook"), "Feedback")[0]; !strings.Contains(got, "1.5") {
		t.Error(got)
	}
}

func TestCommentDeletedInMoodleStaysDeleted(t *testing.T) {
	tab := open(t, week3)
	checkOne(tab, "Grades.csv", worksheetOfEve())
	enter(tab, 0, "comment", "You copied")
	file := download(tab, "gradebook")
	before, comment, _ := strings.Cut(file, "[Teacher:")
	_, after, _ := strings.Cut(comment, "]")
	checkOne(tab, "Grades.csv", before+after)
	lacks(t, columnOf(t, download(tab, "gradebook"), "Feedback")[0], "You copied")
}
