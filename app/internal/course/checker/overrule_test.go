package checker_test

import (
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/pagetest"
)

func markAgain(tab *pagetest.Tab, set string, lines ...string) {
	tab.Reload()
	tab.Do("check")
	tab.Fill("that you set", set)
	paste(tab, lines...)
}

func backUp(tab *pagetest.Tab) string {
	tab.Do("saved")
	backup := download(tab, "download-all")
	tab.Page.Dialogs.CloseAll()
	return backup
}

func restore(tab *pagetest.Tab, backup string) {
	tab.Do("saved")
	tab.PickAll("restore", pagetest.File("backup.txt", backup))
	tab.Reads("Restored")
	tab.Page.Dialogs.CloseAll()
}

func TestOverruleGoesByTheLinksIDInEveryEditionAndNoOtherAssignment(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ana "+handIn("ana", 1), "Bo "+handIn("bo", 2), "Cy "+handIn("cy", 0))
	typeKeys(tab, 0, "overrule", "75,5")
	typeKeys(tab, 0, "comment", "=Ill & away")
	lacks(t, tab.Text(), "has changed since")
	enter(tab, 2, "overrule", "0")
	expectRows(t, tab, "Ana 75.5", "Bo 40", "Cy 0")
	tab.Reads("|75.5 earned 20|", "Overruled: 2.")

	shorter, _, _ := strings.Cut(week3, "&task5")
	markAgain(tab, shorter, "Bo "+handIn("bo", 2), "Ana Ray "+handIn("ana", 4))
	expectRows(t, tab, "Bo 50", "Ana Ray 75.5")
	tab.Reads("The work has changed since you gave 75.5: it now earns 100.")
	expectColumn(t, download(tab, "gradebook"), "Your comment", "", "'=Ill & away")
	enter(tab, 1, "overrule", "")
	expectRows(t, tab, "Bo 50", "Ana Ray 100")

	week4 := strings.Replace(week3, "Week+3", "Week+4", 1)
	markAgain(tab, week4, "Cy "+coursetest.HandIn(week4, "cy", 1))
	expectRows(t, tab, "Cy 20")
}

func TestBadOverruleIsRefusedInPlaceAndChangesNothing(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Ana "+handIn("ana", 1), "Bo "+handIn("bo", 2))
	typeKeys(tab, 0, "overrule", "70")
	for _, bad := range []string{"150", "-5", "100.5", "7x", "NaN", "1e1", "8/10"} {
		typeKeys(tab, 0, "overrule", bad)
		typeKeys(tab, 1, "overrule", bad)
		expectRows(t, tab, "Ana 70", "Bo 40")
		if refusal := inputOf(rows(tab)[0], "overrule").Detail; !strings.Contains(refusal, "0 to 100") {
			t.Errorf("%s gives %q", bad, refusal)
		}
	}
	markAgain(tab, week3, "Ana "+handIn("ana", 1), "Bo "+handIn("bo", 2))
	expectRows(t, tab, "Ana 70", "Bo 40")
}

func TestOverruleStaysWithItsRowWhereRowsShareAnIDOrHaveNone(t *testing.T) {
	won := puzzle + "&moves=555"
	tab := open(t, week3)
	paste(tab, "Ana "+handIn("ana", 5), "Eve "+handIn("ana", 5), "Bo "+won, "Cy "+won)
	enter(tab, 1, "overrule", "0")
	enter(tab, 2, "overrule", "55")
	markAgain(tab, week3, "Cy "+won, "Bo "+won, "Eve "+handIn("ana", 4), "Ana "+handIn("ana", 5))
	expectRows(t, tab, "Cy 20", "Bo 55", "Eve 0 copy", "Ana 100 copy")

	markAgain(tab, week3, "Ana "+handIn("ana", 5), "Bo "+puzzle+"&moves=6")
	expectRows(t, tab, "Ana 100", "Bo 0")
	tab.Reads("You once entered “55” for a row like this.")
}

func TestOverruleDoesNotPassToAnotherActivitysStudentWithTheSameNumber(t *testing.T) {
	tab := open(t, week3)
	check := func(name, id string) {
		tab.Pick("Grades.csv", coursetest.Worksheet("100", coursetest.Student{Name: name, Text: handIn(id, 1)}))
		tab.Do("run-check")
	}
	check("Ana", "ana")
	enter(tab, 0, "overrule", "90")
	check("Bo", "bo")
	expectRows(t, tab, "Bo 20")
	check("Ana Ray", "ana")
	expectRows(t, tab, "Ana Ray 90")
	check("Ana", "ana2")
	expectRows(t, tab, "Ana 90")
}

func TestGradeGivenInMoodleAfterAnOverruleStays(t *testing.T) {
	tab := open(t, week3)
	check := func(inMoodle string) {
		sheet := coursetest.Worksheet("100", coursetest.Student{Name: "Ana", Text: handIn("ana", 1)})
		tab.Pick("Grades.csv", filled(sheet, inMoodle))
		tab.Do("run-check")
	}
	check("10")
	enter(tab, 0, "overrule", "70")
	enter(tab, 0, "overrule", "75")
	for inMoodle, want := range map[string]string{"": "75", "10": "75", "20": "20", "70": "75", "80": "80"} {
		check(inMoodle)
		expectColumn(t, download(tab, "gradebook"), "Grade", want)
	}
	check("80")
	tab.Reads("You gave 75 here")
	enter(tab, 0, "overrule", "75")
	expectColumn(t, download(tab, "gradebook"), "Grade", "75")
}

