package homework

import (
	"fmt"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/work"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// opening is the way to a task or to the list, which may take long.
type opening struct {
	homework *homework
	number   int // of the task, or taskList
	from     screen.Origin
	brought  assignment.Work // results to take in first
	save     *saves.Save     // of another tab, to go on from
	then     func()          // follows a success; may be nil

	news    []string // what to tell of the link, and of the results that it has brought
	attempt *attempt // nil for the list
	visit   lobby.Visit
}

func (h *homework) opening(number int) *opening {
	if _, exists := h.set.Task(number); !exists || h.student == "" {
		number = taskList
	}
	return &opening{homework: h, number: number}
}

func (o *opening) start() {
	c := o.homework.course
	again := func() {
		o.from = screen.FromPage
		o.start()
	}
	c.screens.WaitFor(screen.Opening{
		Label:  lobby.OpeningLabel,
		Work:   func(_ *work.Worker, pace engine.Pace) error { return o.open(pace) },
		Show:   o.show,
		Refuse: func(err error) { o.showListInstead(func() { c.host.Messages.Alert("This task", err) }) },
		Cancelled: func() {
			tell := func() { lobby.TellCancelled(c.host.Messages, again) }
			if c.screens.Top() == nil && o.number != taskList {
				o.showListInstead(tell)
			} else {
				c.orAnyGame(tell)
			}
		},
	})
}

func (o *opening) showListInstead(then func()) {
	list := o.homework.opening(taskList)
	list.from = screen.FromAddress // it takes the task's entry in the history
	list.then = then
	list.start()
}

// open gathers the student's results, and opens the task's game.
func (o *opening) open(pace engine.Pace) (err error) {
	h := o.homework
	if err := o.gather(pace); err != nil {
		return err
	}
	task, isTask := h.set.Task(o.number)
	if !isTask {
		return nil
	}
	if o.attempt, err = h.newAttempt(task, pace); err != nil {
		return err
	}
	o.visit, err = lobby.Opener{Games: h.course.games, Saves: h.course.library}.Open(o.request(), pace)
	return err
}

func (o *opening) show() {
	h, c := o.homework, o.homework.course
	c.last = h
	if o.attempt == nil {
		c.screens.PushOver(c.builder, &listScreen{homework: h}, o.from)
	} else {
		c.screens.PushOver(c.builder, o.taskScreen(), o.from)
		o.visit.Tell(c.host.Messages)
		o.attempt.keep()
	}
	c.screens.ShowAddress()
	if o.news != nil {
		c.host.Messages.Notify(view.Notice{Topic: "brought", Text: strings.Join(o.news, " ")})
	}
	h.greetPlatform()
	if o.then != nil {
		o.then()
	}
}

func (o *opening) taskScreen() *taskScreen {
	h, c := o.homework, o.homework.course
	game := c.games.Find(o.visit.Session.Game())
	playing := play.NewScreen(play.Setup{
		Host: c.host, Game: game, Link: o.visit.Link, Session: o.visit.Session, Purpose: o.attempt.playedIn,
		Autosave: o.visit.Autosave, Library: c.library,
		SwitchTo: func(save saves.Save, _ string) {
			other := h.opening(o.number)
			other.save = &save
			other.start()
		},
	})
	return &taskScreen{Screen: playing, attempt: o.attempt, rules: lobby.RulesOnShow(game, playing.Match())}
}

// request resumes the student's own game of the task, or their best result where that has gone further.
func (o *opening) request() lobby.Request {
	h, task := o.homework, o.attempt.task
	// The link names the autosave. So each user of this browser has their own, and its title is never reworded.
	l := o.attempt.start.Link.WithEmbedded(h.embedded).
		WithTitle(fmt.Sprintf("%s, task %d", h.name(), task.Number)).Set(engine.StudentKey, h.student)
	if o.save != nil {
		return lobby.Request{Link: l, Mode: lobby.Continue, Save: *o.save}
	}
	best := h.book.best[task.Number]
	last, _ := h.course.library.Autosave(l).Latest()
	played := last.Link.Record.Moves + last.Link.Record.Redo
	if len(best.Moves) > len(played) && strings.HasPrefix(best.Moves, played) {
		return lobby.Request{Link: l, Mode: lobby.Restore, Record: best.On(l.Record)}
	}
	return lobby.Request{Link: l, Mode: lobby.Follow}
}

func (o *opening) gather(pace engine.Pace) error {
	h := o.homework
	if h.student == "" {
		return nil
	}
	if _, err := h.book.readNotes(pace); err != nil {
		return err
	}
	if err := h.readPlatform(pace); err != nil {
		return err
	}
	taken := 0
	for _, task := range h.set.Tasks {
		result, found := o.brought.ResultFor(h.set, task)
		if !found {
			continue
		}
		taken++
		switch mark, err := h.book.bring(task, result, pace); {
		case err != nil:
			return err
		case mark.Problem != nil:
			o.news = append(o.news, engine.Sentence(fmt.Sprintf("The result of task %d cannot be used: %v", task.Number, mark.Problem)))
		case h.book.best[task.Number].Beats(mark.Outcome):
			o.news = append(o.news, fmt.Sprintf("Your better result of task %d stays.", task.Number))
		}
	}
	if others := len(o.brought.Results) - taken; others > 0 {
		o.news = append(o.news, fmt.Sprintf("The link has %s for other tasks than these.", engine.Count(others, "result")))
	}
	return nil
}
