// Package coursetest makes up classes for tests and benchmarks: their hand-in
// links, and the files in which Moodle and Canvas give those to a teacher.
// It panics where its caller has made a mistake.
package coursetest

import (
	"archive/zip"
	"encoding/csv"
	"fmt"
	"html"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/play"
	"robotworld/app/robotwars"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// Site is the address in front of each link.
const Site = "https://school.example/game/#"

// FiveTasks is an assignment with two boards that all share, and three of each student's own.
const FiveTasks = "assignment=Week+3&task1=seed%3D9&task2=board%3D@*..R/...../....." +
	"&task3=par%3D4&task4=par%3D6%26robots%3D4&task5=par%3D7"

var games = play.Games{robotwars.Game{}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Work returns a student's work on an assignment of RobotWars tasks, with a shortest win of the first few.
func Work(set, student string, wins int) assignment.Work {
	a, _, err := assignment.Parse(set, games)
	work := assignment.Work{Assignment: must(a, err), Student: assignment.StudentID(student)}
	work.Results = map[int]assignment.Result{}
	for _, task := range a.Tasks[:wins] {
		start := must(assignment.NewJudge(games).Start(a, task, work.Student, engine.Unpaced))
		world, _ := must(engine.Open(start.Link.Record, engine.Unpaced)).Start().World.(*robots.World)
		result := assignment.Result{Deal: start.Deal}
		for _, move := range must(solver.Solve(world, engine.Unpaced)).Moves {
			result.Moves += move.Token()
		}
		work.Results[task.Number] = result
	}
	return work
}

// HandIn returns the whole address that hands [Work] in.
func HandIn(set, student string, wins int) string { return Site + Work(set, student, wins).Link() }

// Student is a name, and the HTML that stands under it on a platform.
type Student struct{ Name, Text string }

// Anchor returns a link as a platform's editor keeps it.
func Anchor(link string) string {
	return fmt.Sprintf(`<p><a href="%[1]s">%[1]s</a></p>`, html.EscapeString(link))
}

// Worksheet returns Moodle's grading worksheet. The students are numbered from 1.
func Worksheet(maximum string, students ...Student) string {
	rows := [][]string{{
		"Identifier", "Full name", "Email address", "Status", "Grade", "Maximum grade", "Grade can be changed",
		"Last modified (submission)", "Online text", "Last modified (grade)", "Feedback comments",
	}}
	for i, s := range students {
		email := fmt.Sprintf("s%d@school.example", i+1)
		rows = append(rows, []string{
			fmt.Sprint("Participant ", i+1), s.Name, email, "Submitted for grading", "", maximum, "Yes",
			"Monday, 5 May 2031, 10:32 AM", s.Text, "-", "",
		})
	}
	var file strings.Builder
	return "\ufeff" + must(&file, csv.NewWriter(&file).WriteAll(rows)).String()
}

// MoodleZip returns Moodle's zip of all submissions, numbered as in [Worksheet].
func MoodleZip(students ...Student) string {
	var files []string
	for i, s := range students {
		name := fmt.Sprintf("%s_%d_assignsubmission_onlinetext/onlinetext.html", s.Name, i+1)
		files = append(files, name, "<!DOCTYPE html><html><body>"+s.Text+"</body></html>")
	}
	return Zip(files...)
}

// Zip packs files, each given by its name and then its content.
func Zip(files ...string) string {
	var data strings.Builder
	writer := zip.NewWriter(&data)
	for i := 0; i < len(files); i += 2 {
		must(must(writer.Create(files[i])).Write([]byte(files[i+1])))
	}
	return must(&data, writer.Close()).String()
}

// HandInMoves returns the whole address that hands in these moves for one task, whose board all share.
func HandInMoves(set, student string, task int, moves string) string {
	work := Work(set, student, 0)
	work.Results[task] = assignment.Result{Moves: moves}
	return Site + work.Link()
}
