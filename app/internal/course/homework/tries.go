package homework

import (
	"fmt"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// tryStore keeps every try of one student at each task, as saved games.
type tryStore struct {
	homework  *homework
	autosaves map[int]*saves.Autosave // by the number of each task that was tried or opened
}

// taskName is the same for every edition that has the task, and for no other task.
func taskName(set assignment.Assignment, task assignment.Task) string {
	return "work:" + set.NotePrefix() + set.Key(task) // it is stored, so it must never change
}

// gameLink returns the link that a task is played from. Its title names the game under Saved games.
func (s *tryStore) gameLink(task assignment.Task, start assignment.Start) link.Link {
	h := s.homework
	title := fmt.Sprintf("%s, task %d", h.name(), task.Number)
	return start.Link.WithEmbedded(h.embedded).WithTitle(title)
}

// autosave returns the place where all the student's tries at a task are saved.
func (s *tryStore) autosave(task assignment.Task, start assignment.Start) *saves.Autosave {
	h := s.homework
	owner := saves.Owner{Student: h.student, Task: taskName(h.set, task)}
	return h.env.library.TaskAutosave(owner.Task+":"+h.grading.player(), owner, s.oldSaves(task, start))
}

// bestStart returns the board of a task that has been tried.
func (s *tryStore) bestStart(task assignment.Task) (start assignment.Start, tried bool) {
	h := s.homework
	best, tried := h.results.best[task.Number]
	return h.set.StartAt(task, h.student, best.Deal), tried
}

// read finds the saves of the tasks that have been tried, once for each.
func (s *tryStore) read(pace engine.Pace) error {
	h := s.homework
	for _, task := range h.set.Tasks {
		start, tried := s.bestStart(task)
		if !tried || s.autosaves[task.Number] != nil {
			continue
		}
		if err := s.markOldSaves(task, start, pace); err != nil {
			return err
		}
		s.autosaves[task.Number] = s.autosave(task, start)
	}
	return nil
}

// inHand returns the unfinished tries that the best results do not tell of.
func (s *tryStore) inHand() map[int]assignment.Result {
	h := s.homework
	inHand := map[int]assignment.Result{}
	for _, task := range h.set.Tasks {
		start, tried := s.bestStart(task)
		if !tried || s.autosaves[task.Number] == nil {
			continue
		}
		save, _ := s.autosaves[task.Number].InHand()
		if save.Status == engine.Playing && save.Link.Record.Moves != h.results.best[task.Number].Moves {
			inHand[task.Number] = assignment.NewResult(start, save.Link.Record)
		}
	}
	return inHand
}

// bring makes the try that a hand-in has under way the one in hand here, unless this browser knows it.
func (s *tryStore) bring(task assignment.Task, work assignment.Work, pace engine.Pace) error {
	h := s.homework
	start, tried := s.bestStart(task)
	theirs, had := work.Assignment.SameTask(h.set, task)
	if !tried || !had {
		return nil
	}
	try, isApart := work.InHand[theirs.Number]
	if !isApart {
		try = work.Results[theirs.Number]
	}
	s.autosaves[task.Number] = s.autosave(task, start)
	isKnown := slices.ContainsFunc(s.autosaves[task.Number].Tries(), func(save saves.Save) bool {
		return save.Link.Record.Holds(try.On(start.Link.Record)) && save.Link.Record.Restarts >= try.Restarts
	})
	if isKnown || try.Deal != start.Deal {
		return nil
	}
	mark, err := h.judge.Mark(h.set, task, h.student, try, pace)
	if err != nil || mark.Problem != nil || mark.Status != engine.Playing {
		return err
	}
	s.saveBest(task)
	s.autosaves[task.Number] = s.autosave(task, start)
	s.autosaves[task.Number].Save(s.gameLink(task, start).Whole(*mark.Game), mark.Status)
	return nil
}

// saveBest makes a best result from elsewhere one of the tries.
// It becomes the one in hand only if it goes on from that.
func (s *tryStore) saveBest(task assignment.Task) {
	h := s.homework
	start, tried := s.bestStart(task)
	if !tried {
		return
	}
	best := h.results.best[task.Number]
	game := best.On(start.Link.Record)
	game.Turns = best.Turns
	autosave := s.autosave(task, start)
	if slices.ContainsFunc(autosave.Tries(), func(save saves.Save) bool { return save.Link.Record.Holds(game) }) {
		return
	}
	l := s.gameLink(task, start).Whole(game)
	if last, found := autosave.Latest(); found && !goesOnFrom(game, last.Link.Record) {
		autosave.AddBefore(last, l, best.Status)
	} else {
		autosave.Save(l, best.Status)
	}
}

// goesOnFrom reports whether a game is later play on another, and not a try that was left for it.
func goesOnFrom(game, other engine.Record) bool {
	wasLeft := game.Restarts < other.Restarts || game.Undos < other.Undos
	return strings.HasPrefix(game.Moves, other.Moves+other.Redo) && !wasLeft
}

func (a *attempt) triesCommand() view.Command {
	return view.Command{Action: "tries", Label: "Earlier tries", Icon: "open", Run: func() {
		tries := a.earlierTries()
		body := func() []view.Part {
			if tries.Len == 0 {
				const advice = "After Restart or Try again, the try that you have left is here to go on with."
				return []view.Part{view.Soft(advice)}
			}
			return []view.Part{view.Soft("The try on the board stays too."), view.NewBox("items", tries.Parts()...)}
		}
		a.homework.env.host.Dialogs.Push(view.Dialog{Title: "Earlier tries", Class: "menu", Body: body})
	}}
}

// earlierTries has a button for each try but the one on the board.
func (a *attempt) earlierTries() *view.PagedList {
	h := a.homework
	onBoard := a.match.Record()
	tries := slices.DeleteFunc(h.tries.autosaves[a.task.Number].Tries(), func(save saves.Save) bool {
		return strings.HasPrefix(onBoard.Moves, save.Link.Record.Moves)
	})
	return &view.PagedList{Len: len(tries), Row: func(i int) view.Part {
		return view.Command{
			Action: "earlier-try", Label: tries[i].State(), Detail: h.env.localTime(tries[i].SavedAt),
			Run: h.env.host.Dialogs.Closing(h.resuming(a.task.Number, tries[i]).start),
		}
	}}
}
