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

// roll gathers each student's marked links, and then makes the sheet's rows of them.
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
	best      []markedLink // one for each ID
	problem   error        // of the first link that has no marks
	cut       bool         // that link may have been a better one
	namesakes bool
}

func newRoll(sheet *Sheet, isList bool) *roll {
	return &roll{sheet: sheet, isList: isList, byName: map[string]*student{}, byBoth: map[[2]string]*student{}}
}

func (r *roll) add(submission submissions.Submission, links []markedLink) {
	s := &student{Submission: submission}
	s.Links = nil
	s.take(links)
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
	first := r.byName[name]
	same := r.byBoth[both]
	if same == nil && first != nil && (s.id() == "" || first.id() == "") {
		same = first
	}
	switch {
	case same != nil:
		same.merge(s)
	case first != nil:
		first.namesakes = true
		s.namesakes = true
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
	if len(s.best) == 0 {
		return ""
	}
	return s.best[0].id
}

func (s *student) merge(other *student) {
	s.take(other.best)
	s.problem = cmp.Or(s.problem, other.problem)
	s.cut = s.cut || other.cut
	s.Unread = slices.Concat(s.Unread, other.Unread)
}

// take keeps the best mark of each task. Marks under different IDs are never mixed.
func (s *student) take(links []markedLink) {
	for _, marked := range links {
		if marked.problem != nil {
			s.takeProblem(marked)
			continue
		}
		sharesID := func(kept markedLink) bool { return kept.id == marked.id || kept.id == "" || marked.id == "" }
		if at := slices.IndexFunc(s.best, sharesID); at >= 0 {
			s.best[at].improve(marked)
		} else {
			s.best = append(s.best, marked)
		}
	}
}

func (s *student) takeProblem(marked markedLink) {
	damaged := errors.Is(marked.problem, assignment.ErrAltered) || errors.Is(marked.problem, assignment.ErrCutShort)
	s.problem = cmp.Or(s.problem, marked.problem)
	s.cut = s.cut || damaged
	s.Detail = cmp.Or(s.Detail, marked.id)
}

// improve takes each of other's marks that is better.
func (m *markedLink) improve(other markedLink) {
	m.id = cmp.Or(m.id, other.id)
	m.marks = slices.Clone(m.marks) // other students may share them
	for i, mark := range other.marks {
		if mark.Replaces(m.marks[i]) {
			m.marks[i] = mark
		}
	}
	if other.note == "" { // then the right assignment was handed in as well
		m.note = ""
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
		s.Name = cmp.Or(s.id(), s.Detail, fmt.Sprintf("Line %d", s.Line))
		byID[s.id()] = s
		r.students = append(r.students, s)
	}
	if r.nameless != nil {
		slices.SortStableFunc(r.students, func(a, b *student) int { return a.Line - b.Line })
	}
}

func (r *roll) finish(pause func() error) error {
	r.placeNameless()
	r.sheet.Rows = make([]StudentRow, len(r.students))
	for i, s := range r.students {
		if err := pause(); err != nil {
			return err
		}
		r.sheet.Rows[i] = r.row(s)
	}
	return flagCopies(r.sheet, r.students, pause)
}
