package saves

import (
	"cmp"
	"strconv"
	"time"

	"robotworld/app/link"
	"robotworld/engine"
)

// Save is one saved game or draft.
type Save struct {
	Link    link.Link     // the whole record, unless Err is set
	Status  engine.Status // at the turn where it was left; "" for a draft
	SavedAt time.Time
	Err     error  // why it cannot be read
	Text    string // as it is stored

	key saveKey
}

// IsDraft reports whether this is a board from the editor, and not a game.
func (s Save) IsDraft() bool { return s.key.sort == draftSort }

// Played reports whether the game has moves in it, counting those that can be redone.
func (s Save) Played() bool { return s.moves() != "" }

func (s Save) moves() string { return s.Link.Record.Moves + s.Link.Record.Redo }

// State says where the game was left, as in "Won at turn 4".
func (s Save) State() string {
	words := map[engine.Status]string{engine.Won: "Won at", engine.Lost: "Lost at", engine.Draw: "Drawn at"}
	text := cmp.Or(words[s.Status], "At") + " turn " + strconv.Itoa(s.Link.Record.Turns)
	if s.Link.Record.Redo != "" {
		text += ", with more to redo"
	}
	return text
}

// origin returns a digest of the board that a draft was begun from, or names the task that a game is a try at.
func (s Save) origin() string { return s.Link.Get(engine.OriginKey) }

func (s Save) worthKeeping() bool { return s.Err != nil || s.IsDraft() || s.Played() }

func (s Save) holds(r engine.Record) bool {
	return s.Err == nil && !s.IsDraft() && s.Link.Record.Holds(r)
}

func (s Save) helps() int { return s.Link.Record.Hints + s.Link.Record.Undos + s.Link.Record.Restarts }

// covers reports whether other adds nothing to s.
func (s Save) covers(other Save) bool {
	mine := s.Link.Record
	theirs := other.Link.Record
	switch {
	case s.Err != nil || other.Err != nil:
		return s.Text == other.Text
	case s.IsDraft() || other.IsDraft():
		return s.key.sort == other.key.sort && s.key.start == other.key.start
	case s.Owner() != other.Owner():
		return false
	case other.Status == engine.Won && other.helps() < s.helps():
		return false
	default:
		return s.Link.Title() == other.Link.Title() && mine.Holds(theirs) && len(mine.Moves) >= len(theirs.Moves)
	}
}

func (s Save) addition() Change { return Change{s.key.String(), s.Text} }

func (s Save) removal() Change { return Change{Key: s.key.String()} }

func startDigest(r engine.Record) string { return digest(r.Start().String()) }

func (l *Library) read(key saveKey) Save {
	save := l.unseal(l.store.items[key.String()])
	save.key = key
	save.SavedAt = time.UnixMilli(key.at)
	return save
}

func (l *Library) unseal(text string) Save {
	saved, err := link.Unseal(text, l.games...)
	return Save{Link: saved, Status: engine.Status(saved.Get(engine.StatusKey)), Err: err, Text: text}
}

// newSave makes the save of a link. linkName says whose autosave it is.
func newSave(sort, linkName string, l link.Link, at int64) Save {
	l = l.Set(engine.TimeKey, strconv.FormatInt(at, 10))
	text := engine.Seal(l.Fields())
	return Save{
		Link:    l,
		Status:  engine.Status(l.Get(engine.StatusKey)),
		SavedAt: time.UnixMilli(at),
		Text:    text,
		key:     saveKey{sort: sort, link: linkName, start: startDigest(l.Record), at: at, text: digest(text)},
	}
}

// fromText makes a save of text that was written elsewhere, and leaves the text as it is.
func (l *Library) fromText(sort, linkName, text string) Save {
	save := l.unseal(text)
	save.key = saveKey{sort: sort, link: linkName, start: digest(text), at: l.now().UnixMilli(), text: digest(text)}
	if save.Err == nil {
		save.key.start = startDigest(save.Link.Record)
		// Without a time it counts as the oldest.
		save.key.at, _ = strconv.ParseInt(save.Link.Get(engine.TimeKey), 10, 64)
	}
	return save
}
