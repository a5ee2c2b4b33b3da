package builder

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/goal"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// card shows one task of the draft, and all that can be changed of it.
type card struct {
	builder *Builder
	index   int
	task    *assignment.Task
}

func (b *Builder) card(index int) card { return card{b, index, &b.draft.Tasks[index]} }

func (c card) part() view.Part {
	b := c.builder
	t := c.task
	number := strconv.Itoa(t.Number)
	name := "Task " + number
	up := view.IconButton("move-up", "previous", "Move "+name+" up", func() { c.moveTo(c.index - 1) })
	down := view.IconButton("move-down", "next", "Move "+name+" down", func() { c.moveTo(c.index + 1) })
	remove := view.IconButton("remove", "delete", "Remove "+name, c.askToRemove)
	up.Disabled = c.index == 0
	down.Disabled = c.index == len(b.draft.Tasks)-1
	remove.Once = true
	weight := b.numberField("Weight", t.Weight, 1, assignment.MaxWeight, func(value int) {
		t.Weight = value
		b.changed("")
	})
	share := view.Text{Class: "soft share", Text: b.shareOf(t.Weight)}
	change, terms := c.editButton(), []view.Part{weight, share}
	if !t.IsCode() {
		change, terms = c.settingsButton(), []view.Part{c.goalChoice(), c.goalNumber(), c.helps(), weight, share}
	}
	var scroll view.Part
	if t.ID == b.justEdited {
		scroll = scrollHere
	}
	return view.Box{Class: "task", Label: name, Hooks: map[string]string{"card": number}, Parts: []view.Part{
		view.Row(c.titleField(), up, down, remove),
		view.NewBox("about", b.summaries.of(*t).picture, c.verdict(), change, scroll),
		b.textField("Instructions for task "+number, &t.Text),
		view.NewBox("row terms", terms...),
	}}
}

func (c card) titleField() view.Part {
	t := c.task
	title := view.Field{Label: fmt.Sprint("Task ", t.Number), Class: "task-title", Example: "Title, if you like"}
	title.Value = t.Link.Get(engine.TitleKey)
	title.OnInput = func(value string) {
		t.Link = t.Link.WithTitle(value)
		c.builder.changed("")
	}
	return title
}

func (c card) verdict() view.Part {
	about := c.builder.summaries.about(*c.task, c.builder.draft.Assignment)
	warning := c.builder.starts.warning(*c.task)
	switch v, known := c.builder.checks.verdictOf(*c.task); {
	case !known:
		return view.Soft(about, "Not checked yet.")
	case v.problem != nil:
		return view.Text{Class: "soft refusal", Text: about + " " + engine.Sentence(v.problem.Error())}
	case v.Doubtful || warning != "":
		return view.Text{Class: "soft refusal", Text: strings.TrimSpace(about + " " + v.Text + " " + warning)}
	default:
		return view.Soft(about, v.Text)
	}
}

func (c card) settingsButton() view.Part {
	game := c.builder.games.Find(c.task.Link.Record.Game)
	if !game.HasPar() || !c.task.Own() {
		return nil
	}
	change := func() { c.builder.sources().showOwnBoards(game, c.task) }
	return view.Command{Action: "change-own", Label: "Change", Icon: "settings", Run: change}
}

// editButton is nil for a step of a course.
func (c card) editButton() view.Part {
	if !coding.IsOwn(*c.task) {
		return nil
	}
	edit := func() { c.builder.editExercise(c.task.ID, func(*exerciseScreen) {}) }
	return view.Command{Action: "change-exercise", Label: "Change", Icon: "settings", Run: edit}
}

// goalChoice lists the goals that suit the task, or is nil if there is only one.
func (c card) goalChoice() view.Part {
	t := c.task
	goals := goal.Choices(c.builder.games.Find(t.Link.Record.Game), t.Link.Record)
	if len(goals) == 1 {
		return nil
	}
	choices := view.Choices{Legend: "What counts"}
	for _, g := range goals {
		choices.Checks = append(choices.Checks, view.Check{
			Label: g.Words(0).Choice, Group: "goal" + strconv.Itoa(t.Number), Checked: g.Name() == t.Goal.Name(),
			OnChange: func(bool) { c.chooseGoal(g) },
		})
	}
	return choices
}

// chooseGoal gives the task another goal. One that it has had before comes back with its number.
func (c card) chooseGoal(chosen goal.Goal) {
	earlier := c.builder.earlierGoals
	earlier[taskGoal{c.task.ID, c.task.Goal.Name()}] = c.task.Goal
	c.setGoal(cmp.Or(earlier[taskGoal{c.task.ID, chosen.Name()}], chosen))
}

func (c card) setGoal(g goal.Goal) {
	c.task.Goal = g
	news := ""
	if c.builder.mayHaveResults(*c.task) {
		news = "Students keep their games of this task. Each counts if it meets the new goal."
	}
	c.builder.changed(news)
}

// goalNumber is nil for a goal that has no number.
func (c card) goalNumber() view.Part {
	n := c.task.Goal.Number()
	if n == nil {
		return nil
	}
	return c.builder.numberField(n.Label, n.Value, n.Least, n.Most, func(value int) { c.setGoal(n.With(value)) })
}

func (b *Builder) numberField(label string, value, least, most int, set func(int)) view.Part {
	field := view.Field{Label: label, Type: "number", Min: least, Max: most, Value: strconv.Itoa(value)}
	field.OnChange = func(typed string) {
		number, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || number < least || number > most {
			const refusal = "%s needs a whole number from %d to %d, so it stays at %d."
			b.say(fmt.Sprintf(refusal, label, least, most, value))
			return
		}
		set(number)
	}
	return field
}

func (c card) helps() view.Part {
	t := c.task
	choices := view.Choices{Legend: "Helps"}
	for _, help := range assignment.Helps() {
		if help == link.Hint && c.builder.games.Profile(t.Link.Record).HasNoHints {
			continue
		}
		check := view.Check{Label: view.Capital(string(help)), Checked: t.Link.Offers(help)}
		check.OnChange = func(checked bool) {
			t.Link = t.Link.WithFeature(help, checked)
			c.builder.changed("")
		}
		choices.Checks = append(choices.Checks, check)
	}
	return choices
}

func (c card) moveTo(index int) {
	tasks := c.builder.draft.Tasks
	tasks[c.index], tasks[index] = tasks[index], tasks[c.index]
	c.builder.changed(fmt.Sprintf("Task %d is now task %d.", c.index+1, index+1))
}

func (c card) askToRemove() {
	if !c.builder.mayHaveResults(*c.task) {
		c.remove()
		return
	}
	const reason = "It has been given out. Students’ results for it will no longer count. " +
		"They keep their results for the other tasks."
	c.builder.dialogs.Confirm(fmt.Sprintf("Remove task %d?", c.task.Number), reason, "Remove it", c.remove)
}

func (c card) remove() {
	b := c.builder
	removed, design := *c.task, b.draft.Design
	earlier := b.undo // a second tap removes the task that has moved up
	b.draft.Tasks = slices.Delete(b.draft.Tasks, c.index, c.index+1)
	news := fmt.Sprintf("Removed task %d: %s.", removed.Number, b.summaries.name(removed))
	if design > 0 && !b.draft.HasCode() {
		news += " With no code left, design has no weight."
	}
	b.changed(news)
	b.undo = func() {
		b.draft.Tasks = slices.Insert(b.draft.Tasks, c.index, removed)
		b.draft.Design = design
		b.changed(fmt.Sprintf("Task %d is back.", removed.Number))
		b.undo = earlier
	}
}
