package assignment_test

import (
	"errors"
	"strconv"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/goal"
	"robotworld/engine"
)

func TestGradeWeighsTheTasksThatWereSet(t *testing.T) {
	a, student := parse(t, week3)
	work := solved(t, a, student)
	for set, want := range map[string]float64{
		week3: 100,
		"assignment=Week+3&task1=par%3D6%26robots%3D4&task2=seed%3D9%26title%3DMoved":  100,
		"assignment=Week+3&task1=seed%3D9%26weight%3D2&task2=par%3D7%26robots%3D4":     66.67,
		"assignment=Week+3&task1=seed%3D9&task2=seed%3D9":                              50,
		"assignment=Week+4&task1=seed%3D9&task2=par%3D6%26robots%3D4":                  50,
		"assignment=Week+3&task1=seed%3D9&task2=par%3D6%26robots%3D4&task3=seed%3D100": 66.67,
	} {
		if a, _ := parse(t, set); gradeOf(t, a, work) != want {
			t.Errorf("%s: got %+v, want %v", set, markWork(t, a, work), want)
		}
	}
}

func TestForgedResultsEarnNothing(t *testing.T) {
	set, student := parse(t, "assignment=A&task1=par%3D6&student=ana")
	easier, _ := parse(t, "assignment=A&task1=par%3D2")
	mark := markWork(t, set, solved(t, easier, student))[0]
	if mark.Done || !errors.Is(mark.Problem, assignment.ErrOtherTask) {
		t.Errorf("an easier task gets %+v", mark)
	}
	copied := solved(t, set, student)
	copied.Student = "bo"
	if mark := markWork(t, set, copied)[0]; mark.Done {
		t.Errorf("another student's moves get %+v", mark)
	}
	for deal := 1; deal < 40; deal++ {
		start := set.StartAt(set.Tasks[0], student, deal)
		found, _ := games[0].Assess(open(t, start.Link.Record).Start().World, engine.Unpaced)
		result := assignment.Result{Deal: deal}
		mark, _ := assignment.NewJudge(games).Mark(set, set.Tasks[0], student, result, engine.Unpaced)
		if (mark.Problem == nil) != (found.Par == 6) {
			t.Errorf("deal %d has par %d and gets %v", deal, found.Par, mark.Problem)
		}
	}
}

func TestGoals(t *testing.T) {
	const board = "board=R..../...../..*../...../....@" // par is 2
	const walled = "board=R#*.@/#..../....."            // likewise
	for _, c := range []struct {
		task, moves string
		done        bool
	}{
		{board, "55", true}, {board, "5", false}, {board, "", false},
		{"seed=9&within=0", "2197", true},
		{walled, "528", true}, {walled + "&within=0", "528", false}, {walled + "&within=1", "528", true},
		{"game=run&reach=2&" + board, "55", false}, {"game=run&reach=2&" + board, "55a", true},
		{"game=run&" + board, "55a", false},
	} {
		a, _ := assignment.Read(engine.Fields{"task1": c.task}, games)
		result := assignment.Result{Moves: c.moves}
		mark, _ := assignment.NewJudge(games).Mark(a, a.Tasks[0], "ana", result, engine.Unpaced)
		if mark.Done != c.done || mark.Problem != nil {
			t.Errorf("%s after %s: %+v, %v", c.task, c.moves, mark.Outcome, mark.Problem)
		}
	}
}

func TestAGameByItselfIsAResultOnlyOnTheStudentsBoard(t *testing.T) {
	a, student := parse(t, week3)
	work := solved(t, a, student)
	for i, mark := range markWork(t, a, work) {
		result, ok := a.ResultOf(a.Tasks[i], student, *mark.Game)
		_, othersToo := a.ResultOf(a.Tasks[i], "bo", *mark.Game)
		_, otherTask := a.ResultOf(a.Tasks[1-i], student, *mark.Game)
		if !ok || result != work.Results[i+1] || othersToo == a.Tasks[i].Own() || otherTask {
			t.Errorf("task %d: %+v, %v, %v, %v", i+1, result, ok, othersToo, otherTask)
		}
	}
}

func BenchmarkMarkAClassOf300(b *testing.B) {
	const five = "assignment=A&task1=par%3D4&task2=par%3D5&task3=par%3D6%26robots%3D4&task4=par%3D7&task5=par%3D8"
	set, _ := parse(b, five)
	var links []string
	for student := range 300 {
		links = append(links, solved(b, set, strconv.Itoa(student)).Link())
	}
	for b.Loop() {
		for _, text := range links {
			if work, _ := assignment.ReadHandIn(text, games); gradeOf(b, set, work) != 100 {
				b.Fatal(text)
			}
		}
	}
}

// slowWin is met by a win of three turns or more, though it ranks shorter wins higher.
type slowWin struct{ goal.Goal }

func (g slowWin) IsMet(a goal.Attempt) bool { return g.Goal.IsMet(a) && a.Turns() >= 3 }

func TestAResultThatMeetsTheGoalBeatsAShorterWinThatMissesIt(t *testing.T) {
	a, _ := assignment.Read(engine.Fields{"task1": "board=R#*.@/#..../....."}, games)
	task := a.Tasks[0]
	task.Goal = slowWin{goal.AnyWin()}
	worstFirst := []string{"", "44", "5", "55", "28", "5528", "528"}
	var marks []assignment.Mark
	for _, moves := range worstFirst {
		mark, _ := assignment.NewJudge(games).Mark(a, task, "ana", assignment.Result{Moves: moves}, engine.Unpaced)
		marks = append(marks, mark)
	}
	for i, mark := range marks {
		for k, other := range marks {
			if mark.Beats(other.Outcome) != (i > k) || mark.Replaces(other) != (i > k) {
				t.Errorf("%q against %q: %+v, %+v", worstFirst[i], worstFirst[k], mark, other)
			}
		}
	}
}
