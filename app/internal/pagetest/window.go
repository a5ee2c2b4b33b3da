package pagetest

import (
	"errors"
	"slices"
	"time"

	"robotworld/app/internal/course"
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/page"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/share"
	"robotworld/app/internal/tools"
	"robotworld/app/internal/workshop"
	workshopentrance "robotworld/app/internal/workshop/entrance"
	"robotworld/app/play"
	"robotworld/app/view/sound"
)

// window is a tab's own state, and what the browser's buttons do to it.
type window struct {
	Browser       *Browser
	Page          *page.Page
	History       []string // fragments; the last is the address
	Width, Height int

	// Held keeps all that is due waiting, as in a frozen tab, until the test calls Step.
	Held bool
	// Slow makes time pass at each look at the clock, so that all work takes many slices.
	Slow        bool
	NoClipboard bool
	NoMotion    bool // as with prefers-reduced-motion

	Clipboard string
	Sounds    []sound.Sound
	Downloads map[string]string // by file name
	Results   []play.GameReport // as a host page gets them

	// Platform is the course platform around the page, or nil.
	Platform *Platform
	Offline  bool

	// Classroom says that the second program runs.
	Classroom bool
	FetchTime time.Duration // how long that takes to arrive

	// Boxes counts those that have been opened, and OpenBoxes those that are not closed yet.
	Boxes, OpenBoxes int

	program  int // counts those that have run in the tab
	handover map[string]string
	entry    *entry // into the platform
	hidden   bool
	cutOff   bool // the browser has closed this tab's connection to the database
	session  *Storage
	due      []job
}

type job struct {
	at  time.Time
	run func()
}

func (w *window) queue(delay time.Duration, run func()) {
	w.due = append(w.due, job{w.Browser.Time.Add(delay), run})
}

// Step does the first thing that is due, and reports whether there was one.
func (w *window) Step() bool {
	i := slices.IndexFunc(w.due, func(j job) bool { return !j.at.After(w.Browser.Time) })
	if i < 0 {
		return false
	}
	next := w.due[i]
	w.due = slices.Delete(w.due, i, i+1)
	next.run()
	return true
}

// Reload loads the page afresh. What the old one had not done yet is lost, as in a crash.
func (w *window) Reload() {
	w.entry = w.Platform.enter()
	w.ReloadFrame()
}

// ReloadFrame is Reload for only the page's own frame. The course platform around it stays as it is.
func (w *window) ReloadFrame() {
	w.due = nil
	w.cutOff = false
	w.Downloads = map[string]string{}
	w.Classroom = w.Browser.Site.Standalone && (w.Browser.Site.Packed == "" || w.Browser.GivenWithPython)
	w.handover = nil
	w.start()
	w.Browser.Settle()
}

// start runs the first program or the second.
func (w *window) start() {
	fetched := slices.Concat(homework.ForGames, entrance.ForTeachers, workshopentrance.ForStudents)
	if w.Classroom {
		fetched = slices.Concat(course.ForStudents, course.ForTeachers, workshop.ForStudents)
	}
	w.program++
	w.Page = page.New(pretend{w, w.program}, w.Browser.Games, tools.ForEverybody, fetched, w.Browser.Tools)
	w.Page.Start()
}

// Release ends Held and Slow, and lets the tab finish its work.
func (w *window) Release() {
	w.Held = false
	w.Slow = false
	w.Browser.Settle()
}

// Close closes the tab at once.
func (w *window) Close() {
	w.Browser.tabs = slices.DeleteFunc(w.Browser.tabs, func(other *window) bool { return other == w })
}

// Go changes the address of the open page.
func (w *window) Go(fragment string) {
	w.History = append(w.History, fragment)
	w.Page.AddressChanged()
	w.Browser.Settle()
}

// Back presses the browser's Back button.
func (w *window) Back() {
	w.History = w.History[:len(w.History)-1]
	w.Page.AddressChanged()
	w.Browser.Settle()
}

// Hide puts the tab behind another, or brings it to the front again.
func (w *window) Hide(hidden bool) {
	w.hidden = hidden
	w.Page.ReadSavesAgain()
	w.Browser.Settle()
}

// Resize changes the window's size.
func (w *window) Resize(width, height int) {
	w.Width = width
	w.Height = height
	w.Page.Resized()
}

// Fragment returns the address's fragment, without its #.
func (w *window) Fragment() string { return w.History[len(w.History)-1] }

// pretend is a tab as the page sees it.
type pretend struct {
	*window
	of int // the program
}

// queue drops what comes due after the program has ended.
func (p pretend) queue(delay time.Duration, run func()) {
	p.window.queue(delay, func() {
		if p.of == p.program {
			run()
		}
	})
}

func (p pretend) cannotFetch() bool { return p.Offline && !p.Browser.CarriesAll }

func (p pretend) FetchClassroom(_ func(done, total int), done func(error)) {
	var err error
	if p.cannotFetch() && !p.Browser.hasClassroom {
		err = errors.New("there is no network")
	}
	p.Browser.hasClassroom = err == nil
	p.queue(p.FetchTime, func() { done(err) })
}

func (p pretend) StartClassroom(handover map[string]string) {
	p.Classroom = true
	p.handover = handover
	p.start()
}

func (p pretend) Handover() map[string]string { return p.handover }

func (p pretend) Now() time.Time {
	if p.Slow {
		p.Browser.Time = p.Browser.Time.Add(20 * time.Millisecond)
	}
	return p.Browser.Time
}

func (p pretend) After(delay time.Duration, step func() bool) { p.queue(delay, func() { step() }) }

func (p pretend) Copy(text string, done func(bool)) {
	if !p.NoClipboard {
		p.Clipboard = text
	}
	p.queue(0, func() { done(!p.NoClipboard) })
}

func (p pretend) Stores() saves.Stores {
	tell := func(changes []saves.Change) {
		for _, other := range p.Browser.tabs {
			if other != p.window && other.Page != nil {
				other.queue(0, func() { other.Page.HeardFromTab(changes) })
			}
		}
	}
	return saves.Stores{Database: database{p}, Local: p.Browser.Local, Tab: p.session, Tell: tell}
}

func (p pretend) Download(name, text string) { p.Downloads[name] = text }
func (p pretend) Site() share.Site {
	site := p.Browser.Site
	site.NoPython = p.Browser.NoPython
	return site
}

func (p pretend) Fragment() string                { return "#" + p.window.Fragment() }
func (p pretend) PushFragment(fragment string)    { p.History = append(p.History, fragment) }
func (p pretend) ReplaceFragment(fragment string) { p.History[len(p.History)-1] = fragment }
func (p pretend) ByTouch() bool                   { return p.Browser.Phone }
func (p pretend) Today() time.Time                { return p.Browser.Time }
func (p pretend) Hidden() bool                    { return p.hidden }
func (p pretend) Size() (width, height int)       { return p.Width, p.Height }
func (p pretend) LocalTime(at time.Time) string   { return at.UTC().Format("2 Jan 2006, 15:04") }
func (p pretend) Random(n int) int                { return p.Browser.random.IntN(n) }
func (p pretend) Report(result play.GameReport)   { p.Results = append(p.Results, result) }
func (p pretend) ReducedMotion() bool             { return p.NoMotion }
func (p pretend) PlaySound(s sound.Sound)         { p.Sounds = append(p.Sounds, s) }
