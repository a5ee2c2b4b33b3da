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

// keeper saves a match, and watches what other tabs save from the same link.
type keeper struct {
	Services
	link     link.Link
	session  *engine.Session
	autosave *saves.Autosave

	takenBack int         // how many of the turns that can be redone were taken back with Undo
	best      *saves.Save // the best win from this start
	otherTab  *saves.Save // the latest save of a tab that plays differently
}

func newKeeper(services Services, l link.Link, session *engine.Session, autosave *saves.Autosave) keeper {
	k := keeper{Services: services, link: l, session: session, autosave: autosave}
	k.findBest()
	return k
}

func (k *keeper) findBest() {
	k.best = nil
	if k.Homework != nil { // the best in this browser may be another student's
		return
	}
	if best, found := k.Saves.Best(k.session.RecordAt(0)); found {
		k.best = &best
	}
}

// played saves a move that was made while some turns could be redone.
func (k *keeper) played(redoable int) {
	if 0 < redoable && redoable <= min(k.takenBack, mostDropped) {
		k.saveWith(k.autosave.SaveOverUndone)
	} else {
		k.save()
	}
	k.takenBack = max(0, min(k.takenBack-1, k.session.Len()-k.session.State().Turn))
}

func (k *keeper) undone() {
	k.takenBack++
	k.save()
}

func (k *keeper) redone() {
	k.takenBack = max(0, k.takenBack-1)
	k.save()
}

// wentBack saves a jump to another turn. The game as it was stays a save of its own.
func (k *keeper) wentBack() {
	k.takenBack = 0
	k.autosave.KeepLast()
	k.save()
}

func (k *keeper) save() { k.saveWith(k.autosave.Save) }

func (k *keeper) saveWith(save func(link.Link, engine.Status)) {
	record, status := k.session.Record(), k.session.State().Status()
	if k.link.HasMoves() && k.link.Record.Holds(record) {
		k.autosave.KeepLast() // the link itself has this much, and later play must stay on offer
		return
	}
	save(k.link.Whole(record), status)
	if status == engine.Won {
		k.findBest()
	}
}

// catchUp follows play of this game in another tab, if it may. Where following
// would drop moves that were made here, it keeps both games and says so.
func (k *keeper) catchUp(mine engine.Record, status engine.Status, mayFollow bool) {
	k.findBest()
	saved, found := k.autosave.News()
	if !found || saved.Err != nil || !saved.Played() {
		return
	}
	theirs := saved.Link.Record
	switch {
	case mine.String() == theirs.String():
		k.autosave.Continue(saved)
	case theirs.Holds(mine) && mayFollow:
		k.Navigate.Continue(saved, fmt.Sprintf("Followed your play in another tab, to turn %d.", theirs.Turns))
	case !mine.Holds(theirs):
		if mine.Moves+mine.Redo != "" && !k.Saves.Holds(mine) { // the other tab has taken them back
			k.autosave.Save(k.link.Whole(mine), status)
		}
		k.offerOtherTab(saved)
	}
}

func (k *keeper) offerOtherTab(saved saves.Save) {
	told := k.otherTab != nil
	k.otherTab = &saved
	if told {
		return
	}
	k.Messages.Notify(view.Notice{
		Topic:    "save",
		Text:     "This link has been played in another tab too. Both games are kept, under Saved games.",
		Commands: []view.Command{{Action: "resume", Label: "Switch to that game", Run: func() { k.Navigate.Continue(*k.otherTab, "") }}},
	})
}
