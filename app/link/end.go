package link

import (
	"fmt"
	"maps"
	"strings"

	"robotworld/app/link/repair"
	"robotworld/engine"
)

// Sent returns the fragment for a link that leaves the page. Its end key will show damage to its end.
func (l Link) Sent() string {
	const gameAndVersion = 2 // keys
	l = l.Set(engine.EndKey, "")
	if l.OpenEnded() && len(l.fields) <= gameAndVersion {
		return l.String()
	}
	return l.Set(engine.EndKey, repair.EndMark(repair.LastKey(l.String()), l.fields)).String()
}

// SentInOrder is [Link.Sent] for fields that name no game, with two or more keys in an order of their own.
func SentInOrder(fields engine.Fields, keys []string) string {
	var pairs []string
	for _, key := range keys {
		pairs = append(pairs, engine.Fields{key: fields[key]}.String())
	}
	end := engine.EndKey.String() + "=" + repair.EndMark(keys[len(keys)-1], fields)
	pairs[0] += "&" + end
	return strings.Join(pairs, "&")
}

// Doubt is punctuation at a link's end that may be the link's own, or a sentence's.
type Doubt struct {
	Key     engine.Key // of the seed or the board
	Without Link       // the link as it would be without the punctuation
}

// Doubt returns what is unsure about the link's end, or nil.
func (l Link) Doubt() *Doubt { return l.doubt }

// Cut says why the link's text seems to be only the beginning of what was sent, or is nil.
func (l Link) Cut() error { return l.cut }

// CheckWhole refuses a link that has lost its end, given the session that it opened.
func (l Link) CheckWhole(session *engine.Session) error {
	if have := session.State().Turn; have < l.Record.Turns {
		sent := engine.Count(l.Record.Turns, "move")
		return fmt.Errorf("the link is cut short: it was made with %s and has only %d", sent, have)
	}
	return l.cut
}

// readAsSent reads a fragment's fields, and finds out whether its end has been added to or cut.
func readAsSent(fragment string, fields engine.Fields, games []engine.Game) (Link, error) {
	var doubt *Doubt
	key := repair.LastKey(fragment)
	switch value, sure := repair.LastValue(fragment, fields); {
	case value == fields[key]: // nothing was added
	case sure:
		fields[key] = value
	case key == engine.SeedKey.String():
		doubt = newDoubt(engine.SeedKey, value, fields, games)
	default:
		doubt = newDoubt(engine.BoardKey, value, fields, games)
	}
	cut := repair.CheckEnd(fragment, fields)
	fields.Delete(engine.EndKey)
	l, err := Read(fields, games...)
	l.cut = cut
	l.doubt = doubt
	return l, err
}

// newDoubt offers another value for a key. It is nil if that gives no game.
func newDoubt(key engine.Key, value string, fields engine.Fields, games []engine.Game) *Doubt {
	fields = maps.Clone(fields)
	fields.Set(key, value)
	without, err := Read(fields, games...)
	if err != nil || value == "" {
		return nil
	}
	return &Doubt{Key: key, Without: without}
}
