package versions

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/rogue/rules"
)

// With returns the released versions with custom kinds and moves. It stops before
// a version that has changed a kind which they replace, or has a new one in their
// way, so that a program that was written for an earlier version still plays as it did.
func With(kinds []*rules.Kind, moves []rules.Move) []*Version {
	custom := []*Version{Released[0].with(kinds, moves)}
	for _, released := range Released[1:] {
		last, next := custom[len(custom)-1], released.with(kinds, moves)
		if !next.meansTheSameAs(last) {
			break
		}
		custom = append(custom, next)
	}
	return custom
}

// meansTheSameAs reports whether the custom rules fit both versions, and take the places of the same kinds.
func (v *Version) meansTheSameAs(earlier *Version) bool {
	for old := range earlier.Ruleset.Replaced {
		if v.Ruleset.Replaced[old] == nil {
			return false
		}
	}
	return v.err == nil && earlier.err == nil && len(v.notices) == len(earlier.notices)
}

// with returns a released version with custom kinds and moves. If one of them is
// wrong, the result is the version as it was, with an error for [Version.Deal] to give.
func (v *Version) with(kinds []*rules.Kind, moves []rules.Move) *Version {
	custom := *v
	custom.kinds = slices.Clone(v.kinds)
	custom.Ruleset.Moves = slices.Clone(v.Ruleset.Moves)
	custom.Ruleset.Replaced = map[*rules.Kind]*rules.Kind{}
	custom.Ruleset.Custom = len(kinds)+len(moves) > 0
	var errs []error
	for _, kind := range kinds {
		errs = append(errs, custom.addKind(kind, v.kinds))
	}
	for _, move := range moves {
		errs = append(errs, custom.addMove(move))
	}
	if err := errors.Join(errs...); err != nil {
		custom = *v
		custom.err = fmt.Errorf("a custom rule cannot be used: %w", err)
	}
	return &custom
}

// addKind puts kind in the place of a built-in one that has the same symbol and
// is of the same sort. Any other kind joins the list.
func (v *Version) addKind(kind *rules.Kind, builtIn []*rules.Kind) error {
	if err := checkKind(kind); err != nil {
		return err
	}
	place := slices.IndexFunc(v.kinds, func(old *rules.Kind) bool {
		return slices.Contains(builtIn, old) && kind.Is(old) && sameSort(kind, old)
	})
	others := v.Kinds()
	if place >= 0 {
		others = slices.Delete(others, place, place+1)
	}
	if err := checkClash(engine.Kind{Name: kind.Name, Symbol: kind.Symbol, Drawable: true}, others); err != nil {
		return err
	}
	if place >= 0 {
		v.replace(place, kind)
	} else {
		v.kinds = append(v.kinds, kind)
	}
	// Terrain on a random square could block the only way on.
	if kind.Terrain == nil && !kind.IsPlayer() && !v.Ruleset.Quest.Includes(kind) {
		v.countable = append(v.countable, kind)
	}
	return nil
}

func sameSort(a, b *rules.Kind) bool {
	return (a.Behaviour == nil) == (b.Behaviour == nil) && (a.Terrain == nil) == (b.Terrain == nil)
}

func (v *Version) replace(place int, kind *rules.Kind) {
	old := v.kinds[place]
	v.kinds[place] = kind
	v.Ruleset.Replaced[old] = kind
	quest := &v.Ruleset.Quest
	for _, role := range []**rules.Kind{&v.Ruleset.Player, &quest.Stairs, &quest.Key, &quest.Exit} {
		if *role == old {
			*role = kind
		}
	}
	if Key(kind.Name) != old.Name { // the symbol may have been chosen by mistake
		v.notices = append(v.notices, fmt.Sprintf(
			"The %s takes the place of the %s, because both have the symbol %q. To have both, choose another symbol.",
			kind.Noun(), old.Noun(), kind.Symbol))
	}
}

func checkKind(kind *rules.Kind) error {
	switch {
	case kind == nil:
		return errors.New("a kind is nil")
	case kind.HP < 0:
		return fmt.Errorf("the %s has %d HP, and whatever is under 0 is gone", kind.Noun(), kind.HP)
	case kind.Behaviour != nil && kind.Terrain != nil:
		return fmt.Errorf("the %s has a Behaviour and a Terrain, but can only be a creature or terrain", kind.Noun())
	}
	return nil
}

// checkClash guards even the symbols that board text lacks, because [rules.Kind.Is] goes by symbol.
func checkClash(kind engine.Kind, others []engine.Kind) error {
	for i := range others {
		others[i].Drawable = true
	}
	return engine.CheckCustom(kind, others)
}

func (v *Version) addMove(move rules.Move) error {
	name, others := engine.Quote(move.Name), v.Kinds()
	for _, old := range v.Ruleset.Moves {
		if i := strings.IndexAny(move.Letters, old.Letters); i >= 0 {
			both := engine.Quote(old.Name) + " and " + name
			return fmt.Errorf("the moves %s both start with %q; choose another letter", both, move.Letters[i])
		}
		others = append(others, engine.Kind{Name: old.Name})
	}
	if err := checkClash(engine.Kind{Name: move.Name}, others); err != nil {
		return err
	}
	notALetter := func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') }
	switch {
	case move.Letters == "" || strings.ContainsFunc(move.Letters, notALetter):
		return fmt.Errorf("the move %s needs Letters from a to z or A to Z, for its tokens to start with", name)
	case move.Read == nil:
		return fmt.Errorf("the move %s has no Read function", name)
	}
	v.Ruleset.Moves = append(v.Ruleset.Moves, move)
	return nil
}
