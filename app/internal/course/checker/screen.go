// Package checker is the screen Check results: what was set, what was handed in, and the marks.
package checker

import (
	"robotworld/app/input"
	"robotworld/app/internal/course/gradebook"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/share"
	"robotworld/app/internal/work"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Screen marks a class. Keep it between openings, so that leaving it loses nothing.
type Screen struct {
	screen.Defaults
	browser  work.Loop
	games    play.Games
	messages *view.Messages
	share    share.Sharer
	entries  gradebook.Store
	leave    func()

	set, offered string // the link that was set, and the last one that the page offered as that
	newerEdition string // the link that was offered in place of an older one that is open, or ""
	fromHandIn   bool   // the screen was opened from a student's work
	pasted       string
	chosen       *choice // takes the place of what is pasted; nil for none
	form         *view.Fixed

	worker  work.Worker
	doing   string  // names the work
	outcome string  // of a check that gave no report
	report  *report // of just what the form holds now; nil for none
	reports int     // how many have been made
}

// Subject is the work that the screen underneath has set.
func (s *Screen) Subject(under screen.Subject) screen.Subject {
	under.Aside = true
	under.Editing = false
	return under
}

// offer makes a link the one that was set. If it was offered last time too, what the teacher has typed since stays.
func (s *Screen) offer(set string) {
	if set != s.offered {
		s.offered = set
		s.edit(&s.set, set)
	}
}

// askForOwnLink is for a screen that is opened from a student's work.
func (s *Screen) askForOwnLink() {
	s.fromHandIn = true
	s.offer("")
	s.drawForm()
}

// Close calls off the work that is under way.
func (s *Screen) Close() {
	if s.worker.Running() {
		s.cancel()
	}
}

func (s *Screen) cancel() {
	s.worker.Stop()
	s.outcome = "The check was called off."
}

// edit changes one of the form's texts.
func (s *Screen) edit(text *string, value string) {
	if *text != value {
		*text = value
		s.forgetMarks()
		s.drawForm()
	}
}

// forgetMarks takes the marks away, since the form has changed.
func (s *Screen) forgetMarks() {
	if s.outcome != "" || s.report != nil || s.worker.Running() {
		s.outcome = "Something has changed since the last check. Check again."
	}
	s.worker.Stop()
	s.report = nil
	s.messages.Clear()
}

func (s *Screen) editPasted(value string) {
	if value != "" && value != s.pasted {
		s.chosen = nil
	}
	s.edit(&s.pasted, value)
}

// Paste takes a file, or text that is pasted outside the fields. It reports whether it took it.
func (s *Screen) Paste(file input.File, text string, focus input.Focus) (used bool) {
	switch {
	case file != nil && text == "": // a spreadsheet's cells come with a picture of them
		s.choose([]input.File{file})
	case focus.Types || text == "":
		return false
	default:
		s.editPasted(s.pasted + lineBreakAfter(s.pasted) + text)
	}
	return true
}

func lineBreakAfter(text string) string {
	if text == "" {
		return ""
	}
	return "\n"
}

func (s *Screen) check() {
	s.forgetMarks()
	s.outcome = ""
	s.doing = "Reading…"
	work.Run(s.browser, &s.worker, func(pace engine.Pace) (*report, error) {
		class, err := s.read(pace)
		if err != nil {
			return nil, err
		}
		s.doing = "Replaying…"
		sheet, err := marking.Class(s.games, s.set, class, pace)
		if err != nil {
			return nil, err
		}
		return newReport(s.share, gradebook.New(class, sheet, s.entries)), nil
	}, func(r *report, err error) {
		s.report = r
		s.reports++
		if err != nil {
			s.refuse(err)
		}
	})
}

// refuse says why nothing is marked. The alert may be scrolled out of sight, so the line by the button points to it.
func (s *Screen) refuse(err error) {
	s.messages.Refusal(engine.Sentence(err.Error()))
	s.outcome = "Nothing was checked. The reason is at the top."
}

// Commands is the way back.
func (s *Screen) Commands() []view.Command {
	back := view.Command{Action: "close", Label: "Back", Icon: "previous", Class: "back", Place: view.Bar, Run: s.leave}
	return []view.Command{back}
}

// Press answers Escape.
func (s *Screen) Press(key input.Intent) (used bool) {
	if key.Special != input.Escape || !s.worker.Running() {
		return false
	}
	s.cancel()
	return true
}
