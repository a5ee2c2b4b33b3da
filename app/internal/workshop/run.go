package workshop

import (
	"fmt"

	"robotworld/app/internal/workshop/box"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/internal/workshop/stepper"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// result is a verdict, and the code that it is about.
type result struct {
	exercises.Verdict
	files  map[string]string
	boards view.Part
}

// failingCase is the last case that went wrong, or the one that a link names. It outlasts edits.
type failingCase struct {
	name  exercises.Case // [exercises.Example] if there is none
	start view.Part      // its first board, if that is known
}

// run does a job with the code as it is now, in a fresh box.
func run[T any](
	s *step, label string, job func(exercises.Attempt) (T, error), finish func(T, map[string]string),
) {
	s.session.Close()
	s.setStage(nil)
	s.page.Messages.Clear()
	s.running = label
	files := s.files()
	box.Run(s.python, &s.session, func(channel exercises.Channel, pace engine.Pace) (T, error) {
		return job(exercises.Attempt{Files: files, Channel: channel, Pace: pace})
	}, func(outcome T, err error) {
		s.session.Close()
		if err != nil {
			s.page.Messages.Refusal(engine.Sentence("Your code could not be run: "+err.Error()) + " Nothing is lost.")
			return
		}
		finish(outcome, files)
	})
}

func (s *step) check() {
	s.result = nil
	s.editor.whenRead(func() {
		run(s, "Checking your code…", func(attempt exercises.Attempt) (exercises.Verdict, error) {
			return s.Exercise.Check(attempt, exercises.WorkshopSecret)
		}, s.takeVerdict)
	})
}

func (s *step) takeVerdict(verdict exercises.Verdict, files map[string]string) {
	s.result = &result{Verdict: verdict, files: files, boards: display.Boards(verdict.Boards)}
	switch {
	case verdict.Result == exercises.Passed:
		s.Store.Pass(s.Exercise.ID, files[s.Exercise.File.Name])
		s.failing = failingCase{}
		s.Host.Passed(files)
	case verdict.Case != exercises.Example:
		s.failing = failingCase{name: verdict.Case, start: display.Boards(verdict.Boards[:min(1, len(verdict.Boards))])}
	}
	s.page.Screens.ShowAddress()
}

// watch records the code on one case, and plays that back.
func (s *step) watch(c exercises.Case) {
	s.editor.whenRead(func() {
		run(s, "Running your code…", func(attempt exercises.Attempt) (exercises.Recording, error) {
			return s.Exercise.Run(attempt, c)
		}, func(recording exercises.Recording, files map[string]string) {
			w := &watch{Stepper: stepper.New(s.page.Browser, recording), step: s, files: files, name: c}
			w.ending = display.Boards(recording.Verdict.Boards)
			s.setStage(w)
			w.Play()
		})
	})
}

// openCase shows the case that a link names. It runs no code.
func (s *step) openCase(c exercises.Case) {
	if c == exercises.Example || openCourseCase(s, c) {
		return
	}
	boards, err := s.Exercise.StartOf(c)
	if err != nil {
		s.page.Messages.Alert("The case in this link", fmt.Errorf("%w. Press Check to find one again", err))
		return
	}
	s.failing = failingCase{name: c, start: inSight("linked-case", display.Boards(boards))}
	s.page.Screens.ShowAddress()
}
