package checker

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/gradebook"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/internal/share"
	"robotworld/app/view"
	"robotworld/engine"
)

// report shows a marked class: how it did, the downloads, and the table.
type report struct {
	share   share.Sharer
	book    gradebook.Book
	summary marking.Summary
	advice  string
	points  string // as it is typed
	table   *table
}

func newReport(sharer share.Sharer, class submissions.Class, sheet *marking.Sheet) *report {
	r := &report{share: sharer, book: gradebook.Book{Class: class, Sheet: sheet}, summary: sheet.Summary()}
	r.table = newTable(sharer.Site, sheet)
	r.advice = r.book.Advice()
	r.setPoints("100")
	return r
}

// setPoints takes the maximum grade on the platform. One that cannot be read is 0.
func (r *report) setPoints(typed string) {
	r.points = typed
	r.book.Points, _ = submissions.ReadNumber(typed)
}

// headline sums the class up in a few sentences.
func (r *report) headline() string {
	sum := r.summary
	sentences := []string{engine.Count(sum.Graded+sum.Ungraded, "student") + " checked."}
	add := func(count int, form string, value any) {
		if count > 0 {
			sentences = append(sentences, fmt.Sprintf(form, value))
		}
	}
	add(sum.Graded, "Mean grade: %s.", assignment.FormatGrade(sum.Mean))
	add(sum.Ungraded, "With no grade: %d.", sum.Ungraded)
	add(sum.Copies, "Sharing work: %d.", sum.Copies)
	add(sum.Others, "With a task that was not set: %d.", sum.Others)
	return strings.Join(sentences, " ")
}

func (r *report) view() view.Part {
	var warnings, tasks []view.Part
	for _, text := range slices.Concat(r.book.Sheet.Warnings, r.book.Class.Notes) {
		warnings = append(warnings, view.Text{Text: text})
	}
	for i, task := range r.book.Sheet.Tasks {
		tasks = append(tasks, r.taskCard(task, r.summary.Tasks[i]))
	}
	return view.NewBox("report",
		view.NewBox("warnings", warnings...),
		view.Box{Class: "task-cards", Label: "How the class did", Parts: tasks},
		r.downloads(),
		r.table.view())
}

func (r *report) taskCard(task assignment.Task, sum marking.TaskSummary) view.Part {
	title := "Task " + strconv.Itoa(task.Number)
	if r.book.Sheet.AnyGame {
		title = "Any game"
	} else if r.book.Sheet.Single {
		title = "Your game"
	}
	if task.Link.Title() != "" {
		title += ": " + task.Link.Title()
	}
	facts := []string{"Goal: " + task.Goal.Words(0).Summary + "."}
	if task.Weight != 1 {
		facts = append(facts, fmt.Sprintf("Weight: %d.", task.Weight))
	}
	if sum.Missed > 0 {
		facts = append(facts, fmt.Sprintf("Tried without success: %d.", sum.Missed))
	}
	if sum.Done > 0 {
		facts = append(facts, "Median: "+engine.Count(sum.MedianMoves, "move")+".")
	}
	return view.NewBox("",
		view.Heading(title),
		view.Text{Class: "done", Text: fmt.Sprintf("%d of %d did it", sum.Done, r.summary.Graded)},
		view.Soft(strings.Join(facts, " ")))
}

func (r *report) downloads() view.Part {
	forPlatform := view.Command{Action: "gradebook", Label: r.book.Label(), Icon: "download", Primary: true, Once: true}
	forPlatform.Run = func() { r.save(r.book.ForPlatform()) }
	record := view.Command{Action: "csv", Label: "Download the table", Icon: "download", Once: true}
	record.Run = func() { r.save(r.book.Record(r.share.Site.Address)) }
	var points view.Part
	advice := view.Soft(r.advice)
	if r.book.NeedsPoints() {
		points = view.Field{Label: "Out of", Class: "points", Value: r.points, OnInput: r.setPoints}
		forPlatform.Disabled = r.book.Points <= 0
		if forPlatform.Disabled {
			advice = view.Text{Class: "refusal", Text: "Give the assignment’s maximum grade as a number above 0."}
		}
	}
	return view.NewBox("downloads", view.Row(points, forPlatform, record), advice)
}

func (r *report) save(file gradebook.File) { r.share.Download(file.Name, file.Data) }
