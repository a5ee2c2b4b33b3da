// Package builder is the screen on which a teacher sets an assignment.
package builder

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/course/goal"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Page is what the builder asks of the page.
type Page interface {
	// OpenGame returns the start of the game that is open under the builder.
	OpenGame() link.Link
	// ShowAddress is told when [Builder.Address] has changed.
	ShowAddress()
	// Try shows an assignment as a student gets it, and GiveOut the ways to give it to a class.
	Try(a assignment.Assignment)
	GiveOut(a assignment.Assignment)
	// Draw opens the editor, and Leave goes back to the game.
	Draw()
	Leave()
}

// Browser is what the builder needs of the browser.
type Browser interface {
	work.Loop
	Today() time.Time
	LocalTime(time.Time) string
	Random(n int) int
}

// Builder edits one draft at a time, and saves each change.
type Builder struct {
	screen.Defaults
	page     Page
	browser  Browser
	games    play.Games
	messages *view.Messages
	dialogs  *view.Dialogs

	store draftStore
	draft draft
	judge *assignment.Judge

	earlierGoals map[string]goal.Goal // by the task's key and the goal's name

	verdicts map[string]verdict // by what was checked
	checking work.Worker
	adding   work.Worker
	news     string // the result of the last action
	undo     func() // takes the last removal back, or is nil
}

// verdict is what a check has found of a task.
type verdict struct {
	play.Assessment
	problem error
}

// openLatest goes on with the draft that was last changed, or begins an empty one.
func (b *Builder) openLatest() {
	if drafts := b.store.all(); len(drafts) > 0 && drafts[0].problem == nil {
		b.open(drafts[0])
		return
	}
	b.beginAnew()
}

// openDraft goes on with the draft that a link names.
func (b *Builder) openDraft(id string) {
	if d, found := b.store.find(id); found && d.problem == nil {
		b.open(d)
		return
	}
	b.beginAnew()
}

// reopen goes on with the draft that an assignment came from, or makes one of it.
func (b *Builder) reopen(a assignment.Assignment) {
	drafts := b.store.all()
	if i := slices.IndexFunc(drafts, func(d draft) bool { return maps.Equal(d.Fields(), a.Fields()) }); i >= 0 {
		b.open(drafts[i])
		return
	}
	a.Tasks = slices.Clone(a.Tasks)
	b.open(draft{Assignment: a, id: b.store.newID()})
	b.changed("")
}

// beginAnew gives the draft a name that no other has, since own boards and the students' results depend on it.
func (b *Builder) beginAnew() {
	usual := "Homework of " + b.browser.Today().Format(time.DateOnly)
	drafts := b.store.all()
	name := usual
	for n := 2; slices.ContainsFunc(drafts, func(d draft) bool { return d.Name == name }); n++ {
		name = fmt.Sprintf("%s (%d)", usual, n)
	}
	b.open(draft{Assignment: assignment.Assignment{Name: name}, id: b.store.newID()})
}

func (b *Builder) open(d draft) {
	b.adding.Stop()
	b.draft = d
	b.earlierGoals = map[string]goal.Goal{}
	b.say("")
	b.check()
	b.page.ShowAddress()
}

// Assignment returns the draft as its link gives it.
func (b *Builder) Assignment() assignment.Assignment {
	a := b.draft.Assignment
	a.Name = assignment.TidyName(a.Name)
	return a.WithIDs()
}

// Address is the link that comes back to the draft.
func (b *Builder) Address() screen.Address {
	return screen.At(b.Assignment().Link(engine.Fields{engine.DraftKey.String(): b.draft.id}))
}

// Subject is the draft, once that has a task.
func (b *Builder) Subject(under screen.Subject) screen.Subject {
	if len(b.draft.Tasks) > 0 {
		under.Handout = func() (screen.Handout, error) {
			return screen.Handout{Assignment: b.Assignment().Link(nil)}, nil
		}
	}
	return under
}

// changed follows every change of the draft.
func (b *Builder) changed(news string) {
	for i := range b.draft.Tasks {
		b.draft.Tasks[i].Number = i + 1
	}
	b.say(news)
	if b.store.save(&b.draft) {
		const text = "Another tab has changed this assignment too. Both are kept, under My assignments."
		b.messages.Notify(view.Notice{Topic: "draft", Text: text})
	}
	b.check()
	b.page.ShowAddress()
}

// say tells the result of an action. From then on an earlier removal cannot be taken back.
func (b *Builder) say(news string) {
	b.news = news
	b.undo = nil
}

// checkKey is all of a task that its check depends on.
func checkKey(t assignment.Task) string {
	return fmt.Sprint(t.Link.Record, t.Par, goal.ID(t.Goal))
}

// check finds a verdict for each task that has none, one after the other.
func (b *Builder) check() {
	i := slices.IndexFunc(b.draft.Tasks, func(t assignment.Task) bool {
		_, known := b.verdicts[checkKey(t)]
		return !known
	})
	if i < 0 {
		b.checking.Stop()
		return
	}
	next := b.draft.Tasks[i]
	work.Run(b.browser, &b.checking, func(pace engine.Pace) (play.Assessment, error) {
		return b.judge.Check(next, pace)
	}, func(assessment play.Assessment, problem error) {
		b.verdicts[checkKey(next)] = verdict{assessment, problem}
		b.check()
	})
}

// obstacle says why the draft cannot be given to students as it is, or is nil.
func (b *Builder) obstacle() error {
	if len(b.draft.Tasks) == 0 {
		return errors.New("add a task first")
	}
	for _, t := range b.draft.Tasks {
		switch v, known := b.verdicts[checkKey(t)]; {
		case !known:
			return fmt.Errorf("task %d has not been checked yet", t.Number)
		case v.problem != nil:
			return fmt.Errorf("task %d cannot be set: %w", t.Number, v.problem)
		}
	}
	return nil
}

// whenReady returns a function that passes the assignment on, or says why it cannot.
func (b *Builder) whenReady(use func(assignment.Assignment)) func() {
	return func() {
		if !b.checking.Running() {
			b.check() // after Cancel
		}
		if err := b.obstacle(); err != nil {
			b.say(engine.Sentence(err.Error()))
			return
		}
		use(b.Assignment())
	}
}

// Commands lists what can be asked for, in the order of the toolbar.
func (b *Builder) Commands() []view.Command {
	giveOut := b.whenReady(b.page.GiveOut)
	try := b.whenReady(b.page.Try)
	return []view.Command{
		{Action: "take-away", Label: "Give out", Icon: "share", Place: view.Bar, Primary: true, Run: giveOut},
		{Action: "try", Label: "Try it", Tip: "Try it as a student", Icon: "play", Place: view.Bar, Run: try},
		{Action: "leave", Label: "Leave", Icon: "close", Place: view.Bar, Run: b.page.Leave},
		entrance.Builder(false, func() {}), // it is open already
		entrance.GiveOut(giveOut),
	}
}
