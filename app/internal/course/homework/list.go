package homework

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/input"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// listScreen shows the list of tasks, or first asks for the student's ID.
type listScreen struct {
	screen.Defaults
	homework  *homework
	searching work.Worker // for the boards of the student's own
}

func (s *listScreen) Content() view.Content {
	h := s.homework
	if h.needsOwnTab() {
		return view.Content{Class: "asking", Caption: h.name(), Body: s.leadToOwnTab()}
	}
	if h.student == "" {
		return view.Content{Class: "asking", Caption: h.name(), Body: s.askForID()}
	}
	return view.Content{Class: "listing", Caption: h.name(), Body: s.list()}
}

// Subject has Help explain the game of the first task that has one.
func (s *listScreen) Subject(under screen.Subject) screen.Subject {
	h := s.homework
	rules := under.Rules
	if games := h.set.Games(); len(games) > 0 {
		rules = games[0].Link.Record
	}
	return h.subject(taskList, link.Link{}.Offering(nil).WithEmbedded(h.embedded), rules)
}

func (s *listScreen) Address() screen.Address  { return s.homework.address(taskList) }
func (s *listScreen) Commands() []view.Command { return s.homework.commands() }
func (s *listScreen) Close()                   { s.searching.Stop() }
func (s *listScreen) CatchUp(bool)             { s.homework.catchUp() }
func (s *listScreen) Memory() string           { return s.homework.question.typed }
func (s *listScreen) Recall(typed string)      { s.homework.question.typed = typed }

// Press confirms the ID on Enter.
func (s *listScreen) Press(key input.Intent) (used bool) {
	h := s.homework
	if key.Special != input.Submit || h.student != "" || h.needsOwnTab() {
		return false
	}
	s.confirmID(h.question.typed)
	return true
}

func (s *listScreen) list() view.Part {
	h := s.homework
	var tasks []view.Part
	differs := func(t assignment.Task) bool { return t.Weight != h.set.Tasks[0].Weight }
	weighted := slices.ContainsFunc(h.set.Tasks, differs)
	for _, task := range h.set.Tasks {
		button := h.taskButton(task)
		card := h.card(task)
		button.Label = fmt.Sprintf("%d. %s", task.Number, card.Title)
		button.Board = card.Picture
		details := []string{"Goal: " + card.Goal}
		if weighted {
			details = append(details, "weight "+strconv.Itoa(task.Weight))
		}
		button.Detail = strings.Join(append(details, h.standing(task)), " · ")
		button.Icon = cmp.Or(button.Icon, card.Icon)
		tasks = append(tasks, button, instructions(task.Text))
	}
	handIn := h.handInCommand()
	done, _ := h.results.progress()
	handIn.Primary = done > 0 && !h.grading.graded()
	return view.NewBox("homework",
		h.idRow("Not you, or mistyped?"),
		instructions(h.set.Text),
		view.NewBox("standing", view.Text{Text: h.progress(), Live: true}, handIn),
		s.winsElsewhere(),
		h.grading.platformPanel(),
		h.code.Advice(),
		view.Box{Class: "items tasks", Label: "Tasks", Parts: tasks},
		view.Soft("Try as often as you like: your best result of each task counts.", s.advice()),
		view.Row(h.restoreCommand()))
}

func (h *homework) card(task assignment.Task) Card {
	if task.IsCode() {
		return h.code.Card(task)
	}
	return Card{Title: h.nameOf(task), Goal: task.Goal.Words(0).Summary, Icon: "play", Picture: h.picture(task)}
}

// standing says in a clause how far a task has got.
func (h *homework) standing(task assignment.Task) string {
	switch {
	case !task.IsCode():
		return h.results.standing(task)
	case h.results.done(task):
		return "done"
	default:
		return h.code.Card(task).Standing
	}
}

// picture shows a game's start. A board of one's own has none until it has been found.
func (h *homework) picture(task assignment.Task) *view.BoardPicture {
	if task.Own() {
		start, found := h.ownBoards[task.Number]
		if !found {
			return nil
		}
		task.Link = start.Link
	}
	return h.pictures.Of(task)
}

