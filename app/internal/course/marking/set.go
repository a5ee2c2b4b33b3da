package marking

import (
	"fmt"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/play"
	"robotworld/engine"
)

// Describe tells in a few words what a link that was set seems to be, without dealing anything.
func Describe(games play.Games, set string) string {
	text := submissions.OneLink(set)
	if a, _, err := assignment.Parse(text, games); err == nil {
		return "the assignment " + engine.Quote(a.Name) + ", with " + engine.Count(len(a.Tasks), "task")
	}
	if task, err := assignment.ParseTask(1, text, games); err == nil && !task.Own() {
		return task.Name(games)
	}
	return "an assignment or one puzzle"
}

// newExaminer reads the link that was set, and describes it in sheet.
func newExaminer(games play.Games, set string, class submissions.Class, sheet *Sheet, pace engine.Pace) (examiner, error) {
	var a assignment.Assignment
	var err error
	switch link := submissions.OneLink(set); {
	case set == "":
		a = commonest(games, class)
		if a.Tasks == nil {
			return newPuzzle(games, set, sheet, pace)
		}
		sheet.Warnings = []string{"You gave no link, so the class is marked against the assignment that most of it handed in, " +
			engine.Quote(a.Name) + ". Give your own link to be sure of its tasks, goals and weights."}
	case isHandIn(link):
		var handedIn assignment.Work
		handedIn, err = assignment.ReadHandIn(link, games)
		a = handedIn.Assignment
		sheet.Warnings = []string{"The link that you set is a student’s hand-in. Give your own link to be sure of its tasks, goals and weights."}
	case assignment.IsLink(link, games):
		a, _, err = assignment.Parse(link, games)
	default:
		return newPuzzle(games, set, sheet, pace)
	}
	if err == nil {
		err = dealEach(a, pace)
	}
	if err != nil {
		return nil, fmt.Errorf("the link that you set cannot be read: %w", err)
	}
	sheet.Name, sheet.Tasks = a.Name, a.Tasks
	return newHomework(games, a), nil
}

// dealEach refuses an assignment with a task that gives no board, which would fail the whole class.
func dealEach(a assignment.Assignment, pace engine.Pace) error {
	for _, task := range a.Tasks {
		if _, err := engine.Open(a.StartAt(task, "", 1).Link.Record, pace); err != nil {
			return fmt.Errorf("task %d: %w", task.Number, err)
		}
	}
	return nil
}

// commonest returns the assignment that most of the first hand-ins are for. It has no tasks if there is none.
func commonest(games play.Games, class submissions.Class) (best assignment.Assignment) {
	const sample = 50
	votes, most, read := map[string]int{}, 0, 0
	for _, student := range class.Students {
		for _, link := range student.Links {
			handedIn, err := assignment.ReadHandIn(link, games)
			if err != nil {
				continue
			}
			name := handedIn.Assignment.Link(nil)
			votes[name]++
			if votes[name] > most {
				best, most = handedIn.Assignment, votes[name]
			}
			read++
			if read == sample {
				return best
			}
		}
	}
	return best
}
