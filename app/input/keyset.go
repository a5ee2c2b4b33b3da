package input

import (
	"cmp"
	"maps"
	"strings"

	"robotworld/engine/grid"
)

// Keys for actions whose own have been chosen for others.
const (
	seldomUsed = "KRGIJVFBOP,.;:=!*" // no move or shared command has one of these
	spareKeys  = "QZ" + seldomUsed + "EXCWASDHMTLYUN"
)

// Keyset is the keys of one screen as they are now. Each action has one at least, and no two share one.
//
// The usual movement keys go by their place, and all others by their letter. On some layouts
// a key is thus both. It then moves, unless the player has chosen the letter, and Shift gives the other meaning.
type Keyset struct {
	steps   map[string]grid.Direction // by position
	places  map[string]string         // by action: the US letters of the places that a move has kept
	letters map[string]string         // by action
	strong  string                    // the letters that come before a place
}

// Keyset gives a key to each of all. steps are the usual movement keys, by position.
func (m Keymap) Keyset(steps map[string]grid.Direction, all []Binding) Keyset {
	m, shared := m.settled()
	set := Keyset{steps: maps.Clone(steps), places: map[string]string{}, letters: map[string]string{}}
	taken := ""
	give := func(b Binding, letters string) {
		set.letters[b.Action] = without(letters, taken)
		taken += set.letters[b.Action]
	}

	var covered strings.Builder // the places that chosen letters are on
	for _, b := range sharedFirst(all) {
		if give(b, m[b.Action]); set.letters[b.Action] == "" {
			continue
		}
		covered.WriteString(placeName(cmp.Or(m[placeOf(b.Action)], "Key"+set.letters[b.Action])))
		maps.DeleteFunc(set.steps, func(_ string, d grid.Direction) bool { return moveAction(d) == b.Action })
	}
	set.strong = taken

	for _, b := range all {
		switch {
		case set.Keys(b.Action) != "":
		case isMove(b.Action):
			set.places[b.Action] = without(b.Keys, covered.String())
			taken += set.places[b.Action]
		default:
			give(b, b.Keys)
		}
	}

	for _, b := range sharedFirst(all) {
		if set.Keys(b.Action) != "" || b.Keys == "" {
			continue
		}
		spare := FirstKey(without(m.freed(sharedFirst(all))+spareKeys, taken+shared))
		give(b, spare)
		set.strong += without(spare, alphabet) // with Shift, a sign's key types another sign
	}
	return set
}

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// placeName returns the letter that a US keyboard has at a position, or "".
func placeName(position string) string {
	if letter, isLetter := strings.CutPrefix(position, "Key"); isLetter {
		return letter
	}
	return ""
}

// sharedFirst lets the actions of every game choose first, so that they get the same keys in each.
func sharedFirst(all []Binding) []Binding {
	var shared, own []Binding
	for _, b := range all {
		if IsShared(b.Action) {
			shared = append(shared, b)
		} else {
			own = append(own, b)
		}
	}
	return append(shared, own...)
}

// Keys returns the letters of an action. A place is named as on a US keyboard.
func (s Keyset) Keys(action string) string { return s.letters[action] + s.places[action] }

// IsAmbiguous reports whether a move's place is named by a letter that another action has.
func (s Keyset) IsAmbiguous(action string) bool {
	return strings.ContainsAny(s.places[action], s.strong)
}

// Read is [Read] with these keys.
func (s Keyset) Read(k Key) (Intent, bool) {
	intent, ours := Read(k, s.steps)
	for action, letters := range s.letters {
		if intent.Letter == "" || !strings.Contains(letters, intent.Letter) || intent.HasStep && !s.meansLetter(k) {
			continue
		}
		intent.Digit = ""
		intent.HasStep = false
		if isMove(action) {
			intent.Step, intent.HasStep = grid.DirectionOf(action[len(action)-1])
		}
		break
	}
	return intent, ours
}

// meansLetter decides about a key that has an action's letter, and also moves by its place.
func (s Keyset) meansLetter(k Key) bool {
	letter := k.letter()
	strong := strings.Contains(s.strong, letter) && k.Digit() == ""
	if isSign := strings.ToLower(letter) == letter; isSign {
		return strong || k.Shift
	}
	return strong != k.Shift
}
