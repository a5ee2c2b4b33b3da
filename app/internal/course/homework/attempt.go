package homework

import (
	"fmt"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// attempt is the task that is being played. It is the [play.Purpose] of its match.
type attempt struct {
	homework *homework
	task     assignment.Task
	start    assignment.Start
	par      int
	match    *play.Match
}

func (h *homework) newAttempt(task assignment.Task, pace engine.Pace) (a *attempt, err error) {
	a = &attempt{homework: h, task: task}
	if best, tried := h.results.best[task.Number]; tried {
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

func (a *attempt) playedIn(m *play.Match) play.Purpose {
	a.match = m
	return a
}

// place returns the task's index in the assignment.
func (a *attempt) place() int {
	return slices.IndexFunc(a.homework.set.Tasks, func(t assignment.Task) bool { return t.Number == a.task.Number })
}

func (a *attempt) outcome() assignment.Outcome {
	return a.homework.judge.Outcome(a.task, a.match.Session(), a.par)
}

func (a *attempt) keep() (isBest bool) {
	result := assignment.NewResult(a.start, a.match.Session().Record())
	return a.homework.results.keep(a.task, entry{Result: result, Outcome: a.outcome()})
}

func (*attempt) Moved()           {}
func (*attempt) Helped()          {}
func (*attempt) Badge() view.Part { return nil }
func (*attempt) WayBack() func()  { return nil }

// Commands leaves the toolbar's room to Restart, since Hand in is the way to share.
func (a *attempt) Commands(own []view.Command) []view.Command {
	share := a.match.ShareCommand(view.Menu)
	share.Label = "Share this game"
	return slices.Concat([]view.Command{a.match.RestartCommand(view.Bar)}, own, []view.Command{share})
}

// Played keeps a best result. The platform hears of each end and of a goal that is met, but not of each move.
func (a *attempt) Played() {
	h := a.homework
	wasDone := h.results.best[a.task.Number].Done
	if a.keep() && h.env.cannotSave() { // then the address is the only place for the work
		h.env.screens.ShowAddress()
	}
	justDone := !wasDone && h.results.best[a.task.Number].Done
	if justDone {
		h.env.host.Messages.Add(fmt.Sprintf("Task %d is done.", a.task.Number))
	}
	if justDone || !a.match.Playing() {
		h.report()
	}
}

// goal says what counts, with the number of moves where that is known.
func (a *attempt) goal() string { return a.task.Goal.Words(a.par).Caption }

func (a *attempt) Caption() string {
	return strings.TrimSuffix(fmt.Sprintf("Task %d: %s · %s", a.task.Number, a.goal(), a.task.Link.Title()), " · ")
}

func (a *attempt) Panel() view.Part {
	h := a.homework
	if !a.match.Playing() || !h.results.done(a.task) {
		return nil
	}
	next := a.nextStep()
	next.Primary = false
	return view.NewBox("best", view.Text{Text: engine.Sentence(h.standing(a.task))}, next)
}

// Ending leaves out the game's own commands that lead away from the task.
func (a *attempt) Ending(own play.Ending) play.Ending {
	h := a.homework
	outcome := a.outcome()
	state := a.match.Session().State()
	ending := play.Ending{Headline: own.Headline, Lines: []string{state.Verdict()}}
	switch {
	case outcome.Done:
		ending.Headline = "Task done!"
		ending.Lines = []string{view.Capital(tell(outcome)), h.progress()}
	case outcome.IsNearMiss():
		ending.Headline = a.task.Goal.Words(a.par).NearMiss.Headline
		ending.Lines = []string{view.Capital(tell(outcome)) + ", but you need to " + a.goal() + "."}
	case outcome.Status == engine.Lost:
		ending.Lines = []string{state.World.Verdict().Brief()}
	}
	if outcome.Done && h.graded() {
		ending.Lines = append(ending.Lines, h.platformGrade())
	}
	if !outcome.Done && h.results.done(a.task) {
		ending.Lines = append(ending.Lines, "Your earlier result still counts.")
	}
	next := a.nextStep()
	next.Primary = h.results.done(a.task)
	leadsAway := func(c view.Command) bool { return c.Feature != link.Undo && c.Feature != link.Hint }
	helps := slices.DeleteFunc(own.Commands, leadsAway)
	ending.Commands = slices.Concat([]view.Command{next}, h.finishAtTheEnd(), []view.Command{a.match.RetryCommand()}, helps)
	return ending
}

// nextStep leads to the next task that is not done, or else to handing in.
func (a *attempt) nextStep() view.Command {
	h := a.homework
	here := a.place()
	for _, task := range slices.Concat(h.set.Tasks[here+1:], h.set.Tasks[:here]) {
		if !h.results.done(task) {
			show := func() { h.show(task.Number) }
			return view.Command{Action: "next-task", Label: "Next task", Once: true, Run: show}
		}
	}
	if h.graded() {
		return view.Command{Action: "finish", Label: "See my grade", Run: func() { h.show(taskList) }}
	}
	return view.Command{Action: "finish", Label: "Hand in", Run: h.showHandIn}
}
