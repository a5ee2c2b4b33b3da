package homework

import (
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/view"
	"robotworld/engine"
)

const (
	platformTopic = "platform"
	unreachable   = "The course platform cannot be reached."
	enterAgain    = "Enter again from your course: this page was left for a while, and sends nothing more."
	orHandIn      = "choose Hand in and send your teacher the link."
)

func percent(grade float64) string { return assignment.FormatGrade(grade) + "%" }

func sentences(texts ...string) string {
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// noPlatform is the notice for a package that finds no course platform. how says what to do with the result.
func noPlatform(how string) view.Notice {
	advice := " It has not got your grade, so choose " + how + " and send your teacher the link."
	return view.Notice{Topic: platformTopic, Text: unreachable + advice}
}

// graded reports whether the platform has the student's grade as it stands, or has accepted it.
func (g *grading) graded() bool {
	return g.inAttempt() && (g.platform.Delivery == scorm.NothingNew || g.platform.Delivery == scorm.Accepted)
}

// platformHasMore reports whether the platform's grade is above what the tasks give, as after a task was added.
func (g *grading) platformHasMore() bool {
	_, grade := g.homework.results.progress()
	return g.platform != nil && g.platform.Grade() > grade
}

// platformGrade says what is known of the platform's grade. It "has" only one that was read there.
func (g *grading) platformGrade() string {
	p := g.platform
	switch {
	case p.Access == scorm.Outdated:
		return "This page cannot tell which grade is on the course platform now."
	case p.Sent > p.Had && p.Delivery == scorm.Accepted:
		return "Sent to the course platform: " + percent(p.Sent) + "."
	case p.Sent > p.Had:
		return "When you entered, the course platform had " + gradeOrNone(p.Had) + "."
	case g.platformHasMore():
		return "The course platform has " + gradeOrNone(p.Had) + ", which stays until you do better."
	default:
		return "The course platform has " + gradeOrNone(p.Had) + "."
	}
}

func gradeOrNone(grade float64) string {
	if grade == scorm.NoGrade {
		return "no grade for you"
	}
	return "a grade of " + percent(grade)
}

// trouble says why work has not reached the platform, or will not, and what to do. It is "" if all is well.
func (g *grading) trouble() string {
	switch p := g.platform; {
	case p.Access == scorm.Ungraded:
		return "The course platform shows this as a preview, or without credit. What you play here is not graded."
	case p.Access == scorm.Outdated && g.homework.env.cannotSave():
		return enterAgain + " This browser cannot keep new work, so first " + orHandIn
	case p.Access == scorm.Outdated:
		return enterAgain + " New work stays in this browser, and is graded when you enter again here."
	case p.Delivery == scorm.Unsent && p.Access == scorm.Finished:
		return "You have finished, so this page sends nothing more. Enter again from your course to send new work."
	case p.Delivery == scorm.Unsent:
		return unreachable + " It has not got your latest work. Enter again later in this browser, or " + orHandIn
	case p.Delivery == scorm.Doubtful:
		return "The course platform may not have taken your grade of " + percent(p.Sent) + ". " +
			"Enter again to see what it has. If that is less, " + orHandIn
	case p.RecordRefused:
		return "The course platform has refused to save your work, so go on in this browser: no other will have it."
	default:
		return ""
	}
}

// platformWarning goes before the caption over a board, where it stays in sight.
func (g *grading) platformWarning() string {
	switch p := g.platform; {
	case p == nil:
		return ""
	case p.Access == scorm.Outdated:
		return "Enter again to be graded · "
	case p.Access == scorm.Ungraded || p.Delivery == scorm.Unsent:
		return "Not graded · "
	default:
		return ""
	}
}

// greetPlatform says how things stand with the platform, on each new screen.
func (g *grading) greetPlatform() {
	h := g.homework
	if g.platform == nil && h.packaged {
		h.env.host.Messages.Notify(noPlatform("Hand in"))
	}
	if g.greeted {
		g.reportAgain()
		return
	}
	g.greeted = true
	g.report()
	if text := g.otherWorkText(); text != "" {
		offer := view.Command{Action: "other-work", Label: "Get the hand-in link", Run: h.showHandIn}
		h.env.host.Messages.Notify(view.Notice{Topic: "other-work", Text: text, Commands: []view.Command{offer}})
	}
}

func (g *grading) tellTrouble() {
	if text := g.trouble(); text != "" {
		g.homework.env.host.Messages.Notify(view.Notice{Topic: platformTopic, Text: text})
	} else {
		g.homework.env.host.Messages.Withdraw(platformTopic)
	}
}

func (g *grading) otherWorkText() string {
	var numbers []string
	for _, task := range g.doneOutside() {
		numbers = append(numbers, strconv.Itoa(task.Number))
	}
	if numbers == nil {
		return ""
	}
	return "This browser has work on task " + engine.List(numbers, "and") + " from outside this attempt, " +
		"such as a preview, or an entry that the platform has lost. " +
		"It is not in the platform’s grade, but it is in your hand-in link."
}

// whereGraded follows the grade in the dialog of Hand in.
func (g *grading) whereGraded() string {
	if g.platform == nil {
		return ""
	}
	return " " + sentences(g.platformGrade(), g.otherWorkText())
}

// platformPanel is the platform's part of the list of tasks.
func (g *grading) platformPanel() view.Part {
	if g.platform == nil {
		return nil
	}
	finish := g.finishCommands()
	var next string
	switch {
	case g.platform.Access == scorm.Finished:
		next = "You have finished this attempt."
	case finish != nil && g.platform.Access == scorm.Open:
		next = "Choose Finish when you have done all you can: some platforms count the grade only then."
	}
	text := view.Text{Text: sentences(g.platformGrade(), next), Live: true}
	return view.NewBox("platform", append([]view.Part{text}, view.Buttons(finish)...)...)
}

// finishCommands has Finish, if there is an attempt to end.
func (g *grading) finishCommands() []view.Command {
	if !g.inAttempt() || g.platform.Access == scorm.Finished {
		return nil
	}
	return []view.Command{{
		Action: "finish-attempt", Label: "Finish", Icon: "check", Place: view.Menu, Run: g.askToFinish,
	}}
}

// finishAtTheEnd has Finish once every task is done.
func (g *grading) finishAtTheEnd() []view.Command {
	if done, _ := g.homework.results.progress(); done < len(g.homework.set.Tasks) {
		return nil
	}
	return g.finishCommands()
}

func (g *grading) askToFinish() {
	h := g.homework
	done, grade := h.results.progress()
	if done == len(h.set.Tasks) || !g.platform.Writable() {
		g.finishAttempt()
		return
	}
	if grade == 0 { // which is never written
		grade = scorm.NoGrade
	}
	reason := "This ends your attempt with " + gradeOrNone(max(grade, g.platform.Grade())) + ". " +
		"Some course platforms take no better grade after that. To go on another day, just close this page."
	h.env.host.Dialogs.Confirm("Finish now?", reason, "Yes, finish", g.finishAttempt)
}
