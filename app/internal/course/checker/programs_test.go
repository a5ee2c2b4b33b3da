package checker_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/pagetest"
	"robotworld/engine/exercises/game"
)

var oneStep = coursetest.Steps("robotwars-1")

func TestProgramsAreReadFromEveryDownload(t *testing.T) {
	inUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(firstStep)
	fromNotepad := "\ufeff" + strings.ReplaceAll(firstStep, "\n", "\r\n")
	inWindows1252 := "# Zo\xeb\n" + firstStep
	ownZip := coursetest.Zip("work/Game.PY", firstStep, "__MACOSX/work/._Game.PY", "\x00\x05", "work/__init__.py", "",
		"work/__pycache__/game.pyc", "\x00", "work/.venv/lib/other.py", wrongGame)
	const attempt = "Week 3_ada_attempt_2031-05-0"
	python := &pythons{t: t}
	for _, c := range []struct{ files, want []string }{
		{[]string{
			"Ada Ray_2_assignsubmission_file/robotwars.py.txt", fromNotepad,
			"Bo Li_3_assignsubmission_file_work.zip", ownZip,
		}, []string{"Ada Ray 100", "Bo Li 100"}},
		{[]string{
			"rayada_4102_7001_robotwars-1.py", inUTF16, "libo_LATE_4103_7002_hw 3.py", wrongGame,
		}, []string{"rayada 100", "libo 0"}},
		{[]string{
			attempt + "5-10-32-11.txt", "Name: Ada Ray (ada)", attempt + "5-10-32-11_game.py", inWindows1252,
			attempt + "6-08-00-00.txt", "Name: Ada Ray (ada)", attempt + "6-08-00-00_game.py", wrongGame,
		}, []string{"Ada Ray 100"}},
		{[]string{
			"39700-25 - Ada Ray - May 5, 2031 932 AM/a.py", wrongGame,
			"39700-25 - Ada Ray - May 5, 2031 1032 AM/a.py", firstStep,
		}, []string{"Ada Ray 100"}},
		{[]string{
			"Submitted files/Ada Ray/Week 3/Version 1/a.py", wrongGame,
			"Submitted files/Ada Ray/Week 3/Version 2/a.py", firstStep,
			"Submitted files/Bo Li/Week 3/Version 1/a.py", wrongGame,
		}, []string{"Ada Ray 100", "Bo Li 0"}},
		{[]string{"Ada.py", firstStep, "Bo.zip", ownZip, "Cy.py", wrongGame}, []string{"Ada 100", "Bo 100", "Cy 0"}},
	} {
		tab := python.open(oneStep)
		checkOne(tab, "class.zip", coursetest.Zip(c.files...))
		expectGrades(t, tab, c.want...)
		lacks(t, tab.Text(), "not read", "No task was found")
	}
}

func TestLooseFilesWithOneNameStayApart(t *testing.T) {
	tab := (&pythons{t: t}).open(oneStep)
	right, wrong := pagetest.File("robotwars.py", firstStep), pagetest.File("robotwars.py", wrongGame)
	tab.PickAll("Choose files", right, wrong)
	tab.Do("run-check")
	enter(tab, 1, "overrule", "30")
	tab.PickAll("Choose files", wrong, right)
	tab.Do("run-check")
	expectGrades(t, tab, "robotwars 30", "robotwars 100")

	tab.PickAll("Choose files", pagetest.File("a.py", "import tools\n"+firstStep), pagetest.File("tools.py", "x = 1"))
	tab.Do("run-check")
	expectGrades(t, tab, "a", "tools")
	tab.Reads("imports tools.py, which is not in this row")
}

