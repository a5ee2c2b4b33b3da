// Package checker is the screen Check results: what was set, what was handed in, and the marks.
package checker

import (
	"fmt"

	"robotworld/app/input"
	"robotworld/app/internal/course/gradebook"
	"robotworld/app/internal/course/league"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/page"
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
	browser  page.Browser
	games    play.Games
	messages *view.Messages
	share    share.Sharer
	entries  gradebook.Store
	leave    func()
	league   func(league.Class) view.Part // returns its button

	set, offered string // the link that was set, and the last one that the page offered as that
	newerEdition string // the link that was offered in place of an older one that is open, or ""
	fromHandIn   bool   // the screen was opened from a student's work
	pasted       string
	chosen       *choice // takes the place of what is pasted; nil for none
	secret       secret
	form         *view.Fixed

	worker  work.Worker
	running running // the code, once there is a report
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
	if s.isBusy() {
		s.cancel()
	}
}

func (s *Screen) isBusy() bool { return s.worker.Running() || s.running.isBusy() }

func (s *Screen) cancel() {
	s.worker.Stop()
	if s.running.isBusy() {
		s.running.stop()
		s.report.callOff()
	}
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
	s.running.stop()
	s.report = nil
	s.messages.Clear()
}

func (s *Screen) editSecret(word string) {
	if word != s.secret.word {
		s.secret.edit(word)
		s.forgetMarks()
		s.drawForm()
	}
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
	secret, err := s.secretToUse()
	if err != nil {
		s.refuse(err)
		return
	}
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
		s.doing = "Dealing the hidden cases…"
		if err := sheet.Deal(secret, pace); err != nil {
			return nil, err
		}
		return newReport(s.share, gradebook.New(class, sheet, s.entries)), nil
	}, func(r *report, err error) {
		s.report = r
		s.reports++
		if err != nil {
			s.refuse(err)
			return
		}
		s.running.start(s.browser, s.browser.BoxesAtOnce(), r.book.Sheet, func(rows []int) {
			r.arrive(rows)
			if !s.running.isBusy() {
				r.league = s.league(league.Class{Sheet: r.book.Sheet, Secret: secret, Blind: r.book.Class.Blind})
			}
		})
	})
}

// secretToUse returns "" where no code is set. It fails if there is code, and no Python to run it.
func (s *Screen) secretToUse() (string, error) {
	if s.secret.sheet == "" {
		return "", nil
	}
	if err := s.browser.MissingPython(); err != nil {
		return "", fmt.Errorf("code cannot be marked here: %w", err)
	}
	defer s.drawForm() // an empty field is filled
	return s.secret.use(), nil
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
	if key.Special != input.Escape || !s.isBusy() {
		return false
	}
	s.cancel()
	return true
}
