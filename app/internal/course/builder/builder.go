// Package builder is the screen on which a teacher sets an assignment.
package builder

import (
	"fmt"
	"slices"
	"time"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/editions"
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/course/goal"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/box"
	"robotworld/app/internal/workshop/code"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// Page is what the builder asks of the page.
type Page interface {
	// OpenGame returns the start of the game that is open under the builder.
	OpenGame() link.Link
	// OpenStep returns the ID of the workshop's step that the teacher came from, or "".
	OpenStep() string
	// ShowAddress is told when [Builder.Address] has changed.
	ShowAddress()
	// Try shows an assignment as a student gets it, and GiveOut the ways to give it to a class.
	Try(a assignment.Assignment)
	GiveOut(a assignment.Assignment, checkedBy *assignment.Judge)
	// Draw opens the editor on the open game, and DrawFor on a board of a teacher's own exercise.
	Draw()
	DrawFor(place drawing, board link.Link)
	// WithEditor calls then once the editor of code has arrived.
	WithEditor(then func())
	// Push shows a screen over the builder, and Back closes it. Leave goes back to where the teacher came from.
	Push(over screen.Screen)
	Back()
	Leave()
	Download(name, text string)
}

// Browser is what the builder needs of the browser.
type Browser interface {
	box.Browser
	MissingPython() error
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

	store    draftStore
	draft    draft
	editions editions.Store

	code    code.Store // has the teacher's answers
	courses []exercises.Course

	adder        adder
	checks       checks
	starts       starts
	summaries    summaries
	earlierGoals map[taskGoal]goal.Goal

	news       string    // the result of the last action
	undo       func()    // takes the last removal back, or is nil
	justEdited string    // the ID of the exercise whose screen has just been left, or ""
	notice     view.Part // says what became of a link that was opened, or is nil
}

// taskGoal names one kind of goal of one task.
type taskGoal struct{ taskID, goalName string }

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

func (b *Builder) beginAnew() {
	name := b.store.freeName("Homework of " + b.browser.Today().Format(time.DateOnly))
	b.open(draft{Assignment: assignment.Assignment{ID: b.newID(), Name: name}, id: b.store.newID()})
}

func (b *Builder) open(d draft) {
	b.adder.stop()
	b.draft = d
	b.draft.Tasks = slices.Clone(d.Tasks)
	b.dropIdleDesign()
	if d.isOlderThanIDs() {
		b.store.setGiven(d.id, d.Assignment)
		b.editions.AddSeen(d.Assignment)
	}
	b.earlierGoals = map[taskGoal]goal.Goal{}
	b.say("")
	b.check()
	b.page.ShowAddress()
}

// Assignment returns the draft as its link gives it.
func (b *Builder) Assignment() assignment.Assignment {
	a := b.draft.Assignment
	a.Name = assignment.TidyName(a.Name)
	a.Text = assignment.TidyText(a.Text)
	a.Tasks = slices.Clone(a.Tasks)
	for i, task := range a.Tasks {
		a.Tasks[i].Text = assignment.TidyText(task.Text)
	}
	return a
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
	b.dropIdleDesign()
	b.say(news)
	if b.store.save(&b.draft) {
		const text = "Another tab has changed this assignment too. Both are kept, under My assignments."
		b.messages.Notify(view.Notice{Topic: "draft", Text: text})
	}
	b.check()
	b.page.ShowAddress()
}

// dropIdleDesign keeps a weight that nobody can see from holding back every grade.
func (b *Builder) dropIdleDesign() {
	if !b.draft.HasCode() {
		b.draft.Design = 0
	}
}

var errFull = fmt.Errorf("an assignment has %d tasks at most", assignment.MaxTasks)

func (b *Builder) isFull() bool { return len(b.draft.Tasks) >= assignment.MaxTasks }

// fitsInLink reports whether the draft's link is short enough to be read.
func (b *Builder) fitsInLink() bool {
	const roomForPageKeys = 4 << 10
	return len(b.draft.Link(nil)) <= engine.MaxLinkBytes-roomForPageKeys
}

// say tells the result of an action. From then on an earlier removal cannot be taken back.
func (b *Builder) say(news string) {
	b.news = news
	b.undo = nil
	b.notice = nil
	b.justEdited = ""
}

// check checks the tasks in the background. Whatever was waiting for that is called off.
func (b *Builder) check() {
	b.starts.session.Close()
	b.checks.run(b.draft.Tasks, func() {})
}

// Pause keeps a check that ends later from opening anything over another screen.
func (b *Builder) Pause() { b.check() }

// Close is [Builder.Pause] for a builder that has been left.
func (b *Builder) Close() { b.check() }

// whenReady returns a function that calls use once the tasks are checked, or says why they cannot be set.
func (b *Builder) whenReady(use func()) func() {
	return func() {
		b.checks.run(b.draft.Tasks, func() {
			if err := b.checks.obstacle(b.draft.Tasks); err != nil {
				b.say(engine.Sentence(err.Error()))
				return
			}
			use()
		})
	}
}

// Commands lists what can be asked for, in the order of the toolbar.
func (b *Builder) Commands() []view.Command {
	try := b.whenReady(func() { b.page.Try(b.Assignment()) })
	return []view.Command{
		{Action: "give-out", Label: "Give out", Icon: "share", Place: view.Bar, Primary: true, Run: b.giveOut},
		{Action: "try", Label: "Try it", Tip: "Try it as a student", Icon: "play", Place: view.Bar, Run: try},
		{Action: "leave", Label: "Leave", Icon: "close", Place: view.Bar, Run: b.page.Leave},
		entrance.Builder(func() {}), // it is open already
		entrance.GiveOut(b.giveOut),
	}
}
