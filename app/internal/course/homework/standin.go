package homework

import (
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/page"
	"robotworld/app/internal/workshop/entrance"
	"robotworld/app/notes"
	"robotworld/app/view"
)

// standIn is the first program's [Workshop]. It changes over to the second program wherever there is code.
// If that cannot be fetched, the games go on here.
type standIn struct {
	page *page.Page
}

func (s *standIn) Admit(at Address, open func(Address)) error {
	if !s.hasCode(at) {
		open(at)
		return nil
	}
	s.changeOver(at.fragment, func(err error) {
		if err == nil && at.Assignment.HasCode() { // or else a code task would start the wait again
			at.Open = taskList
		}
		open(at)
	})
	return nil
}

// hasCode reports whether an address has code tasks or code, or this browser has some for another edition.
func (s *standIn) hasCode(at Address) bool {
	prefix := at.Assignment.NotePrefix()
	sets := append(editions(newEnvironment(s.page, s), prefix), at.Assignment)
	isKept := len(s.page.Saves.Notes.IDs(notes.Answers, prefix)) > 0
	return at.Code != "" || isKept || slices.ContainsFunc(sets, assignment.Assignment.HasCode)
}

func (s *standIn) changeOver(fragment string, refused func(error)) {
	s.page.ChangeOver(page.Wish{Name: entrance.Name, Fragment: fragment, Refused: refused})
}

func (s *standIn) CodeOf(owner Owner) Code { return &packedCode{s, owner} }

// packedCode keeps code and hands it in, without reading it.
type packedCode struct {
	standIn *standIn
	owner   Owner
}

func (*packedCode) Passed(assignment.Task, func(string) bool) bool { return false }
func (*packedCode) PackFor(record scorm.Record) string             { return record.Code }
func (*packedCode) Advice() view.Part                              { return nil }
func (*packedCode) HandInPart() view.Part                          { return nil }

func (*packedCode) Card(task assignment.Task) Card {
	return Card{Title: task.Name(nil), Goal: "write code", Icon: "embed", Standing: "needs " + entrance.Name}
}

func (c *packedCode) Open(frame Frame) {
	c.standIn.changeOver(frame.homework.address(frame.Task.Number).Fragment, func(err error) {
		if missing := c.standIn.page.Browser.MissingPython(); missing != nil {
			err = missing
		}
		frame.Refuse(err)
	})
}

func (c *packedCode) Pack(which Selection) string {
	if which != ToHandIn && which != ToRescue { // the others would need a look inside
		return ""
	}
	var packs []string
	for _, id := range c.owner.Notes.IDs(notes.Answers, c.owner.NotePrefix()) {
		packs = append(packs, c.owner.Notes.Get(notes.Answers, id)[AnswerField])
	}
	return strings.Join(packs, assignment.PackSeparator)
}

func (c *packedCode) TakeIn(work assignment.Work) []string {
	owner := c.owner
	if !work.Assignment.IsEditionOf(owner.Set) && !sharesTask(owner.Set, work.Assignment) {
		owner.Set = work.Assignment
	}
	for pack := range strings.SplitSeq(work.Code, assignment.PackSeparator) {
		if pack != "" {
			owner.KeepPack(pack, true)
		}
	}
	return nil
}
