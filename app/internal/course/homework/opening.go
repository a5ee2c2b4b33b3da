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
	save     *saves.Save     // of another tab or an earlier try, to go on from
	then     func()          // follows a success; may be nil

	news    []string // what to tell of the link, and of the results that it has brought
	attempt *attempt // nil for the list, and for a code task
	visit   lobby.Visit
}

func (h *homework) opening(number int) *opening {
	if _, exists := h.set.Task(number); !exists || h.student == "" || h.needsOwnTab() {
		number = taskList
	}
	return &opening{homework: h, number: number}
}

// resuming returns the way to one of a task's saves.
func (h *homework) resuming(number int, save saves.Save) *opening {
	o := h.opening(number)
	o.save = &save
	return o
}

func (o *opening) start() {
	env := o.homework.env
	again := func() {
		o.from = screen.FromPage
		o.start()
	}
	env.screens.WaitFor(screen.Opening{
		Label:  lobby.OpeningLabel,
		Work:   func(_ *work.Worker, pace engine.Pace) error { return o.open(pace) },
		Show:   o.arrive,
		Refuse: o.refuse,
		Cancelled: func() {
			tell := func() { lobby.TellCancelled(env.host.Messages, again) }
			if env.screens.Top() == nil && o.number != taskList {
				o.showListInstead(tell)
			} else {
				env.orAnyGame(tell)
			}
		},
	})
}

// refuse shows the list, and says why if there is an error.
func (o *opening) refuse(err error) {
	o.showListInstead(func() {
		if err != nil {
			o.homework.env.host.Messages.Alert("This task", err)
		}
	})
}

func (o *opening) showListInstead(then func()) {
	list := o.homework.opening(taskList)
	list.news = o.news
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
	if !isTask || task.IsCode() {
		return nil
	}
	if o.attempt, err = h.newAttempt(task, pace); err != nil {
		return err
	}
	h.tries.saveBest(task)
	h.tries.autosaves[task.Number] = h.tries.autosave(task, o.attempt.start)
	o.visit, err = lobby.Opener{Games: h.env.games, Saves: h.env.library}.Open(o.request(), pace)
	return err
}

// arrive goes on to the screen, once the work has been gathered.
func (o *opening) arrive() {
	h := o.homework
	switch task, isTask := h.set.Task(o.number); {
	case !isTask:
		list := &listScreen{homework: h}
		o.push(list)
		list.findOwnBoards()
		o.greet()
	case task.IsCode():
		h.code.Open(Frame{Task: task, homework: h, opening: o})
	default:
		o.push(o.taskScreen())
		o.visit.Tell(h.env.host.Messages)
		o.attempt.keep()
		o.attempt.hadTries = o.attempt.earlierTries().Len > 0
		o.greet()
	}
}

func (o *opening) push(next screen.Screen) {
	env := o.homework.env
	env.last = o.homework
	env.screens.PushOver(env.builder, next, o.from)
}

// greet tells all that there is to tell on a new screen.
func (o *opening) greet() {
	h := o.homework
	env := h.env
	env.screens.ShowAddress()
	if o.news != nil {
		env.host.Messages.Notify(view.Notice{Topic: "brought", Text: strings.Join(o.news, " ")})
	}
	h.grading.greetPlatform()
	if o.then != nil {
		o.then()
	}
}

func (o *opening) taskScreen() *taskScreen {
	h := o.homework
	env := o.homework.env
	game := env.games.Find(o.visit.Session.Game())
	playing := play.NewScreen(play.Setup{
		Host: env.host, Game: game, Link: o.visit.Link, Session: o.visit.Session, Purpose: o.attempt.playedIn,
		Autosave: o.visit.Autosave, Library: env.library,
		SwitchTo: func(save saves.Save, _ string) { h.resuming(o.number, save).start() },
	})
	return &taskScreen{Screen: playing, attempt: o.attempt, rules: lobby.RulesOnShow(game, playing.Match())}
}

// request resumes the try in hand, unless another was asked for.
func (o *opening) request() lobby.Request {
	h := o.homework
	task := o.attempt.task
	r := lobby.Request{Link: h.tries.gameLink(task, o.attempt.start), Autosave: h.tries.autosaves[task.Number]}
	if o.save != nil {
		r.Mode = lobby.Continue
		r.Save = *o.save
	}
	return r
}

func (o *opening) gather(pace engine.Pace) error {
	h := o.homework
	if h.student == "" {
		return nil
	}
	if _, err := h.results.readNotes(pace); err != nil {
		return err
	}
	if err := h.grading.readPlatform(pace); err != nil {
		return err
	}
	if err := h.tries.read(pace); err != nil {
		return err
	}
	return o.takeIn(pace)
}

// takeIn keeps what a link has brought.
func (o *opening) takeIn(pace engine.Pace) error {
	h := o.homework
	o.news = append(o.news, h.code.TakeIn(o.brought)...)
	taken := 0
	for _, task := range h.set.Games() {
		result, found := o.brought.ResultFor(h.set, task)
		if !found {
			continue
		}
		taken++
		switch mark, err := h.results.bring(task, result, pace); {
		case err != nil:
			return err
		case mark.Problem != nil:
			text := fmt.Sprintf("The result of task %d cannot be used: %v", task.Number, mark.Problem)
			o.news = append(o.news, engine.Sentence(text))
		case h.results.best[task.Number].Beats(mark.Outcome):
			o.news = append(o.news, fmt.Sprintf("Your better result of task %d stays.", task.Number))
		}
		if err := h.tries.bring(task, o.brought, pace); err != nil {
			return err
		}
	}
	if o.brought.Assignment.IsEditionOf(h.set) {
		return h.results.bringOthers(o.brought, pace)
	}
	if others := len(o.brought.Results) - taken; others > 0 {
		o.news = append(o.news, "The link has "+engine.Count(others, "result")+" for other tasks than these.")
	}
	return nil
}
