package builder

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/goal"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// card shows the task at an index, and all that can be changed of it.
func (b *Builder) card(i int) view.Part {
	t := &b.draft.Tasks[i]
	name := "Task " + strconv.Itoa(t.Number)
	untitled := *t
	untitled.Link = t.Link.WithTitle("")
	title := view.Field{Label: name, Class: "task-title", Example: "Title, if you like"}
	title.Value = t.Link.Get(engine.TitleKey)
	title.OnInput = func(value string) {
		t.Link = t.Link.WithTitle(value)
		b.changed("")
	}
	up := view.IconButton("move-up", "previous", "Move "+name+" up", func() { b.move(i, i-1) })
	down := view.IconButton("move-down", "next", "Move "+name+" down", func() { b.move(i, i+1) })
	remove := view.IconButton("remove", "delete", "Remove "+name, func() { b.remove(i) })
	up.Disabled = i == 0
	down.Disabled = i == len(b.draft.Tasks)-1
	remove.Once = true
	weight := b.numberField("Weight", t.Weight, 1, assignment.MaxWeight, func(value int) { t.Weight = value })
	return view.Box{Class: "task", Label: name, Parts: []view.Part{
		view.Row(title, up, down, remove),
		view.NewBox("about", b.verdictOf(*t, engine.Sentence(untitled.Name(b.games))), b.settingsButton(t)),
		view.NewBox("row terms", b.goalChoice(t), b.goalNumber(t), weight, b.helps(t)),
	}}
}

func (b *Builder) verdictOf(t assignment.Task, about string) view.Part {
	switch v, known := b.verdicts[checkKey(t)]; {
	case !known:
		return view.Soft(about, "Not checked yet.")
	case v.problem != nil:
		return view.Text{Class: "soft refusal", Text: about + " " + engine.Sentence(v.problem.Error())}
	case v.Doubtful:
		return view.Text{Class: "soft refusal", Text: about + " " + v.Text}
	default:
		return view.Soft(about, v.Text)
	}
}

func (b *Builder) settingsButton(t *assignment.Task) view.Part {
	game := b.games.Find(t.Link.Record.Game)
	if !game.HasPar() || !t.Own() {
		return nil
	}
	change := func() { b.showOwnBoards(game, t) }
	return view.Command{Action: "change-own", Label: "Change", Icon: "settings", Run: change}
}

// goalChoice lists the goals that suit a task, or is nil if there is only one.
func (b *Builder) goalChoice(t *assignment.Task) view.Part {
	goals := goal.Choices(b.games.Find(t.Link.Record.Game), t.Link.Record)
	if len(goals) == 1 {
		return nil
	}
	choices := view.Choices{Legend: "What counts"}
	for _, g := range goals {
		choices.Checks = append(choices.Checks, view.Check{
			Label: g.Words(0).Choice, Group: "goal" + strconv.Itoa(t.Number), Checked: g.Name() == t.Goal.Name(),
			OnChange: func(bool) { b.chooseGoal(t, g) },
		})
	}
	return choices
}

// chooseGoal gives a task another goal. One that it has had before comes back with its number.
func (b *Builder) chooseGoal(t *assignment.Task, chosen goal.Goal) {
	boards := b.draft.Key(*t) + " "
	b.earlierGoals[boards+t.Goal.Name()] = t.Goal
	t.Goal = cmp.Or(b.earlierGoals[boards+chosen.Name()], chosen)
	b.changed("")
}

// goalNumber is nil for a goal that has no number.
func (b *Builder) goalNumber(t *assignment.Task) view.Part {
	n := t.Goal.Number()
	if n == nil {
		return nil
	}
	return b.numberField(n.Label, n.Value, n.Least, n.Most, func(value int) { t.Goal = n.With(value) })
}

func (b *Builder) numberField(label string, value, least, most int, set func(int)) view.Part {
	field := view.Field{Label: label, Type: "number", Min: least, Max: most, Value: strconv.Itoa(value)}
	field.OnChange = func(typed string) {
		number, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || number < least || number > most {
			b.say(fmt.Sprintf("%s needs a whole number from %d to %d, so it stays at %d.", label, least, most, value))
			return
		}
		set(number)
		b.changed("")
	}
	return field
}

func (b *Builder) helps(t *assignment.Task) view.Part {
	choices := view.Choices{Legend: "Helps"}
	for _, help := range assignment.Helps() {
		if help == link.Hint && b.games.Profile(t.Link.Record).HasNoHints {
			continue
		}
		check := view.Check{Label: view.Capital(string(help)), Checked: t.Link.Offers(help)}
		check.OnChange = func(checked bool) {
			t.Link = t.Link.WithFeature(help, checked)
			b.changed("")
		}
		choices.Checks = append(choices.Checks, check)
	}
	return choices
}

func (b *Builder) move(from, to int) {
	tasks := b.draft.Tasks
	tasks[from], tasks[to] = tasks[to], tasks[from]
	b.changed(fmt.Sprintf("Task %d is now task %d.", from+1, to+1))
}

func (b *Builder) remove(i int) {
	removed := b.draft.Tasks[i]
	b.draft.Tasks = slices.Delete(b.draft.Tasks, i, i+1)
	b.changed(fmt.Sprintf("Removed task %d: %s.", i+1, removed.Name(b.games)))
	b.undo = func() {
		b.draft.Tasks = slices.Insert(b.draft.Tasks, i, removed)
		b.changed(fmt.Sprintf("Task %d is back.", i+1))
	}
}
