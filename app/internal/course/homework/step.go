package homework

import (
	"fmt"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Step is the way to a task or to the list. The page calls [Step.Open], which
// may take long, and then [Step.Arrive].
type Step struct {
	Homework *Homework

	number  int             // of the task, or taskList
	brought assignment.Work // results to take in first
	save    *saves.Save     // of another tab, to go on from
	news    []string        // what to tell of the link, and of the results that it has brought
	attempt *attempt
}

func (h *Homework) step(number int) *Step {
	if _, exists := h.set.Task(number); !exists || h.student == "" {
		number = taskList
	}
	return &Step{Homework: h, number: number}
}

// ToList reports whether the step leads to a screen with no task on it.
func (s *Step) ToList() bool { return s.number == taskList }

// Instead returns the step to the list, for when the task cannot be opened.
func (s *Step) Instead() *Step { return s.Homework.step(taskList) }

// Backdrop is the game that is open behind the list, since a page always has one.
func (s *Step) Backdrop() link.Link {
	rules := s.Homework.Games[0].Rules()
	return s.Homework.framed(link.Link{}.Start(engine.NewRecord(rules, nil, "1")).Offering(nil))
}

func (h *Homework) framed(l link.Link) link.Link {
	if h.embedded {
		return l.WithEmbedded(true)
	}
	return l
}

// Open gathers the student's results, and opens the task's game or the backdrop.
func (s *Step) Open(pace engine.Pace) (lobby.Visit, error) {
	h := s.Homework
	opener := lobby.Opener{Games: h.Games, Saves: h.Saves}
	if err := s.gather(pace); err != nil {
		return lobby.Visit{}, err
	}
	task, isTask := h.set.Task(s.number)
	if !isTask {
		return opener.Open(lobby.Request{Link: s.Backdrop(), Mode: lobby.Follow}, pace)
	}
	attempt, err := h.newAttempt(task, pace)
	if err != nil {
		return lobby.Visit{}, err
	}
	s.attempt = attempt
	return opener.Open(s.request(), pace)
}

// request resumes the student's own game of the task, or their best result where that has gone further.
func (s *Step) request() lobby.Request {
	h, task := s.Homework, s.attempt.task
	// The student's name gives each user of this browser an autosave of their own.
	l := h.framed(s.attempt.start.Link).WithTitle(fmt.Sprintf("%s, task %d", h.name(), task.Number)).Set(engine.StudentKey, h.student)
	if s.save != nil {
		return lobby.Request{Link: l, Mode: lobby.Continue, Save: *s.save}
	}
	best := h.book.best[task.Number]
	last, _ := h.Saves.Autosave(l).Latest()
	if played := last.Link.Record.Moves + last.Link.Record.Redo; len(best.Moves) > len(played) && strings.HasPrefix(best.Moves, played) {
		return lobby.Request{Link: l, Mode: lobby.Restore, Record: best.On(l.Record)}
	}
	return lobby.Request{Link: l, Mode: lobby.Follow}
}

func (s *Step) gather(pace engine.Pace) error {
	h := s.Homework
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
		result, found := s.brought.ResultFor(h.set, task)
		if !found {
			continue
		}
		taken++
		switch mark, err := h.book.bring(task, result, pace); {
		case err != nil:
			return err
		case mark.Problem != nil:
			s.news = append(s.news, engine.Sentence(fmt.Sprintf("The result of task %d cannot be used: %v", task.Number, mark.Problem)))
		case h.book.best[task.Number].Beats(mark.Outcome):
			s.news = append(s.news, fmt.Sprintf("Your better result of task %d stays.", task.Number))
		}
	}
	if others := len(s.brought.Results) - taken; others > 0 {
		s.news = append(s.news, fmt.Sprintf("The link has %s for other tasks than these.", engine.Count(others, "result")))
	}
	return nil
}

// Arrive makes the step's screen the one that shows. It returns what the game is to be played with.
func (s *Step) Arrive(opened lobby.Visit) play.Services {
	h := s.Homework
	h.open = s.attempt
	services := h.Services
	if h.open != nil {
		services.Homework = h.open
		services.Navigate.CanGoBack = func() bool { return false }
		services.Navigate.Continue = func(save saves.Save, _ string) { h.Go(&Step{Homework: h, number: s.number, save: &save}) }
		h.open.session = opened.Session
		h.open.keep(opened.Session.Record())
	}
	if s.news != nil {
		h.Messages.Notify(view.Notice{Topic: "brought", Text: strings.Join(s.news, " ")})
	}
	h.greetPlatform()
	return services
}
