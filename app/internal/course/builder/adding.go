package builder

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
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

func (b *Builder) addTask(t assignment.Task) error {
	if len(b.draft.Tasks) >= assignment.MaxTasks {
		return fmt.Errorf("an assignment has %d tasks at most", assignment.MaxTasks)
	}
	news := fmt.Sprintf("Added task %d: %s.", len(b.draft.Tasks)+1, t.Name(b.games))
	if id, found := b.earlierID(t); found {
		t.ID = id
		news += " It was given out before, so students’ results for it count again."
	} else {
		t.ID = b.newID()
	}
	b.draft.Tasks = append(b.draft.Tasks, t)
	b.changed(news)
	return nil
}

// readTask passes a link's task to use, if that task can be set.
func (b *Builder) readTask(text string, done func(error), use func(assignment.Task) error) {
	work.Run(b.browser, &b.adding, func(pace engine.Pace) (checked, error) {
		t, err := b.dealTask(text, pace)
		if err != nil {
			return checked{}, err
		}
		assessment, err := b.checks.judge.Check(t, pace)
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
