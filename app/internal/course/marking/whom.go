package marking

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Whom describes the student of a row. A key alone is not proof, since anybody can hand in another's link.
// Like keys, its parts are stored digests.
type Whom struct {
	Place string   // on a platform; "" for none
	Label string   // the row's name, or else the link's ID
	Words []string // of the label
	Bare  bool     // the row has nothing but the link's ID
	Game  string   // where no link was set, only this tells one week's work from the next
}

// Is reports whether a row that shares a key with an earlier one is for the same student and the same work.
func (w Whom) Is(earlier Whom) bool {
	switch {
	case w.Game != earlier.Game:
		return false
	case w.Place != "" && earlier.Place != "":
		return w.Place == earlier.Place
	default:
		isLongerOrShorter := hasAll(w.Words, earlier.Words) || hasAll(earlier.Words, w.Words)
		return earlier.Bare || w.Label == earlier.Label || isLongerOrShorter
	}
}

func hasAll(words, some []string) bool {
	return len(some) > 0 && !slices.ContainsFunc(some, func(word string) bool { return !slices.Contains(words, word) })
}

// dateOrTime names nobody, and a spreadsheet rewrites it.
var dateOrTime = regexp.MustCompile(`\d+[-/.]\d+[-/.]\d+|\d+(:\d+)+`)

func (r *roll) whom(s *student, allGames string) Whom {
	name := strings.TrimSpace(r.labelOf(s))
	label := cmp.Or(name, s.works[0].id)
	whom := Whom{Label: digest(Letters(label)), Bare: name == "" && s.Number == ""}
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, word := range strings.FieldsFunc(dateOrTime.ReplaceAllString(label, " "), isGap) {
		whom.Words = append(whom.Words, digest(Letters(word)))
	}
	if place := r.placeOnPlatform(s); place != "" {
		whom.Place = digest(place)
	}
	if r.sheet.AnyGame {
		whom.Game = cmp.Or(s.game(), allGames)
	}
	return whom
}

// game stands for the board that a student has played, or is "" for none.
func (s *student) game() string {
	if marks := s.works[0].marks; marks != nil && marks[0].Game != nil {
		return digest(marks[0].Game.Start().String())
	}
	return ""
}

// allGames stands for the boards that the class has played, where no link was set.
func (r *roll) allGames() string {
	if !r.sheet.AnyGame {
		return ""
	}
	var games []string
	for _, s := range r.students {
		games = append(games, s.game())
	}
	slices.Sort(games)
	return digest(slices.Compact(games)...)
}
