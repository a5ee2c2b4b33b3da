package builder

import (
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/own"
)

// codeWays lists where a task of code can come from.
func (s sources) codeWays() []view.Part {
	b := s.builder
	var ways []view.Command
	for _, course := range b.courses {
		detail := "The course’s " + engine.Count(len(mainSteps(course)), "step") + "."
		if len(b.missingSteps(course)) == 0 {
			detail = "All its steps are set."
		}
		ways = append(ways, view.Command{
			Action: "add-course", Label: course.Title, Detail: detail, Once: true,
			Hooks: map[string]string{"course": course.Steps[0].ID}, Run: func() { b.adder.addCourse(course) },
		})
	}
	return view.Buttons(append(ways,
		view.Command{Action: "add-steps", Label: "Single steps", Detail: "Extra ones too.", Run: s.showSteps},
		view.Command{
			Action: "add-exercise", Label: "Your own exercise", Detail: "A player or a creature.", Run: s.showRoles,
			Disabled: b.isFull(),
		}))
}

func mainSteps(course exercises.Course) []exercises.Exercise {
	return slices.DeleteFunc(slices.Clone(course.Steps), func(step exercises.Exercise) bool { return step.Extra })
}

func (b *Builder) missingSteps(course exercises.Course) []exercises.Exercise {
	return coding.NotSet(b.draft.Assignment, mainSteps(course))
}

func (b *Builder) indexOfStep(step exercises.Exercise) int {
	return slices.IndexFunc(b.draft.Tasks, func(t assignment.Task) bool { return t.Exercise.ID() == step.ID })
}

// placeFor returns the index of the first task that is a later step of a course, or else the end of the draft.
func (b *Builder) placeFor(step exercises.Exercise, course exercises.Course) int {
	place := len(b.draft.Tasks)
	for _, later := range slices.Backward(course.Steps) {
		if later.ID == step.ID {
			break
		}
		if i := b.indexOfStep(later); i >= 0 {
			place = min(place, i)
		}
	}
	return place
}

// showSteps stays open, so that several can be picked.
func (s sources) showSteps() {
	b := s.builder
	b.say("")
	b.dialogs.Push(view.Dialog{Title: "Add steps", Class: "roomy", Body: func() (parts []view.Part) {
		for _, course := range b.courses {
			var cards []view.Part
			for n, step := range course.Steps {
				cards = append(cards, s.stepButton(n+1, step))
			}
			parts = append(parts, view.Heading(course.Title), view.NewBox("cards halves", cards...))
		}
		return append(parts, s.footer(view.Text{Text: b.news, Live: true}, "Done", b.dialogs.Pop))
	}})
}

func (s sources) stepButton(number int, step exercises.Exercise) view.Command {
	b := s.builder
	i := b.indexOfStep(step)
	button := view.Command{
		Action: "add-step", Label: fmt.Sprintf("%d. %s", number, step.Title), Pressed: view.Pressed(i >= 0),
		Hooks: map[string]string{"step": step.ID}, Run: func() { b.adder.addOrRefuse(coding.TaskOf(step)) },
	}
	if step.Extra {
		button.Detail = "Extra"
	}
	if i >= 0 {
		button.Detail = fmt.Sprint("Task ", i+1)
		button.Run = b.card(i).askToRemove
	}
	return button
}

// showRoles begins an exercise. What is to be written never changes, since students' code stays with its task.
func (s sources) showRoles() {
	b := s.builder
	var roles []view.Part
	for _, role := range own.Roles() {
		roles = append(roles, view.Command{
			Action: "write-" + role.Name, Label: view.Capital(role.Label), Once: true,
			Picture: view.SpriteOf(role.Game, role.Piece), Run: b.dialogs.Closing(func() { b.adder.addExercise(role) }),
		})
	}
	body := func() []view.Part { return []view.Part{view.NewBox("items", roles...)} }
	b.dialogs.Push(view.Dialog{Title: "What do students write?", Class: "menu", Body: body})
}
