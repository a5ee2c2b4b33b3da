package checker

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/gradebook"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/internal/share"
	"robotworld/app/view"
	"robotworld/engine"
)

// report shows a marked class: how it did, the downloads, and the table.
type report struct {
	share       share.Sharer
	book        *gradebook.Book
	points      string // as it is typed
	table       *table
	isCalledOff bool // while rows were waiting

	overview *view.Fixed // nil when it is out of date
	linkless *view.Fixed
	league   view.Part // its button; nil until all code has run, and where nobody can enter
}

func newReport(sharer share.Sharer, book *gradebook.Book) *report {
	r := &report{share: sharer, book: book, points: assignment.FormatGrade(book.Points)}
	if sharer.Site.Reachable {
		book.Site = sharer.Site.Address
	}
	r.table = newTable(sharer, book)
	r.linkless = &view.Fixed{Box: view.NewBox("linkless", linkless(book.Class.Linkless)...)}
	return r
}

// setPoints takes the maximum grade on the platform. One that cannot be read is 0.
func (r *report) setPoints(typed string) {
	r.points = typed
	r.book.Points, _ = submissions.ReadNumber(typed)
}

func (r *report) setReplaces(replaces bool) {
	r.book.Replaces = replaces
	r.table.redraw()
}

// headline sums the class up in a few sentences.
func (r *report) headline() string {
	if r.isGrowing() {
		return "" // or a screen reader would read it out at each row
	}
	rows := r.book.Sheet.Rows
	var graded, overruled, copies int
	var total float64
	for row := range rows {
		grade := r.book.Grade(row)
		total += grade.Percent
		graded += count(grade.Origin != gradebook.NoGrade)
		overruled += count(grade.Origin == gradebook.FromTeacher)
		copies += count(rows[row].Copy && !rows[row].Waiting)
	}
	waiting := r.book.Sheet.Waiting()
	checked := len(rows) - waiting
	sentences := []string{engine.Count(checked, "student") + " checked."}
	add := func(count int, form string, value any) {
		if count > 0 {
			sentences = append(sentences, fmt.Sprintf(form, value))
		}
	}
	add(graded, "Mean grade: %s.", assignment.FormatGrade(math.Round(10*total/float64(max(1, graded)))/10))
	add(waiting, "Not checked, as that was called off: %d.", waiting)
	add(checked-graded, "With no grade: %d.", checked-graded)
	add(copies, "Sharing work: %d.", copies)
	add(overruled, "Overruled: %d.", overruled)
	add(len(r.book.Class.Linkless), "Lines with no link: %d.", len(r.book.Class.Linkless))
	return strings.Join(sentences, " ")
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// catchUp shows what another tab, or a backup, has entered for this class.
func (r *report) catchUp() {
	if r.book.CatchUp() {
		r.table.redraw()
	}
}

// refresh is for a row of the sheet that has changed, as when its code has run.
func (r *report) refresh(row int) {
	r.overview = nil
	r.table.refresh(row)
}

// arrive shows rows whose code has run.
func (r *report) arrive(rows []int) {
	for _, row := range rows {
		r.table.arrive(row)
		r.refresh(row)
	}
}

// isGrowing reports whether more rows will arrive.
func (r *report) isGrowing() bool { return !r.isCalledOff && r.book.Sheet.Waiting() > 0 }

// callOff says that no more rows will arrive.
func (r *report) callOff() {
	r.isCalledOff = true
	r.overview = nil
}

func (r *report) view(rosters view.Rosters) view.Part {
	if r.overview == nil {
		r.overview = &view.Fixed{Box: view.NewBox("overview", r.warnings(), r.taskCards(), r.mistakes())}
	}
	return view.NewBox("report", r.overview, r.unused(), r.downloads(), r.table.view(rosters), r.linkless)
}

func (r *report) warnings() view.Part {
	var warnings []view.Part
	for _, text := range slices.Concat(r.book.Sheet.Warnings, r.book.Class.Notes) {
		warnings = append(warnings, view.Text{Text: text})
	}
	if r.isCalledOff {
		const warning = "The table is incomplete. The check was called off before the code of %s had run. " +
			"They are in no download. Check again to mark them."
		text := fmt.Sprintf(warning, engine.Count(r.book.Sheet.Waiting(), "student"))
		warnings = append(warnings, view.Text{Text: text})
	}
	return view.NewBox("warnings", warnings...)
}

// unused lists the teacher's entries that are in no row, so that none goes without a word.
func (r *report) unused() view.Part {
	lines := r.book.Unused()
	if len(lines) == 0 {
		return nil
	}
	const heading = "Entered earlier, but not used: no row is sure to fit"
	return view.NewBox("linkless", listed(heading, lines)...)
}

// linkless lists the pasted lines that gave no row.
func linkless(lines []submissions.Line) []view.Part {
	if len(lines) == 0 {
		return nil
	}
	var texts []string
	for _, line := range lines {
		texts = append(texts, fmt.Sprintf("Line %d: %.200s", line.Number, line.Text))
	}
	return listed("Lines with no link", texts)
}

func listed(heading string, lines []string) []view.Part {
	const mostLines = 300
	parts := []view.Part{view.Heading(heading)}
	for _, line := range lines[:min(len(lines), mostLines)] {
		parts = append(parts, view.Text{Text: line})
	}
	if more := len(lines) - mostLines; more > 0 {
		parts = append(parts, view.Soft(fmt.Sprintf("And %d more.", more)))
	}
	return parts
}

func (r *report) taskCards() view.Part {
	var cards []view.Part
	for i := range r.book.Sheet.Tasks {
		cards = append(cards, r.taskCard(i))
	}
	return view.Box{Class: "task-cards", Label: "How the class did", Parts: cards}
}

func (r *report) taskCard(index int) view.Part {
	task, sum := r.book.Sheet.Tasks[index], r.book.Sheet.Summary(index)
	title := "Task " + strconv.Itoa(task.Number)
	if r.book.Sheet.AnyGame {
		title = "Any game"
	} else if r.book.Sheet.Single {
		title = "Your game"
	}
	if task.Link.Title() != "" {
		title += ": " + task.Link.Title()
	}
	facts := []string{r.book.Sheet.GoalOf(index)}
	if task.Weight != 1 {
		facts = append(facts, fmt.Sprintf("Weight: %d.", task.Weight))
	}
	if sum.Missed > 0 {
		facts = append(facts, fmt.Sprintf("Tried without success: %d.", sum.Missed))
	}
	if sum.MedianMoves > 0 {
		facts = append(facts, "Median: "+engine.Count(sum.MedianMoves, "move")+".")
	}
	return view.NewBox("",
		view.Heading(title),
		view.Text{Class: "done", Text: fmt.Sprintf("%d of %d did it", sum.Done, sum.Students)},
		view.Soft(strings.Join(facts, " ")))
}

// downloads has the buttons, and beside them what was assumed.
func (r *report) downloads() view.Part {
	way := r.book.ForPlatform()
	forPlatform := view.Command{Action: "gradebook", Label: way.Label, Icon: "download", Primary: true, Once: true}
	forPlatform.Run = func() { r.save(way.File()) }
	record := view.Command{Action: "csv", Label: "Download the table", Icon: "download", Once: true}
	record.Run = func() { r.save(r.book.Record(r.share.Site.Address)) }
	advice := view.Soft(way.Advice)
	var assumed view.Part
	switch {
	case way.AsksColumn:
		const label = "The assignment’s title in Canvas"
		setColumn := func(title string) { r.book.Column = title }
		assumed = view.Field{Label: label, Class: "column", Hook: "column", Value: r.book.Column, OnInput: setColumn}
	case way.AsksPoints:
		const label = "Maximum in Moodle"
		assumed = view.Field{Label: label, Class: "points", Hook: "points", Value: r.points, OnInput: r.setPoints}
		forPlatform.Disabled = r.book.Points <= 0
	}
	if forPlatform.Disabled {
		advice = view.Text{Class: "refusal", Text: "Give the assignment’s maximum grade as a number above 0."}
	}
	if r.isGrowing() {
		forPlatform.Disabled, record.Disabled = true, true
	}
	buttons := view.Row(assumed, forPlatform, record, r.league)
	return view.NewBox("downloads", buttons, advice, r.offerToReplace(), r.designLack())
}

func (r *report) offerToReplace() view.Part {
	differing := r.book.Differing()
	if differing == 0 {
		return nil
	}
	label := "Replace " + engine.Count(differing, "grade") + " in Moodle with what the work earns, unless overruled"
	return view.Check{Label: label, Checked: r.book.Replaces, OnChange: r.setReplaces}
}

func (r *report) save(file gradebook.File) { r.share.Download(file.Name, file.Data) }
