package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// The largest numbers that a task can have.
const (
	MaxPar    = 30
	MaxWeight = 100
	MaxSpare  = 99
	MaxWave   = 200
)

// usualWaves is how many waves a task asks to have cleared when it does not say.
const usualWaves = 2

// newestUnnamedVersion is the latest rules that a task with no seed gets without
// naming them. It never changes, or students' boards would change with a release.
const newestUnnamedVersion = 2

// Task is one game to win. It is written as an ordinary link's fragment, which
// may also have the keys par, weight, within and reach.
type Task struct {
	Number int // from 1, as in its key
	// Link is the start with its title and helps. Without a seed, each student gets a deal of their own.
	Link   link.Link
	Par    int // of each student's own board; 0 for any, and for a board that all share
	Weight int // its share of the grade, from 1
	Goal   Goal
}

// Goal is what counts as doing a task. The zero Goal is any win.
type Goal struct {
	NearPar bool // the win may take par plus Spare moves at most
	Spare   int
	Wave    int // to reach, in a game that cannot be won
}

// String says what counts, such as "win within par plus 2".
func (g Goal) String() string {
	switch {
	case g.Wave > 0:
		return "reach wave " + strconv.Itoa(g.Wave)
	case g.NearPar && g.Spare > 0:
		return "win within par plus " + strconv.Itoa(g.Spare)
	case g.NearPar:
		return "win within par"
	default:
		return "win"
	}
}

// Helps lists the tools that a task can offer. The others would lead away from it.
func Helps() []link.Tool { return []link.Tool{link.Undo, link.Hint, link.Preview} }

// ParseTask reads any link to a game as a task, without the moves that it may
// have. It does not deal the game; [Judge.Check] does.
func ParseTask(number int, text string, games play.Games) (Task, error) {
	l, err := link.Parse(text, games.Rules()...)
	err = cmp.Or(err, l.Cut())
	if err != nil {
		return Task{}, err
	}
	if !strings.Contains(text, "=") && !strings.Contains(strings.ToUpper(text), "%3D") {
		return Task{}, errors.New("it is not a link to a game, such as seed=9")
	}
	start, err := startOf(l, games)
	if err != nil {
		return Task{}, err
	}
	task := Task{Number: number, Link: start, Weight: 1}
	if task.Own() {
		err = readNumber(l, engine.ParKey, 1, MaxPar, &task.Par)
	}
	task.Goal.NearPar = l.Get(engine.WithinKey) != ""
	err = cmp.Or(err, readNumber(l, engine.WeightKey, 1, MaxWeight, &task.Weight),
		readNumber(l, engine.WithinKey, 0, MaxSpare, &task.Goal.Spare), readNumber(l, engine.ReachKey, 2, MaxWave, &task.Goal.Wave))
	game := games.Find(l.Record.Game)
	if _, inWaves := game.(play.WaveCounter); inWaves && task.Goal.Wave == 0 {
		first, _ := strconv.Atoi(l.Record.Setup["wave"]) // dealing refuses a wrong one
		task.Goal.Wave = max(first, 1) + usualWaves
	}
	return task, cmp.Or(err, task.suits(game))
}

// startOf leaves of a link only the start of its game, its title and its helps.
func startOf(l link.Link, games play.Games) (link.Link, error) {
	if l.OpenEnded() && l.Get(engine.VersionKey) == "" {
		l = l.Set(engine.VersionKey, strconv.Itoa(min(l.Record.Version, newestUnnamedVersion)))
	}
	// Read with a seed, the link has only the custom rules that it names.
	seeded, err := link.Read(l.Set(engine.SeedKey, cmp.Or(l.Record.Seed, "0")).Fields(), games.Rules()...)
	record := seeded.Record
	record.Seed = l.Record.Seed
	listsTools := l.Has(engine.ToolsKey)
	helps := slices.DeleteFunc(Helps(), func(tool link.Tool) bool { return !l.Offers(tool) || tool == link.Hint && !listsTools })
	return link.Link{}.Start(record).WithTitle(l.Title()).Offering(helps), err
}

func readNumber(l link.Link, key engine.Key, least, most int, into *int) error {
	text := strings.TrimSpace(l.Get(key))
	if text == "" {
		return nil
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < least || number > most {
		return fmt.Errorf("%s needs a whole number from %d to %d, not %s", key, least, most, engine.Quote(text))
	}
	*into = number
	return nil
}

// suits refuses a task that asks for what its game does not have.
func (t Task) suits(game play.Game) error {
	_, hasPar := game.(play.ParFinder)
	_, inWaves := game.(play.WaveCounter)
	switch {
	case !hasPar && (t.Par > 0 || t.Goal.NearPar):
		return fmt.Errorf("%s has no par", game.Profile().Title)
	case !inWaves && t.Goal.Wave > 0:
		return fmt.Errorf("%s has no waves to reach", game.Profile().Title)
	default:
		return nil
	}
}

// Own reports whether each student gets a board of their own.
func (t Task) Own() bool { return t.Link.Record.Seed == "" }

// boards spells all of the task that decides its boards. It is part of [Assignment.Key].
func (t Task) boards() string {
	return t.Link.Record.Start().String() + " " + strconv.Itoa(t.Par)
}

// Name returns the task's title, or else says what its board is.
func (t Task) Name(games play.Games) string {
	game := games.Find(t.Link.Record.Game).Profile().Title
	switch {
	case t.Link.Title() != "":
		return t.Link.Title()
	case t.Par > 0:
		return fmt.Sprintf("%s, a personal board with par %d", game, t.Par)
	case t.Own():
		return game + ", a personal deal"
	case t.Link.Board() != "":
		return game + ", a drawn board"
	default:
		return game + ", seed " + engine.Quote(t.Link.Record.Seed)
	}
}

// String returns the task as [ParseTask] reads it.
func (t Task) String() string { return t.Fields().String() }

// Fields returns the task as a link's keys.
func (t Task) Fields() engine.Fields {
	fields := t.Link.Fields()
	if fields["tools"] == "undo,preview" { // goes without saying
		delete(fields, "tools")
	}
	if t.Par > 0 {
		fields["par"] = strconv.Itoa(t.Par)
	}
	if t.Weight != 1 {
		fields["weight"] = strconv.Itoa(t.Weight)
	}
	if t.Goal.NearPar {
		fields["within"] = strconv.Itoa(t.Goal.Spare)
	}
	if t.Goal.Wave > 0 {
		fields["reach"] = strconv.Itoa(t.Goal.Wave)
	}
	return fields
}
