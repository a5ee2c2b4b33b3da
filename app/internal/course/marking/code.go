package marking

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coderun"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/filing"
	"robotworld/app/internal/course/submissions"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// codeTasks is the exercises that were set.
type codeTasks struct {
	cases []*coderun.Cases // one for each task; nil for a game
	slots filing.Slots
}

func newCodeTasks(tasks []assignment.Task) (codeTasks, error) {
	c := codeTasks{cases: make([]*coderun.Cases, len(tasks))}
	set := make([]*exercises.Exercise, len(tasks))
	for i, task := range tasks {
		if !task.IsCode() {
			continue
		}
		e, err := coding.Exercise(task)
		if err != nil {
			return c, fmt.Errorf("task %d: %w", task.Number, err)
		}
		c.cases[i] = &coderun.Cases{Exercise: e}
		set[i] = &e
	}
	c.slots = filing.SlotsOf(set)
	return c, nil
}

// filed is what a student's programs bring to a row.
type filed struct {
	marks []Mark // one for each task, or none
	notes []string
}

func (c codeTasks) readFiles(student submissions.Submission, class filing.ClassFacts, pace engine.Pace) filed {
	found := c.slots.Match(student, class, pace)
	marks := make([]Mark, len(c.cases))
	for _, match := range found.Matches {
		for _, task := range match.Tasks {
			marks[task].doubt = cmp.Or(match.Doubt, marks[task].doubt)
			if match.Files != nil {
				next := try{Code: c.cases[task].Code(match.Files), asFiles: true}
				marks[task] = marks[task].withCodeOf(markOfTries([]try{next}))
			}
		}
	}
	return filed{marks, found.Notes}
}

// markAnswers takes all the code that a link has under a key, for the task with an index.
// Which of it the link says has passed is not believed.
func (c codeTasks) markAnswers(task int, packs []coding.Answers, key, student string) (mark Mark) {
	for _, answers := range packs {
		mark = mark.withCodeOf(c.markAnswer(task, answers[key], student))
	}
	return mark
}

// markAnswer takes the starting code for no try, unless that is said to pass.
func (c codeTasks) markAnswer(task int, answer coding.Answer, student string) Mark {
	e := c.cases[task].Exercise
	text, has := answer.Files[e.File.Name]
	if !has || e.File.IsStart(text) && answer.Passed == "" {
		return Mark{}
	}
	files := map[string]string{}
	for _, file := range e.File.WithImports() {
		files[file.Name] = cmp.Or(answer.Files[file.Name], file.Start)
		if len(files[file.Name]) > exercises.MostBytes {
			return Mark{doubt: "The code in the link was not run: " + exercises.ErrTooLong.Error() + "."}
		}
	}
	files[e.File.Name] = text
	from := assignment.StudentID(answer.From)
	if from == student {
		from = ""
	}
	return markOfTries([]try{{Code: c.cases[task].Code(files), from: from}})
}

// mostTries is how many versions are run for one task, so that one student cannot hold up a class.
const mostTries = 20

// try is code that a student has handed in for a task. Students with the very same work share the [coderun.Code].
type try struct {
	*coderun.Code
	from    string // as in [Mark.MovedFrom]
	unasked bool   // it was written for other steps, in an edition that lacked this one
	asFiles bool   // it came as files, and not in a link
}

// lacksFile reports whether the student may have forgotten to hand in a file. A link has all that ran in the page.
func (t try) lacksFile() bool {
	return t.asFiles && t.Verdict.Fault != nil && t.Verdict.Fault.LacksFile
}

// markOfTries gives the mark of the best try, or else of the first.
func markOfTries(tries []try) Mark {
	if len(tries) == 0 {
		return Mark{}
	}
	best := bestOf(tries)
	if best.HasFailed() && !slices.ContainsFunc(tries, func(t try) bool { return !t.unasked }) {
		return Mark{NotGiven: true, tries: tries} // nobody fails a step that they were not given
	}
	mark := assignment.Mark{Tried: true, Outcome: assignment.Outcome{Done: best.Passed()}}
	return Mark{Mark: mark, Code: best.Code, MovedFrom: best.from, tries: tries}
}

// bestOf prefers code that has passed, and then code that still might.
func bestOf(tries []try) try {
	if at := slices.IndexFunc(tries, try.Passed); at >= 0 {
		return tries[at]
	}
	return tries[max(0, slices.IndexFunc(tries, try.IsUndecided))]
}

func (m Mark) isOfCode() bool { return m.tries != nil || m.doubt != "" }

// withCodeOf adds the tries of a mark that was handed in later.
func (m Mark) withCodeOf(later Mark) Mark {
	var tries []try
	for _, next := range slices.Concat(later.tries, m.tries) {
		at := slices.IndexFunc(tries, func(t try) bool { return maps.Equal(t.Files, next.Files) })
		if at < 0 {
			tries = append(tries, next)
		} else {
			tries[at].from = cmp.Or(tries[at].from, next.from)
			tries[at].unasked = tries[at].unasked && next.unasked
			tries[at].asFiles = tries[at].asFiles || next.asFiles
		}
	}
	both := markOfTries(tries[:min(len(tries), mostTries)])
	both.doubt = cmp.Or(m.doubt, later.doubt)
	if len(tries) > mostTries {
		both.doubt = fmt.Sprintf("There are more than %d versions of the code. Only the last were run.", mostTries)
	}
	return both
}
