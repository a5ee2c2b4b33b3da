package checker_test

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/sandbox"
	"robotworld/engine/exercises"
)

func handInBoth(student, text string) string {
	return coursetest.HandInCode(twoSteps, student, text, text)
}

// expectGrades is expectRows less the flags for alike code, as the tests have few programs to go round.
func expectGrades(t *testing.T, tab *pagetest.Tab, want ...string) {
	t.Helper()
	var got []string
	for _, row := range rows(tab) {
		if row.Cells != nil {
			got = append(got, strings.TrimSpace(row.Cells[0].Text+" "+row.Hooks["grade"]))
		}
	}
	if strings.Join(got, "|") != strings.Join(want, "|") {
		t.Errorf("the rows are %q, want %q\n%s\n%s", got, want, tab.Page.View().Alert.Texts, tab.Text())
	}
}

func TestCodeIsRunAgainWhateverItsLinkClaims(t *testing.T) {
	tab := (&pythons{t: t}).open(twoSteps)
	paste(tab, handInBoth("ada", wholeGame), handInBoth("bo", firstStep), handInBoth("cy", wrongGame),
		coursetest.HandInCode(twoSteps, "di", firstStep, "class Game(:"), coursetest.HandInCode(twoSteps, "ed"),
		handInBoth("flo", wholeGame))
	expectGrades(t, tab, "ada 100", "bo 50", "cy 0", "di 50", "ed", "flo 100")
	if tab.Boxes != 4 || tab.OpenBoxes != 0 {
		t.Errorf("%d boxes were opened for 4 different hand-ins, and %d are left open", tab.Boxes, tab.OpenBoxes)
	}
}

func TestCodeCountsBesideGamesAndThroughEditions(t *testing.T) {
	const first = "assignment=W&task1=seed%3D9&task2=workshop%3Drobotwars-1"
	work := coursetest.Work(first, "ada", 1)
	answer := coding.Answer{Files: map[string]string{"robotwars.py": wholeGame}, From: "bo"}
	work.Code = coding.Answers{work.Assignment.Key(work.Assignment.Tasks[1]): answer}.Pack()
	forged := coursetest.Work(first, "cy", 0)
	forged.Results[2] = assignment.Result{Moves: "555"}

	tab := (&pythons{t: t}).open(first + "&task3=workshop%3Drobotwars-2%26weight%3D2")
	paste(tab, coursetest.Site+work.Link(), coursetest.HandInCode(first, "bo", "", firstStep),
		coursetest.Site+forged.Link(), puzzle+"&moves=555")
	expectRows(t, tab, "ada 100 copy", "bo 25 copy", "cy", "Line 4")
	tab.Reads("tasks 2 and 3 was written under another ID, ", "earlier edition, without the present task 3")
}

func TestAGrowingFileCountsForStepsThatAreAddedLater(t *testing.T) {
	before := coursetest.Steps("robotwars-5")
	tab := (&pythons{t: t}).open(coursetest.Steps("robotwars-1", "robotwars-2", "players-1"))
	paste(tab, coursetest.HandInCode(before, "ada", wholeGame), coursetest.HandInCode(before, "bo", firstStep),
		coursetest.HandInCode(before, "cy", firstStep), coursetest.HandInCode(before, "di", wrongGame))
	expectGrades(t, tab, "ada 66.67", "bo 33.33", "cy 33.33", "di")
	tab.Reads("without the present tasks 2 and 3")
	lacks(t, download(tab, "csv"), "failed")
}

func TestAFileThatHasPassedALaterStepCountsForTheEarlierOnes(t *testing.T) {
	set := coursetest.Steps("robotwars-5", "robotwars-1", "robotwars-2") // the course's order counts, not the tasks'
	tab := (&pythons{t: t}).open(set)
	paste(tab, coursetest.HandInCode(set, "ada", wholeGame, "class Game(:"),
		coursetest.HandInCode(set, "bo", firstStep), coursetest.HandInCode(set, "cy", wrongGame, firstStep))
	expectGrades(t, tab, "ada 100", "bo 33.33", "cy 33.33")
}

