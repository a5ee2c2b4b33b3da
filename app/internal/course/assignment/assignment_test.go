package assignment_test

import (
	"net/url"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/engine"
)

func TestTasksHaveOneSpelling(t *testing.T) {
	for text, want := range map[string]string{
		"seed=9":                       "game=robots&v=1&seed=9",
		"par=6&robots=4":               "game=robots&v=1&par=6&robots=4",
		"seed=9&par=6&weight=1":        "game=robots&v=1&seed=9",
		"seed=9&tools=hint,new,edit":   "game=robots&v=1&seed=9&tools=hint",
		"seed=9&tools=":                "game=robots&v=1&seed=9&tools=",
		"seed=9&weight=3&within=0":     "game=robots&v=1&seed=9&weight=3&within=0",
		"game=rogue":                   "game=rogue&v=2",
		"game=run&seed=2":              "game=run&v=1&seed=2&reach=3",
		"game=run&wave=4":              "game=run&v=1&reach=6&wave=4",
		"board=R*./.@./..R&title=A+go": "game=robots&v=1&seed=0&title=A+go&board=R*./.@./..R",
		"https://a.example/#seed=9&moves=88&hints=2&embed=1&edit=1": "game=robots&v=1&seed=9",
	} {
		for _, spelling := range []string{text, want} {
			if task, err := assignment.ParseTask(1, spelling, games); err != nil || task.String() != want {
				t.Errorf("%s: got %s (%v), want %s", spelling, task, err, want)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"assignment=A":                               "no tasks",
		"task1=id%3Da&task2=id%3Da":                  "tasks 1 and 2 have the same id",
		"task1=v%3D1&id=" + strings.Repeat("x", 256): "limit of 255",
		"task1=text%3D" + strings.Repeat("x", 5001):  "limit of 5000",
		"assignment=A&task21=seed%3D1":               "task1 to task20",
		"assignment=A&task0=seed%3D1":                "task1 to task20",
		"assignment=A&task1=hello":                   "task 1 cannot be read: it is not a link",
		"assignment=A&task2=game%3Dchess":            "task 2 cannot be read: there is no game",
		"assignment=A&task1=par%3D31":                "from 1 to 30",
		"assignment=A&task1=seed%3D1%26weight%3D0":   "weight needs a whole number",
		"assignment=A&task1=seed%3D1%26reach%3D4":    "no waves",
		"assignment=A&task1=game%3Drun%26par%3D4":    "has no par",
	} {
		_, _, err := assignment.Parse(text, games)
		if err == nil || !strings.Contains(err.Error(), want) || !assignment.IsLink(text, games) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestLinkSurvivesMailOrSaysThatItIsCut(t *testing.T) {
	a, _ := parse(t, "assignment=Tom+%26+Jerry!&task1=par%3D4&task10=board%3DR*./.@./...&task2=seed%3D9")
	if last := a.Tasks[2]; last.Number != 10 || last.Link.Board() != "R*./.@./..." {
		t.Fatalf("the last task is %d: %s", last.Number, last)
	}
	sent := a.Link(engine.Fields{"student": "J.R."})
	inHTML := strings.ReplaceAll(sent, "&", "&amp;")
	for _, arrived := range []string{sent, sent + ".", "(" + sent + ")", sent + "!", inHTML, url.QueryEscape(sent)} {
		if got, student := parse(t, arrived); got.Link(nil) != a.Link(nil) || student != "j.r." {
			t.Errorf("%s gives %s for %s", arrived, got.Link(nil), student)
		}
	}
	for length := 1; length < len(sent); length++ {
		if _, _, err := assignment.Parse(sent[:length], games); err == nil {
			t.Errorf("%s opens", sent[:length])
		}
	}
}

func TestStudentID(t *testing.T) {
	for typed, want := range map[string]string{
		" Ana17\t": "ana17", "ANA\u200b17\u00a0": "ana17", "Bo  NÚÑEZ": "bo núñez",
		"ΝΙΚΟΣ": "νικοσ", "Νικος": "νικοσ", "007": "007", " \u200e": "",
	} {
		if got := assignment.StudentID(typed); got != want || assignment.StudentID(got) != got {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}
