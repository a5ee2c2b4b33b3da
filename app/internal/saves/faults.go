package saves

import (
	"errors"
	"strings"
)

// What a store does when the browser refuses, closes or empties one of its places.

// DatabaseClosed writes all that this tab holds again, since the browser may have deleted the database too.
func (l *Library) DatabaseClosed() {
	l.store.tries = 0
	l.store.writeAgain()
}

// Closing puts in the journal what the database lacks. A host page may have emptied the journal without a word.
func (l *Library) Closing() { l.store.journalUnsent() }

// maxTries is how often a store writes everything again by itself. More tries wait for the next change.
// One is too few: a browser that is still clearing a site's data refuses to open the database.
const maxTries = 4

func (s *store) writeAgain() {
	s.tries++
	s.distrustDatabase()
	// Reading first lets this tab hear what others have deleted, which must not be written again.
	s.load(func() {})
}

func (s *store) distrustDatabase() {
	s.refusal = ErrClosed
	for key := range s.items {
		s.unsent[key] = true
		s.atRisk[key] = true
	}
}

// refusalMark goes before a key, to tell other tabs that the database has refused to give it a text, or to remove it.
// They may have to make that change after this tab has closed.
func refusalMark(text string) string {
	if text == "" {
		return "refused-removal"
	}
	return "refused-text"
}

func (s *store) markUnsent(changes []Change) {
	var refused []Change
	for _, change := range changes {
		s.unsent[change.Key] = true
		refused = append(refused, Change{Key: refusalMark(change.Text) + ":" + change.Key})
	}
	if len(refused) > 0 {
		s.Tell(refused)
	}
}

func (s *store) noteRefusal(changes []Change, err error) {
	s.markUnsent(changes)
	wasClosed := errors.Is(s.refusal, ErrClosed)
	isClosed := errors.Is(err, ErrClosed)
	switch {
	case (isClosed || wasClosed) && s.tries < maxTries:
		s.writeAgain()
		return
	case isClosed:
		s.distrustDatabase()
		s.markUnsent(s.unsentChanges()) // other tabs may not know yet
	case !wasClosed:
		s.refusal = err
	}
	if !s.journalUnsent() {
		s.onSaving(s.cause())
	}
}

// cause says why both places have refused.
func (s *store) cause() error {
	if errors.Is(s.refusal, ErrBlocked) && len(s.Local.Keys()) > 0 {
		return ErrFull
	}
	return s.refusal
}

// unsentChanges lists what is added before what is removed.
func (s *store) unsentChanges() []Change {
	var additions, removals []Change
	for key := range s.unsent {
		if text := s.items[key]; text != "" {
			additions = append(additions, Change{key, text})
		} else {
			removals = append(removals, Change{Key: key})
		}
	}
	return append(additions, removals...)
}

func (s *store) journalUnsent() (whole bool) {
	if len(s.atRisk) == 0 && s.unsent[s.witness] && s.Local.Get(journalPrefix+s.witness) != "" {
		return true // nobody has emptied the journal
	}
	changes := s.unsentChanges()
	if !s.writeJournal(changes) {
		return false
	}
	for _, change := range changes {
		delete(s.atRisk, change.Key)
		if change.Text != "" {
			s.witness = change.Key
		}
	}
	return true
}

func (s *store) resend() {
	if len(s.unsent) > 0 && !s.resending {
		s.resending = true
		s.send(s.unsentChanges(), func() { s.resending = false })
	}
}

// hearOfTab takes in another tab's changes.
func (s *store) hearOfTab(changes []Change) {
	s.hear(changes)
	for _, change := range changes {
		// A tab that has never seen the text must not take over, since it would remove the key.
		if mark, key, _ := strings.Cut(change.Key, ":"); mark == refusalMark(s.items[key]) {
			s.unsent[key] = true
		}
	}
	if s.refusal != nil {
		s.writeJournal(changes) // this tab may have just put back there what the other has deleted
	}
}
