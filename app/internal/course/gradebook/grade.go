package gradebook

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/engine"
)

const fullGrade = assignment.FullGrade

// Origin says where a row's grade comes from.
type Origin uint8

// The origins.
const (
	NoGrade Origin = iota
	FromWork
	FromPlatform // the worksheet had it, and it stays
	FromTeacher
)

// Grade is the grade that counts for a row, and what else there is to choose from.
type Grade struct {
	Origin  Origin
	Percent float64

	// These are written out, and "" where there is none. The first two are out of 100.
	Earned   string
	Overrule string
	Comment  string
}

// Text writes the grade out of 100, or is "" for none.
func (g Grade) Text() string {
	if g.Origin == NoGrade {
		return ""
	}
	return assignment.FormatGrade(g.Percent)
}

// IsEarned reports whether the grade is the one that the work earns.
func (g Grade) IsEarned() bool { return g.Text() == g.Earned }

// Grade decides a row's grade: the teacher's own, or else the platform's, or else what the work earns.
func (b *Book) Grade(row int) Grade {
	if b.Sheet.Rows[row].Waiting {
		return Grade{}
	}
	g := Grade{Earned: b.earnedText(row), Comment: b.entries.of(row, commentEntry).text}
	overrule := b.entries.of(row, gradeEntry)
	theirs, isNumber := b.onPlatform(row)
	switch {
	case overrule.text != "" && !b.isChangedSince(overrule, row):
		g.Origin = FromTeacher
		g.Overrule = overrule.text
		g.Percent = numberOf(overrule.text)
	case isNumber && b.isSame(theirs, g.Earned):
		g.Origin = FromPlatform
		g.Percent = numberOf(g.Earned)
	case g.Earned != "" && (b.Replaces || !b.hasOnPlatform(row)):
		g.Origin = FromWork
		g.Percent = numberOf(g.Earned)
	case isNumber:
		g.Origin = FromPlatform
		g.Percent = round(theirs)
	}
	return g
}

// isChangedSince reports whether the platform has a grade that was given by hand after the overrule.
func (b *Book) isChangedSince(overrule entry, row int) bool {
	theirs, isNumber := b.onPlatform(row)
	if !isNumber || b.Replaces || b.isSame(theirs, overrule.text) {
		return false
	}
	return b.hasArrived(overrule, row) || !slices.ContainsFunc(overrule.replaces, func(known string) bool {
		grade, tag, _ := strings.Cut(known, "#")
		return b.isSame(theirs, grade) && strings.Contains(b.Sheet.Rows[row].Submission.Feedback, tag)
	})
}

// earned returns the grade that a row's tasks and its design earn together, out of a maximum.
func (b *Book) earned(row int, maximum float64) float64 {
	marks := b.Sheet.Rows[row].Marks
	if b.Design.Weight() == 0 {
		return b.Sheet.Earned(marks, maximum)
	}
	total := b.Design.Weight() + assignment.TotalWeight(b.Sheet.Tasks)
	// Added in another order, a grade that lies just between two hundredths could change after it was uploaded.
	points := b.Design.share(row)
	for i, task := range b.Sheet.Tasks {
		if marks[i].Done {
			points += float64(task.Weight)
		}
	}
	return min(maximum, round(maximum*points/float64(total)))
}

func (b *Book) earnedText(row int) string {
	if !b.Sheet.Rows[row].HasWork || b.Design.IsLacking(row) {
		return ""
	}
	return assignment.FormatGrade(b.earned(row, fullGrade))
}

// tasksEarn is like earnedText, but leaves design out.
func (b *Book) tasksEarn(row int) string {
	if marked := b.Sheet.Rows[row]; marked.HasWork {
		return assignment.FormatGrade(b.Sheet.Earned(marked.Marks, fullGrade))
	}
	return ""
}

// numberOf reads a grade that this package has written.
func numberOf(grade string) float64 {
	number, _ := strconv.ParseFloat(grade, 64)
	return number
}

// isSame compares a worksheet's grade with one of ours, both out of 100. Each was rounded on its own scale.
func (b *Book) isSame(theirs float64, ours string) bool {
	const rounding = 0.00501
	return ours != "" && math.Abs(theirs-numberOf(ours)) <= rounding*(1+fullGrade/b.worksheetMaximum())
}

