// Package link reads and writes the page's links: a game's record, and the
// keys that say how the page shows it.
package link

import (
	"maps"
	"strconv"

	"robotworld/app/link/repair"
	"robotworld/engine"
)

// headBytes is as much of an overlong link as is searched for the page's keys.
const headBytes = 4 << 10

// Link is a link that has been read. Its methods return changed copies.
type Link struct {
	Record engine.Record
	fields engine.Fields
	cut    error  // why its text seemed to be cut short
	doubt  *Doubt // about the end of its text
}

// Parse reads a link, also after mail or chat has changed it. The first of games is the default.
// Along with an error it returns the nearest link that can be played: the same game and page keys,
// as far as they could be read, with nothing dealt.
func Parse(text string, games ...engine.Game) (Link, error) {
	if len(text) > engine.MaxLinkBytes {
		head, _ := Parse(text[:headBytes], games...) // there is an error to tell already
		return head.Switch(head.Record.Game), engine.ErrLinkTooLong
	}
	fragment := repair.Fragment(text)
	fields, err := engine.ParseLink(fragment)
	if err != nil {
		l, _ := Read(fields, games...) // likewise
		return l.Switch(l.Record.Game), err
	}
	return readAsSent(fragment, fields, games)
}

// Read is [Parse] for fields that have been split already.
func Read(fields engine.Fields, games ...engine.Game) (Link, error) {
	record, err := engine.ReadRecord(fields, games...)
	l := Link{Record: record, fields: fields}
	if err != nil {
		if record.Game == nil {
			return l.Switch(games[0]), err
		}
		return l.Switch(record.Game), err
	}
	return l, nil
}

// Switch returns the link that plays game with its usual setup, framed as l is.
func (l Link) Switch(game engine.Game) Link { return l.Deal(game, nil) }

// Deal returns a link that deals game with a setup, framed as l is. It has the newest rules, or a drawn board's own.
func (l Link) Deal(game engine.Game, setup engine.Fields) Link {
	return l.DealVersion(game, engine.VersionFor(game, setup), setup)
}

// DealVersion is [Link.Deal] under one version of the rules.
func (l Link) DealVersion(game engine.Game, version int, setup engine.Fields) Link {
	record := engine.NewRecordOfVersion(game, version, setup, "")
	if record.Setup.Has(engine.BoardKey) {
		record.Seed = "0"
	}
	return l.with(record, engine.EmbedKey, engine.ToolsKey)
}

// Next returns the link that New game deals from: l's setup without its board, under l's title.
// A dealt game keeps its version. A drawn board is followed by the newest.
func (l Link) Next() Link {
	if l.OpenEnded() {
		return l
	}
	setup := maps.Clone(l.Record.Setup)
	version := l.Record.Version
	if setup.Has(engine.BoardKey) {
		setup.Delete(engine.BoardKey)
		version = l.Record.Game.Version()
	}
	title := l.Get(engine.TitleKey)
	if l.Get(engine.DailyKey) != "" { // then it names the board
		title = ""
	}
	return l.DealVersion(l.Record.Game, version, setup).Set(engine.FairKey, l.Get(engine.FairKey)).WithTitle(title)
}

// Start returns the link to the start of r, shown as l is.
func (l Link) Start(r engine.Record) Link { return l.Whole(r.Start()) }

// Position returns the link that always opens at r's position, shown as l is.
func (l Link) Position(r engine.Record) Link {
	r.Redo = ""
	at := l.Whole(r)
	at.fields.Set(engine.MovesKey, r.Moves) // even when empty, so that no autosave takes its place
	return at
}

// Whole returns the link to all of r, with the moves that can be redone.
func (l Link) Whole(r engine.Record) Link {
	return l.with(r, engine.EmbedKey, engine.ToolsKey, engine.TitleKey, engine.FairKey, engine.DailyKey)
}

func (l Link) with(r engine.Record, keep ...engine.Key) Link {
	fields := r.Fields()
	for _, key := range keep {
		if l.Has(key) {
			fields.Set(key, l.Get(key))
		}
	}
	return Link{Record: r, fields: fields}
}

// Versioned returns l with the version of its rules written out.
func (l Link) Versioned() Link { return l.Set(engine.VersionKey, strconv.Itoa(l.Record.Version)) }

// OpenEnded reports whether l leaves the choice of a game to the page.
func (l Link) OpenEnded() bool { return l.Record.Seed == "" && !l.HasMoves() }

// Plain reports whether l names a game, perhaps its version, and nothing else, like the site's own address.
func (l Link) Plain() bool {
	if !l.OpenEnded() {
		return false
	}
	plain := Link{}.DealVersion(l.Record.Game, l.Record.Version, nil)
	return l.Whole(l.Record).String() == plain.String()
}

// HasMoves reports whether l names an exact position.
func (l Link) HasMoves() bool { return l.Has(engine.MovesKey) }

// SaveName is the same for all spellings of one link, and differs between links.
func (l Link) SaveName() string {
	l = l.WithEditing(false).Set(engine.GameKey, l.Record.Game.Name())
	if l.OpenEnded() && l.Get(engine.VersionKey) != "" {
		l = l.Versioned()
	}
	if l.Get(engine.VersionKey) == strconv.Itoa(l.fields.ImpliedVersion(l.Record.Game)) {
		l = l.Set(engine.VersionKey, "")
	}
	return l.String()
}

// Fields returns a copy of the link's keys.
func (l Link) Fields() engine.Fields { return maps.Clone(l.fields) }

// String returns the link's fragment.
func (l Link) String() string { return l.fields.String() }
