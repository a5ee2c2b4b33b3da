package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/goal"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// The largest numbers that a task can have.
const (
	MaxPar    = 30
	MaxWeight = 100
)

// Task is one game with a goal, or one exercise to program. It is written as an ordinary link's fragment,
// which may also have keys for its ID, instructions, par, weight and goal.
type Task struct {
	Number int    // from 1, as in its key
	ID     string // the same in every edition; see [Assignment.WithIDs]
	Text   string // the teacher's instructions
	// Link is the start with its title and helps. Without a seed, each student gets a deal of their own.
	Link   link.Link
	Par    int // of each student's own board; 0 for any, and for a board that all share
	Weight int // its share of the grade, from 1
	Goal   goal.Goal

	Exercise Exercise // nil for a game
}

// Helps lists the tools that a task can offer. The others would lead away from it.
func Helps() []link.Feature { return []link.Feature{link.Undo, link.Hint, link.Preview} }

// usualHelps are those of a task that lists none.
func usualHelps() []link.Feature { return []link.Feature{link.Undo, link.Preview} }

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
	task := Task{Number: number, Exercise: exerciseOf(l)}
	var idErr, textErr, weightErr error
	task.ID, idErr = readID(l.Fields())
	task.Text, textErr = readText(l.Fields())
	task.Weight, weightErr = l.Number(engine.WeightKey, 1, MaxWeight, 1)
	if task.IsCode() {
		task.Link = link.Link{}.WithTitle(l.Title())
	} else {
		err = task.readGame(l, games)
	}
	return task, cmp.Or(err, idErr, textErr, weightErr)
}

func (t *Task) readGame(l link.Link, games play.Games) (err error) {
	if t.Link, err = startOf(l, games); err != nil {
		return err
	}
	game := games.Find(l.Record.Game)
	var parErr, goalErr error
	if t.Own() {
		t.Par, parErr = l.Number(engine.ParKey, 1, MaxPar, 0)
	}
	if t.Par > 0 && !game.HasPar() {
		parErr = fmt.Errorf("%s has no par", game.Profile(t.Link.Record.Version).Title)
	}
	t.Goal, goalErr = goal.Read(l, game, t.Link.Record)
	return cmp.Or(parErr, goalErr)
}

// TaskOf returns the task of playing from a game's start, with the usual goal.
func TaskOf(game engine.Record, games play.Games) Task {
	start := link.Link{}.Start(game).Offering(usualHelps())
	return Task{Number: 1, Link: start, Weight: 1, Goal: goal.Usual(games.Find(game.Game), game)}
}

// startOf leaves of a link only the start of its game, its title and its helps.
func startOf(l link.Link, games play.Games) (link.Link, error) {
	if l.OpenEnded() && l.Get(engine.VersionKey) == "" {
		l = l.Set(engine.VersionKey, strconv.Itoa(taskVersion(games.Find(l.Record.Game))))
	}
	// Read with a seed, the link has only the custom rules that it names.
	seeded, err := link.Read(l.Set(engine.SeedKey, cmp.Or(l.Record.Seed, "0")).Fields(), games.Rules()...)
	record := seeded.Record
	record.Seed = l.Record.Seed
	return link.Link{}.Start(record).WithTitle(l.Title()).Offering(helpsOf(l)), err
}

func helpsOf(l link.Link) []link.Feature {
	if !l.Has(engine.ToolsKey) {
		return usualHelps()
	}
	return slices.DeleteFunc(Helps(), func(feature link.Feature) bool { return !l.Offers(feature) })
}

// Own reports whether each student gets a board of their own.
func (t Task) Own() bool { return !t.IsCode() && t.Link.Record.Seed == "" }

// boards spells all of the task that decides its boards. It is part of [Assignment.Key].
// Code is run again on whatever cases are set, so it stays with its task through every edit.
func (t Task) boards() string {
	if t.IsCode() {
		return pair(engine.WorkshopKey, t.Exercise.ID())
	}
	return t.Link.Record.Start().String() + " " + strconv.Itoa(t.Par)
}

// GoalID tells what counts apart from all else that could. It is stored, so it never changes.
func (t Task) GoalID() string {
	if t.IsCode() {
		return "pass" + digest(engine.Fields(t.Exercise).String())
	}
	return goal.ID(t.Goal)
}

// Name returns the task's title, or else says what its board is.
func (t Task) Name(games play.Games) string {
	if t.IsCode() {
		return cmp.Or(t.Link.Title(), t.Exercise.ID())
	}
	game := games.Profile(t.Link.Record).Title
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
	var fields engine.Fields
	if t.IsCode() {
		fields = maps.Clone(engine.Fields(t.Exercise))
		setIfAny(fields, engine.TitleKey, t.Link.Title())
	} else {
		fields = t.gameFields()
	}
	if t.Weight != 1 {
		fields.Set(engine.WeightKey, strconv.Itoa(t.Weight))
	}
	setIfAny(fields, engine.IDKey, t.ID)
	setIfAny(fields, engine.TextKey, t.Text)
	return fields
}

func (t Task) gameFields() engine.Fields {
	fields := t.Link.Fields()
	if slices.Equal(helpsOf(t.Link), usualHelps()) {
		fields.Delete(engine.ToolsKey)
	}
	if t.Par > 0 {
		fields.Set(engine.ParKey, strconv.Itoa(t.Par))
	}
	goal.Write(t.Goal, fields)
	return fields
}

// taskVersion returns the version of a task that names no version, seed or board.
func taskVersion(game play.Game) int {
	return min(game.Rules().Version(), max(1, play.NewestProfile(game).TaskVersion))
}
