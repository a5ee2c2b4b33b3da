package checker_test

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/input"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/pagetest"
)

// week3InMoodle is what was set for the files from a running Moodle.
const week3InMoodle = "assignment=Week+3%3A+Robots&task1=game%3Drobots%26v%3D1%26par%3D4" +
	"&task2=game%3Drobots%26v%3D1%26seed%3D0%26title%3DMind%2Bthe%2Bheap" +
	"%26board%3D6%2B5%250A......%250A.@....%250A...*..%250A......%250AR.....%250A" +
	"&task3=game%3Drobots%26v%3D1%26seed%3D0%26title%3DFender%2Bbender" +
	"%26board%3D6%2B6%250A...@..%250A......%250A......%250A......%250A....R.%250A....R.%250A"

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "submissions", "testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func checkFiles(t *testing.T, set string, names ...string) *pagetest.Tab {
	t.Helper()
	tab := open(t, set)
	var files []input.File
	for _, name := range names {
		files = append(files, pagetest.File(filepath.Base(name), readFile(t, name)))
	}
	tab.PickAll("Choose files", files...)
	tab.Do("run-check")
	return tab
}

func TestEachPlatformsFilesGiveTheSameFourGrades(t *testing.T) {
	for _, names := range []string{
		"canvas-plain.zip", "canvas-docx.zip", "canvas-rtf.zip", "canvas-groups.zip", "canvas-quiz-upload.zip",
		"blackboard.zip", "blackboard-numbers.zip", "brightspace.zip", "teams-samsung-screenshot.zip",
		"google-classroom-docs.zip", "google-classroom-files.zip",
		"google-form-period.csv", "google-form-rating.csv", "google-quiz.csv", "ms-forms-name-twice.csv",
		"rezipped-mac-accents/submissions.zip rezipped-mac-accents/worksheet.csv",
	} {
		tab := checkFiles(t, week3, strings.Fields(names)...)
		var grades []string
		for _, row := range rows(tab) {
			grades = append(grades, row.Hooks["grade"]+row.Hooks["copy"])
		}
		if slices.Sort(grades); strings.Join(grades, " ") != "100 20 40 60" {
			t.Errorf("%s gives\n%s", names, tab.Text())
		}
		if file := download(tab, "gradebook"); len(cellsOf(t, file)) != 1+4 {
			t.Errorf("%s gives the file\n%s", names, file)
		}
	}
}

func TestCanvassFilesMayBeChosenUnpacked(t *testing.T) {
	packed := readFile(t, "canvas-docx.zip")
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	var files []input.File
	for _, file := range archive.File {
		data, err := fs.ReadFile(archive, file.Name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, pagetest.File(file.Name, string(data)))
	}
	tab := open(t, week3)
	tab.PickAll("Choose files", files...)
	tab.Do("run-check")
	if file := download(tab, "gradebook"); !strings.Contains(file, "marshdi,4104,,,,40%") {
		t.Errorf("the file is\n%s", file)
	}
}

func TestCanvasGetsItsOwnIDsAndTitle(t *testing.T) {
	file := download(checkFiles(t, week3, "canvas-plain.zip"), "gradebook")
	got := map[string]string{}
	for i, id := range columnOf(t, file, "ID") {
		got[id] = columnOf(t, file, "RobotWorld homework 3")[i]
	}
	if got["4101"] != "100%" || got["4102"] != "60%" || got["4103"] != "20%" || got["4104"] != "40%" {
		t.Errorf("the file is\n%s", file)
	}
}

func TestEarlierAttemptIsMergedAndTheRowSaysSo(t *testing.T) {
	checkFiles(t, week3, "blackboard.zip").Reads("Merged from 2 attempts")
	checkFiles(t, week3, "brightspace.zip").Reads("Merged from 2 attempts")
}

func TestTableGoesBackRowForRowWithColumnsAdded(t *testing.T) {
	headless := "Ada,Ray," + handIn("ada", 5) + "\nAda,Li," + handIn("li", 3) + "\nCy,Ill,\n"
	for _, table := range []string{readFile(t, "google-quiz.csv"), readFile(t, "ms-forms-name-twice.csv"), headless} {
		tab := open(t, week3)
		for range 2 { // the second round gets the first one's download
			tab.Pick("Answers.csv", table)
			tab.Do("run-check")
			before := cellsOf(t, table)
			table = download(tab, "gradebook")
			after := cellsOf(t, table)
			beginsWith := func(got, want []string) bool { return slices.Equal(got[:len(want)], want) }
			if !slices.EqualFunc(after, before, beginsWith) || !slices.Contains(after[1][len(before[1]):], "1") {
				t.Errorf("the table is\n%s", table)
			}
		}
	}
	tab := checkFiles(t, week3, "google-form-period.csv")
	expectColumn(t, download(tab, "gradebook"), "RobotWorld: Grade (out of 100)", "100", "60", "20", "40")
}

