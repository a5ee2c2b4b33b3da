package marking

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/submissions"
)

// roll gathers each student's works, and then makes the sheet's rows of them.
type roll struct {
	sheet    *Sheet
	students []*student
	// In a list, one student may stand on several lines. A platform has just one place for each.
	isList   bool
	byName   map[string]*student    // the first with a name
	byBoth   map[[2]string]*student // by name and ID
	nameless []*student
}

type student struct {
	submissions.Submission
	works     []work // the best under each ID
	problem   error  // of the first link that has no marks
	cut       bool   // that link may have been a better one
	namesakes bool
}

func newRoll(sheet *Sheet, isList bool) *roll {
	return &roll{sheet: sheet, isList: isList, byName: map[string]*student{}, byBoth: map[[2]string]*student{}}
}

func (r *roll) add(submission submissions.Submission, works []work) {
	s := &student{Submission: submission}
	s.Links = nil
	s.take(works)
	switch {
	case !r.isList:
	case s.Name == "":
		r.nameless = append(r.nameless, s)
		return
	case r.joinEarlier(s):
		return
	}
	r.students = append(r.students, s)
}

// joinEarlier adds a line of a list to the student who has its name. The same
// name with work under another ID is taken for a namesake, so that nobody goes missing.
func (r *roll) joinEarlier(s *student) (joined bool) {
	name := strings.ToLower(s.Name)
	if s.Number != "" && s.Number != s.Name {
		name += "\n" + strings.ToLower(s.Number)
	}
	both := [2]string{name, s.id()}
	first, same := r.byName[name], r.byBoth[both]
	if same == nil && first != nil && (s.id() == "" || first.id() == "") {
		same = first
	}
	switch {
	case same != nil:
		same.merge(s)
	case first != nil:
		first.namesakes, s.namesakes = true, true
	default:
		r.byName[name] = s
	}
	if s.id() != "" {
		r.byBoth[both] = cmp.Or(same, s)
	}
	return same != nil
}

// id returns the first ID under which the student has handed in, or "".
func (s *student) id() string {
	if len(s.works) == 0 {
		return ""
	}
	return s.works[0].id
}

func (s *student) merge(other *student) {
	s.take(other.works)
	s.problem, s.cut, s.Notes = cmp.Or(s.problem, other.problem), s.cut || other.cut, slices.Concat(s.Notes, other.Notes)
}

// take keeps the best mark of each task. Works under different IDs are never mixed.
func (s *student) take(works []work) {
	for _, w := range works {
		if w.problem != nil {
			s.problem, s.cut = cmp.Or(s.problem, w.problem), s.cut || errors.Is(w.problem, assignment.ErrAltered) || errors.Is(w.problem, assignment.ErrCutShort)
			s.Detail = cmp.Or(s.Detail, w.id)
			continue
		}
		at := slices.IndexFunc(s.works, func(kept work) bool { return kept.id == w.id || kept.id == "" || w.id == "" })
		if at < 0 {
			s.works = append(s.works, w)
			continue
		}
		kept := &s.works[at]
		kept.id, kept.marks = cmp.Or(kept.id, w.id), slices.Clone(kept.marks) // others may share the marks
		for i, mark := range w.marks {
			if mark.beats(kept.marks[i]) {
				kept.marks[i] = mark
			}
		}
		if w.note == "" { // then the right assignment was handed in as well
			kept.note = ""
		}
	}
}

// placeNameless gives a link with no name to the student whose ID it has. Failing that, the ID or the line names it.
func (r *roll) placeNameless() {
	byID := map[string]*student{}
	for _, s := range slices.Backward(r.students) {
		byID[s.id()] = s
	}
	for _, s := range r.nameless {
		if owner := byID[s.id()]; owner != nil && s.id() != "" {
			owner.merge(s)
			continue
		}
		s.Name, byID[s.id()] = cmp.Or(s.id(), s.Detail, fmt.Sprintf("Line %d", s.Line)), s
		r.students = append(r.students, s)
	}
	if r.nameless != nil {
		slices.SortStableFunc(r.students, func(a, b *student) int { return a.Line - b.Line })
	}
}

func (r *roll) finish(pause func() error) error {
	r.placeNameless()
	r.sheet.Rows = make([]Row, len(r.students))
	for i, s := range r.students {
		if err := pause(); err != nil {
			return err
		}
		r.sheet.Rows[i] = r.row(s)
	}
	return flagCopies(r.sheet, r.students, pause)
}
