package checker

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/notes"
	"robotworld/app/view"
	"robotworld/engine"
)

const wordField = "word"

// secret is the teacher's word from which the hidden cases are dealt. Each assignment keeps its own.
type secret struct {
	notes  *notes.Book
	now    func() time.Time
	random func(n int) int

	sheet   string // the ID of what was set; "" if that has no code
	word    string // as it is in the field
	isTyped bool   // here, so no other tab or backup changes it
}

// turnTo shows the secret of what was set. A word that was typed before any code was set goes with the first that is.
func (s *secret) turnTo(sheet string) {
	if s.sheet != "" && sheet != s.sheet {
		s.word, s.isTyped = "", false
	}
	isFirst := s.sheet == ""
	s.sheet = sheet
	if isFirst && s.isTyped {
		s.edit(s.word)
	}
	s.catchUp()
}

// catchUp takes the word that is kept, or starts with a random one. It reports whether the word has changed.
func (s *secret) catchUp() (changed bool) {
	if s.isTyped {
		return false
	}
	before := s.word
	kept := s.notes.Get(notes.Secrets, s.sheet)[wordField]
	if s.word = cmp.Or(kept, s.word); s.word == "" {
		// It is too long to be found by trying, from the cases that feedback shows.
		s.word = assignment.NewID(s.random) + assignment.NewID(s.random)
	}
	if kept == "" && s.sheet != "" {
		// With no time, it gives way to one that a backup brings.
		s.notes.Set(notes.Secrets, s.sheet, engine.Fields{wordField: s.word})
	}
	return s.word != before
}

func (s *secret) edit(word string) {
	s.word, s.isTyped = word, true
	if word = strings.TrimSpace(word); word != "" && s.sheet != "" {
		s.keep(word)
	}
}

// use returns the word to mark with, and keeps it for the next round. An empty field gets the kept word back.
func (s *secret) use() string {
	if strings.TrimSpace(s.word) == "" {
		s.word, s.isTyped = "", false
		s.catchUp()
	}
	word := strings.TrimSpace(s.word)
	s.keep(word)
	return word
}

// keep gives the word a later time than the kept one has, even if the clock has been set back.
func (s *secret) keep(word string) {
	last, _ := strconv.ParseInt(s.notes.Get(notes.Secrets, s.sheet).Get(engine.TimeKey), 10, 64) // 0 for none
	note := engine.Fields{wordField: word}
	note.Set(engine.TimeKey, strconv.FormatInt(max(s.now().UnixMilli(), last+1), 10))
	s.notes.Set(notes.Secrets, s.sheet, note)
}

func (s *secret) field(onInput func(string)) view.Part {
	const label = "Your secret, which deals the hidden cases for code. The same one gives the same grades anywhere."
	return view.Field{Label: label, Class: "secret", Hook: "secret", Value: s.word, OnInput: onInput}
}
