package submissions_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/submissions"
)

// facts tells all that is known of each student. A link is L if it is as it was sent, and a hand-in is its ID.
func facts(class submissions.Class, link string) string {
	var students []string
	for _, s := range class.Students {
		words := []string{s.Name}
		add := func(isTrue bool, word string) {
			if isTrue {
				words = append(words, word)
			}
		}
		add(s.Number != "", "#"+s.Number)
		add(s.Team != "", "team="+s.Team)
		add(s.Attempts > 1, "attempts="+strconv.Itoa(s.Attempts))
		add(s.Late, "late")
		add(s.Empty, "empty")
		add(s.NeedsZip, "needs-zip")
		add(s.Unlisted, "unlisted")
		add(s.Locked, "locked")
		add(s.Grade != "", "grade="+s.Grade)
		add(s.Feedback != "", "feedback")
		for _, found := range s.Links {
			if handIns := assignment.FindHandIns(found); handIns != nil && found != link {
				found = handIns[0].Student()
			}
			add(found == link, "L")
			add(found != link, found)
		}
		for _, file := range s.Unread {
			words = append(words, "unread="+file.Name)
		}
		students = append(students, strings.Join(words, " "))
	}
	if class.Blind {
		return strings.Join(students, "|") + " blind"
	}
	return strings.Join(students, "|")
}

func readTestdata(t *testing.T, pattern string) submissions.Class {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join("testdata", pattern))
	var files []string
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, filepath.Base(name), string(data))
	}
	class, err := readFiles(files...)
	if err != nil {
		t.Fatalf("%s: %v", pattern, err)
	}
	return class
}

func TestDownloadsOfPlatforms(t *testing.T) {
	const canvas = "rayada #4101 ada17|lindbo #4102 late bo17|王小明 #4103 cy17|marshdi #4104 di17"
	for pattern, want := range map[string]string{
		"moodle/plain-*": "Ana Núñez #2 ana17|Ben O'Brien #3 ben.o|Cleo Müller #6 cleo|Dev Patel #5 dev|" +
			"Eve Zhang #4 ana17|Finn Absent #1 finn",
		"moodle/round2-*": "Ana Núñez #2 grade=100.00 ana17|Ben O'Brien #3 grade=66.67 ben.o|" +
			"Cleo Müller #6 late grade=66.67 cleo|Dev Patel #5 late needs-zip grade=33.33|" +
			"Eve Zhang #4 late grade=0.00 feedback ana17|Finn Absent #1 late needs-zip grade=33.33",
		"moodle/groups-*": "Ana Núñez #7 team=Team A ana17|Ben O'Brien #9 team=Team A ana17|" +
			"Cleo Müller #10 team=Team B cleo dev|Dev Patel #12 team=Team B cleo dev|" +
			"Eve Zhang #11 team=Team C empty|Finn Absent #8 team=Team C empty",
		"moodle/blind-*": "Participant 15 #15 ana17|Participant 13 #13 ben.o|Participant 16 #16 cleo|" +
			"Participant 14 #14 empty|Participant 17 #17 empty|Participant 18 #18 empty blind",
		"moodle/blind-*.zip":     "Participant 16 #16 cleo|Participant 15 #15 ana17|Participant 13 #13 ben.o blind",
		"rezipped-mac-accents/*": "Ada Núñez #1 ada17|Bo Peña #2 bo17|Cy Gómez #3 cy17|Di Marsh #4 di17",
		"canvas-docx.zip":        canvas,
		"canvas-rtf.zip":         canvas,
		"canvas-plain.zip":       strings.Replace(canvas, "marshdi", "маршди", 1),
		"canvas-groups.zip":      "team_1 #4101 ada17|team_2 #4102 bo17|team_3 #4103 cy17|team_4 #4104 di17",
		"canvas-quiz-upload.zip": "ray_ada #4101 ada17|lind_bo #4102 bo17|okafor_cy #4103 cy17|marsh_di #4104 di17",
		"blackboard.zip": "Ada Ray #adaray attempts=2 ada17 ada17|Bo Lind #bolind bo17|" +
			"Cy Okafor #cyokafor cy17|Di Marsh #dimarsh di17",
		"blackboard-numbers.zip": "Ada Ray #20310041 ada17|Bo Lind #20310042 bo17|" +
			"Cy Okafor #20310043 cy17|Di Marsh #20310044 di17",
		"brightspace.zip": "Ada Ray #39700 attempts=2 ada17 ada17|Bo Lind #39701 bo17|" +
			"Cy Okafor #39702 cy17|Di Marsh #39703 di17",
		"teams-*": "Ada Ray ada17|Bo Lind bo17 unread=Screenshot_20310505_103211_Chrome.jpg|" +
			"Cy Okafor cy17|Di Marsh di17",
		"google-classroom-docs.zip": "Ada Ray - Week 3 ada17|Bo Lind - Week 3 bo17|" +
			"Cy Okafor - Week 3 cy17|Di Marsh - Week 3 di17",
		"google-classroom-files.zip": "link ada17|link(1) bo17|link cy17|robots di17",
	} {
		if got := facts(readTestdata(t, pattern), ""); got != want {
			t.Errorf("%s gives\n%s, want\n%s", pattern, got, want)
		}
	}
}

func TestFormsGoBackRowForRow(t *testing.T) {
	want := regexp.MustCompile(`^[^|]*Ada Ray[^|]* ada17\|[^|]* bo17\|[^|]* cy17\|[^|]*Di Marsh[^|]* di17$`)
	names, _ := filepath.Glob("testdata/*.csv")
	for _, name := range names {
		class := readTestdata(t, filepath.Base(name))
		if got := facts(class, ""); !want.MatchString(got) || class.Source != submissions.PlainTable {
			t.Errorf("%s gives %s", name, got)
		}
		data, _ := os.ReadFile(name)
		rows := cellsOf(t, string(data), ',')
		for i, added := range []string{"Grade", "", "60", "", ""} {
			rows[i] = append(rows[i], added)
		}
		class.Table.Set(class.Students[1].Row, class.Table.AddColumn("Grade"), "60")
		expectCells(t, cellsOf(t, class.Table.CSV(), ','), rows)
	}
}
