package submissions_test

import (
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/submissions"
)

// zipOf makes an archive in which each file has the same link.
func zipOf(names ...string) string {
	var files []string
	for _, name := range names {
		files = append(files, name, page)
	}
	return coursetest.Zip(files...)
}

func TestCanvasNamesWithMoreNumbersThanIDs(t *testing.T) {
	for _, c := range [][2]string{
		{"red_2031_4101_text.html blue_2031_4102_text.html team_101_4103_text.html",
			"red_2031 #4101 L|blue_2031 #4102 L|team_101 #4103 L"},
		{"red_2031_4101_link.html blue_2031_4102_link.html", "red_2031 #4101 L|blue_2031 #4102 L"},
		{"red_2031_4101_9001_a.txt blue_2031_4102_9002_a.txt", "red_2031 #4101 L|blue_2031 #4102 L"},
		{"team_1_4101_9001_a.txt team_2_4102_9002_a.txt", "team_1 #4101 L|team_2 #4102 L"},
		{"ada_41_7001_link.txt bo_42_7002_20231234_week3.txt", "ada #41 L|bo #42 L"},
		{"ada_4101_text.html bo_4102_9001_link.html", "ada #4101 L|bo #4102 L"},
		{"ada_4101_text.html eve_4102_9001_4101_text.html", "ada #4101 L|eve #4102 L"},
		{"ada_4101_9001_week_2031_11_12.txt", "ada #4101 L"},
	} {
		t.Run(c[0], func(t *testing.T) {
			expectClass(t, submissions.CanvasZip, c[1], "all.zip", zipOf(strings.Fields(c[0])...))
		})
	}
}

func TestCanvasIDInDoubtIsNotGiven(t *testing.T) {
	archive := zipOf("bo_42_7002_20231234_a.txt", "red_2031_4101_9001_a.txt")
	if class := expectClass(t, submissions.CanvasZip, "bo_42 L|red_2031 L", "all.zip", archive); len(class.Notes) != 1 {
		t.Errorf("the notes are %q", class.Notes)
	}
}

func TestFoldersOfClassesAreNoStudentsThoughAllShareALink(t *testing.T) {
	for _, folders := range []string{
		"Submitted files/Ada|Submitted files/Bo|Submitted files/Eve|Working files/Bo",
		"Submitted files/Ada|Working files/Ada",
		"Abgegeben/Ada|Abgegeben/Bo|In Arbeit/Bo",
		"3A/Ada|3A/Bo|3A/Cy|3B/Di",
		"Ada|Bo",
	} {
		var names []string
		for folder := range strings.SplitSeq(folders, "|") {
			for _, version := range []string{"1", "2", "3"} {
				names = append(names, folder+"/Week 3/Version "+version+"/a.html")
			}
		}
		expectClass(t, submissions.Folders, strings.ReplaceAll(folders, "|", " L|")+" L", "all.zip", zipOf(names...))
	}
}

func TestStudentsFolderFromTeamsStaysOneRowWithTwoIDs(t *testing.T) {
	expectClass(t, submissions.Folders, "Ada ada|Eve ada eve", "all.zip", coursetest.Zip(
		"Submitted files/Ada/Week 3/a.txt", handInOf("ada"),
		"Submitted files/Eve/Week 3/a.txt", handInOf("ada"),
		"Submitted files/Eve/Week 3/b.txt", handInOf("eve")))
}

func TestBlindZipInGermanWithFewHandIns(t *testing.T) {
	one := "Teilnehmerin_1_assignsubmission_file/a.html"
	two := "Teilnehmerin_2_assignsubmission_file/a.html"
	expectClass(t, submissions.MoodleZip, "Teilnehmerin 1 #1 L blind", "a.zip", zipOf(one))
	expectClass(t, submissions.MoodleZip, "Teilnehmerin 1 #1 L|Teilnehmerin 2 #2 L blind", "a.zip", zipOf(one, two))
}

func TestBlindWorksheetTakesFewHandInsInAnyLanguage(t *testing.T) {
	for word, folder := range map[string]string{"Teilnehmer/in": "Teilnehmerin", "Osaleja": "Osaleja"} {
		sheet := "a,b,c,d,e,f,g\n" + word + "14,ok - ,,10,Ja,-,-\n" + word + "17,ok - ,,10,Ja,-,-"
		archive := zipOf(folder + "_17_assignsubmission_file/a.html")
		want := word + "14 #14 empty|" + word + "17 #17 L blind"
		expectClass(t, submissions.MoodleWorksheet, want, "a.csv", sheet, "a.zip", archive)
	}
}

func TestBrightspaceNamesakeWithOnlyACommentIsNoSecondAttempt(t *testing.T) {
	const heading = "<tr><td colspan=2><b>Ray, Ada</b></td></tr>"
	expectClass(t, submissions.BrightspaceZip, "Ada Ray #1 attempts=2|Ray, Ada L", "all.zip", coursetest.Zip(
		"1-77 - Ada Ray - May 5, 2031 901 AM/a.txt", "",
		"1-77 - Ada Ray - May 5, 2031 1032 AM/a.txt", "",
		"index.html", heading+"<tr><td>a.txt</td></tr>"+heading+"<tr><td>"+page+"</td></tr>"))
}
