package assignment

import (
	"maps"
	"slices"
	"strings"

	"robotworld/app/link"
	"robotworld/engine"
)

// Exercise is the keys of a task that is done by writing code: workshop=ID, and those of a teacher's own exercise.
// Package coding reads them, so that the first program need not.
type Exercise engine.Fields

// exerciseOf returns nil for the link to a game.
func exerciseOf(l link.Link) Exercise {
	if !l.Has(engine.WorkshopKey) {
		return nil
	}
	fields := maps.Clone(l.Fields())
	for _, key := range []engine.Key{
		engine.IDKey, engine.TextKey, engine.TitleKey, engine.WeightKey, engine.CaseKey, engine.EmbedKey, engine.EndKey,
	} {
		fields.Delete(key)
	}
	fields.Set(engine.WorkshopKey, strings.ToLower(trimID(fields.Get(engine.WorkshopKey))))
	return Exercise(fields)
}

// ID is that of a step of a course, as in "robotwars-5", or "own".
func (e Exercise) ID() string { return engine.Fields(e).Get(engine.WorkshopKey) }

// IsCode reports whether the task is done by writing code. Of a game's fields it then has only the title.
func (t Task) IsCode() bool { return t.Exercise != nil }

// HasCode reports whether some task is done by writing code.
func (a Assignment) HasCode() bool { return slices.ContainsFunc(a.Tasks, Task.IsCode) }

// Games returns the tasks that are done by playing.
func (a Assignment) Games() []Task { return slices.DeleteFunc(slices.Clone(a.Tasks), Task.IsCode) }
