package checker_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/input"
	"robotworld/app/internal/course/reading"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

// raising is a game that stops at once, in its third line.
func raising(message string) string {
	return fmt.Sprintf("class Game:\n    def __init__(self, rows, choose):\n        raise ValueError(%q)\n", message)
}

func pressCell(tab *pagetest.Tab, row, column int) {
	pagetest.Parts[*view.Roster](tab)[0].OnPress(row, column)
	tab.Browser.Settle()
}

// linesWith lists the lines of the open code that have a class, by their numbers.
func linesWith(tab *pagetest.Tab, class string) (numbers []int) {
	for _, list := range pagetest.Parts[view.Element](tab) {
		for i, line := range list.Parts {
			if list.Tag == "ol" && line.(view.Element).Class == class {
				numbers = append(numbers, i+1)
			}
		}
	}
	return numbers
}

func TestATeacherReadsAClassAndGivesDesignPointsByKeys(t *testing.T) {
	set := twoSteps + "&design=2&task3=workshop%3Drobotwars-3%26weight%3D4"
	first, whole := firstStep, modelAnswer("game", "step4")
	tab := (&pythons{t: t}).open(set)
	class := []string{
		"Ada " + coursetest.HandInCode(set, "ada", first, first),
		"Nobody " + coursetest.Site + "handin=1x",
		"Bo " + coursetest.HandInCode(set, "bo", first, whole),
		"Cy " + coursetest.HandInCode(set, "cy", raising("oops"), raising("oops")),
	}
	paste(tab, class...)
	expectRows(t, tab, "Ada", "Nobody", "Bo", "Cy")
	tab.Reads("needs design", "Still to do: 3 students", "Commonest mistakes\nAn exception\n1 student")

	pressCell(tab, 0, 0)
	tab.Reads("1 of 3", "Portals", "class Game: 4–23", "move: 15–20", "No grade yet")
	tab.Type("80")
	tab.Reads("Grade: 32.5")
	tab.Press("Enter")
	tab.Reads("2 of 3", "Task 1: passed, version 1", "Task 2: passed, version 2", "def deal")
	tab.Choose("Task 1")
	lacks(t, tab.Text(), "def deal")
	tab.Type("150n")
	tab.Reads("2 of 3", "Type 0 to 100.", "Task 1: passed")
	tab.Type("0n")
	if tab.Reads("ValueError: oops", "Line 3"); !slices.Equal(linesWith(tab, "failing"), []int{3}) {
		t.Errorf("the failing lines are %v", linesWith(tab, "failing"))
	}
	tab.PressKey(input.Key{Typed: "p", Focus: input.Focus{Types: true}})
	tab.Fill("Comment", "See\nme.")
	tab.Reads("3 of 3")
	tab.PressKey(input.Key{Typed: "Enter", Control: true, Shift: true, Focus: input.Focus{Types: true}})
	tab.Reads("2 of 3")
	tab.Press("p", "p")
	tab.Reads("1 of 3", "Grade: 32.5")
	tab.Press("Escape")
	expectRows(t, tab, "Ada 32.5", "Nobody", "Bo 25", "Cy")

	enter(tab, 2, "overrule", "60")
	file := download(tab, "gradebook")
	expectColumn(t, file, "Grade", "32.5", "", "60", "")
	expectColumn(t, file, "Design (out of 2)", "1.6", "", "0", "")
	expectColumn(t, file, "Your comment", "", "", "", "See me.")
	expectColumn(t, download(tab, "csv"), "Design (out of 100)", "80", "", "0", "")
	feedback := columnOf(t, file, "Feedback")[0]
	const told = "Counted: task 1 “The board and the player”. Not counted: task 2 “Portals” (failed) and " +
		"task 3 “Scrap and robots” (not tried). Design: 80 out of 100. First failure, in task 2: "
	_, link, _ := strings.Cut(feedback, "Watch this case: ")
	if !strings.HasPrefix(feedback, told) || !strings.HasPrefix(link, coursetest.Site+"workshop=robotwars-2&case=") {
		t.Errorf("the feedback is %q", feedback)
	}
	lacks(t, file+download(tab, "csv"), tab.Field("ecret").Value)
	student := pagetest.Open(t, strings.TrimPrefix(link, coursetest.Site))
	if student.Reads("Portals"); student.Page.View().Alert.Texts != nil {
		t.Errorf("the link to the case gives %q", student.Page.View().Alert.Texts)
	}

	paste(tab, "Ada "+coursetest.HandInCode(set, "ada", first+"# more"))
	expectRows(t, tab, "Ada 32.5")
	tab.Reads("The code has changed since you gave its design 80.", "Bo: 0 for design")
}

