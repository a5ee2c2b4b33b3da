package homework

import (
	"time"

	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/page"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/work"
	"robotworld/app/view"
	"robotworld/engine"
)

const (
	// patience is how long a package waits for a platform, before it opens without one.
	patience = 4 * time.Second
	// lookEvery is how often the page looks for a platform that is late, and at the clock.
	lookEvery = 500 * time.Millisecond
)

// The names in a handover.
const (
	sessionName = "platform-session"
	gradedName  = "platform-assignment"
)

// connection is the page's one session with a course platform.
type connection struct {
	env     *environment
	browser page.Browser
	session *scorm.Session // nil until a platform has answered
	graded  string         // the link of the one assignment that the session is for

}

func newConnection(env *environment, browser page.Browser) *connection {
	c := &connection{env: env, browser: browser}
	if handover := browser.Handover(); handover[sessionName] != "" {
		c.session = scorm.Resume(browser, env.library.Notes, handover[sessionName])
		c.graded = handover[gradedName]
		c.watchClock()
	}
	return c
}

func (c *connection) handOver(handover map[string]string) {
	if c.session != nil {
		handover[sessionName] = c.session.Memory()
		handover[gradedName] = c.graded
	}
}

// find calls found with the session that grades an address, or else missing. A package
// goes on looking after that, and calls found as well if its platform comes.
func (c *connection) find(at Address, found func(*scorm.Session), missing func()) {
	switch {
	case at.Student != "" && !at.Packaged:
		missing()
	case c.connect(at) && c.graded == at.Assignment.Link(nil):
		found(c.session)
	case c.session != nil || !at.Packaged:
		missing()
	default:
		c.waitFor(at, found, missing)
	}
}

// connect reports whether there is a session by now.
func (c *connection) connect(at Address) bool {
	if c.session != nil {
		return true
	}
	c.session = scorm.Begin(c.browser, c.env.library.Notes, at.Assignment.NotePrefix())
	if c.session != nil {
		c.graded = at.Assignment.Link(nil)
		c.watchClock()
	}
	return c.session != nil
}

func (c *connection) waitFor(at Address, found func(*scorm.Session), missing func()) {
	goOn := func() {
		if c.session != nil {
			found(c.session)
			return
		}
		missing()
		c.keepLooking(at, found)
	}
	wait := func(worker *work.Worker, _ engine.Pace) (err error) {
		pause := func(resume func()) { work.Later(c.browser, lookEvery, resume) }
		for waited := time.Duration(0); waited < patience && err == nil && !c.connect(at); waited += lookEvery {
			err = worker.Await(pause)
		}
		return err
	}
	c.env.screens.WaitFor(screen.Opening{
		Label: "Waiting for the course platform…", Work: wait,
		Show: goOn, Cancelled: goOn, Refuse: func(error) { goOn() },
	})
}

func (c *connection) keepLooking(at Address, found func(*scorm.Session)) {
	c.repeatUntil(func() bool {
		if c.session != nil { // another address has found it
			return true
		}
		if !c.connect(at) {
			return false
		}
		c.env.host.Dialogs.CloseAll()
		found(c.session)
		c.env.screens.WhenReady(func() {
			const text = "The course platform has answered now. It grades what you play from here on."
			c.env.host.Messages.Notify(view.Notice{Topic: "late-platform", Text: text})
		})
		return true
	})
}

// watchClock tells the student as soon as the page has been unused for too long.
func (c *connection) watchClock() {
	c.repeatUntil(func() bool {
		if c.session.Writable() {
			return false
		}
		if c.session.Access == scorm.Outdated {
			c.reportAgain()
		}
		return true
	})
}

// repeatUntil calls done from time to time. The page is drawn only once that has returned true.
func (c *connection) repeatUntil(done func() bool) {
	c.browser.After(lookEvery, func() (changed bool) {
		if done() {
			return true
		}
		c.repeatUntil(done)
		return false
	})
}

func (c *connection) use() {
	if c.session != nil {
		c.session.Use()
	}
}

// reportAgain sends what the platform has missed.
func (c *connection) reportAgain() {
	if c.env.last != nil {
		c.env.last.grading.reportAgain()
	}
}

func (c *connection) leave() {
	if c.session != nil {
		c.reportAgain()
		c.session.Leave()
	}
}