// outOf writes a row's grade out of a maximum, or is "" for none.
func (b *Book) outOf(row int, maximum float64) string {
	switch g := b.Grade(row); {
	case g.Origin == NoGrade:
		return ""
	case g.IsEarned(): // the percentage is rounded already, so it is not scaled
		return assignment.FormatGrade(b.earned(row, maximum))
	default:
		return assignment.FormatGrade(min(maximum, round(g.Percent*maximum/fullGrade)))
	}
}

// Differing counts the rows whose work earns another grade than the worksheet has.
func (b *Book) Differing() (n int) {
	for row := range b.Sheet.Rows {
		if b.differs(row) {
			n++
		}
	}
	return n
}

func (b *Book) differs(row int) bool {
	if !b.hasOnPlatform(row) || b.earnedText(row) == "" {
		return false
	}
	theirs, isNumber := b.onPlatform(row)
	return !isNumber || !b.isSame(theirs, b.earnedText(row))
}

// Notes returns what the teacher should look into in a row, and what is only good to know.
func (b *Book) Notes(row int) (notes, remarks []string) {
	marked := b.Sheet.Rows[row]
	notes = slices.Clone(marked.Notes)
	remarks = slices.Clone(marked.Remarks)
	g := b.Grade(row)
	if remark := b.aboutPlatform(row, g); remark != "" {
		remarks = append(remarks, remark)
	}
	if marked.Submission.Locked && (g.Origin == FromWork || g.Origin == FromTeacher) {
		notes = append(notes, "Moodle has locked this grade, and will not take another.")
	}
	if overrule := b.entries.of(row, gradeEntry).text; overrule != g.Overrule {
		notes = append(notes, "You gave "+overrule+" here, and Moodle has had another grade since.")
	}
	then := b.entries.of(row, gradeEntry).earned
	if g.Origin == FromTeacher && g.Earned != "" && b.tasksEarn(row) != then {
		const changed = "The work has changed since you gave %s: it now earns %s. Your grade stays."
		notes = append(notes, fmt.Sprintf(changed, g.Overrule, g.Earned))
	}
	if b.Design.codeHasChanged(row) {
		const changed = "The code has changed since you gave its design %s. Your points stay."
		notes = append(notes, fmt.Sprintf(changed, b.Design.Points(row)))
	}
	if b.isDeleted(b.entries.of(row, commentEntry), row) {
		remarks = append(remarks, "Your comment has been taken out in Moodle, and is not sent again.")
	}
	for _, kind := range []string{gradeEntry, commentEntry, designEntry} {
		if doubtful := b.entries.doubtful(row, kind); doubtful.text != "" {
			const doubt = "You once entered %s for a row like this. It may not be for this work, so it is not used."
			notes = append(notes, fmt.Sprintf(doubt, engine.Quote(doubtful.text)))
		}
	}
	return notes, remarks
}

// Unused tells of each entry that is not sure to fit any row, the newest first.
func (b *Book) Unused() (lines []string) {
	shown := map[string]bool{}
	if b.Class.Blind {
		for _, row := range b.Sheet.Rows {
			shown[row.Name] = true
		}
	}
	for _, unused := range b.entries.unowned {
		name := unused.name
		if b.Class.Blind && !shown[name] {
			name = "Another student"
		}
		lines = append(lines, name+": "+unused.describe())
	}
	return lines
}

func (e entry) describe() string {
	switch e.kind {
	case commentEntry:
		return "the comment “" + e.text + "”"
	case designEntry:
		return e.text + " for design"
	default:
		return "the grade " + e.text
	}
}

// aboutPlatform tells of a worksheet's grade, unless that is just what the work earns and stays.
func (b *Book) aboutPlatform(row int, g Grade) string {
	theirs := b.Sheet.Rows[row].Submission.Grade
	switch {
	case theirs == "" || g.Origin == FromPlatform && g.IsEarned():
		return ""
	case b.worksheetMaximum() == 0:
		return "Moodle has " + engine.Quote(theirs) + "."
	}
	has := "Moodle has " + theirs + " out of " + assignment.FormatGrade(b.worksheetMaximum())
	if b.newGrade(row) == "" {
		return has + ", which stays."
	}
	return has + ", which is replaced."
}
