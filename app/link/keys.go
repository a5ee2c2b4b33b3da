package link

import (
	"maps"

	"robotworld/engine"
)

const longestTitle = 200

// Source is where a link says that it was opened from. It is "" for most links.
type Source string

// The sources, as the from key spells them.
const (
	FromFrame   Source = "frame" // a frame has opened this tab
	FromPackage Source = "scorm" // the link is packed in a SCORM package
)

// Get returns the value of a key as it is written. Most keys have a typed method too.
func (l Link) Get(key engine.Key) string { return l.fields.Get(key) }

// Has reports whether the link has a key, even with an empty value.
func (l Link) Has(key engine.Key) bool { return l.fields.Has(key) }

// Set returns l with one of the page's keys changed; "" removes it.
func (l Link) Set(key engine.Key, value string) Link {
	fields := engine.Fields{}
	maps.Copy(fields, l.fields)
	if value == "" {
		fields.Delete(key)
	} else {
		fields.Set(key, value)
	}
	l.fields = fields
	return l
}

func (l Link) isOn(key engine.Key) bool { return l.Get(key) == "1" }

func (l Link) turn(key engine.Key, on bool) Link {
	if on {
		return l.Set(key, "1")
	}
	return l.Set(key, "")
}

// Board returns the text of a drawn board, or "".
func (l Link) Board() string { return l.Get(engine.BoardKey) }

// Title returns the caption, cut to a length that a page can show.
func (l Link) Title() string {
	title := l.Get(engine.TitleKey)
	text := []rune(title[:min(len(title), 4*longestTitle)])
	return string(text[:min(len(text), longestTitle)])
}

// WithTitle returns l with another caption.
func (l Link) WithTitle(title string) Link { return l.Set(engine.TitleKey, title) }

// Embedded reports whether the page shows only the game.
func (l Link) Embedded() bool { return l.isOn(engine.EmbedKey) }

// WithEmbedded returns l for a frame, or for a window of its own.
func (l Link) WithEmbedded(embedded bool) Link { return l.turn(engine.EmbedKey, embedded) }

// Edits reports whether the link opens the editor.
func (l Link) Edits() bool { return l.isOn(engine.EditKey) && l.Offers(Edit) }

// WithEditing returns l so that it opens the editor, or the game.
func (l Link) WithEditing(editing bool) Link { return l.turn(engine.EditKey, editing) }

// Replays reports whether the link opens its game as a replay.
func (l Link) Replays() bool { return l.isOn(engine.ReplayKey) }

// Fair reports whether a new deal looks for a sure win.
func (l Link) Fair() bool { return l.Get(engine.FairKey) != "0" }

// WithFair returns l so that a new deal looks for a sure win, or takes its first seed.
func (l Link) WithFair(fair bool) Link {
	if fair {
		return l.Set(engine.FairKey, "")
	}
	return l.Set(engine.FairKey, "0")
}

// From returns where the link was opened from.
func (l Link) From() Source { return Source(l.Get(engine.FromKey)) }

// WithSource returns l as it is opened from somewhere.
func (l Link) WithSource(source Source) Link { return l.Set(engine.FromKey, string(source)) }
