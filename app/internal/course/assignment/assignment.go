// Package assignment is homework: a list of tasks, the board that each student
// gets for them, the link that hands the work in, and its marks.
//
// A teacher's link is read by [Parse] and written by [Assignment.Link]:
//
//	assignment=Week+3&task1=seed%3D9&task2=par%3D6%26robots%3D4
//
// A student plays from [Judge.Start]. The best [Result] of each task is kept in
// a [Work], which [Work.Link] hands in.
//
// A marker finds such links in any text with [FindHandIns], reads each with
// [ReadHandIn], and gives it to [Judge.MarkWork] along with what was set.
// Nothing that a link claims is believed: every move is replayed, on the board
// that the teacher's own task gives to that student.
package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/stable"
)

// MaxTasks is the most tasks that an assignment has.
const MaxTasks = 20

const (
	taskPrefix  = "task" // of the keys task1, task2 and so on
	designKey   = "design"
	longestName = 200
)

// Assignment is what a teacher has set. Each time that it is changed and given out, it is another edition.
type Assignment struct {
	ID    string // the same in every edition; see [Assignment.WithIDs]
	Name  string
	Text  string // the teacher's instructions
	Tasks []Task // in the order of their numbers
	// Design is the weight, beside the tasks', of the points that the teacher gives for the design of code; 0 for none.
	Design int
}

// IsLink reports whether text is meant as the link to an assignment, readable or not.
func IsLink(text string, games play.Games) bool {
	l, _ := link.Parse(text, games.Rules()...) // Parse tells what is wrong
	_, hasTask := l.Fields()[TaskKey(1)]
	return hasTask || l.Has(engine.AssignmentKey)
}

// Parse reads an assignment's link, also after mail or chat has changed it.
// student is the ID that the link names, or "". A link that is cut short is refused.
func Parse(text string, games play.Games) (a Assignment, student string, err error) {
	l, err := link.Parse(text, games.Rules()...)
	err = cmp.Or(err, l.Cut())
	if err != nil {
		return Assignment{}, "", err
	}
	a, err = Read(l.Fields(), games)
	return a, StudentID(l.Get(engine.StudentKey)), err
}

// Read is [Parse] for fields that have been split already.
func Read(fields engine.Fields, games play.Games) (Assignment, error) {
	a := Assignment{Name: TidyName(fields.Get(engine.AssignmentKey))}
	var idErr, textErr, designErr error
	a.ID, idErr = readID(fields)
	a.Text, textErr = readText(fields)
	a.Design, designErr = readDesign(fields)
	if err := cmp.Or(idErr, textErr, designErr); err != nil {
		return a, err
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		digits, isTask := strings.CutPrefix(key, taskPrefix)
		number, err := strconv.Atoi(digits)
		_, onlyDigits := grid.ReadNumber(digits) // too many of them are an error to Atoi
		if !isTask || err != nil && !onlyDigits {
			continue
		}
		if number < 1 || number > MaxTasks || key != TaskKey(number) {
			return a, fmt.Errorf("an assignment has the keys task1 to task%d, and no %s", MaxTasks, engine.Quote(key))
		}
		task, err := ParseTask(number, fields[key], games)
		if err != nil {
			return a, fmt.Errorf("task %d cannot be read: %w", number, err)
		}
		a.Tasks = append(a.Tasks, task)
	}
	stable.Sort(a.Tasks, func(t, u Task) int { return t.Number - u.Number })
	a = a.WithIDs()
	if len(a.Tasks) == 0 {
		return a, ErrNoTasks
	}
	return a, a.checkIDsDiffer()
}

// MaxDesign is the largest [Assignment.Design].
const MaxDesign = MaxTasks * MaxWeight

func readDesign(fields engine.Fields) (int, error) {
	weight, isNumber := grid.ReadNumber(cmp.Or(fields[designKey], "0"))
	if !isNumber || weight > MaxDesign {
		return 0, fmt.Errorf("its %s must be a whole number from 0 to %d", designKey, MaxDesign)
	}
	return weight, nil
}

// ErrNoTasks refuses an assignment that has only a name.
var ErrNoTasks = errors.New("the assignment has no tasks; its link may be cut short")

// TidyName returns an assignment's name as a link gives it back.
func TidyName(name string) string { return shorten(tidy(name), longestName) }

// TaskKey returns the key of the task with a number.
func TaskKey(number int) string { return taskPrefix + strconv.Itoa(number) }

// Fields returns the assignment as a link's keys.
func (a Assignment) Fields() engine.Fields {
	fields := engine.Fields{}
	fields.Set(engine.AssignmentKey, a.Name)
	setIfAny(fields, engine.IDKey, a.ID)
	setIfAny(fields, engine.TextKey, a.Text)
	if a.Design > 0 {
		fields[designKey] = strconv.Itoa(a.Design)
	}
	for _, task := range a.Tasks {
		fields[TaskKey(task.Number)] = task.String()
	}
	return fields
}

// Link returns the fragment of the assignment's link. It shows when it is cut
// short. pageKeys, which may be nil, are further keys such as embed and student.
func (a Assignment) Link(pageKeys engine.Fields) string {
	fields := a.Fields()
	maps.Copy(fields, pageKeys)
	keys := []string{engine.AssignmentKey.String()}
	for _, key := range []string{engine.IDKey.String(), engine.TextKey.String(), designKey} {
		if _, has := fields[key]; has {
			keys = append(keys, key)
		}
	}
	keys = append(keys, slices.Sorted(maps.Keys(pageKeys))...)
	for _, task := range a.Tasks {
		keys = append(keys, TaskKey(task.Number))
	}
	return link.SentInOrder(fields, keys)
}

// Task returns the task with a number.
func (a Assignment) Task(number int) (Task, bool) {
	return a.find(func(t Task) bool { return t.Number == number })
}

func (a Assignment) find(matches func(Task) bool) (Task, bool) {
	i := slices.IndexFunc(a.Tasks, matches)
	if i < 0 {
		return Task{}, false
	}
	return a.Tasks[i], true
}