func TestBackupsAndTabsAddEntriesAndUndoNone(t *testing.T) {
	class := []string{"Ana " + handIn("ana", 1), "Bo " + handIn("bo", 1), "Cy " + handIn("cy", 1)}
	home := open(t, week3)
	paste(home, class...)
	enter(home, 0, "overrule", "1")
	enter(home, 1, "overrule", "2")
	old := backUp(home)
	enter(home, 0, "overrule", "11")
	enter(home, 1, "overrule", "")
	restore(home, old)
	expectRows(t, home, "Ana 11", "Bo 20", "Cy 20")

	school := open(t, week3)
	paste(school, class...)
	enter(school, 0, "comment", "See me")
	enter(school, 2, "overrule", "3")
	restore(school, backUp(home))
	expectRows(t, school, "Ana 11", "Bo 20", "Cy 3")
	school.Reads("|See me|")

	second := school.Browser.Open(week3)
	second.Do("check")
	paste(second, class...)
	enter(second, 1, "overrule", "4")
	expectRows(t, school, "Ana 11", "Bo 4", "Cy 3")
}

func TestCopiersZeroDoesNotReachTheOwnerOfTheLink(t *testing.T) {
	tab := open(t, week3)
	paste(tab, "Eve "+handIn("ana", 5))
	enter(tab, 0, "overrule", "0")
	enter(tab, 0, "comment", "This is not your link")
	markAgain(tab, week3, "Eve "+handIn("eve", 2), "Ana "+handIn("ana", 5))
	if got := rows(tab)[1].Hooks["grade"]; got != "100" {
		t.Errorf("Ana has %s\n%s", got, tab.Text())
	}
	tab.Reads("Eve: the grade 0", "Eve: the comment “This is not your link”")
	markAgain(tab, week3, "Ana "+handIn("ana", 5))
	expectRows(t, tab, "Ana 100")
}

func TestOverruleWithNoLinkSetStaysWithItsGame(t *testing.T) {
	tab := open(t, "")
	check := func(link string) {
		checkOne(tab, "week.zip", coursetest.Zip("rayada_4101_text.html", coursetest.Anchor(link)))
	}
	check(coursetest.Site + "seed=9&moves=5")
	enter(tab, 0, "overrule", "0")
	enter(tab, 0, "comment", "Copied")
	check(puzzle + "&moves=555")
	expectRows(t, tab, "rayada 100")
	enter(tab, 0, "overrule", "80")
	check(coursetest.Site + "seed=9&moves=5")
	expectRows(t, tab, "rayada 0")
	tab.Reads("|Copied|", "rayada: the grade 80")
}

func TestBlindOverruleIsListedOnceTheIDIsMended(t *testing.T) {
	tab := open(t, week3)
	checkOne(tab, "a.zip", coursetest.Zip("Participant_15_assignsubmission_file/a.txt", handIn("anna", 1)))
	enter(tab, 0, "overrule", "90")
	checkOne(tab, "a.zip", coursetest.Zip("Participant_15_assignsubmission_file/a.txt", handIn("ana", 1)))
	if !strings.Contains(tab.Text(), "90") {
		t.Errorf("the overrule is gone without a note\n%s", tab.Text())
	}
}

func TestOverruleIsListedOnceItsRowOfATableIsRewritten(t *testing.T) {
	tab := open(t, week3)
	table := "Timestamp,Name,Link\n2031/05/05 10:32:11,Ada," + handIn("ada", 5) +
		"\n2031/05/05 10:40:07,Cy,on paper\n"
	checkOne(tab, "a.csv", table)
	enter(tab, 1, "overrule", "77")
	checkOne(tab, "a.csv", strings.Replace(table, "2031/05/05 10:40:07", "05/05/2031 10:40", 1))
	if !strings.Contains(tab.Text(), "77") {
		t.Errorf("the overrule is gone without a note\n%s", tab.Text())
	}
}

func TestEarnedGradeGivenBackInMoodleStays(t *testing.T) {
	tab := open(t, week3)
	checkOne(tab, "Grades.csv", worksheetOfEve())
	enter(tab, 0, "overrule", "0")
	uploaded := download(tab, "gradebook")
	byHand := strings.Replace(uploaded, "grading,0,", "grading,100,", 1) // Eve is cleared, in Moodle
	checkOne(tab, "Grades.csv", byHand)
	expectColumn(t, download(tab, "gradebook"), "Grade", "100")
}

func TestOverruleReplacesTheGradeOfAnEarlierDownload(t *testing.T) {
	tab := open(t, week3)
	checkOne(tab, "Grades.csv", worksheetOfEve())
	uploaded := download(tab, "gradebook")
	enter(tab, 0, "overrule", "0")
	checkOne(tab, "Grades.csv", uploaded)
	expectColumn(t, download(tab, "gradebook"), "Grade", "0")
}