// findOwnBoards goes on behind the list, since the search for a board may take long.
func (s *listScreen) findOwnBoards() {
	h := s.homework
	i := slices.IndexFunc(h.set.Tasks, func(task assignment.Task) bool {
		_, found := h.ownBoards[task.Number]
		return task.Own() && !found
	})
	if i < 0 || h.student == "" || h.needsOwnTab() {
		return
	}
	find := func(pace engine.Pace) (assignment.Start, error) { return h.start(h.set.Tasks[i], pace) }
	work.Run(h.env.host.Device, &s.searching, find, func(_ assignment.Start, err error) {
		if err == nil { // otherwise the task says why when it is opened
			s.findOwnBoards()
		}
	})
}

// winsElsewhere tells of work that this edition does not count, or is nil.
func (s *listScreen) winsElsewhere() view.Part {
	won := 0
	for _, other := range s.homework.results.others() {
		if other.Met {
			won++
		}
	}
	if won == 0 {
		return nil
	}
	return view.Soft("You have also done", engine.Count(won, "task"), "that this edition does not have.",
		"That work is in your hand-in link, and counts only if your teacher’s edition has it.")
}

// nameOf leaves out a board's seed, which would mean nothing to a student.
func (h *homework) nameOf(task assignment.Task) string {
	if task.Link.Title() == "" && !task.Own() {
		return h.env.games.Profile(task.Link.Record).Title
	}
	return task.Name(h.env.games)
}

func (h *homework) taskButton(task assignment.Task) view.Command {
	button := view.Command{
		Hooks: map[string]string{"task": strconv.Itoa(task.Number), "task-status": "open"},
		Once:  true, Run: func() { h.show(task.Number) },
	}
	if h.results.done(task) {
		button.Icon = "check"
		button.Class = "solved"
		button.Hooks["task-status"] = "won"
	}
	return button
}

func (h *homework) progress() string {
	done, grade := h.results.progress()
	tasks := engine.Count(len(h.set.Tasks), "task")
	if h.grading.platformHasMore() {
		return fmt.Sprintf("%d of %s done", done, tasks)
	}
	return fmt.Sprintf("%d of %s done, for a grade of %s%%", done, tasks, assignment.FormatGrade(grade))
}

// standing says in a clause how far a game has got.
func (s *resultStore) standing(task assignment.Task) string {
	switch best, tried := s.best[task.Number]; {
	case best.Done:
		return "done, " + tell(best.Outcome)
	case s.done(task):
		return "done on another device"
	case !tried:
		return "not tried yet"
	case best.IsNearMiss():
		return "not done: " + tell(best.Outcome) + ", " + task.Goal.Words(0).NearMiss.Clause
	case best.Wave > 0:
		return "not done: " + tell(best.Outcome)
	default:
		return "tried, but not done"
	}
}

// tell describes a win, or the wave that was reached.
func tell(outcome assignment.Outcome) string {
	if outcome.Wave > 0 {
		return "reached wave " + strconv.Itoa(outcome.Wave)
	}
	return "won in " + engine.Count(outcome.Turns, "move")
}

func (s *listScreen) advice() string {
	h := s.homework
	switch {
	case h.env.onTrial():
		return "This is a trial, so nothing is kept after it."
	case h.grading.graded():
		return "There is nothing to hand in unless your teacher asks for the link."
	case h.grading.platform != nil:
		return "Hand in gives a link with your work, which you can send to your teacher."
	default:
		return "Your teacher sees nothing until you choose Hand in and send the link."
	}
}

// needsOwnTab reports whether work that is done in this frame would be gone when the browser closes.
// A course platform keeps a package's work itself.
func (h *homework) needsOwnTab() bool {
	return h.env.host.Share.Site.Forgetful && h.grading.platform == nil && !h.packaged && !h.env.onTrial()
}

// leadToOwnTab stands in place of the tasks, so that no work is ever at risk.
func (s *listScreen) leadToOwnTab() view.Part {
	h := s.homework
	address := h.tabAddress(firstView(h.set), ToRescue)
	var id view.Part
	if h.student != "" {
		id = h.idRow("Not you?")
	}
	return view.NewBox("homework own-tab",
		id,
		view.Text{Text: "This browser forgets all that is done inside this course page when it closes." +
			" So do this assignment in a tab of its own."},
		view.Row(h.env.host.Share.NewTab(address)),
		view.Field{Label: "If no tab opens, paste this link into one", Value: address},
		instructions(h.set.Text))
}
