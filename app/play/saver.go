package play

import (
	"fmt"

	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// mostDropped is how many turns Undo and another move may drop. A longer way
// back is more like a new try, and the earlier try stays saved.
const mostDropped = 10

// Library is what a match asks about the saves of other matches.
type Library interface {
	Best(start engine.Record) (saves.Save, bool)
	Holds(r engine.Record) bool
	Settings(game engine.Game) (link.Link, bool)
}

// saver saves a match, and watches what other tabs save from the same link.
type saver struct {
	link     link.Link
	session  *engine.Session
	autosave *saves.Autosave
	library  Library
	messages *view.Messages
	switchTo func(save saves.Save, message string)

	takenBack int            // how many of the turns that can be redone were taken back with Undo
	best      *engine.Record // the best win from this start
	otherTab  *saves.Save    // the latest save of a tab that plays differently
}

func (s *saver) findBest() {
	s.best = nil
	if s.autosave.IsOfTask() { // a task keeps its student's own best
		return
	}
	if best, found := s.library.Best(s.session.RecordAt(0)); found {
		s.best = &best.Link.Record
	}
}

// played saves a move that was made while some turns could be redone.
func (s *saver) played(redoable int) {
	if 0 < redoable && redoable <= min(s.takenBack, mostDropped) {
		s.saveWith(s.autosave.SaveOverUndone)
	} else {
		s.save()
	}
	s.takenBack = max(0, min(s.takenBack-1, s.session.Len()-s.session.State().Turn))
}

func (s *saver) undone() {
	s.takenBack++
	s.save()
}

func (s *saver) redone() {
	s.takenBack = max(0, s.takenBack-1)
	s.save()
}

// wentBack saves a jump to another turn. The game as it was stays a save of its own.
func (s *saver) wentBack() {
	s.takenBack = 0
	s.autosave.KeepLast()
	s.save()
}

func (s *saver) save() { s.saveWith(s.autosave.Save) }

func (s *saver) saveWith(save func(link.Link, engine.Status)) {
	record := s.session.Record()
	status := s.session.State().Status()
	if s.link.HasMoves() && s.link.Record.Holds(record) {
		s.autosave.KeepLast() // the link itself has these moves, and a save of later ones must stay
		return
	}
	save(s.link.Whole(record), status)
	if status == engine.Won {
		s.findBest()
	}
}

// catchUp follows play of this game in another tab, if it may. Where following
// would drop moves that were made here, it keeps both games and says so.
func (s *saver) catchUp(mine engine.Record, status engine.Status, mayFollow bool) {
	s.findBest()
	saved, found := s.autosave.News()
	if !found || saved.Err != nil || !saved.Played() {
		return
	}
	theirs := saved.Link.Record
	switch {
	case mine.String() == theirs.String():
		s.autosave.Continue(saved)
	case theirs.Holds(mine) && mayFollow:
		s.switchTo(saved, fmt.Sprintf("Followed your play in another tab, to turn %d.", theirs.Turns))
	case !mine.Holds(theirs):
		if mine.Moves+mine.Redo != "" && !s.library.Holds(mine) { // the other tab has taken them back
			s.autosave.Save(s.link.Whole(mine), status)
		}
		s.offerOtherTab(saved)
	}
}

func (s *saver) offerOtherTab(saved saves.Save) {
	told := s.otherTab != nil
	s.otherTab = &saved
	if told {
		return
	}
	follow := view.Command{Action: "resume", Label: "Switch to that game", Run: func() { s.switchTo(*s.otherTab, "") }}
	s.messages.Notify(view.Notice{
		Topic:    "save",
		Text:     "This link has been played in another tab too. Both games are kept, under Saved games.",
		Commands: []view.Command{follow},
	})
}
