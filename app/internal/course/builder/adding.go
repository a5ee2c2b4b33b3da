package builder

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/own"
)

// adder adds tasks to the builder's draft, or says why it cannot.
type adder struct {
	builder *Builder
	worker  work.Worker // checks a task before it is added
}

// checked is a task with its verdict.
type checked struct {
	assignment.Task
	play.Assessment
}

// addGame makes the start of a game that can be played the last task, with the usual helps.
func (a *adder) addGame(game link.Link) {
	t, err := assignment.ParseTask(1, link.Link{}.Start(game.Record).WithTitle(game.Title()).String(), a.builder.games)
	if err == nil {
		err = a.addTask(t)
	}
	a.tellRefusal(err)
}

// addOrRefuse is for a task that needs no check first.
func (a *adder) addOrRefuse(t assignment.Task) { a.tellRefusal(a.addTask(t)) }

// addLinkOrRefuse is [adder.addLink] where there is no form to show a refusal.
func (a *adder) addLinkOrRefuse(l link.Link) { a.addLink(l.String(), a.tellRefusal) }

func (a *adder) stop() { a.worker.Stop() }

func (a *adder) progress(label string) view.Part { return view.ProgressOf(&a.worker, label, a.stop) }

func (a *adder) tellRefusal(err error) {
	if err != nil {
		a.builder.say(engine.Sentence("That task cannot be added: " + err.Error()))
	}
}

// addLink adds the task that a link names. done is told why not, or gets nil.
func (a *adder) addLink(text string, done func(error)) { a.readTask(text, done, a.addTask) }

func (a *adder) addTask(t assignment.Task) error {
	b := a.builder
	if b.isFull() {
		return errFull
	}
	if i := slices.IndexFunc(b.draft.Tasks, func(u assignment.Task) bool { return isSameExercise(t, u) }); i >= 0 {
		return fmt.Errorf("the assignment has it already, as task %d", i+1)
	}
	news := fmt.Sprintf("Added task %d: %s.", len(b.draft.Tasks)+1, b.summaries.name(t))
	t, cameBack := a.withID(t)
	if cameBack {
		news += " It was given out before, so students’ results for it count again."
	}
	b.draft.Tasks = append(b.draft.Tasks, t)
	if !b.fitsInLink() {
		b.draft.Tasks = b.draft.Tasks[:len(b.draft.Tasks)-1]
		return errors.New("the assignment’s link has no room for it")
	}
	b.changed(news)
	return nil
}

// addCourse adds all the main steps that the draft lacks, or else none.
func (a *adder) addCourse(course exercises.Course) {
	b := a.builder
	steps := b.missingSteps(course)
	if len(steps) == 0 {
		b.say(fmt.Sprintf("All the steps of %s are set already.", course.Title))
		return
	}
	if room := assignment.MaxTasks - len(b.draft.Tasks); len(steps) > room {
		const refusal = "Nothing was added: %s needs %s, and there is room for %d. " +
			"An assignment has %d at most. Choose some under Single steps, or make a second assignment."
		b.say(fmt.Sprintf(refusal, course.Title, engine.Count(len(steps), "task"), room, assignment.MaxTasks))
		return
	}
	news := fmt.Sprintf("Added %s of %s.", engine.Count(len(steps), "step"), course.Title)
	someCameBack := false
	for _, step := range steps {
		t, cameBack := a.withID(coding.TaskOf(step))
		b.draft.Tasks = slices.Insert(b.draft.Tasks, b.placeFor(step, course), t)
		someCameBack = someCameBack || cameBack
	}
	if someCameBack {
		news += " Students’ results count again for those that were given out before."
	}
	b.changed(news)
}

func (a *adder) addExercise(role own.Role) {
	b := a.builder
	keys := assignment.Exercise{engine.WorkshopKey.String(): own.ID, own.WriteKey: role.Name}
	keys[own.FileKey] = own.Tag(b.newID())
	maps.Copy(keys, role.Advised)
	if err := a.addTask(assignment.Task{Weight: 1, Exercise: keys}); err != nil {
		a.tellRefusal(err)
		return
	}
	b.editExercise(b.draft.Tasks[len(b.draft.Tasks)-1].ID, func(*exerciseScreen) {})
}

// withID gives a task the ID that it was given out under, or else a new one.
func (a *adder) withID(t assignment.Task) (_ assignment.Task, cameBack bool) {
	b := a.builder
	t.Number = len(b.draft.Tasks) + 1
	t.ID, cameBack = b.earlierID(t)
	if !cameBack {
		t.ID = b.newID()
	}
	return t, cameBack
}

// isSameExercise reports whether two tasks set one step, or one exercise of the teacher's own in any of its editions.
func isSameExercise(t, u assignment.Task) bool {
	if !coding.IsOwn(t) || !coding.IsOwn(u) {
		return t.IsCode() && t.Exercise.ID() == u.Exercise.ID()
	}
	if file := t.Exercise[own.FileKey]; file != "" {
		return file == u.Exercise[own.FileKey] && t.Exercise[own.WriteKey] == u.Exercise[own.WriteKey]
	}
	return maps.Equal(t.Exercise, u.Exercise)
}

// readTask passes a link's task to use, if that task can be set.
func (a *adder) readTask(text string, done func(error), use func(assignment.Task) error) {
	b := a.builder
	work.Run(b.browser, &a.worker, func(pace engine.Pace) (checked, error) {
		t, err := a.dealTask(text, pace)
		if err != nil {
			return checked{}, err
		}
		assessment, err := coding.Check(b.checks.judge, t, pace)
		return checked{t, assessment}, err
	}, func(c checked, err error) {
		if err == nil {
			b.checks.verdicts[checkKey(c.Task)] = verdict{Assessment: c.Assessment}
			err = use(c.Task)
		}
		done(err)
	})
}

// dealTask reads a task. A link that leaves the deal open gets today's rules and,
// unless it asks for a par, one deal for everybody.
func (a *adder) dealTask(text string, pace engine.Pace) (assignment.Task, error) {
	b := a.builder
	t, err := assignment.ParseTask(1, text, b.games)
	if t.IsCode() && t.Exercise.ID() == "" {
		return t, errors.New("it leads to the workshop’s list; open a step, and copy its address")
	}
	if err != nil || !t.Own() {
		return t, err
	}
	l, _ := link.Parse(text, b.games.Rules()...) // it has just been read
	fields := l.Fields()
	if !namesGame(l, b.games.Find(l.Record.Game)) {
		return t, errors.New("it is not a link to a game; open the game, and copy its address")
	}
	maps.Copy(fields, l.Record.Fields())
	if t.Par == 0 {
		seed, err := b.games.FreshSeed(l, b.browser.Random, pace)
		if err != nil {
			return t, err
		}
		fields.Set(engine.SeedKey, seed)
	}
	return assignment.ParseTask(1, fields.String(), b.games)
}

// namesGame reports whether a link with no seed or board says what to deal. Any other text reads as the usual game.
func namesGame(l link.Link, game play.Game) bool {
	keys := []string{engine.GameKey.String(), engine.ParKey.String()}
	keys = slices.AppendSeq(keys, maps.Keys(l.Record.Setup))
	for _, setting := range game.BoardSettings() {
		keys = append(keys, setting.Key)
	}
	fields := l.Fields()
	return slices.ContainsFunc(keys, func(key string) bool { return fields[key] != "" })
}