func TestAFileGoesToTheCourseWhoseNamesItDefines(t *testing.T) {
	const (
		own          = "&task3=workshop%3Down%26write%3Dplayer%26boards%3D1"
		brokenPlayer = "class Player:\n    def move(self, view): pass\n"
	)
	player := modelAnswer("players", "glance")
	importing := "from robotwars import Game\nGame(['@'], None).rows()\n" + player
	both := coursetest.Steps("robotwars-1", "players-1")
	const survive = "=workshop%3Down%26goal%3Dsurvive%26n%3D1%26boards%3D1%26file%3D"
	twins := coursetest.Steps("players-1") + "&task2" + survive + "a1&task3" + survive + "b2"
	link := coursetest.HandInCode(both, "ada", firstStep, brokenPlayer)
	python := &pythons{t: t}
	for name, c := range map[string]struct {
		set         string
		files       []string
		grade, note string
	}{
		"whatever it is called": {both, []string{"player.py", firstStep, "robotwars.py", player}, "100", ""},
		"a syntax error":        {both, []string{"a.py", "class Game\n  def rows(:", "b.py", player}, "50", ""},
		"a misspelt method":     {both, []string{"a.py", "class Player:\n  def mov(self): pass"}, "0", ""},
		"an import":             {both, []string{"game.py", firstStep, "b.py", importing}, "100", ""},
		"an import that is not set": {
			coursetest.Steps("players-1"), []string{"a.py", firstStep + brokenPlayer, "b.py", importing}, "100", "",
		},
		"a missing import": {both, []string{"b.py", importing}, "", "imports robotwars.py"},
		"a module of one's own": {
			both, []string{"a.py", "import os, tools\n" + firstStep, "tools (1).py", "x = 1"}, "50", "",
		},
		"two courses":         {both, []string{"a.py", firstStep + player}, "", "which task is meant: “a.py”"},
		"one course is taken": {both, []string{"a.py", firstStep + brokenPlayer, "b.py", player}, "100", ""},
		"an own exercise too": {both + own, []string{"a.py", player}, "", "which task is meant"},
		"own files as the page has named them": {
			twins, []string{"player_b2 (1).py", player, "Ada Player_A1.py", brokenPlayer}, "33.33", "",
		},
		"an own file beside the course's": {twins, []string{"player_a1.py", brokenPlayer, "x.py", player}, "", "“x.py”"},
		"one own file":                    {twins, []string{"player_a1.py", player}, "33.33", ""},
		"an archive that is not read":     {both, []string{"a.rar", "Rar!\x00", "b.py", player}, "", "Only a .py file"},
		"a picture":                       {both, []string{"a.png", "\x00", "b.py", player}, "50", "a.png"},
		"a damaged link and a file":       {both, []string{"a.txt", link[:len(link)-9], "b.py", player}, "", "cut short"},
		"two files":                       {both, []string{"a.py", firstStep, "b.py", wrongGame}, "", "“a.py” and “b.py”"},
		"the same file twice":             {both, []string{"a.py", firstStep, "b.py", firstStep + "\n"}, "50", ""},
		"beside the start":                {both, []string{"a.py", game.File.Start, "b.py", firstStep}, "50", ""},
		"only the start":                  {both, []string{"a.py", game.File.Start}, "", "only the starting code"},
		"no known name":                   {both, []string{"a.py", "print(1)"}, "", "must define the class Game or Player"},
		"a forgotten file":                {both, []string{"a.py", "from board import Board\n" + firstStep}, "", "imports a module"},
		"an import that is not needed":    {both, []string{"a.py", "try:\n import numpy\nexcept ImportError: pass\n" + firstStep}, "50", ""},
		"a module of the browser's":       {both, []string{"a.py", "import js\n" + firstStep}, "0", ""},
		"an import in a link":             {both, []string{"a.txt", coursetest.HandInCode(both, "ada", "import board\n"+firstStep)}, "0", ""},
		"too long":                        {both, []string{"a.py", firstStep + strings.Repeat("#", 150_000)}, "", "150 kB"},
		"a notebook":                      {both, []string{"a.ipynb", "{}", "b.py", player}, "", "Only a .py file"},
		"bare text":                       {both, []string{"onlinetext.html", "<p>" + firstStep}, "", "Only a .py file"},
		"a link and a file":               {both, []string{"link.txt", link, "a.py", wrongGame, "b.py", player}, "100", ""},
		"a link in a comment":             {both, []string{"b.py", "# " + link + "\n" + player}, "100", ""},
		"others' links in comments": {
			both, []string{"b.py", "# " + link + "\n# " + handIn("bo", 1) + "\n# " + puzzle + "\n" + player}, "50", "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			for i := 0; i < len(c.files); i += 2 {
				c.files[i] = "Ada_2_assignsubmission_file/" + c.files[i]
			}
			tab := python.open(c.set)
			checkOne(tab, "class.zip", coursetest.Zip(c.files...))
			expectGrades(t, tab, strings.TrimSpace("Ada "+c.grade))
			notes := columnOf(t, download(tab, "csv"), "Notes")[0]
			if !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
				t.Errorf("the notes are %q, want %q", notes, c.note)
			}
		})
	}
}

func TestAWorksheetAloneGivesNoZeroForCodeThatMayBeAttached(t *testing.T) {
	const set = "assignment=W&task1=seed%3D9&task2=workshop%3Drobotwars-1"
	class := []coursetest.Student{
		{Name: "Ada", Text: coursetest.Site + coursetest.Work(set, "ada", 1).Link()},
		{Name: "Bo", Text: coursetest.Site + coursetest.Work(set, "bo", 1).Link()},
		{Name: "Cy", Text: coursetest.HandInCode(set, "cy", "", wrongGame)},
	}
	worksheet := pagetest.File("Grades.csv", coursetest.Worksheet("100", class...))
	tab := (&pythons{t: t}).open(set)
	tab.PickAll("Choose files", worksheet)
	tab.Do("run-check")
	expectGrades(t, tab, "Ada", "Bo", "Cy 0")
	tab.Reads("Add the zip of submissions")

	tab.PickAll("Choose files", worksheet, pagetest.File("class.zip", coursetest.MoodleZip(class...)),
		pagetest.File("more.zip", coursetest.Zip("Ada_1_assignsubmission_file/a.py", firstStep)))
	tab.Do("run-check")
	expectGrades(t, tab, "Ada 100", "Bo 50", "Cy 0")
}

func TestBlindMarkingNamesNoProgram(t *testing.T) {
	tab := (&pythons{t: t}).open(oneStep)
	checkOne(tab, "class.zip", coursetest.Zip(
		"Participant_1_assignsubmission_file/zoe.py", firstStep, "Participant_1_assignsubmission_file/zoe2.py", wrongGame,
		"Participant_2_assignsubmission_file/zoe.py", "x = 1", "Participant_3_assignsubmission_file/zoe.py", wrongGame))
	expectGrades(t, tab, "Participant 1", "Participant 2", "Participant 3 0")
	lacks(t, tab.Text()+download(tab, "csv"), "zoe")
}

func TestCodeWithNoOwnerOrNoTaskIsRefused(t *testing.T) {
	tab := open(t, oneStep)
	paste(tab, firstStep)
	tab.Alerts("choose it as .py files")
	tab.Fill("that you set", "")
	checkOne(tab, "ada.py", firstStep)
	tab.Alerts("Give the link that you set")
}
