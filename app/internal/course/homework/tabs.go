package homework

import (
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/view"
)

// Sizes of the tabs over a task's board, in CSS pixels.
const (
	tabsHeight    = 72  // with the row under them
	numberWidth   = 32  // of one task's button
	otherTabs     = 190 // Tasks and Hand in
	endTrialWidth = 128
)

// asTask gives a screen the assignment's tabs. The row under them keeps the student's ID in view, and has a shortcut.
func (h *homework) asTask(
	task assignment.Task, content view.Content, shortcut func(view.Window) view.Part,
) view.Content {
	content.Class += " on-task"
	content.Caption = h.grading.platformWarning() + content.Caption
	content.OwnTabs = &view.Tabs{
		Label: "Tasks", Exit: "Leave the assignment", Height: tabsHeight,
		Parts: func(window view.Window) []view.Part { return h.tabs(task, window) },
		Under: func(window view.Window) view.Part { return h.idRow("Not you?", shortcut(window)) },
	}
	return content
}

// tabs lead to the list, to as many of the nearest tasks as there is room for, and to handing in.
func (h *homework) tabs(open assignment.Task, window view.Window) []view.Part {
	room := window.RoomForTabs() - otherTabs
	if h.env.onTrial() && window.Layout() == view.Wide {
		room -= endTrialWidth
	}
	count := min(max(1, room/numberWidth), len(h.set.Tasks))
	first := max(0, min(h.place(open)-count/2, len(h.set.Tasks)-count))

	var tasks []view.Part
	for _, task := range h.set.Tasks[first : first+count] {
		button := h.taskButton(task)
		button.Label = fmt.Sprintf("Task %d: %s", task.Number, h.standing(task))
		button.Tip = button.Label
		button.Pressed = view.Pressed(task.Number == open.Number)
		tasks = append(tasks, button)
	}
	list := view.Command{Action: "tasks", Label: "Tasks", Icon: "results", Run: func() { h.show(taskList) }}
	return []view.Part{list, view.NewBox("task-strip", tasks...), h.handInCommand()}
}

// place returns a task's index in the assignment.
func (h *homework) place(task assignment.Task) int {
	return slices.IndexFunc(h.set.Tasks, func(t assignment.Task) bool { return t.Number == task.Number })
}

// nextStep leads to the next task that is not done, or else to handing in.
func (h *homework) nextStep(after assignment.Task) view.Command {
	here := h.place(after)
	for _, task := range slices.Concat(h.set.Tasks[here+1:], h.set.Tasks[:here]) {
		if !h.results.done(task) {
			show := func() { h.show(task.Number) }
			return view.Command{Action: "next-task", Label: "Next task", Once: true, Run: show}
		}
	}
	if h.grading.graded() {
		return view.Command{Action: "finish", Label: "See my grade", Run: func() { h.show(taskList) }}
	}
	return view.Command{Action: "finish", Label: "Hand in", Run: h.showHandIn}
}

// instructionsOf returns what the teacher has written about a task, and then about all of them.
func (h *homework) instructionsOf(task assignment.Task) (texts []view.Part) {
	for _, text := range []string{task.Text, h.set.Text} {
		if text != "" {
			texts = append(texts, instructions(text))
		}
	}
	return texts
}