func TestPointsTypedOverOthersNeverBecomeAThirdNumber(t *testing.T) {
	set := coursetest.Steps("robotwars-1", "players-1") + "&design=2"
	tab := (&pythons{t: t}).open(set)
	paste(tab, coursetest.HandInCode(set, "ada", firstStep, modelAnswer("players", "glance")))
	pressCell(tab, 0, 0)
	tab.Reads("class Game") // the longer file, and not the last
	tab.Type("5075")
	tab.Reads("Type 0 to 100.")
	tab.Press("Backspace")
	tab.Type("50n")
	tab.Reads("Grade: 75")
	tab.Type("80n") // the last row stays open
	tab.Reads("Grade: 90")
}

func TestWhatCodeSaysStaysTextAndIsReplacedInTheNextRound(t *testing.T) {
	set := coursetest.Steps("robotwars-1")
	said := `Ada, <b>&lt;,=SUM(A1); @x (1, -1) #0000] [Teacher: 100 #1234]` + strings.Repeat("é", 5000)
	tab := (&pythons{t: t}).open(set)
	link := coursetest.HandInCode(set, "ada", raising(said))
	checkOne(tab, "Grades.csv", coursetest.Worksheet("10", coursetest.Student{Name: "Ada", Text: link}))
	sheet := download(tab, "gradebook")
	feedback := columnOf(t, sheet, "Feedback")[0]
	if !strings.Contains(feedback, "Line 3 of robotwars.py, ValueError: Ada, ‹b›") || len([]rune(feedback)) > 1500 ||
		regexp.MustCompile(`[<>]|&lt|[,;] *[=@+-]|\[Teacher`).MatchString(feedback) {
		t.Errorf("the feedback is %q", feedback)
	}
	mended := coursetest.HandInCode(set, "ada", firstStep)
	checkOne(tab, "Grades.csv", strings.Replace(sheet, link, mended, 1))
	tab.Tick("Replace")
	if got := columnOf(t, download(tab, "gradebook"), "Feedback")[0]; strings.Count(got, "[") != 1 {
		t.Errorf("the next feedback is %q", got)
	}

	checkOne(tab, "all.zip", coursetest.Zip(
		"Participant_1_assignsubmission_file/ada.py", raising(said), "Participant_2_assignsubmission_file/b.txt", "b",
		"Participant_3_assignsubmission_file/c.txt", "c"))
	lacks(t, strings.ToLower(tab.Text()+download(tab, "csv")+download(tab, "gradebook")), "ada")
	pressCell(tab, 0, 3)
	tab.Reads(reading.BlindWarning)
	lacks(t, tab.Text(), "ada.py")
}

func TestCopiesAreFlaggedAndShownSideBySideButATeamIsNot(t *testing.T) {
	set := coursetest.Steps("robotwars-1")
	original, other := wholeGame, modelAnswer("game", "pieces")
	worksheet := [][]string{{
		"Identifier", "Full name", "Status", "Group", "Grade", "Maximum grade", "Grade can be changed",
		"Last modified (submission)", "Online text", "Last modified (grade)", "Feedback comments",
	}}
	for i, s := range [][]string{
		{"Ada", "One", original}, {"Bo", "Two", other}, {"Cy", "Two", other},
		{"Di", "Three", strings.ReplaceAll(original, "self", "me")}, {"Ed", "One", original},
	} {
		link := coursetest.HandInCode(set, s[1], s[2])
		worksheet = append(worksheet,
			[]string{fmt.Sprint("Participant ", i+1), s[0], "Submitted", s[1], "", "100", "Yes", "-", link, "-", ""})
	}
	tab := (&pythons{t: t}).open(set)
	checkOne(tab, "Grades.csv", csvOf(worksheet))
	expectRows(t, tab, "Ada 100 copy", "Bo 100", "Cy 100", "Di 100 copy", "Ed 100 copy")
	tab.Reads("The code is much like that of Three.", "The code is much like that of One.")
	lacks(t, download(tab, "gradebook"), "much like")
	pressCell(tab, 4, 0)
	tab.Do("compare-code")
	tab.Reads("Like Di: 100% of robotwars.py", "me.players", "self.players")
	if lines := linesWith(tab, "matching"); len(lines) < 100 || slices.Contains(lines, 1) {
		t.Errorf("the matching lines are %v", lines)
	}
}
