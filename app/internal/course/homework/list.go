package homework

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/view"
	"robotworld/engine"
)

func (h *Homework) list() view.Part {
	var tasks []view.Part
	weighted := slices.ContainsFunc(h.set.Tasks, func(t assignment.Task) bool { return t.Weight != h.set.Tasks[0].Weight })
	for _, task := range h.set.Tasks {
		button := h.taskButton(task)
		button.Label = fmt.Sprintf("%d. %s", task.Number, h.nameOf(task))
		details := []string{"Goal: " + task.Goal.Words(0).Summary}
		if weighted {
			details = append(details, "weight "+strconv.Itoa(task.Weight))
		}
		button.Detail = strings.Join(append(details, h.standing(task)), " · ")
		if button.Icon == "" {
			button.Icon = "play"
		}
		tasks = append(tasks, button)
	}
	handIn := h.handInCommand()
	done, _ := h.book.progress()
	handIn.Primary = done > 0 && !h.graded()
	return view.NewBox("homework",
		view.NewBox("student-id", view.Text{Text: "Your ID: " + h.student}, h.changeIDCommand()),
		view.NewBox("standing", view.Text{Text: h.progress(), Live: true}, handIn),
		view.Box{Class: "items tasks", Label: "Tasks", Parts: tasks},
		view.Soft("Try as often as you like: your best result of each task stays.", h.advice()),
		view.Row(h.restoreCommand()))
}

// nameOf leaves out a board's seed, which would mean nothing to a student.
func (h *Homework) nameOf(task assignment.Task) string {
	if task.Link.Title() == "" && !task.Own() {
		return h.Games.Find(task.Link.Record.Game).Profile().Title
	}
	return task.Name(h.Games)
}

// Tabs returns what stands over a task's board: the ways to the list, to as
// many of the nearest tasks as there is room for, and to handing in.
func (h *Homework) Tabs(room int) []view.Part {
	room = min(room, len(h.set.Tasks))
	first := max(0, min(h.open.place()-room/2, len(h.set.Tasks)-room))
	var tasks []view.Part
	for _, task := range h.set.Tasks[first : first+room] {
		button := h.taskButton(task)
		button.Label = fmt.Sprintf("Task %d: %s", task.Number, h.standing(task))
		button.Tip, button.Pressed = button.Label, view.Pressed(task.Number == h.open.number())
		tasks = append(tasks, button)
	}
	list := view.Command{Action: "tasks", Label: "Tasks", Icon: "results", Run: func() { h.Go(h.step(taskList)) }}
	return []view.Part{list, view.NewBox("task-strip", tasks...), h.handInCommand()}
}

func (h *Homework) taskButton(task assignment.Task) view.Command {
	button := view.Command{
		Hook: "task", HookValue: strconv.Itoa(task.Number), Data: engine.Fields{"task-status": "open"},
		Once: true, Run: func() { h.Go(h.step(task.Number)) },
	}
	if h.book.done(task) {
		button.Icon, button.Class, button.Data["task-status"] = "check", "solved", "won"
	}
	return button
}

func (h *Homework) progress() string {
	done, grade := h.book.progress()
	return fmt.Sprintf("%d of %s done, for a grade of %s%%", done, engine.Count(len(h.set.Tasks), "task"), assignment.FormatGrade(grade))
}

// standing says in a clause how far a task has got.
func (h *Homework) standing(task assignment.Task) string {
	switch best, tried := h.book.best[task.Number]; {
	case best.Done:
		return "done, " + tell(best.Outcome)
	case h.book.done(task):
		return "done on another device"
	case !tried:
		return "not tried yet"
	case best.IsNearMiss():
		return "not done: " + tell(best.Outcome) + ", " + task.Goal.Words(0).NearMiss.Clause
	case best.Wave > 0:
		return "not done: " + tell(best.Outcome)
	default:
		return "tried, but not done"
	}
}

// tell words a win, or the wave that was reached.
func tell(outcome assignment.Outcome) string {
	if outcome.Wave > 0 {
		return "reached wave " + strconv.Itoa(outcome.Wave)
	}
	return "won in " + engine.Count(outcome.Turns, "move")
}

func (h *Homework) advice() string {
	switch {
	case h.OnTrial():
		return "This is a trial, so nothing is kept after it."
	case h.graded():
		return "The course platform gets your grade after each game, so there is nothing to hand in unless your teacher asks for the link."
	default:
		return "Your teacher sees nothing until you choose Hand in and send the link."
	}
}
