package homework

import (
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/screen"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// taskList stands for the list of tasks, where the number of a task is asked for.
const taskList = 0

// Address is what a link says of an assignment.
type Address struct {
	// Work has no student where the page has to ask, and results only from a hand-in link.
	assignment.Work
	Open     int // the number of the task to show; 0 for the list of them
	Embedded bool
	Packaged bool // it is a SCORM package's

	fragment string // opens it again, in the second program
	handedIn bool   // the link is a student's, and not the teacher's
	doubt    string // about the end of a link that was written by hand
}

// IsLink reports whether text is meant as a link to an assignment or to a student's work.
func IsLink(text string, games play.Games) bool {
	return isHandIn(text) || assignment.IsLink(text, games)
}

// isHandIn tells a hand-in link from a game's link that has such a thing in its title.
func isHandIn(text string) bool {
	found := assignment.FindHandIns(text)
	if len(found) == 0 {
		return false
	}
	before := text[:found[0].Start]
	return !strings.Contains(before[strings.LastIndex(before, "#")+1:], "&")
}

// Read reads a link for which [IsLink] holds.
func Read(text string, games play.Games) (a Address, err error) {
	a.handedIn = isHandIn(text)
	if a.handedIn {
		a.Work, err = assignment.ReadHandIn(text, games)
	} else {
		a.Assignment, a.Student, err = assignment.Parse(text, games)
	}
	if err != nil {
		return Address{}, err
	}
	if a.handedIn && len(text) > engine.MaxLinkBytes { // only a hand-in may be so long; the other keys follow it
		text = text[assignment.FindHandIns(text)[0].End:]
	}
	keys, _ := link.Parse(text, games.Rules()...) // what matters of it has been read
	a.doubt = doubtAbout(a.Assignment, keys, games)
	return a.shownAs(keys), nil
}

// IsHandIn reports whether the address is a student's hand-in link.
func (a Address) IsHandIn() bool { return a.handedIn }

// doubtAbout warns of punctuation at the end of the last task, which may be a sentence's.
func doubtAbout(set assignment.Assignment, keys link.Link, games play.Games) string {
	lastTask := set.Tasks[len(set.Tasks)-1]
	text := keys.Fields()[assignment.TaskKey(lastTask.Number)]
	last, _ := link.Parse(text, games.Rules()...) // it has been read before
	if last.Doubt() == nil {
		return ""
	}
	key := last.Doubt().Key
	read := engine.Quote(last.Get(key))
	return "The " + key.String() + " of task " + strconv.Itoa(lastTask.Number) + " was read as " + read +
		". Its last mark may come from a sentence around the link. If so, open the link again without it."
}

// ofPuzzle makes an assignment of one game, so that a platform can grade it.
func ofPuzzle(l link.Link, games play.Games) (Address, error) {
	if !l.Has(engine.ToolsKey) {
		l = l.Offering(assignment.Helps())
	}
	task, err := assignment.ParseTask(1, l.String(), games)
	set := assignment.Assignment{Name: NameOfPuzzle(l, games.Find(l.Record.Game)), Tasks: []assignment.Task{task}}
	return Address{Work: assignment.Work{Assignment: set.WithIDs()}}.shownAs(l), err
}

// NameOfPuzzle returns the name of the assignment that a SCORM package makes of a puzzle.
func NameOfPuzzle(l link.Link, game play.Game) string {
	if name := assignment.TidyName(l.Title()); name != "" {
		return name
	}
	return play.NewestProfile(game).Title
}

func (a Address) shownAs(keys link.Link) Address {
	a.Embedded = keys.Embedded()
	a.Packaged = keys.From() == link.FromPackage
	a.Open = firstView(a.Assignment)
	if number, err := strconv.Atoi(keys.Get(engine.OpenKey)); err == nil {
		a.Open = number
	}
	return a
}

// inEdition returns the address of the same place in another edition of the assignment.
func (a Address) inEdition(set assignment.Assignment) Address {
	open := taskList
	task, isTask := a.Assignment.Task(a.Open)
	sameTask, found := set.TaskWithID(task.ID)
	hasMore := a.Open == firstView(a.Assignment) && len(set.Tasks) > 1 // the list shows them
	if isTask && found && !hasMore {
		open = sameTask.Number
	}
	a.Assignment = set
	a.Open = open
	return a
}

// firstView is the list of tasks, unless that would have only one.
func firstView(a assignment.Assignment) int {
	if len(a.Tasks) == 1 {
		return a.Tasks[0].Number
	}
	return taskList
}

// address returns the link that opens a task, or the list. While the browser
// has not got all of the work, it holds the work itself. A trial keeps the builder's address.
func (h *homework) address(open int) screen.Address {
	if h.env.onTrial() || h.question.keepsAddress {
		return screen.Address{}
	}
	keys := h.keysToOpen(open)
	if h.embedded {
		keys.Set(engine.EmbedKey, "1")
	}
	if h.packaged {
		keys.Set(engine.FromKey, string(link.FromPackage))
	}
	if h.student != "" && h.grading.platform == nil { // or else a reload asks again
		if rescue := h.rescueLink(keys); rescue != "" {
			return screen.At(rescue)
		}
		keys.Set(engine.StudentKey, h.student)
	}
	return screen.At(h.set.Link(keys))
}

// rescueLink has the work if that is at risk, and if an address can hold it. Otherwise it is "".
func (h *homework) rescueLink(keys engine.Fields) string {
	if !h.env.atRisk() {
		return ""
	}
	fragment := h.workLink(keys, ToRescue)
	if len(h.env.host.Share.Site.Address+"#"+fragment) > assignment.MaxHandInBytes {
		return ""
	}
	return fragment
}

// secure puts the work into the address at once, if it is nowhere else. The database answers too late to wait for.
func (h *homework) secure() {
	if h.env.atRisk() && h.env.screens.Subject().Homework {
		h.env.screens.ShowAddress()
	}
}

// tabAddress opens a task, or the list, in a tab of its own.
func (h *homework) tabAddress(open int, code Selection) string {
	if h.student == "" {
		return h.env.host.Share.Site.Address + "#" + h.set.Link(nil)
	}
	return h.env.host.Share.Site.Address + "#" + h.workLink(h.keysToOpen(open), code)
}

func (h *homework) workLink(keys engine.Fields, code Selection) string {
	return strings.TrimSuffix(h.grading.withOtherWork(h.work(code)).Link()+"&"+keys.String(), "&")
}

func (h *homework) keysToOpen(open int) engine.Fields {
	keys := engine.Fields{}
	if open != firstView(h.set) {
		keys.Set(engine.OpenKey, strconv.Itoa(open))
	}
	return keys
}
