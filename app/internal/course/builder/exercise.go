package builder

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/input"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises/own"
	"robotworld/engine/grid"
)

// exerciseScreen is where a teacher makes an exercise of their own. Each change goes straight into the draft.
type exerciseScreen struct {
	screen.Defaults
	builder  *Builder
	task     *assignment.Task // the draft's tasks stay in their places while the screen is open
	role     own.Role
	answer   *answer
	pictures map[string]*view.BoardPicture // by board text
}

// editExercise opens the screen of a task, if the draft still has it, and then calls then.
func (b *Builder) editExercise(taskID string, then func(*exerciseScreen)) {
	b.page.WithEditor(func() {
		i := slices.IndexFunc(b.draft.Tasks, func(t assignment.Task) bool { return t.ID == taskID })
		if i < 0 {
			return
		}
		s := &exerciseScreen{builder: b, task: &b.draft.Tasks[i], pictures: map[string]*view.BoardPicture{}}
		s.role, _ = own.RoleOf(s.keys()) // the task's verdict says what is wrong
		s.answer = newAnswer(s)
		b.say("")
		b.page.Push(s)
		then(s)
	})
}

func (s *exerciseScreen) keys() engine.Fields { return coding.OwnKeys(*s.task) }

// change edits a copy of the keys, since earlier editions share them. A key with no value goes.
func (s *exerciseScreen) change(edit func(keys engine.Fields)) {
	b := s.builder
	before := s.task.Exercise
	keys := maps.Clone(engine.Fields(before))
	edit(keys)
	maps.DeleteFunc(keys, func(_, value string) bool { return value == "" })
	s.task.Exercise = assignment.Exercise(keys)
	if len(keys.String()) > len(engine.Fields(before).String()) && !b.fitsInLink() {
		s.task.Exercise = before
		b.say("The assignment’s link has no room for that.")
		return
	}
	b.changed("")
}

func (s *exerciseScreen) set(key, value string) {
	s.change(func(keys engine.Fields) { keys[key] = value })
}

// scrollHere is needed since the builder and this screen scroll in the same element. It comes with the editor.
var scrollHere = view.Element{Tag: "in-sight", Class: "scroll-here"}

func (s *exerciseScreen) Content() view.Content {
	b := s.builder
	var warning view.Part
	if b.mayHaveResults(*s.task) {
		warning = view.Text{Class: "name-question", Text: "This exercise has been given out. If you change its goal, " +
			"boards or starting code, students keep their code, but it counts only if it passes the new exercise."}
	}
	c := b.card(s.task.Number - 1)
	forStudents := view.Panel{Class: "for-students", Label: "What students get", Parts: []view.Part{
		view.Heading("What students get"), warning,
		c.titleField(), b.textField("Instructions", &s.task.Text),
		s.goalPart(), s.boardsPart(), view.NewBox("about", b.summaries.of(*s.task).picture, c.verdict()),
		view.Heading("Starting code"), view.Soft("It is in the link, for every student to read."),
		display.Editor(display.EditorState{File: "start", Code: s.role.File(s.keys()).Start}, s.typeStart),
	}}
	return view.Content{
		Class: "authoring", Caption: "Your own exercise: " + s.role.Label,
		Body: view.NewBox("builder", scrollHere, view.NewBox("two-sides", forStudents, s.answer.part()), b.newsPart()),
	}
}

func (s *exerciseScreen) typeStart(text string) {
	if len(text) > own.MostStartBytes && len(text) > len(s.task.Exercise[own.StartKey]) {
		s.builder.say(fmt.Sprintf("Starting code has %d kB at most.", own.MostStartBytes/1000))
		return
	}
	s.set(own.StartKey, cmp.Or(text, "\n")) // with none at all, students would get the usual one
}

// number returns that of a key. One that cannot be read shows as the usual one, and the task's verdict names it.
func (s *exerciseScreen) number(key string, usual int) int {
	if n, isNumber := grid.ReadNumber(s.task.Exercise[key]); isNumber {
		return n
	}
	return usual
}