func TestEveryVersionInALinkIsRunUpToALimit(t *testing.T) {
	work := coursetest.Work(oneStep, "ada", 0)
	versions := func(student string, wrong int) string {
		work.Student, work.Code = student, coursetest.PackCode(work.Assignment, firstStep)
		for n := range wrong {
			work.Code += assignment.PackSeparator + coursetest.PackCode(work.Assignment, fmt.Sprint("x = ", n))
		}
		return coursetest.Site + work.Link()
	}
	tab := (&pythons{t: t}).open(oneStep)
	paste(tab, versions("ada", 19), versions("bo", 20))
	expectGrades(t, tab, "ada 100", "bo")
	tab.Reads("more than 20 versions")
}

func TestOneStepCanBeSetByItsOwnLink(t *testing.T) {
	tab := pagetest.Open(t, "workshop=robotwars-2")
	tab.Browser.StartPython = (&pythons{t: t}).lend
	tab.Do("check")
	paste(tab, handInBoth("ada", wholeGame), handInBoth("bo", firstStep), handIn("cy", 1))
	expectGrades(t, tab, "ada 100", "bo 0", "cy")
	checkOne(tab, "Di.py", wholeGame)
	expectGrades(t, tab, "Di 100")
}

func TestALoopCrashOrFloodCostsOneTask(t *testing.T) {
	twoFiles, player := coursetest.Steps("robotwars-1", "players-1"), modelAnswer("players", "glance")
	tab := open(t, twoFiles) // with interpreters that can really die
	var lines, want []string
	for i, harm := range []string{"while True: pass", "while True: print('x' * 999)", "import os\nos._exit(1)"} {
		lines = append(lines, coursetest.HandInCode(twoFiles, fmt.Sprint("s", i), harm, player))
		want = append(want, fmt.Sprintf("s%d 50", i))
	}
	paste(tab, lines...)
	expectGrades(t, tab, want...)
}

func TestTheClockGivesNoGradeAndIsNotPaidForEveryTask(t *testing.T) {
	python := &pythons{t: t}
	set := coursetest.Steps("robotwars-1", "robotwars-2", "robotwars-3")
	tab := python.open(set)
	all := func(student, text string) string { return coursetest.HandInCode(set, student, text, text, text) }
	paste(tab, all("ada", slowToLoad), all("bo", slowToAnswer), all("cy", wholeGame),
		coursetest.HandInCode(set, "di", wholeGame, wholeGame, slowToLoad))
	expectGrades(t, tab, "ada", "bo", "cy 100", "di")
	tab.Reads("The clock, and not the count of steps, ended tasks 1, 2 and 3", "later tasks were left out")
	expectColumn(t, download(tab, "csv"), "Task 2", "out of time", "out of time", "passed", "passed")
	if python.timeouts != 1+2+1 {
		t.Errorf("the clock has run out %d times", python.timeouts)
	}
	enter(tab, 0, "overrule", "40")
	expectGrades(t, tab, "ada 40", "bo", "cy 100", "di")
}

func TestWithoutPythonNobodyGetsAZero(t *testing.T) {
	tab := open(t, twoSteps)
	tab.Offline = true
	paste(tab, handInBoth("ada", wholeGame))
	expectGrades(t, tab, "ada")
	tab.Reads("Some code was not run: there is no network")

	tab.Browser.NoPython = true
	tab.Do("run-check")
	expectGrades(t, tab)
	tab.Alerts(sandbox.PythonCopy)
}

