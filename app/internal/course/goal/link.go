package goal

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

// Write adds a goal to a task's link. One with a number has a key of its own, and the others are goal=NAME.
// Any win goes without saying.
func Write(g Goal, fields engine.Fields) {
	switch number := g.Number(); {
	case number != nil:
		fields.Set(number.Key, strconv.Itoa(number.Value))
	case g.Name() != AnyWin().Name():
		fields.Set(engine.GoalKey, g.Name())
	}
}

// Read returns the goal that a task's link names, or else the usual one. start is the task's, whose
// version may be older than the one that l would get as an ordinary link.
func Read(l link.Link, game play.Game, start engine.Record) (Goal, error) {
	name := strings.TrimSpace(l.Get(engine.GoalKey))
	if name != "" && !slices.ContainsFunc(all, func(g Goal) bool { return g.Name() == name }) {
		return nil, fmt.Errorf("%w: this page has no goal %s", engine.ErrTooNew, engine.Quote(name))
	}
	var named []Goal
	for _, g := range all {
		if g.Name() != name && !hasOwnKey(l, g) {
			continue
		}
		numbered, err := withNumberOf(l, withUsualNumber(g, game, start))
		if err = cmp.Or(err, g.Suits(game, start.Version)); err != nil {
			return nil, err
		}
		named = append(named, numbered)
	}
	switch len(named) {
	case 0:
		return Usual(game, start), nil
	case 1:
		return named[0], nil
	default:
		return nil, errors.New("a task can have only one goal")
	}
}

func hasOwnKey(l link.Link, g Goal) bool {
	number := g.Number()
	return number != nil && l.Get(number.Key) != ""
}

// withNumberOf gives a goal the number that a link has for it, if any.
func withNumberOf(l link.Link, g Goal) (Goal, error) {
	number := g.Number()
	if number == nil {
		return g, nil
	}
	value, err := l.Number(number.Key, number.Least, number.Most, number.Value)
	return number.With(value), err
}
