package link

import (
	"slices"
	"strings"

	"robotworld/engine"
)

// Feature is something that the player can use, unless a link leaves it out.
type Feature string

// The features, as the tools key spells them.
const (
	Undo     Feature = "undo"
	Hint     Feature = "hint"
	Preview  Feature = "preview"
	New      Feature = "new"
	Settings Feature = "settings"
	Edit     Feature = "edit"
)

// Features lists every feature.
func Features() []Feature { return []Feature{Undo, Hint, Preview, New, Settings, Edit} }

// Offers reports whether a feature is on offer.
func (l Link) Offers(feature Feature) bool {
	if !l.Has(engine.ToolsKey) {
		return true
	}
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' }
	return slices.Contains(strings.FieldsFunc(strings.ToLower(l.Get(engine.ToolsKey)), isSeparator), string(feature))
}

// Offering returns l with just these features.
func (l Link) Offering(features []Feature) Link {
	l = l.Set(engine.ToolsKey, "")
	if len(features) < len(Features()) {
		var names []string
		for _, feature := range features {
			names = append(names, string(feature))
		}
		l.fields.Set(engine.ToolsKey, strings.Join(names, ",")) // also when that is empty
	}
	return l
}

// WithFeature returns l with one feature on offer or not, and the others as they are.
func (l Link) WithFeature(feature Feature, offered bool) Link {
	return l.Offering(slices.DeleteFunc(Features(), func(other Feature) bool {
		if other == feature {
			return !offered
		}
		return !l.Offers(other)
	}))
}
