package engine

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"strconv"
	"strings"

	"robotworld/engine/grid"
)

// Record is a whole game in few bytes. It is the link, the autosave and the
// downloaded file.
type Record struct {
	Game    Game   // with just the custom rules that this game is played by
	Version int    // of the game's rules and dealing
	Setup   Fields // the game's own keys, such as size or board
	Seed    string // "" until one is chosen
	Moves   string // tokens of the actions so far
	Redo    string // tokens of the actions that were taken back
	Turns   int    // how many actions Moves had when written, to notice a cut
	Hints   int    // hints asked for
	Undos   int    // moves taken back

	Restarts int // tries that were given up to begin again
}

// NewRecord returns the record of an unplayed game under the newest rules, or a
// drawn board's own, and all of game's custom ones. With no seed yet, it asks for
// one of each custom piece, unless setup counts them.
func NewRecord(game Game, setup Fields, seed string) Record {
	return NewRecordOfVersion(game, VersionFor(game, setup), setup, seed)
}

// NewRecordOfVersion is [NewRecord] under one version of the rules.
func NewRecordOfVersion(game Game, version int, setup Fields, seed string) Record {
	r := Record{Game: game, Version: version, Seed: seed}
	r.Setup = r.pickSetup(setup)
	return r
}

// VersionFor returns the version that a new game with a setup gets if none is
// asked for: the one that its board is written for, or else the newest.
func VersionFor(game Game, setup Fields) int {
	if board, drawn := setup["board"]; drawn {
		return grid.Version(board)
	}
	return game.Version()
}

// ImpliedVersion returns the version that a link to game means if it has no v key.
func (f Fields) ImpliedVersion(game Game) int {
	if _, drawn := f["board"]; drawn || f.leavesDealOpen() {
		return VersionFor(game, f)
	}
	return 1 // its seed or moves must go on meaning what they first meant
}

// ParseLink reads a link's fragment, with or without the address before it.
func ParseLink(link string) (Fields, error) {
	if len(link) > MaxLinkBytes {
		return nil, ErrLinkTooLong
	}
	// A bare fragment may hold a # too, as a wall in its board, but only after a key.
	if beforeValue, _, _ := strings.Cut(link, "="); strings.ContainsAny(beforeValue, "#/?") {
		_, link, _ = strings.Cut(link, "#")
	}
	return ParseFields(link, "game", "v", "seed", "board", "moves", "redo")
}

// ReadRecord makes a record of a link's fields. The first of games is the
// default. Setup and moves are checked when the record is opened. Along with an
// error, the record still has its Game if the link names one that exists.
//
// A link is played by the custom rules that it names; see [Game.CustomRules]. One
// that names none is a standard game, unless it leaves the deal open or was
// typed with a custom piece in it. Then it gets all of the game's custom rules.
func ReadRecord(link Fields, games ...Game) (Record, error) {
	game, err := findGame(cmp.Or(link["game"], games[0].Name()), games)
	if err != nil {
		return Record{}, err
	}
	r := Record{Version: link.ImpliedVersion(game), Seed: strings.TrimSpace(link["seed"]), Moves: link["moves"], Redo: link["redo"]}
	r.Game, err = chooseRules(game, link)
	err = cmp.Or(err,
		link.readCount("v", &r.Version), link.readCount("turns", &r.Turns),
		link.readHelps("hints", &r.Hints), link.readHelps("undos", &r.Undos), link.readHelps("restarts", &r.Restarts))
	r.Setup = r.pickSetup(link)
	if _, drawn := r.Setup["board"]; drawn && r.Seed == "" {
		r.Seed = "0"
	}
	return r, cmp.Or(err, CheckVersion(r.Version, r.Game.Version()))
}

func findGame(name string, games []Game) (Game, error) {
	var names []string
	for _, game := range games {
		if strings.EqualFold(game.Name(), name) || strings.EqualFold(game.Name()+customMark, name) {
			return game, nil
		}
		names = append(names, game.Name())
	}
	return nil, fmt.Errorf("there is no game %s; choose %s", Quote(name), List(names, "or"))
}

func (f Fields) readCount(key string, into *int) error {
	if f[key] == "" {
		return nil
	}
	count, err := strconv.ParseUint(f[key], 10, 31)
	if err != nil {
		return fmt.Errorf("the key %s needs a whole number below two billion, not %s", key, Quote(f[key]))
	}
	*into = int(count)
	return nil
}

// mostHelps is where the counts of hints, undos and restarts stop. Every release can read it.
const mostHelps = math.MaxInt32

// readHelps reads a count of hints, undos or restarts. One that is too large
// is cut down, because it is no reason to refuse a game.
func (f Fields) readHelps(key string, into *int) error {
	_, err := strconv.ParseUint(f[key], 10, 31)
	if errors.Is(err, strconv.ErrRange) {
		*into = mostHelps
		return nil
	}
	return f.readCount(key, into)
}

// ErrTooNew refuses a record whose rules this release does not have yet.
var ErrTooNew = errors.New("it comes from a newer release")

// CheckVersion refuses a version of the rules that is not from 1 to newest.
func CheckVersion(version, newest int) error {
	if version < 1 {
		return errors.New("there is no version 0 of the rules; v starts at 1")
	}
	if version > newest {
		return fmt.Errorf("%w: it needs version %d of the rules, and this page has up to version %d", ErrTooNew, version, newest)
	}
	return nil
}

// NewestRules returns a game's newest version. A game in play has its own: see [Record.Rules].
func NewestRules(game Game) Rules { return game.Rules(game.Version()) }

// Rules returns the version of the rules that r is played by. For a version
// that does not exist, which [Open] refuses, it returns the newest.
func (r Record) Rules() Rules {
	if CheckVersion(r.Version, r.Game.Version()) != nil {
		return NewestRules(r.Game)
	}
	return r.Game.Rules(r.Version)
}

// Start returns the record of the same game before any move or help.
func (r Record) Start() Record {
	return Record{Game: r.Game, Version: r.Version, Setup: r.Setup, Seed: r.Seed}
}

// IsPractice reports whether the game had help, or a start of somebody's own making. Such a game sets no best score.
func (r Record) IsPractice() bool { return r.Hints > 0 || r.Undos > 0 || len(r.Setup) > 0 }

// Holds reports whether r is the same game as other and has all its moves,
// played or taken back.
func (r Record) Holds(other Record) bool {
	return strings.HasPrefix(r.Moves+r.Redo, other.Moves+other.Redo) && maps.Equal(r.Start().Fields(), other.Start().Fields())
}

// Fields returns the record as a link's keys, leaving out what is empty.
func (r Record) Fields() Fields {
	link := Fields{"game": r.Game.Name(), "v": strconv.Itoa(r.Version)}
	if rules := CustomRules(r.Game); len(rules) > 0 {
		link["game"] += customMark
		link["rules"] = strings.Join(rules, ",")
	}
	maps.Copy(link, r.Setup)
	for key, text := range map[string]string{"seed": r.Seed, "moves": r.Moves, "redo": r.Redo} {
		if text != "" {
			link[key] = text
		}
	}
	for key, count := range map[string]int{"turns": r.Turns, "hints": r.Hints, "undos": r.Undos, "restarts": r.Restarts} {
		if count > 0 {
			link[key] = strconv.Itoa(count)
		}
	}
	return link
}

// String returns the record as a link's fragment.
func (r Record) String() string { return r.Fields().String() }
