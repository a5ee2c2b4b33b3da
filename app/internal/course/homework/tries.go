package homework

import (
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// taskName is the same for every edition that has the task, and for no other task.
func taskName(set assignment.Assignment, task assignment.Task) string {
	return set.NotePrefix() + set.Key(task)
}

// gameLink returns the link that a task is played from. Its title names the game under Saved games.
func (h *homework) gameLink(task assignment.Task, start assignment.Start) link.Link {
	title := fmt.Sprintf("%s, task %d", h.name(), task.Number)
	return start.Link.WithEmbedded(h.embedded).WithTitle(title)
}

// autosave returns the place where all the student's tries at a task are saved.
func (h *homework) autosave(task assignment.Task, start assignment.Start) *saves.Autosave {
	owner := saves.Owner{Student: h.student, Task: taskName(h.set, task)}
	return h.env.library.TaskAutosave(owner.Task+":"+h.player(), owner, h.oldSaves(task, start))
}

// bestStart returns the board of a task that has been tried.
func (h *homework) bestStart(task assignment.Task) (start assignment.Start, tried bool) {
	best, tried := h.results.best[task.Number]
	return h.set.StartAt(task, h.student, best.Deal), tried
}

// readTries finds the saves of the tasks that have been tried, once for each.
func (h *homework) readTries(pace engine.Pace) error {
	for _, task := range h.set.Tasks {
		start, tried := h.bestStart(task)
		if !tried || h.tries[task.Number] != nil {
			continue
		}
		if err := h.markOldSaves(task, start, pace); err != nil {
			return err
		}
		h.tries[task.Number] = h.autosave(task, start)
	}
	return nil
}

// triesInHand returns the unfinished tries that the best results do not tell of.
func (h *homework) triesInHand() map[int]assignment.Result {
	inHand := map[int]assignment.Result{}
	for _, task := range h.set.Tasks {
		start, tried := h.bestStart(task)
		if !tried || h.tries[task.Number] == nil {
			continue
		}
		save, _ := h.tries[task.Number].InHand()
		if save.Status == engine.Playing && save.Link.Record.Moves != h.results.best[task.Number].Moves {
			inHand[task.Number] = assignment.NewResult(start, save.Link.Record)
		}
	}
	return inHand
}

// bringTry makes the try that a hand-in has under way the one in hand here, unless this browser knows it.
func (h *homework) bringTry(task assignment.Task, work assignment.Work, pace engine.Pace) error {
	start, tried := h.bestStart(task)
	theirs, had := work.Assignment.SameTask(h.set, task)
	if !tried || !had {
		return nil
	}
	try, isApart := work.InHand[theirs.Number]
	if !isApart {
		try = work.Results[theirs.Number]
	}
	h.tries[task.Number] = h.autosave(task, start)
	tries := h.tries[task.Number].Tries()
	isKnown := slices.ContainsFunc(tries, func(save saves.Save) bool {
		return save.Link.Record.Holds(try.On(start.Link.Record)) && save.Link.Record.Restarts >= try.Restarts
	})
	if isKnown || try.Deal != start.Deal {
		return nil
	}
	mark, err := h.judge.Mark(h.set, task, h.student, try, pace)
	if err != nil || mark.Problem != nil || mark.Status != engine.Playing {
		return err
	}
	// The best is saved first. Otherwise it could be taken for later play on the same try.
	l := h.gameLink(task, start)
	best := h.results.best[task.Number]
	bestGame := best.On(start.Link.Record)
	bestGame.Turns = best.Turns
	if !holds(tries, bestGame) && best.Moves != try.Moves {
		h.autosave(task, start).Save(l.Whole(bestGame), best.Status)
	}
	h.autosave(task, start).Save(l.Whole(*mark.Game), mark.Status)
	return nil
}

func holds(tries []saves.Save, game engine.Record) bool {
	return slices.ContainsFunc(tries, func(save saves.Save) bool { return save.Link.Record.Holds(game) })
}

func (a *attempt) triesCommand() view.Command {
	return view.Command{Action: "tries", Label: "Earlier tries", Icon: "open", Run: func() {
		parts := []view.Part{view.Soft("After Restart or Try again, the try that you have left is here to go on with.")}
		if tries := a.earlierTries(); tries != nil {
			parts = []view.Part{view.Soft("The try on the board stays too."), view.NewBox("items", tries...)}
		}
		dialog := view.Dialog{Title: "Earlier tries", Class: "menu", Body: func() []view.Part { return parts }}
		a.homework.env.host.Dialogs.Push(dialog)
	}}
}

// earlierTries returns a button for each try but the one on the board.
func (a *attempt) earlierTries() (buttons []view.Part) {
	h := a.homework
	offer := func(label, detail string, way *opening) {
		buttons = append(buttons, view.Command{
			Action: "earlier-try", Label: label, Detail: detail, Run: h.env.host.Dialogs.Closing(way.start),
		})
	}
	onBoard := a.match.Record()
	onBoard.Redo = ""
	tries := h.tries[a.task.Number].Tries()
	for _, save := range tries {
		if !onBoard.Holds(save.Link.Record) && save.Link.Record.Moves != onBoard.Moves {
			offer(save.State(), h.env.localTime(save.SavedAt), h.resuming(a.task.Number, save))
		}
	}
	best := h.results.best[a.task.Number].On(a.start.Link.Record)
	if !onBoard.Holds(best) && !holds(tries, best) {
		way := h.opening(a.task.Number)
		way.best = true
		offer("Your best result", engine.Sentence(h.standing(a.task)), way)
	}
	return buttons
}
