package marking

import (
	"cmp"
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/submissions"
)

// roll gathers each student's work, and then makes the sheet's rows of it.
//
// A submission is a row. Only where no platform or table keeps students apart, among
// pasted lines and loose files, does a row go by its label and the ID in its links.
type roll struct {
	sheet    *Sheet
	class    submissions.Class
	students []*student
	byLabel  map[labelAndID]*student
}

type labelAndID struct{ label, id string }

type student struct {
	submissions.Submission
	works []work // one for each ID, the one that counts first
}

func newRoll(sheet *Sheet, class submissions.Class) *roll {
	return &roll{sheet: sheet, class: class, byLabel: map[labelAndID]*student{}}
}

// keepsStudentsApart reports whether each submission is known to be one student's.
func (r *roll) keepsStudentsApart() bool {
	return r.class.Source != submissions.List && r.class.Source != submissions.LooseFiles
}

func (r *roll) add(submission submissions.Submission, works []work) {
	if r.keepsStudentsApart() {
		r.putBestFirst(works)
		r.students = append(r.students, &student{submission, works})
		return
	}
	for _, w := range works {
		key := labelAndID{assignment.StudentID(cmp.Or(submission.Name, w.id)), w.id}
		if earlier := r.byLabel[key]; earlier != nil && w.id != "" {
			earlier.merge(submission, w)
			continue
		}
		r.byLabel[key] = &student{submission, []work{w}}
		r.students = append(r.students, r.byLabel[key])
	}
}

func (r *roll) putBestFirst(works []work) {
	slices.SortStableFunc(works, func(a, b work) int { return cmp.Compare(r.worth(b), r.worth(a)) })
}

// worth orders the works in one row. One that earns 0 is better than one that earns no grade.
func (r *roll) worth(w work) float64 {
	if !w.counts() {
		return -1
	}
	return r.sheet.Earned(w.marks, assignment.FullGrade)
}

func (s *student) merge(submission submissions.Submission, w work) {
	s.works[0].merge(w)
	s.Links = slices.Concat(s.Links, submission.Links)
	s.Unread = slices.Concat(s.Unread, submission.Unread)
	s.StrayCode = s.StrayCode || submission.StrayCode
}

func (r *roll) finish(pause func() error) error {
	r.sheet.Rows = make([]StudentRow, len(r.students))
	jobs := map[string]*Job{}
	for i, s := range r.students {
		if err := pause(); err != nil {
			return err
		}
		r.sheet.Rows[i] = r.row(s)
		r.queue(i, jobs)
	}
	if err := r.giveKeys(pause); err != nil {
		return err
	}
	return r.flagCopies(pause)
}

func (r *roll) row(s *student) StudentRow {
	best := s.works[0]
	row := StudentRow{Submission: s.Submission, ID: best.id, Marks: best.marks}
	row.HasWork = best.counts() && r.undecided(s) == nil
	row.Submission.Links = nil
	row.Submission.Programs = nil
	if r.class.Blind {
		row.ID = ""
		row.Marks = withoutLinks(row.Marks)
	}
	row.Name = cmp.Or(s.Name, row.ID, s.place())
	row.Notes = r.notes(s)
	row.Remarks = r.remarks(s)
	return row
}

// place names a submission that has nothing else to go by.
func (s *student) place() string {
	switch {
	case s.Row > 0:
		return fmt.Sprint("Row ", s.Row)
	case s.Line > 0:
		return fmt.Sprint("Line ", s.Line)
	default:
		return "No name"
	}
}

// withoutLinks drops the links as they were handed in, whose address or title may name the student.
func withoutLinks(marks []Mark) []Mark {
	marks = slices.Clone(marks)
	for i := range marks {
		marks[i].Link = ""
	}
	return marks
}