func (s *exerciseScreen) goalPart() view.Part {
	chosen, _ := s.role.GoalOf(s.keys()) // the task's verdict says what is wrong
	choices := view.Choices{Legend: "What counts"}
	for _, g := range s.role.Goals {
		choose := func(keys engine.Fields) {
			keys[own.GoalKey] = g.Name
			delete(keys, own.NumberKey)
		}
		choices.Checks = append(choices.Checks, view.Check{
			Label: g.Label, Group: "goal", Checked: g.Name == chosen.Name, OnChange: func(bool) { s.change(choose) },
		})
	}
	var number view.Part
	if chosen.HasNumber() {
		set := func(value int) { s.set(own.NumberKey, strconv.Itoa(value)) }
		value := s.number(own.NumberKey, chosen.Usual)
		number = s.builder.numberField(chosen.NumberLabel, value, chosen.Least, chosen.Most, set)
	}
	boards := s.boardCount()
	need := s.builder.numberField("Boards needed", s.number(own.NeedKey, boards), 1, boards, func(value int) {
		s.change(func(keys engine.Fields) { setNeed(keys, value, boards) })
	})
	return view.NewBox("row terms", choices, number, need)
}

func (s *exerciseScreen) boardCount() int {
	return cmp.Or(len(own.DrawnBoards(s.keys())), s.number(own.BoardsKey, own.UsualDealt))
}

// setNeed leaves the key out where all boards are needed, so that this stays so when there are more.
func setNeed(keys engine.Fields, need, boards int) {
	keys[own.NeedKey] = strconv.Itoa(need)
	if need >= boards || need == 0 {
		delete(keys, own.NeedKey)
	}
}

func (s *exerciseScreen) boardsPart() view.Part {
	drawn := own.DrawnBoards(s.keys())
	add := view.Command{Action: "add-drawn", Label: "Add a drawn board", Icon: "map", Run: s.showDrawnBoards}
	add.Disabled = len(drawn) >= own.MostDrawn
	if len(drawn) > 0 {
		return view.NewBox("own-boards", view.Heading("Drawn boards"), s.drawnList(drawn), view.Row(add),
			view.Soft("Students get each as it is drawn, and turned in one way. Marking uses the other ways."))
	}
	fields := []view.Part{s.builder.numberField("How many", s.boardCount(), 1, own.MostDealt, func(value int) {
		s.change(func(keys engine.Fields) {
			keys[own.BoardsKey] = strconv.Itoa(value)
			setNeed(keys, s.number(own.NeedKey, 0), value)
		})
	})}
	for _, setting := range s.role.Settings {
		fields = append(fields, view.Field{
			Label: view.Capital(setting.Key), Value: cmp.Or(s.task.Exercise[setting.Key], setting.Usual),
			OnChange: func(value string) { s.set(setting.Key, strings.TrimSpace(value)) },
		})
	}
	add.Label = "Use drawn boards instead"
	return view.NewBox("own-boards", view.Heading("Dealt boards"), view.NewBox("numbers", fields...), view.Row(add),
		view.Soft("Only boards that need no luck are dealt. Marking deals others, from your secret."))
}

// done goes back to the builder, whose card then tells if the starting code passes.
func (s *exerciseScreen) done() {
	s.builder.page.Back()
	s.builder.justEdited = s.task.ID
	s.builder.starts.run(s.builder.draft.Tasks, func() {})
}

func (s *exerciseScreen) Commands() []view.Command {
	return []view.Command{
		{Action: "done", Label: "Done", Icon: "check", Place: view.Bar, Primary: true, Run: s.done},
		entrance.Builder(s.done),
		entrance.GiveOut(func() {
			s.done()
			s.builder.giveOut()
		}),
	}
}

func (s *exerciseScreen) Keys() view.Keys { return view.Keys{Fixed: true} }

func (s *exerciseScreen) Press(key input.Intent) (used bool) {
	if key.Special == input.Run && !key.Repeat {
		s.answer.check()
	}
	return key.Special == input.Run
}

// Drop takes a file of code as the answer. No file ever becomes the starting code.
func (s *exerciseScreen) Drop(files []input.File) (used bool) {
	used = strings.Contains(strings.ToLower(files[0].Name()), ".py")
	if used {
		s.answer.open(files)
	}
	return used
}

func (s *exerciseScreen) CatchUp(bool) { s.answer.file.CatchUp() }

func (s *exerciseScreen) Pause() { s.answer.stop() }

func (s *exerciseScreen) Close() { s.answer.stop() }
