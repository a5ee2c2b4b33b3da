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
	hadTries bool // there were others than this one, when it was opened
}

func (h *homework) newAttempt(task assignment.Task, pace engine.Pace) (a *attempt, err error) {
	a = &attempt{homework: h, task: task}
	if a.start, err = h.start(task, pace); err != nil {
		return nil, err
	}
	a.par, err = h.judge.Par(task, a.start.Link, pace)
	return a, err
}

func (a *attempt) playedIn(m *play.Match) play.Purpose {
	a.match = m
	return a
}

func (a *attempt) outcome() assignment.Outcome {
	return a.homework.judge.Outcome(a.task, a.match.Session(), a.par)
}

func (a *attempt) keep() (isBest bool) {
	result := assignment.NewResult(a.start, a.match.Session().Record())
	if best := a.homework.results.best[a.task.Number]; strings.HasPrefix(result.Moves, best.Moves) {
		result.From = best.From // playing on does not make moved work one's own
	}
	return a.homework.results.keep(a.task, entry{Result: result, Outcome: a.outcome()})
}

func (*attempt) Allow(_ play.Help, take func()) { take() }

func (a *attempt) Moved()         { a.homework.secure() }
func (*attempt) Badge() view.Part { return nil }
func (*attempt) WayBack() func()  { return nil }

// Commands leaves the toolbar's room to Restart, since Hand in is the way to share.
func (a *attempt) Commands(own []view.Command) []view.Command {
	share := a.match.ShareCommand(view.Menu)
	share.Label = "Share this game"
	tries := a.triesCommand()
	tries.Place = view.Menu
	return slices.Concat([]view.Command{a.match.RestartCommand(view.Bar)}, own, []view.Command{tries, share})
}

// Played keeps a best result. The platform hears of a goal that is met.
func (a *attempt) Played(engine.Record) {
	h := a.homework
	wasDone := h.results.best[a.task.Number].Done
	if a.keep() {
		h.secure()
	}
	if a.outcome().IsNearMiss() {
		h.env.host.Messages.Add("But you need to " + a.goal() + ".")
	}
	justDone := !wasDone && h.results.best[a.task.Number].Done
	if justDone {
		h.env.host.Messages.Add(fmt.Sprintf("Task %d is done.", a.task.Number))
	}
	if ended := !a.match.Playing(); justDone || ended && a.outcome().Done {
		h.grading.report()
	} else if ended {
		h.grading.reportAgain()
	}
}

// goal says what counts, with the number of moves where that is known.
func (a *attempt) goal() string { return a.task.Goal.Words(a.par).Caption }

func (a *attempt) Caption() string {
	caption := fmt.Sprintf("Task %d · Goal: %s · %s", a.task.Number, a.goal(), a.task.Link.Title())
	return strings.TrimSuffix(caption, " · ")
}

func (a *attempt) Panel() view.Part {
	var instructions view.Part
	if texts := a.homework.instructionsOf(a.task); texts != nil {
		instructions = view.Panel{Title: instructionsTitle, Label: instructionsTitle, Scrolls: true, Parts: texts}
	}
	return view.NewBox("task-panel", a.standing(), instructions)
}

// standing tells of the best result and of earlier tries, where there are any.
func (a *attempt) standing() view.Part {
	h := a.homework
	var best, tries view.Part
	if a.match.Playing() && h.results.done(a.task) {
		best = view.Text{Text: engine.Sentence(h.results.standing(a.task))}
	}
	if a.hadTries || a.match.Record().Restarts > 0 {
		tries = a.triesCommand()
	}
	if best == nil && tries == nil {
		return nil
	}
	return view.NewBox("best", best, tries)
}

const instructionsTitle = "Instructions"

func instructions(text string) view.Part { return view.Text{Class: "instructions", Text: text} }

// Ending leaves out the game's own commands that lead away from the task.
func (a *attempt) Ending(own play.Ending) play.Ending {
	h := a.homework
	outcome := a.outcome()
	state := a.match.Session().State()
	ending := play.Ending{Headline: own.Headline, Lines: []string{state.Verdict()}, Score: own.Score}
	switch {
	case outcome.Done:
		ending.Headline = "Task done!"
		ending.Mood = play.Success
		ending.Lines = []string{view.Capital(tell(outcome)), h.progress()}
	case outcome.IsNearMiss():
		ending.Mood = play.Failure
		ending.Headline = a.task.Goal.Words(a.par).NearMiss.Headline
		ending.Lines = []string{view.Capital(tell(outcome)) + ", but you need to " + a.goal() + "."}
	case outcome.Status == engine.Lost:
		ending.Lines = []string{state.World.Verdict().Brief()}
	}
	if outcome.Done && h.grading.graded() {
		ending.Lines = append(ending.Lines, h.grading.platformGrade())
	}
	if !outcome.Done && h.results.done(a.task) {
		ending.Lines = append(ending.Lines, "Your earlier result still counts.")
	}
	next := h.nextStep(a.task)
	next.Primary = h.results.done(a.task)
	leadsAway := func(c view.Command) bool { return c.Feature != link.Undo && c.Feature != link.Hint }
	helps := slices.DeleteFunc(own.Commands, leadsAway)
	retry := a.match.RetryCommand()
	ending.Commands = slices.Concat([]view.Command{next}, h.grading.finishAtTheEnd(), []view.Command{retry}, helps)
	return ending
}
