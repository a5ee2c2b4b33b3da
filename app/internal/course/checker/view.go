package checker

import (
	"robotworld/app/internal/course/marking"
	"robotworld/app/view"
	"robotworld/engine"
)

// drawForm makes the fields anew, after a change of their values.
// In between they are left alone, as comparing a long list at each drawing would be slow.
func (s *Screen) drawForm() {
	set := view.Field{
		Label: "The link that you set: " + marking.Describe(s.games, s.set), Hook: "set", Value: s.set,
		OnInput: func(value string) { s.edit(&s.set, value) },
	}
	handedIn := view.Field{
		Label: "Your students’ links, with or without their names", Hook: "submissions", Value: s.pasted,
		Lines: 4, Example: "Ada Ray https://…", OnInput: s.editPasted,
	}
	var request view.Part
	if s.fromHandIn && s.set == "" || marking.IsStudentsCopy(s.set) {
		request = view.Text{Class: "warnings", Text: engine.Sentence(marking.ErrNeedsOwnLink.Error())}
	}
	var edition view.Part
	if s.set != "" && s.set == s.newerEdition {
		edition = view.Soft("This is the edition that you last gave out from this browser.",
			"The one that is open is older. To mark against another, paste its link.")
	}
	s.secret.turnTo(marking.CodeID(s.games, s.set))
	var secret view.Part
	if s.set == "" || s.secret.sheet != "" {
		secret = s.secret.field(s.editSecret)
	}
	s.form = &view.Fixed{Box: view.NewBox("fields", request, set, edition, handedIn, secret)}
}

// Content describes the screen.
func (s *Screen) Content() view.Content {
	var marks view.Part
	headline := s.outcome
	if s.report != nil {
		s.report.catchUp()
		marks = s.report.view(s.browser)
		headline = s.report.headline()
	} else if !s.isBusy() && s.secret.catchUp() {
		s.drawForm()
	}
	progress := view.ProgressOf(&s.worker, s.doing, s.cancel)
	if s.running.isBusy() {
		progress = s.running.view(s.cancel)
	}
	return view.Content{Class: "checking", Caption: "Check results", Body: view.NewBox("checker",
		view.Panel{Class: "handed-in", Label: "What was set and handed in", Parts: []view.Part{
			s.form,
			// What comes and goes is below the buttons, so that Check never moves from under a finger.
			view.Row(
				view.FilePicker{Label: "Choose files", Hook: "submissions", Multiple: true, OnPick: s.choose},
				view.Command{Action: "run-check", Label: "Check", Icon: "check", Primary: true, Run: s.check},
				s.chosenFiles()),
			progress,
			view.ScrollMark(s.reports),
			view.Text{Class: "headline", Text: headline, Live: true},
		}},
		marks,
		s.aboutCode(),
		view.Soft(
			"Nothing leaves this browser. A link proves that these moves win this board.",
			"It does not prove who found them, or with what help:",
			"the ID and the counts of hints and undos are part of the link, and anybody can edit them."))}
}

func (s *Screen) aboutCode() view.Part {
	if s.secret.sheet == "" {
		return nil
	}
	return view.Soft("Code is run again, on cases that your secret deals.",
		"A pass proves that it gets those right, and not who wrote it.")
}

func (s *Screen) chosenFiles() view.Part {
	if s.chosen == nil {
		return view.Soft("Paste the links, or choose or drop what your platform gave you.",
			"From Moodle, take both the grading worksheet and the zip.")
	}
	text := s.chosen.describe()
	if s.pasted != "" {
		text += " The pasted text is left out."
	}
	var add view.Part
	if label := s.chosen.lacks(); label != "" {
		add = view.FilePicker{Label: label, Multiple: true, OnPick: s.addFiles}
	}
	leaveOut := view.IconButton("drop-files", "close", "Leave the files out", s.dropFiles)
	return view.NewBox("chosen", view.Text{Text: text, Live: true}, leaveOut, add)
}