func TestFormulaInATableComesBackAsText(t *testing.T) {
	tab := open(t, week3)
	tab.Pick("Answers.csv", "Name,Points,Link\n=cmd(),-5,"+handIn("a;=1", 1)+"\n")
	tab.Do("run-check")
	file := download(tab, "gradebook")
	expectColumn(t, file, "Name", "'=cmd()")
	expectColumn(t, file, "Points", "-5")
	lacks(t, file, ";=")
}

func TestLinesWithNoLinkAreListedApart(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Class 7B", "7B: Ana "+handIn("ana", 1), "7B: Bo "+handIn("bo", 2), "Cy was ill")
	expectRows(t, tab, "7B: Ana 20", "7B: Bo 40")
	tab.Reads("Lines with no link\nLine 1: Class 7B\nLine 4: Cy was ill")
}

func TestMoodlesClassInTwoRounds(t *testing.T) {
	tab := checkFiles(t, week3InMoodle, "moodle/plain-worksheet.csv")
	tab.Reads("Dev Patel dev@example.invalid|none|", "Add the zip of submissions.")
	lacks(t, tab.Text(), "nothing was handed in")

	tab = checkFiles(t, week3InMoodle, "moodle/plain-worksheet.csv", "moodle/plain-submissions.zip")
	expectRows(t, tab, "Ana Núñez 100 copy", "Ben O'Brien 66.67", "Cleo Müller 66.67", "Dev Patel 33.33",
		"Eve Zhang 100 copy", "Finn Absent 33.33")

	tab = checkFiles(t, week3InMoodle, "moodle/round2-worksheet.csv", "moodle/plain-submissions.zip")
	tab.Reads("|0 earned 100|")
	file := download(tab, "gradebook")
	expectColumn(t, file, "Grade", "100.00", "66.67", "66.67", "33.33", "0.00", "33.33")
	if feedback := columnOf(t, file, "Feedback")[4]; !strings.HasPrefix(feedback, "Copied from Ana: 0 points.") {
		t.Errorf("the feedback is %q", feedback)
	}
	if late := strings.Count(tab.Text(), "Handed in late."); late != 4 {
		t.Errorf("%d are late", late)
	}
}

func TestTeamHasOneResultAndNoFlag(t *testing.T) {
	const worksheet, archive = "moodle/groups-worksheet.csv", "moodle/groups-submissions.zip"
	for _, names := range [][]string{{worksheet}, {worksheet, archive}} {
		tab := checkFiles(t, week3InMoodle, names...)
		expectRows(t, tab, "Ana Núñez 100", "Ben O'Brien 100", "Cleo Müller 66.67", "Dev Patel 66.67",
			"Eve Zhang", "Finn Absent")
		expectColumn(t, download(tab, "gradebook"), "Grade", "20", "20", "13.33", "13.33", "", "")
	}
}

func TestBlindMarkingShowsNoID(t *testing.T) {
	const worksheet, archive = "moodle/blind-worksheet.csv", "moodle/blind-submissions.zip"
	for _, names := range [][]string{{archive}, {worksheet}, {worksheet, archive}} {
		tab := checkFiles(t, week3InMoodle, names...)
		shown := tab.Text() + download(tab, "csv") + download(tab, "gradebook")
		for _, row := range rows(tab) {
			lacks(t, fmt.Sprint(row), "ana17", "ben.o", "cleo")
		}
		lacks(t, shown, "ana17", "ben.o", "cleo")
	}
	tab := checkFiles(t, week3InMoodle, worksheet, archive)
	expectColumn(t, download(tab, "gradebook"), "Grade", "10", "6.67", "6.67", "", "", "")

	tab = open(t, week3)
	moved := coursetest.Work(week3, "secret2", 1)
	moved.Results[1] = assignment.Result{Moves: moved.Results[1].Moves, From: "secret1"}
	tab.Pick("all.zip", coursetest.Zip(
		"Participant_1_assignsubmission_file/a.txt", handIn("secret1", 1),
		"Participant_2_assignsubmission_file/b.txt", coursetest.Site+moved.Link(),
		"Participant_3_assignsubmission_file/secret3.pdf", "%PDF-1.4\x00",
		"Participant_4_assignsubmission_file/c.txt", coursetest.HandIn("assignment=secret4&task1=par%3D2", "x", 1)))
	tab.Do("run-check")
	tab.Reads("under the same ID as Participant 2", "played under another ID and then", "A file was not read.")
	lacks(t, tab.Text()+download(tab, "csv")+download(tab, "gradebook"), "secret")
}