func TestRowsArriveOneByOneAndCancelKeepsThem(t *testing.T) {
	python := &pythons{t: t}
	tab := python.open(twoSteps)
	tab.Browser.Cores = 1
	tab.Browser.StartPython = func() pagetest.Interpreter {
		tab.FetchTime = 1 << 50 // no later box ever opens
		return python.lend()
	}
	worksheet := coursetest.Worksheet("100", coursetest.Student{Name: "Ada", Text: handInBoth("ada", wholeGame)},
		coursetest.Student{Name: "Bo", Text: handInBoth("bo", firstStep)}, coursetest.Student{Name: "Cy"})
	checkOne(tab, "Grades.csv", worksheet)
	expectGrades(t, tab, "Ada 100", "Cy")
	tab.Reads("2 of 3")
	if button, _ := tab.Button("gradebook"); !button.Disabled {
		t.Error("half a class can be downloaded while the rest is on its way")
	}

	tab.Do("cancel")
	expectGrades(t, tab, "Ada 100", "Cy")
	tab.Reads("The table is incomplete")
	expectColumn(t, download(tab, "gradebook"), "Grade", "100", "", "")
	expectColumn(t, download(tab, "csv"), "Name", "Ada", "Cy")
}

func TestTheSecretIsKeptAndNeverGivenAway(t *testing.T) {
	python := &pythons{t: t}
	tab := python.open(twoSteps)
	secret := func() string { return tab.Field("secret").Value }
	random := secret()
	tab.Fill("that you set", week3)
	lacks(t, tab.Text(), "secret")
	tab.Fill("that you set", twoSteps+"&task3=seed%3D9")
	if len(random) < 12 || secret() != random {
		t.Errorf("the secret was %q, and in the next edition it is %q", random, secret())
	}

	const word = "marmalade"
	tab.Fill("secret", word)
	checkOne(tab, "Grades.csv", coursetest.Worksheet("100", coursetest.Student{Name: "Bo", Text: handInBoth("bo", wrongGame)}))
	given := download(tab, "gradebook") + download(tab, "csv") + fmt.Sprint(rows(tab))
	lacks(t, given, word, exercises.Seed("hidden "+word, "robotwars-1"))
	tab.Fill("secret", " ")
	expectGrades(t, tab)
	tab.Do("run-check")
	expectGrades(t, tab, "Bo 0")

	backup := backUp(tab)
	tab = python.open(twoSteps) // which starts with a random word of its own, but has not used it
	tab.Browser.Sleep(1 << 50)
	restore(tab, backup)
	if secret() != word {
		t.Errorf("after a restore the secret is %q", secret())
	}
}

func TestASecretCanBeTypedBeforeTheLink(t *testing.T) {
	tab := (&pythons{t: t}).open(week3)
	tab.Fill("that you set", "")
	if word := tab.Field("secret").Value; len(word) < 12 {
		t.Errorf("with no link the secret is %q, want a random one", word)
	}
	tab.Fill("secret", "quince")
	for _, set := range []string{"assign", twoSteps, week3, twoSteps} {
		tab.Fill("that you set", set)
	}
	if word := tab.Field("secret").Value; word != "quince" {
		t.Errorf("the secret has become %q", word)
	}
}

func TestCodeThatKnowsOnlyTheVisibleCasesGetsANote(t *testing.T) {
	python := &pythons{t: t}
	step, _ := coding.Exercise(coursetest.Work(twoSteps, "", 0).Assignment.Tasks[0])
	const opening = "choose):\n"
	interpreter := python.lend()
	printing := strings.Replace(firstStep, opening, opening+"        print(repr(rows), ',')\n", 1)
	attempt := exercises.Attempt{Files: map[string]string{step.File.Name: printing}, Channel: interpreter}
	attempt.Pace = func(_, _ int) error { return nil }
	seen, _ := step.Check(attempt, exercises.WorkshopSecret)
	interpreter.Close()
	byHeart := "SEEN = [" + seen.Output + "]\n" + strings.Replace(firstStep, opening, opening+"        assert rows in SEEN\n", 1)

	for _, secret := range []string{"a", exercises.WorkshopSecret} {
		tab := python.open(twoSteps)
		tab.Fill("secret", secret)
		paste(tab, handInBoth("ada", byHeart))
		expectGrades(t, tab, "ada 0")
		tab.Reads("Fails only on hidden cases, in task 1:")
	}
}
