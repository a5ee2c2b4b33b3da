package lobby

import (
	"errors"

	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// Mode says which of a link's games to open.
type Mode uint8

// The modes.
const (
	Follow     Mode = iota // the link's save, unless the link has moves: what an address does
	Resume                 // the link's save in any case
	Unfinished             // the link's save, unless that game is over
	Continue               // the request's Save, which is one of the link's
	Restore                // the request's Record, which becomes the link's save
	Back                   // like Restore, for the game that the open one replaced
	Fresh                  // the link's start, or a new deal
	Apart                  // a new deal under a link of its own, so that this link keeps its save
	Fallback               // like Apart, but without the player's settings, so that it is quick
	carried                // the request's Record, just as the first program had it
)

// Request says which link to open, and how.
type Request struct {
	Link   link.Link
	Mode   Mode
	Save   saves.Save    // for Continue
	Record engine.Record // for Restore and Back
	// Autosave, if set, takes the place of the link's own.
	Autosave *saves.Autosave

	From screen.Origin
	Then func() // follows a success; may be nil

	standsIn bool // for a link that was refused
}

func (r Request) restores() bool { return r.Mode == Restore || r.Mode == Back || r.Mode == carried }

// Visit is a game that has been opened.
type Visit struct {
	Link     link.Link // the request's, with any settings and seed that were filled in
	Session  *engine.Session
	Autosave *saves.Autosave
	Cut      error       // says so if the link has lost its last moves
	Later    *saves.Save // play that went on from the link's moves
	Received bool        // its moves came with a link or a file, and no save had them
}

// RefusalError says why a game cannot be opened.
type RefusalError struct {
	Cause error
	// Partial is the link to the game up to a refused move, if it got that far.
	Partial *link.Link
}

func (r *RefusalError) Error() string { return r.Cause.Error() }

// Unwrap returns the cause.
func (r *RefusalError) Unwrap() error { return r.Cause }

// Opener opens links.
type Opener struct {
	Games  play.Games
	Saves  *saves.Library
	Random func(n int) int // one of 0 to n-1

	host play.Host // set only by a [Lobby]: any other opener keeps to each link's own autosave
}

// Open opens the game that a request asks for. Work that is called off has
// saved nothing. Any other error is a [*RefusalError].
func (o Opener) Open(r Request, pace engine.Pace) (Visit, error) {
	l := o.chooseLink(r)
	autosave := r.Autosave
	if autosave == nil {
		autosave = o.Saves.Autosave(l)
	}

	// 1. Go on from a save, if there is one to go on from.
	if saved, found := o.chooseSave(r, l, autosave); found {
		session, err := replaySave(saved, pace)
		switch {
		case err == nil:
			autosave.Continue(saved)
			return Visit{Link: l, Session: session, Autosave: autosave}, nil
		case errors.Is(err, work.ErrStopped):
			return Visit{}, err
		}
		autosave.SetAside(saved, err)
	}

	// 2. Otherwise deal the link's own game, and play its moves.
	record := l.Record
	if r.restores() {
		record = r.Record
	}
	session, err := o.deal(l, record, pace)
	if err != nil {
		return Visit{}, refusal(l, session, err)
	}
	visit := Visit{Link: l, Session: session, Autosave: autosave}
	visit.Received = session.Len() > 0 && !o.Saves.Holds(session.Record())
	visit.Cut = link.Link{Record: record}.CheckWhole(session)

	// 3. Make sure that a reload opens the same game.
	switch {
	case r.Mode == Apart || r.Mode == Fallback:
		visit.Link = l.Start(session.Record())
		visit.Autosave = o.Saves.Autosave(visit.Link)
	case r.Mode == carried:
		visit.Later = laterPlay(l.Whole(record), autosave)
	case r.Mode == Fresh || r.Mode == Unfinished || r.restores() || l.OpenEnded():
		autosave.Save(l.Whole(session.Record()), session.State().Status())
	default:
		visit.Later = laterPlay(l, autosave)
	}
	return visit, nil
}

// chooseLink puts the player's own settings in place of a plain link.
func (o Opener) chooseLink(r Request) link.Link {
	settings, remembered := o.Saves.Settings(r.Link.Record.Game)
	if !remembered || !r.Link.Plain() || r.Link.Cut() != nil {
		return r.Link
	}
	// The version is not a setting, so the request chooses it.
	settings = settings.Set(engine.VersionKey, r.Link.Get(engine.VersionKey))
	settings, err := link.Read(settings.Fields(), o.Games.Rules()...)
	if err != nil {
		return r.Link
	}
	switch r.Mode {
	case Continue, Restore, Back, Fallback, carried:
		return r.Link
	case Follow, Resume, Unfinished:
		classic, _ := o.Saves.Autosave(r.Link).Latest()
		own, _ := o.Saves.Autosave(settings).Latest()
		if classic.SavedAt.After(own.SavedAt) && classic.Played() { // the player has gone back to it
			return r.Link
		}
	case Fresh, Apart:
	}
	return settings.WithEditing(r.Link.Edits())
}

// chooseSave also returns a save that cannot be read, to have it set aside.
func (o Opener) chooseSave(r Request, l link.Link, autosave *saves.Autosave) (saves.Save, bool) {
	if r.Mode == Continue {
		return r.Save, true
	}
	saved, found := o.latest(r, l, autosave)
	if saved.Err == nil && !saved.Played() && saved.Link.Record.Version != l.Record.Version {
		return saves.Save{}, false // a deal with no moves is dropped, so that the player gets the newest rules
	}
	if !found || saved.Err != nil {
		return saved, found
	}
	switch r.Mode {
	case Resume:
		return saved, true
	case Follow:
		return saved, !l.HasMoves()
	case Unfinished:
		return saved, saved.Status == engine.Playing
	case carried:
		return saved, saved.Link.Record.String() == r.Record.String()
	default:
		return saved, false
	}
}

// latest returns the link's latest save. A daily game or a puzzle also goes on from a save of another link.
func (o Opener) latest(r Request, l link.Link, autosave *saves.Autosave) (saves.Save, bool) {
	own, found := autosave.Latest()
	if o.host.Notes == nil || r.Autosave != nil || l.HasMoves() || own.Err != nil {
		return own, found
	}
	accepts := o.Games.Find(l.Record.Game).GoesOnFrom(o.host, l)
	if accepts == nil {
		return own, found
	}
	other, foundOther := o.Saves.Newest(l.Record, accepts)
	byMenu := r.From == screen.FromPage && r.Mode != Resume
	// An address opens where it was left, unless the game has gone on since.
	if foundOther && (byMenu || other.Status == engine.Playing && other.SavedAt.After(own.SavedAt)) {
		return other, true
	}
	return own, found
}

func replaySave(saved saves.Save, pace engine.Pace) (*engine.Session, error) {
	if saved.Err != nil {
		return nil, saved.Err
	}
	return engine.Open(saved.Link.Record, pace)
}

func (o Opener) deal(l link.Link, record engine.Record, pace engine.Pace) (*engine.Session, error) {
	if record.Seed == "" {
		seed, err := o.Games.FreshSeed(l, o.Random, pace)
		if err != nil {
			return nil, err
		}
		record.Seed = seed
	}
	return engine.Open(record, pace)
}

func refusal(l link.Link, partial *engine.Session, err error) error {
	if errors.Is(err, work.ErrStopped) {
		return err
	}
	refused := &RefusalError{Cause: err}
	if partial != nil {
		refused.Partial = new(l.Position(partial.Record()))
	}
	return refused
}

func laterPlay(l link.Link, autosave *saves.Autosave) *saves.Save {
	saved, found := autosave.Latest()
	if !found || saved.Err != nil || l.Record.Holds(saved.Link.Record) {
		return nil
	}
	return &saved
}
