// Package own makes an exercise of a teacher's own out of the keys of a link:
//
//	workshop=own&write=player&goal=survive&n=8&robots=4&boards=20&need=15
//
// The keys choose a [Role] to write, a [Goal], and boards that are drawn or dealt.
// A board is used only where a search of ours meets the goal without luck.
package own

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// ID is the value of the workshop key.
const ID = "own"

// The keys, besides a role's settings and those of [BoardKey].
const (
	WriteKey  = "write"
	FileKey   = "file"
	StartKey  = "start"
	GoalKey   = "goal"
	NumberKey = "n"
	BoardsKey = "boards"
	NeedKey   = "need"
)

// The limits.
const (
	MostStartBytes = 10_000
	MostDrawn      = 10
	MostDealt      = 30
	longestSide    = 30
	UsualDealt     = 12
)

// BoardKey returns the key of a drawn board. They count from 1.
func BoardKey(number int) string { return engine.BoardKey.String() + strconv.Itoa(number) }

// Plan is an exercise whose keys have been read.
type Plan struct {
	Role   Role
	Goal   Goal
	Number int // the goal's
	Boards int // how many are drawn or dealt
	Need   int // on how many of them the goal must be met

	keys  engine.Fields
	drawn []grid.Grid[rune]
}

// Read refuses keys that make no exercise. It is quick, since it does not search; [Plan.Check] does.
func Read(keys engine.Fields) (Plan, error) {
	p := Plan{keys: maps.Clone(keys)}
	var err error
	if p.Role, err = RoleOf(keys); err != nil {
		return p, err
	}
	if p.Goal, err = p.Role.GoalOf(keys); err != nil {
		return p, err
	}
	if p.Goal.HasNumber() {
		p.Number, err = readNumber(keys, NumberKey, p.Goal.Least, p.Goal.Most, p.Goal.Usual)
	}
	return p, cmp.Or(err, checkCode(keys), p.readBoards())
}

var fileTag = regexp.MustCompile(`^[a-z0-9]{0,12}$`)

func checkCode(keys engine.Fields) error {
	switch {
	case !fileTag.MatchString(keys[FileKey]):
		return fmt.Errorf("its %s must be up to 12 small letters and digits", FileKey)
	case len(keys[StartKey]) > MostStartBytes:
		return fmt.Errorf("its starting code is longer than the limit of %d kB", MostStartBytes/1000)
	default:
		return nil
	}
}

func (p *Plan) readBoards() (err error) {
	texts := DrawnBoards(p.keys)
	if len(texts) > MostDrawn {
		return fmt.Errorf("it has more drawn boards than the limit of %d", MostDrawn)
	}
	for i, text := range texts {
		symbols, err := p.Role.Read(text)
		if err != nil {
			return fmt.Errorf("board %d cannot be used: %w", i+1, err)
		}
		p.drawn = append(p.drawn, symbols)
	}
	p.Boards = len(texts)
	if !p.isDrawn() {
		if _, err := p.example(); err != nil {
			return err
		}
		if p.Boards, err = readNumber(p.keys, BoardsKey, 1, MostDealt, UsualDealt); err != nil {
			return err
		}
	}
	p.Need, err = readNumber(p.keys, NeedKey, 1, p.Boards, p.Boards)
	return err
}

// DrawnBoards returns the texts of board, board1, board2 and so on, in that order.
func DrawnBoards(keys engine.Fields) (texts []string) {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(keys)), func(key string) bool { return !isBoardKey(key) })
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	for _, name := range names {
		texts = append(texts, keys[name])
	}
	return texts
}

// SetDrawnBoards puts texts in the place of the drawn boards.
func SetDrawnBoards(keys engine.Fields, texts []string) {
	maps.DeleteFunc(keys, func(key, _ string) bool { return isBoardKey(key) })
	for i, text := range texts {
		keys[BoardKey(i+1)] = text
	}
}

func isBoardKey(key string) bool {
	return strings.TrimRight(key, "0123456789") == engine.BoardKey.String()
}

func readNumber(keys engine.Fields, key string, least, most, usual int) (int, error) {
	text := strings.TrimSpace(keys[key])
	if text == "" {
		return usual, nil
	}
	n, isNumber := grid.ReadNumber(text)
	if !isNumber || n < least || n > most {
		return 0, fmt.Errorf("%s needs a whole number from %d to %d, not %s", key, least, most, engine.Quote(text))
	}
	return n, nil
}

func (p Plan) isDrawn() bool { return len(p.drawn) > 0 }

// example deals a board by the settings, whether or not its goal can be met.
func (p Plan) example() (exercises.Board, error) {
	record, err := p.Role.rules.deal(p.keys, "example")
	if err != nil {
		return exercises.Board{}, err
	}
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		return exercises.Board{}, err
	}
	return boardOf("A board with these settings", session.Game(), session.State().World), nil
}

// Pictures shows the drawn boards, or else one with the settings.
func (p Plan) Pictures() (boards []exercises.Board) {
	if !p.isDrawn() {
		example, _ := p.example() // Read has dealt it before
		return []exercises.Board{example}
	}
	for i, symbols := range p.drawn {
		boards = append(boards, exercises.NewBoard(p.Role.Game, fmt.Sprint("Board ", i+1), symbols))
	}
	return boards
}

// Exercise returns the plan as a step for the workshop.
func (p Plan) Exercise() exercises.Exercise {
	const mostPictures = 4
	pictures := p.Pictures()
	budget := p.Role.budget
	budget.Check = budget.Check / UsualDealt * max(UsualDealt, p.Boards*visibleWays)
	return exercises.Exercise{
		ID: p.id(), Title: p.Title(), Text: p.text(), Picture: pictures[:min(len(pictures), mostPictures)],
		File: p.Role.File(p.keys), Budget: budget, Grader: grader{p},
	}
}

// id differs between exercises. It leaves the starting code out, so that an edit of that deals no other cases.
func (p Plan) id() string {
	keys := maps.Clone(p.keys)
	delete(keys, StartKey)
	return ID + "-" + Tag(keys.String())
}

// Tag makes a value for [FileKey] of any text.
func Tag(text string) string {
	digest := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", digest[:3])
}

// Title names what is to be written.
func (p Plan) Title() string { return "Write " + p.Role.Label }

// Demand says in a sentence what counts.
func (p Plan) Demand() string {
	boards := engine.Count(p.Boards, "board")
	switch {
	case p.Need < p.Boards:
		boards = fmt.Sprintf("at least %d of %s", p.Need, boards)
	case p.Boards > 1:
		boards = "each of " + boards
	}
	return fmt.Sprintf("On %s, your %s must %s.", boards, p.Role.noun, p.Goal.demand(p.Number))
}

func (p Plan) text() string {
	hidden := "Marking deals other boards of the same kind."
	if p.isDrawn() {
		hidden = "The check also turns and mirrors the boards, and marking does so in other ways. " +
			"So work each move out from `view`."
	}
	return exercises.Paragraphs(p.Demand()+" "+hidden, p.Role.text)
}

func boardOf(title string, game engine.Game, world engine.World, marked ...grid.Point) exercises.Board {
	return exercises.Board{Title: title, Game: game, Squares: world.Board(), Marked: marked}
}
