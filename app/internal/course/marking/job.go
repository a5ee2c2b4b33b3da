package marking

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"robotworld/app/internal/course/coderun"
	"robotworld/engine"
)

// Job is the running of one student's code, in a box that no other code has been in.
//
// Students whose code is the same in every task share a job, as a team does. Single tasks are
// never shared, since one student's other code could then change another student's verdict.
type Job struct {
	roll *roll
	rows []int
}

// Deal deals the hidden cases from the teacher's secret. It comes before the sheet's jobs.
func (s *Sheet) Deal(secret string, pace engine.Pace) error {
	if s.Jobs == nil {
		return nil
	}
	for i, task := range s.cases {
		if task == nil {
			continue
		}
		progress := func(_, _ int) error { return pace(i, len(s.cases)) }
		if err := task.Deal(secret, progress); err != nil {
			return fmt.Errorf("the cases of task %d cannot be dealt: %w", s.Tasks[i].Number, err)
		}
	}
	return nil
}

// queue makes a row wait for a job, if it has code to run. jobs has those so far, by their code.
func (r *roll) queue(row int, jobs map[string]*Job) {
	marks := r.students[row].codeMarks()
	if marks == nil {
		return
	}
	key := r.students[row].codeDigest()
	if jobs[key] == nil {
		jobs[key] = &Job{roll: r}
		r.sheet.Jobs = append(r.sheet.Jobs, jobs[key])
	}
	jobs[key].rows = append(jobs[key].rows, row)
	done := r.sheet.Rows[row]
	r.sheet.Rows[row] = StudentRow{Submission: done.Submission, Name: done.Name, ID: done.ID, Waiting: true}
}

// codeMarks returns the marks that have code, of all a student's works.
func (s *student) codeMarks() (marks []*Mark) {
	for _, w := range s.works {
		for i := range w.marks {
			if w.marks[i].tries != nil {
				marks = append(marks, &w.marks[i])
			}
		}
	}
	return marks
}

// codeDigest stands for all of a student's code, and its tasks. Nobody can make other code that has the same.
func (s *student) codeDigest() string {
	hash := sha256.New()
	for i, w := range s.works {
		for task, mark := range w.marks {
			for _, try := range mark.tries {
				_, _ = fmt.Fprintf(hash, "%d %d %q\n", i, task, try.Files) // a hash never fails to write
			}
		}
	}
	return string(hash.Sum(nil))
}

// Run marks the code on the cases from [Sheet.Deal]. The error is only ever the pace's. The sheet stays as it is.
func (j *Job) Run(box coderun.Box, pace engine.Pace) error {
	runner := coderun.NewRunner(box, pace)
	marks := j.roll.students[j.rows[0]].codeMarks()
	for _, mark := range marks {
		for _, try := range mark.tries {
			if runner.Mark(try.Code); try.Passed() {
				break
			}
		}
	}
	for _, mark := range marks { // last, so that this changes no verdict
		runner.CheckAsStudent(bestOf(mark.tries).Code)
	}
	return pace(1, 1)
}

// Finish gives the job's rows their marks once it has run, and returns their indexes.
func (j *Job) Finish() (rows []int) {
	r := j.roll
	ran := r.students[j.rows[0]].codeMarks()
	for _, row := range j.rows {
		s := r.students[row]
		for i, mark := range s.codeMarks() {
			for at := range mark.tries {
				mark.tries[at].Code = ran[i].tries[at].Code
			}
			*mark = mark.withCodeOf(Mark{})
		}
		r.putBestFirst(s.works)
		waiting, done := r.sheet.Rows[row], r.row(s)
		done.Keys, done.Copy, done.Notes = waiting.Keys, waiting.Copy, slices.Concat(waiting.Notes, done.Notes)
		r.sheet.Rows[row] = done
	}
	return j.rows
}

// Waiting counts the rows whose code has not been run.
func (s *Sheet) Waiting() (rows int) {
	for _, row := range s.Rows {
		rows += count(row.Waiting)
	}
	return rows
}
