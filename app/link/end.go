package link

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
)

// The end key names a link's last key and the length of its value, as in end=seed.6.
// It stands near the front, so the link shows whether its end is as it was sent.

// Sent returns the fragment for a link that leaves the page.
func (l Link) Sent() string {
	l = l.Set(engine.EndKey, "")
	key, _ := lastPair(l.String())
	if l.OpenEnded() && len(l.fields) <= 2 {
		return l.String()
	}
	return l.Set(engine.EndKey, endMark(key, l.fields)).String()
}

// SentInOrder is [Link.Sent] for fields that name no game, with two or more keys in an order of their own.
func SentInOrder(fields engine.Fields, keys []string) string {
	var pairs []string
	for _, key := range keys {
		pairs = append(pairs, engine.Fields{key: fields[key]}.String())
	}
	return strings.Join(slices.Insert(pairs, 1, engine.EndKey.String()+"="+endMark(keys[len(keys)-1], fields)), "&")
}

func endMark(key string, fields engine.Fields) string {
	return key + "." + strconv.Itoa(len(fields[key]))
}

func readEnd(fields engine.Fields) (key string, length int, marked bool) {
	key, number, _ := strings.Cut(fields.Get(engine.EndKey), ".")
	length, err := strconv.Atoi(number)
	return key, length, err == nil && length >= 0
}

// Cut says why the link's text seems to be only the beginning of what was sent, or is nil.
func (l Link) Cut() error { return l.cut }

// CheckWhole refuses a link that has lost its end, given the session that it opened.
func (l Link) CheckWhole(session *engine.Session) error {
	if have := session.State().Turn; have < l.Record.Turns {
		return fmt.Errorf("the link is cut short: it was made with %s and has only %d", engine.Count(l.Record.Turns, "move"), have)
	}
	return l.cut
}

// checkEnd looks for signs that a link's text is only the beginning of what was sent.
func checkEnd(text string, fields engine.Fields) error {
	last, written := lastPair(text)
	_, brokenEscape := url.QueryUnescape(written)
	key, length, marked := readEnd(fields)
	value, present := fields[key]
	switch {
	case marked && (!present || last == key && (len(value) < length || brokenEscape != nil)):
		return fmt.Errorf("the link is cut short, unless it was edited: its %s key is missing or shorter than it was", engine.Quote(key))
	case last == engine.EndKey.String() && strings.Contains(text, "&"), endsInsideAKey(text):
		return errors.New("the link is cut short, so this may not be the game that was sent")
	default:
		return nil
	}
}

// endsInsideAKey reports whether text stops between an & and the first character of a value.
func endsInsideAKey(text string) bool {
	i := strings.LastIndex(text, "&")
	tail := text[i+1:]
	return i >= 0 && tail != "" && (!strings.Contains(tail, "=") || tail == "seed=")
}
