package assignment_test

import (
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/play"
	"robotworld/app/robotrun"
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

var games = play.Games{robotwars.Game{}, robotrun.Game{}, rogue101.Game{}}

const week3 = "assignment=Week+3&task1=seed%3D9&task2=par%3D6%26robots%3D4&student=ana17"

func parse(tb testing.TB, text string) (assignment.Assignment, string) {
	tb.Helper()
	a, student, err := assignment.Parse(text, games)
	if err != nil {
		tb.Fatalf("%s: %v", text, err)
	}
	return a, student
}

func startOf(tb testing.TB, a assignment.Assignment, task assignment.Task, student string) assignment.Start {
	tb.Helper()
	start, err := assignment.NewJudge(games).Start(a, task, student, engine.Unpaced)
	if err != nil {
		tb.Fatal(err)
	}
	return start
}

func open(tb testing.TB, record engine.Record) *engine.Session {
	tb.Helper()
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		tb.Fatal(err)
	}
	return session
}

// solved returns a student's work with a shortest win of every task.
func solved(tb testing.TB, a assignment.Assignment, student string) assignment.Work {
	tb.Helper()
	work := assignment.Work{Assignment: a, Student: student, Results: map[int]assignment.Result{}}
	for _, task := range a.Tasks {
		start := startOf(tb, a, task, student)
		solution, _ := solver.Solve(open(tb, start.Link.Record).Start().World.(*robots.World), engine.Unpaced)
		result := assignment.Result{Deal: start.Deal}
		for _, move := range solution.Moves {
			result.Moves += move.Token()
		}
		work.Results[task.Number] = result
	}
	return work
}

func markWork(tb testing.TB, set assignment.Assignment, work assignment.Work) []assignment.Mark {
	tb.Helper()
	marks, err := assignment.NewJudge(games).MarkWork(set, work, engine.Unpaced)
	if err != nil {
		tb.Fatal(err)
	}
	return marks
}

func gradeOf(tb testing.TB, set assignment.Assignment, work assignment.Work) float64 {
	tb.Helper()
	marks := markWork(tb, set, work)
	return assignment.Grade(set.Tasks, assignment.FullGrade, func(i int) bool { return marks[i].Done })
}
