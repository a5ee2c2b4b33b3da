package codework

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/view"
	"robotworld/engine"
)

const noRoom = "The course platform keeps your marks, but has no room for all of your code. " +
	"That is in the browser where you wrote it. To take it along, choose Hand in there: it gives a link and the files."

// Card implements [homework.Code].
func (w *work) Card(set assignment.Task) homework.Card {
	t := w.numbers[set.Number]
	card := homework.Card{
		Title: cmp.Or(set.Link.Title(), t.exercise.Title), Picture: t.picture,
		Goal: "pass the check, in Python", Icon: "embed", Standing: "not tried yet",
	}
	passedOther := func(e entry) bool { return e.key == t.key && e.Passed != "" && e.Passed != t.goal }
	if _, hasChanged := w.ledger.newest(passedOther); hasChanged {
		card.Standing = "changed since you passed it, so check it again"
	} else if t.file().hasWork() {
		card.Standing = "begun, but not passed yet"
	}
	return card
}

// Advice implements [homework.Code].
func (w *work) Advice() view.Part {
	if len(w.numbers) == 0 {
		return nil
	}
	var missing view.Part
	if err := w.page.Browser.MissingPython(); err != nil {
		text := engine.Sentence("Code tasks cannot be done here: "+err.Error()) +
			" Games can, and Hand in keeps the code that you have."
		missing = view.Text{Class: "refusal", Text: text}
	}
	return view.NewBox("code-advice", missing, w.whereTheCodeIs(), w.designAdvice())
}

func (w *work) designAdvice() view.Part {
	if w.owner.Set.Design == 0 {
		return nil
	}
	return view.Soft("This grade is for the tasks alone. Your teacher also gives points for your code’s design.")
}

// whereTheCodeIs is nil outside an attempt on a course platform.
func (w *work) whereTheCodeIs() view.Part {
	switch platform := w.owner.Platform; {
	case platform == nil || platform.Access == scorm.Ungraded || platform.RecordRefused:
		return nil
	case w.platformLacksCode():
		return view.Text{Text: noRoom}
	default:
		return view.Soft("Your code goes to the course platform each time that you pass a new task.",
			"Later changes are only in this browser.")
	}
}

// platformLacksCode reports whether the platform's record has a mark without the code that has earned it.
func (w *work) platformLacksCode() bool {
	if w.owner.Platform == nil {
		return false
	}
	record := w.owner.Platform.Record
	answers, _ := coding.Unpack(record.Code) // a garbled one has none
	return slices.ContainsFunc(w.openTasks(), func(t *task) bool {
		return record.Line(t.key).Mark == t.goal && answers[t.key].Passed == ""
	})
}

// HandInPart implements [homework.Code].
func (w *work) HandInPart() view.Part {
	answers := w.answers(anyEntry)
	var downloads []view.Part
	for _, f := range w.filesToDownload() {
		downloads = append(downloads, w.downloadButtons(f, answers)...)
	}
	if downloads == nil {
		return nil
	}
	return view.NewBox("homework",
		w.designAdvice(), view.Text{Text: w.whichCode(answers)}, view.Soft(w.whoseItWas(answers)), w.whereTheCodeIs(),
		w.filesAdvice(), view.NewBox("row code-files", downloads...))
}

// filesAdvice keeps a student from losing the games by handing in files alone.
func (w *work) filesAdvice() view.Part {
	if len(w.owner.Set.Games()) == 0 {
		return view.Soft("If your teacher collects files:")
	}
	return view.Text{Text: "If your teacher collects files, hand in the link too: only that has your games."}
}

// whichCode says what the link has for each task.
func (w *work) whichCode(answers coding.Answers) string {
	var passed, covered, latest, changed []*task
	for _, t := range w.openTasks() {
		switch answer, has := answers[t.key]; {
		case !has:
		case answer.Passed == "" && w.hasPassedLater(t, answers):
			covered = append(covered, t)
		case answer.Passed == "":
			latest = append(latest, t)
		default:
			passed = append(passed, t)
			if _, number := w.furthestPass(t.file(), answers); number == t.Number && !t.file().isAsIn(answer) {
				changed = append(changed, t)
			}
		}
	}
	var sentences []string
	say := func(format string, tasks []*task) {
		if tasks != nil {
			sentences = append(sentences, fmt.Sprintf(format, numbersOf(tasks)))
		}
	}
	say("For %s the link has the code that passed.", passed)
	say("For %s your teacher’s marking tries that code too. Press Check there to see it count here.", covered)
	say("For %s it has your latest code, which has not passed.", latest)
	say("To hand in your later changes for %s, pass Check there again.", changed)
	return strings.Join(sentences, " ")
}

// hasPassedLater reports whether a task's file has passed a step that builds on it.
func (w *work) hasPassedLater(t *task, answers coding.Answers) bool {
	return slices.ContainsFunc(w.tasksOf(t.file()), func(later *task) bool {
		return len(later.earlier) > len(t.earlier) && answers[later.key].Passed != ""
	})
}

func numbersOf(tasks []*task) string {
	var numbers []string
	for _, t := range tasks {
		numbers = append(numbers, strconv.Itoa(t.Number))
	}
	if len(numbers) == 1 {
		return "task " + numbers[0]
	}
	return "tasks " + engine.List(numbers, "and")
}

// whoseItWas tells the student what the link says of code that was moved from another ID.
func (w *work) whoseItWas(answers coding.Answers) string {
	var sentences []string
	for _, t := range w.openTasks() {
		if from := answers[t.key].From; from != "" {
			sentences = append(sentences, fmt.Sprintf("Task %d was written as %s.", t.Number, engine.Quote(from)))
		}
	}
	if sentences == nil {
		return ""
	}
	return strings.Join(sentences, " ") + " The link tells your teacher so."
}

// filesToDownload returns the tasks' files and their imports, each once.
func (w *work) filesToDownload() (files []file) {
	for _, t := range w.openTasks() {
		for _, f := range t.files() {
			if !hasFile(files, f) {
				files = append(files, f)
			}
		}
	}
	return files
}

// downloadButtons offer a file as it has passed, and as it is now if that differs.
func (w *work) downloadButtons(f file, answers coding.Answers) (buttons []view.Part) {
	add := func(text, detail string) {
		buttons = append(buttons, view.Command{
			Action: "download-file", Label: f.Name, Detail: detail, Icon: "download",
			Run: func() { w.page.Share.Download(f.Name, text) },
		})
	}
	pass, number := w.furthestPass(f, answers)
	if passed, hasPassed := pass.Files[f.Name]; hasPassed {
		add(passed, fmt.Sprint("as it passed task ", number))
	}
	if f.hasWork() && !f.isAsIn(pass) {
		add(f.open().Text(), "as it is now")
	}
	return buttons
}

// furthestPass returns the answer with which a file has passed its furthest step, and that task's number, or 0.
// As a file, that counts for the earlier steps too.
func (w *work) furthestPass(f file, answers coding.Answers) (pass coding.Answer, number int) {
	furthest := -1
	for _, t := range w.tasksOf(f) {
		if answer := answers[t.key]; answer.Passed != "" && len(t.earlier) > furthest {
			pass, number, furthest = answer, t.Number, len(t.earlier)
		}
	}
	return pass, number
}
