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
	"robotworld/engine"
	"robotworld/engine/exercises/own"
)

// checked is a task with its verdict.
type checked struct {
	assignment.Task
	play.Assessment
}

// add makes the start of a game that can be played the last task, with the usual helps.
func (b *Builder) add(game link.Link) {
	t, err := assignment.ParseTask(1, link.Link{}.Start(game.Record).WithTitle(game.Title()).String(), b.games)
	if err == nil {
		err = b.addTask(t)
	}
	b.tellRefusal(err)
}

func (b *Builder) tellRefusal(err error) {
	if err != nil {
		b.say(engine.Sentence("That task cannot be added: " + err.Error()))
	}
}

// addLink adds the task that a link names. done is told why not, or gets nil.
func (b *Builder) addLink(text string, done func(error)) { b.readTask(text, done, b.addTask) }

var errFull = fmt.Errorf("an assignment has %d tasks at most", assignment.MaxTasks)

func (b *Builder) isFull() bool { return len(b.draft.Tasks) >= assignment.MaxTasks }

func (b *Builder) addTask(t assignment.Task) error {
	if b.isFull() {
		return errFull
	}
	if i := slices.IndexFunc(b.draft.Tasks, func(u assignment.Task) bool { return isSameExercise(t, u) }); i >= 0 {
		return fmt.Errorf("the assignment has it already, as task %d", i+1)
	}
	news := fmt.Sprintf("Added task %d: %s.", len(b.draft.Tasks)+1, b.nameOf(t))
	t, cameBack := b.withID(t)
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

// withID gives a task the ID that it was given out under, or else a new one.
func (b *Builder) withID(t assignment.Task) (_ assignment.Task, cameBack bool) {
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
func (b *Builder) readTask(text string, done func(error), use func(assignment.Task) error) {
	work.Run(b.browser, &b.adding, func(pace engine.Pace) (checked, error) {
		t, err := b.dealTask(text, pace)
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
func (b *Builder) dealTask(text string, pace engine.Pace) (assignment.Task, error) {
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
