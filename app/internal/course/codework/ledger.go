package codework

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/homework"
	"robotworld/app/notes"
)

// ledger keeps answers: each pass, and a copy of the latest code for a program or an edition that cannot make one.
//
// A note never changes, and is removed only when newer ones have taken the place of all its answers.
// So tabs, backups and links only add up, in any order.
type ledger struct {
	owner homework.Owner
	read  map[string][]entry // by the ID of their note
}

// entry is an answer, and where it is kept.
type entry struct {
	coding.Answer
	key     string // of its task
	brought bool   // it was not written in this browser
	stamp   string
	note    string
}

func newLedger(owner homework.Owner) ledger { return ledger{owner, map[string][]entry{}} }

func (l ledger) entries() (all []entry) {
	for _, id := range l.owner.Notes.IDs(notes.Answers, l.owner.NotePrefix()) {
		if _, known := l.read[id]; !known {
			l.read[id] = l.readNote(id)
		}
		all = append(all, l.read[id]...)
	}
	return all
}

func (l ledger) readNote(id string) (entries []entry) {
	answers, _ := coding.Unpack(l.owner.Notes.Get(notes.Answers, id)[homework.AnswerField]) // a garbled one has none
	stamp, brought := l.owner.OriginOf(id)
	for key, answer := range answers {
		entries = append(entries, entry{Answer: answer, key: key, brought: brought, stamp: stamp, note: id})
	}
	return entries
}

// newest returns the last of the entries that match.
func (l ledger) newest(matches func(entry) bool) (e entry, found bool) {
	return newestOf(l.entries(), matches)
}

func newestOf(entries []entry, matches func(entry) bool) (newest entry, found bool) {
	for _, e := range entries {
		if matches(e) && (!found || cmp.Or(e.compare(newest), strings.Compare(newest.note, e.note)) > 0) {
			newest = e
			found = true
		}
	}
	return newest, found
}

// compare puts answers in one order, on every device.
func (e entry) compare(other entry) int {
	if e.At != other.At {
		return cmp.Compare(e.At, other.At)
	}
	return strings.Compare(fmt.Sprint(e.Files), fmt.Sprint(other.Files))
}

// competes reports whether only the newer of two entries is needed.
func (e entry) competes(other entry) bool {
	return e.key == other.key && e.Passed == other.Passed && (e.Passed == "" || e.stamp == other.stamp)
}

// keep adds the answers that are news.
func (l ledger) keep(answers coding.Answers, brought bool) {
	before := l.entries()
	news := coding.Answers{}
	for key, answer := range answers {
		next := entry{Answer: answer, key: key, stamp: l.owner.Stamp}
		if last, found := newestOf(before, next.competes); !found || next.compare(last) > 0 {
			news[key] = answer
		}
	}
	if len(news) > 0 {
		l.owner.KeepPack(news.Pack(), brought)
		l.removeReplaced()
	}
}

func (l ledger) removeReplaced() {
	all := l.entries()
	isNeeded := func(e entry) bool {
		newest, _ := newestOf(all, e.competes)
		return newest.note == e.note
	}
	for id, entries := range l.read {
		if len(entries) > 0 && !slices.ContainsFunc(entries, isNeeded) {
			l.owner.Notes.Delete(notes.Answers, id)
			delete(l.read, id)
		}
	}
}
