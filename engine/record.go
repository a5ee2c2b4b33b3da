package engine

import (
	"cmp"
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

// ParseLink reads a link's fragment: what follows the address and its #.
func ParseLink(fragment string) (Fields, error) {
	return ParseFields(fragment, namesOf(GameKey, VersionKey, SeedKey, BoardKey, MovesKey, RedoKey)...)
}

// ReadRecord makes a record of a link's fields. The first of games is the
// default. Setup and moves are checked when the record is opened. Along with an
// error, the record still has its Game if the link names one that exists.
//
// A link is played by the custom rules that it names; see [Game.CustomRules]. One
// that names none is a standard game, unless it leaves the deal open or was
// typed with a custom piece in it. Then it gets all of the game's custom rules.
func ReadRecord(link Fields, games ...Game) (Record, error) {
	game, err := findGame(cmp.Or(link.Get(GameKey), games[0].Name()), games)
	if err != nil {
		return Record{}, err
	}
	r := Record{
		Game:    game,
		Version: link.ImpliedVersion(game),
		Seed:    strings.TrimSpace(link.Get(SeedKey)),
		Moves:   link.Get(MovesKey),
		Redo:    link.Get(RedoKey),
	}
	countErr := cmp.Or(
		link.readCount(VersionKey, &r.Version),
		link.readCount(TurnsKey, &r.Turns),
		link.readHelps(HintsKey, &r.Hints),
		link.readHelps(UndosKey, &r.Undos),
		link.readHelps(RestartsKey, &r.Restarts))
	r.Game, err = r.chooseRules(link)
	r.Setup = r.pickSetup(link)
	if r.Setup.Has(BoardKey) && r.Seed == "" {
		r.Seed = "0"
	}
	return r, cmp.Or(err, countErr, CheckVersion(r.Version, r.Game.Version()))
}

func findGame(name string, games []Game) (Game, error) {
	var names []string
	for _, game := range games {
		if strings.EqualFold(game.Name(), name) || strings.EqualFold(game.Name()+customSuffix, name) {
			return game, nil
		}
		names = append(names, game.Name())
	}
	return nil, fmt.Errorf("there is no game %s; choose %s", Quote(name), List(names, "or"))
}

func (f Fields) readCount(key Key, into *int) error {
	if f.Get(key) == "" {
		return nil
	}
	count, err := strconv.ParseUint(f.Get(key), 10, 31)
	if err != nil {
		return fmt.Errorf("the key %s needs a whole number below two billion, not %s", key, Quote(f.Get(key)))
	}
	*into = int(count)
	return nil
}

// mostHelps is where the counts of hints, undos and restarts stop. Every release can read it.
const mostHelps = math.MaxInt32

// readHelps reads a count of hints, undos or restarts. One that is too large
// is cut down, because it is no reason to refuse a game.
func (f Fields) readHelps(key Key, into *int) error {
	count, isNumber := grid.ReadNumber(f.Get(key))
	if !isNumber && f.Get(key) != "" {
		return fmt.Errorf("the key %s needs a whole number, not %s", key, Quote(f.Get(key)))
	}
	*into = min(count, mostHelps)
	return nil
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
	hasItsMoves := strings.HasPrefix(r.Moves+r.Redo, other.Moves+other.Redo)
	return hasItsMoves && maps.Equal(r.Start().Fields(), other.Start().Fields())
}

// Fields returns the record as a link's keys, leaving out what is empty.
func (r Record) Fields() Fields {
	link := Fields{}
	link.Set(GameKey, r.Game.Name())
	link.Set(VersionKey, strconv.Itoa(r.Version))
	if rules := CustomRules(r.Game); len(rules) > 0 {
		link.Set(GameKey, r.Game.Name()+customSuffix)
		link.Set(RulesKey, strings.Join(rules, ","))
	}
	maps.Copy(link, r.Setup)
	setText := func(key Key, text string) {
		if text != "" {
			link.Set(key, text)
		}
	}
	setCount := func(key Key, count int) {
		if count > 0 {
			link.Set(key, strconv.Itoa(count))
		}
	}
	setText(SeedKey, r.Seed)
	setText(MovesKey, r.Moves)
	setText(RedoKey, r.Redo)
	setCount(TurnsKey, r.Turns)
	setCount(HintsKey, r.Hints)
	setCount(UndosKey, r.Undos)
	setCount(RestartsKey, r.Restarts)
	return link
}

// String returns the record as a link's fragment.
func (r Record) String() string { return r.Fields().String() }
