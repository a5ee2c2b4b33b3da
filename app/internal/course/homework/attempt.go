package homework

import (
	"fmt"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// attempt is the task that is being played. It implements [play.Homework].
type attempt struct {
	homework *Homework
	task     assignment.Task
	start    assignment.Start
	par      int
	session  *engine.Session
}

func (h *Homework) newAttempt(task assignment.Task, pace engine.Pace) (a *attempt, err error) {
	a = &attempt{homework: h, task: task}
	if best, tried := h.book.best[task.Number]; tried {
		a.start = h.set.StartAt(task, h.student, best.Deal)
	} else {
		a.start, err = h.judge.Start(h.set, task, h.student, pace)
	}
	if err != nil {
		return nil, err
	}
	a.par, err = h.judge.Par(task, a.start.Link, pace)
	return a, err
}

func (a *attempt) number() int {
	if a == nil {
		return taskList
	}
	return a.task.Number
}

// place returns the task's index in the assignment.
func (a *attempt) place() int {
	return slices.IndexFunc(a.homework.set.Tasks, func(t assignment.Task) bool { return t.Number == a.task.Number })
}

func (a *attempt) outcome() assignment.Outcome {
	return a.homework.judge.Outcome(a.task, a.session, a.par)
}

func (a *attempt) keep(game engine.Record) (isBest bool) {
	return a.homework.book.keep(a.task, entry{Result: assignment.NewResult(a.start, game), Outcome: a.outcome()})
}

// Played keeps a best result. The platform hears of each end and of a goal that is met, but not of each move.
func (a *attempt) Played(game engine.Record, state engine.State) {
	h := a.homework
	wasDone := h.book.best[a.task.Number].Done
	if a.keep(game) {
		h.OnResult()
	}
	justDone := !wasDone && h.book.best[a.task.Number].Done
	if justDone {
		h.Messages.Add(fmt.Sprintf("Task %d is done.", a.task.Number))
	}
	if justDone || state.Status() != engine.Playing {
		h.Report()
	}
}

// goal says what counts, with the number of moves where that is known.
func (a *attempt) goal() string { return a.task.Goal.Words(a.par).Caption }

func (a *attempt) Caption() string {
	return strings.TrimSuffix(fmt.Sprintf("Task %d: %s · %s", a.task.Number, a.goal(), a.task.Link.Title()), " · ")
}

func (a *attempt) Panel(state engine.State) view.Part {
	h := a.homework
	if state.Status() != engine.Playing || !h.book.done(a.task) {
		return nil
	}
	next := a.nextStep()
	next.Primary = false
	return view.NewBox("best", view.Text{Text: engine.Sentence(h.standing(a.task))}, next)
}

func (a *attempt) Ending(state engine.State) play.Ending {
	h, outcome := a.homework, a.outcome()
	ending := play.Ending{Lines: []string{state.Verdict()}, Commands: []view.Command{a.nextStep()}}
	switch {
	case outcome.Done:
		ending.Headline, ending.Lines = "Task done!", []string{view.Capital(tell(outcome)), h.progress()}
	case outcome.IsNearMiss():
		ending.Headline = a.task.Goal.Words(a.par).NearMiss.Headline
		ending.Lines = []string{view.Capital(tell(outcome)) + ", but you need to " + a.goal() + "."}
	case outcome.Status == engine.Lost:
		ending.Lines = []string{state.World.Verdict().Brief()}
	}
	if outcome.Done && h.graded() {
		ending.Lines = append(ending.Lines, "Sent to the course platform")
	}
	if !outcome.Done && h.book.done(a.task) {
		ending.Lines = append(ending.Lines, "Your earlier result still counts.")
	}
	ending.Commands[0].Primary = h.book.done(a.task)
	return ending
}

// nextStep leads to the next task that is not done, or else to handing in.
func (a *attempt) nextStep() view.Command {
	h := a.homework
	here := a.place()
	for _, task := range slices.Concat(h.set.Tasks[here+1:], h.set.Tasks[:here]) {
		if !h.book.done(task) {
			return view.Command{Action: "next-task", Label: "Next task", Once: true, Run: func() { h.Go(h.step(task.Number)) }}
		}
	}
	if h.graded() {
		return view.Command{Action: "finish", Label: "See my grade", Run: func() { h.Go(h.step(taskList)) }}
	}
	return view.Command{Action: "finish", Label: "Hand in", Run: h.showHandIn}
}
