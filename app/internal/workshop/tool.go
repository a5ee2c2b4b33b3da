// Package workshop is where a student writes Python: the list of courses, and the screen of one step.
// It shows any exercise, verdict and recording. Only commands.go knows a course.
//
// Its folders: code keeps the files, display and stepper show results, and box runs the code.
package workshop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"robotworld/app/internal/page"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/work"
	"robotworld/app/internal/workshop/code"
	"robotworld/app/internal/workshop/entrance"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
)

// ForStudents is the workshop, which only the second program has. Package entrance stands in for it in the first.
var ForStudents = page.Tools{newTool}

// workshop is what the list and the steps share.
type workshop struct {
	page    *page.Page
	courses []exercises.Course // made when the workshop is first opened
	store   code.Store
	python  python
	hints   map[string]int // how many are shown, by step

	shown, under screen.Screen // the workshop's screen, and the one that it was opened over
}

func newTool(p *page.Page) page.Tool {
	w := &workshop{page: p, store: code.Store{Notes: p.Saves.Notes, Now: p.Browser.Now}, hints: map[string]int{}}
	w.python.Browser = p.Browser
	command := entrance.Command(w.openList)
	return page.Tool{Commands: func() []view.Command { return []view.Command{command} }, Route: w.route}
}

func (w *workshop) route(r page.Request) (taken bool) {
	taken = r.Link.Has(engine.WorkshopKey)
	if taken {
		w.withEditor(func() { w.openLink(r.Link, r.From) })
	}
	return taken
}

func (w *workshop) openLink(l link.Link, from screen.Origin) {
	id := l.Get(engine.WorkshopKey)
	id = strings.ToLower(strings.Trim(id, " .,;:!?)")) // a sentence around the link may have added those
	for _, course := range w.courses {
		if i := slices.IndexFunc(course.Steps, func(e exercises.Exercise) bool { return e.ID == id }); i >= 0 {
			s := newCourseStep(w, course, i, l.Embedded())
			w.show(s, from)
			s.openCase(exercises.Case(l.Get(engine.CaseKey)))
			return
		}
	}
	w.show(&list{workshop: w, embedded: l.Embedded()}, from)
	if id != "" {
		err := fmt.Errorf("the workshop has no step %s; choose one below", engine.Quote(id))
		w.page.Messages.Alert("This link", err)
	}
}

func (w *workshop) openList() {
	w.withEditor(func() { w.show(&list{workshop: w, embedded: w.embedded()}, screen.FromPage) })
}

func (w *workshop) openStep(course exercises.Course, index int) {
	w.show(newCourseStep(w, course, index, w.embedded()), screen.FromPage)
}

func (w *workshop) embedded() bool { return w.page.Screens.Subject().Link.Embedded() }

// show puts a screen in the place of the workshop's last one, or else over whatever is open.
func (w *workshop) show(next screen.Screen, from screen.Origin) {
	screens := w.page.Screens
	if !screens.Has(w.shown) {
		w.under = screens.Top()
	}
	w.shown = next
	screens.PushOver(w.under, next, from)
	screens.ShowAddress()
	w.page.Messages.Say("")
}

// withEditor calls then once the editor and the styles have arrived.
func (w *workshop) withEditor(then func()) {
	if w.courses != nil {
		then()
		return
	}
	p := w.page
	fetched := func() {
		w.courses = courses.All()
		then()
	}
	again := view.Command{Action: "fetch-again", Label: "Try again", Run: func() { w.withEditor(then) }}
	FetchEditor(p, fetched, func(err error) {
		p.Lobby.WithSomeScreen(func() {
			if err != nil {
				p.Messages.Alert(entrance.Name, err, again)
			}
		})
	})
}

// FetchEditor waits for the editor and the styles. refused is told why they have not come, or nil after Cancel.
func FetchEditor(p *page.Page, fetched func(), refused func(error)) {
	fetch := func(worker *work.Worker, _ engine.Pace) error {
		var failure error
		stopped := worker.Await(func(resume func()) {
			p.Browser.FetchEditor(func(err error) {
				failure = err
				resume()
			})
		})
		return cmp.Or(stopped, failure)
	}
	p.Screens.WaitFor(screen.Opening{
		Label: "Fetching " + entrance.Name + "…", Work: fetch,
		Show: fetched, Refuse: refused, Cancelled: func() { refused(nil) },
	})
}

// leaveCommands has the way back, if the workshop was opened over something.
func (w *workshop) leaveCommands() []view.Command {
	if w.under == nil {
		return nil
	}
	back := view.Command{Action: "leave", Label: "Leave", Tip: "Leave the workshop", Icon: "previous", Place: view.Bar}
	back.Run = w.page.Screens.Pop
	return []view.Command{back}
}

// subject is what the list and the steps are about.
func subject(under screen.Subject, embedded bool) screen.Subject {
	return screen.Subject{
		Link: link.Link{}.Switch(under.Rules.Game).WithEmbedded(embedded), Rules: under.Rules,
		Aside: true, Noun: "The workshop", Handout: under.Handout, NewTab: func() view.Part { return nil },
	}
}

// address returns the link of a step, or of the list. A case is no new entry in the browser's history.
func address(id string, c exercises.Case, embedded bool) screen.Address {
	name := engine.Fields{engine.WorkshopKey.String(): id}.String()
	rest := link.Link{}.Set(engine.CaseKey, string(c)).WithEmbedded(embedded).String()
	return screen.Address{Fragment: strings.TrimSuffix(name+"&"+rest, "&"), Name: name}
}
